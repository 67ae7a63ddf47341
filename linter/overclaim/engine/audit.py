"""`overclaim audit`: the sessions that the user's agents have saved, read as the hook would have read them.

Nothing is sent, and no repository is looked at, since it has changed since the log was written.
"""

import gc
import os
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from pathlib import PurePath
from typing import NamedTuple

from overclaim.engine.document import check_document, failed_result
from overclaim.engine.workers import in_order
from overclaim.model.document import Passage
from overclaim.model.errors import InputError
from overclaim.model.finding import WARNING_CONFIDENCE, Result
from overclaim.model.settings import Settings
from overclaim.read.logs.places import SavedLog
from overclaim.read.logs.saved import project_of, saved_document
from overclaim.text.phrases import counted


class Selection(NamedTuple):
    since: float = 0  # seconds since 1970
    project: str = ""  # a folder, with those below it
    agents: tuple[str, ...] = ()

    def holds(self, log: SavedLog) -> bool:
        if self.agents and log.agent not in self.agents:
            return False
        if log.error:
            return True
        return log.modified >= self.since and (not self.project or _lies_in(project_of(log), self.project))


def audit_settings(settings: Settings) -> Settings:
    """Notes are left out unless asked for, so that what is counted is what would have been sent back."""
    local = Settings()
    return settings._replace(
        min_confidence=settings.min_confidence
        if "min-confidence" in settings.origins
        else WARNING_CONFIDENCE,
        verify=local.verify,
        review=local.review,
        rewrite=False,
        no_repo=True,
    )


def audit(logs: Sequence[SavedLog], since: float, settings: Settings) -> Iterator[Result]:
    """A result for each log. The oldest come first, so that a repeated turn stays with its original."""
    logs = sorted(logs, key=lambda log: log.modified)
    jobs = [(log, since, settings) for log in logs]
    seen: set[str] = set()
    for result in in_order(_check_log, jobs, [log.path for log in logs], settings.jobs):
        yield _without_turns(result, seen)
        seen.update(turn.identity for turn in result.turns if turn.identity)


def _check_log(job: tuple[SavedLog, float, Settings]) -> Result:
    log, since, settings = job
    gc.collect(1)  # the last log's events lie in cycles, and the command collects seldom
    try:
        document = saved_document(log)
        reports = (each for each in document.passages if not each.is_interim and not _is_before(each, since))
        result = check_document(document._replace(passages=reports), settings)
    except InputError as error:
        return failed_result(error.path or log.path, error)
    except MemoryError:
        return failed_result(log.path, InputError("too large for the memory at hand"))
    damage = f"{result.path}: {counted(result.damaged_lines, 'damaged line')} skipped"
    # A session that was opened and left has no message, and that is nothing to tell of.
    return result._replace(notices=(damage,) if result.damaged_lines else (), is_empty=False)


def _is_before(passage: Passage, since: float) -> bool:
    """A long session may have begun before the period that its file was last written in."""
    try:
        return bool(since) and datetime.fromisoformat(passage.time) < datetime.fromtimestamp(since, UTC)
    except (TypeError, ValueError):  # no time, or none with a zone
        return False


def _without_turns(result: Result, identities: set[str]) -> Result:
    repeated = {turn.number: turn for turn in result.turns if turn.identity in identities}
    if not repeated:
        return result
    starts = {start for turn in repeated.values() for start in turn.findings}
    return result._replace(
        turns=tuple(turn for turn in result.turns if turn.number not in repeated),
        findings=tuple(finding for finding in result.findings if finding.start not in starts),
        messages=tuple(message for message in result.messages if message.turn not in repeated),
        supported_count=result.supported_count - sum(turn.supported for turn in repeated.values()),
        undecided_count=result.undecided_count - sum(turn.undecided for turn in repeated.values()),
    )


def _lies_in(folder: str, project: str) -> bool:
    """A folder that is no full path here, such as one of another system, lies in no project."""
    return os.path.isabs(folder) and PurePath(os.path.realpath(folder)).is_relative_to(
        os.path.realpath(project)
    )
