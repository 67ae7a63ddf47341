"""The pipeline. It prints nothing.

Find the inputs, and leave out those that have not changed. Read each, and lint its passages: a rule
finds a claim, evidence is looked up, and a claim that is unsupported or contradicted becomes a finding
with a rewrite. Hide the findings on old lines and in the baseline. Only if asked, consult the outside
world: an LLM for a review, sources for facts, and an LLM for wording.
"""

import os
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache

from overclaim.config.path_patterns import exclusion_test
from overclaim.detect.detectors import detector_for, forget_detectors
from overclaim.engine.document import check_document, failed_result
from overclaim.engine.outside import asks_outside, consult
from overclaim.engine.workers import in_order
from overclaim.evidence.sources import prepare_sources
from overclaim.filters import Filters
from overclaim.filters.skipped import asks_for_fixtures, is_fixture, is_generated
from overclaim.model.document import Document
from overclaim.model.errors import InputError, UnreadableLog, UnrecognisedInput
from overclaim.model.finding import Result
from overclaim.model.rule import Rule
from overclaim.model.settings import Settings
from overclaim.read.discover import Target, discover, is_markdown
from overclaim.read.inputs import document_from_text, read_document
from overclaim.read.source import is_pipe_name
from overclaim.read.unread import unread_by_name

Finder = Callable[[Sequence[str], Callable[[str], bool]], Iterable[Target]]
Job = tuple[Target, Settings]


def check_paths(
    paths: Sequence[str],
    settings: Settings,
    settings_for: Callable[[str], Settings] | None = None,
    find: Finder = discover,
) -> "Results":
    """`settings_for` gives one input's settings, and `find` the inputs that the paths stand for."""
    settings_for = settings_for or (lambda _: settings)
    filters = Filters(paths, settings, settings_for)
    _prepare(settings)
    forget_detectors()  # rule files may have changed since an earlier call
    excluder = cache(exclusion_test)
    is_excluded = excluder(settings.exclude, settings.root)
    targets = filters.changed_among(find(paths, is_excluded), is_excluded)
    skips_fixtures = not asks_for_fixtures(paths)
    jobs = [
        (target._replace(is_skipped=skips_fixtures and not own.no_skip and is_fixture(target.path)), own)
        for target in targets
        if (own := settings_for(target.path)) is settings or not excluder(own.exclude, own.root)(target.path)
    ]
    return Results(jobs, settings, filters)


class Results:
    """Iterate it for one result an input, in order, each as soon as it is ready."""

    def __init__(self, jobs: Sequence[Job], settings: Settings, filters: Filters) -> None:
        self._jobs, self._settings, self._filters = jobs, settings, filters
        self.total = len(jobs)
        self.notices = filters.notices  # complete once the results have been iterated
        started = time.monotonic()
        # Loading every catalogue now stops the run on a broken rule before anything is reported.
        distinct = {id(own): own for own in (settings, *(own for _, own in jobs))}.values()
        self.rules: Mapping[str, Rule] = {
            name: rule for own in distinct for name, rule in detector_for(own).catalogue.rules.items()
        }
        if any(own.rules for own in distinct):
            from overclaim.engine.rule_faults import notices_about

            self.notices += notices_about(detector_for(own).catalogue for own in distinct)
        self._budget = _left_since(started, settings)

    def __iter__(self) -> Iterator[Result]:
        paths = ["" if target.unread or target.is_skipped else target.path for target, _ in self._jobs]
        # What is to be reviewed cannot leave its process, and the wait for the model outlasts the linting.
        workers = 1 if self._settings.review.enabled else self._settings.jobs
        linted: Iterable[Result] = filter(None, in_order(_check_target, self._jobs, paths, workers))
        if asks_outside(self._settings) and any(map(is_pipe_name, paths)):
            linted = list(linted)  # the wait for a slow writer must not use up the budget
        own = {target.path: own for target, own in self._jobs}
        yield from consult(
            linted, self._settings, within=self._budget, own=own, sift=self._filters.without_old
        )
        self._filters.finish()


def check_text(text: str, input: str, settings: Settings) -> Result:
    _prepare(settings)
    if settings.rules:
        forget_detectors()
    detector_for(settings)
    try:
        document = document_from_text(text, input, settings=settings)
    except InputError as error:
        return failed_result(error.path or "<text>", error)
    [result] = consult([check_document(document, settings)], settings)
    return result


def check_claims(claims: Sequence[str], path: str, settings: Settings) -> Result:
    """`overclaim verify`: the claims are given, so only the sources are left to do."""
    from overclaim.verify.statements import statements_given

    started = time.monotonic()
    settings = settings._replace(rewrite=False, verify=settings.verify._replace(enabled=True))
    _require_docs(settings)
    statements = tuple(statements_given(claims, path, settings, detector_for(settings).catalogue))
    given = Result(path, "text", statements=statements, is_claim_list=True)
    [result] = consult([given], settings, within=_left_since(started, settings))
    return result


def _check_target(job: Job) -> Result | None:
    target, settings = job
    if target.is_skipped and os.path.isfile(target.path):
        is_counted = target.is_named or is_markdown(target.path) or target.path.endswith(".jsonl")
        return Result(target.path, skipped="test fixture") if is_counted else None
    if target.unread:
        return Result(target.path, unread=target.unread)
    try:
        if target.error:
            raise InputError(target.error)
        if target.text is None:
            document = read_document(target.path, settings)
        else:
            document = document_from_text(target.text, settings.input, target.path, settings)
        if document.input == "markdown" and not settings.no_skip and _is_generated(document):
            return Result(target.path, skipped="generated file")
        return check_document(document, settings, target.new_lines)
    except InputError as error:
        if target.is_named or not isinstance(error, UnrecognisedInput):
            return failed_result(error.path or target.path, error)
        unread = "log" if isinstance(error, UnreadableLog) else unread_by_name(target.path)
        return Result(target.path, unread=unread) if unread else None
    except MemoryError:
        return failed_result(target.path, InputError("too large for the memory at hand; split it"))


def _is_generated(document: Document) -> bool:
    passages = document.passages
    return isinstance(passages, Sequence) and any(is_generated(each.text) for each in passages[:1])


def _prepare(settings: Settings) -> None:
    """Evidence that cannot be read stops the run before anything is reported."""
    prepare_sources(settings)
    _require_docs(settings)


def _require_docs(settings: Settings) -> None:
    if settings.verify.enabled:
        from overclaim.verify.docs_folders import require_docs

        require_docs(settings.verify)


def _left_since(started: float, settings: Settings) -> float:
    """Of the budget. Compiling a user's rules, on a first run, takes a part of it."""
    return settings.verify.budget - (time.monotonic() - started)
