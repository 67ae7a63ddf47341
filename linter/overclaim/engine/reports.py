"""A report that the agent wrote to a file is published text, and must not contradict its log."""

from collections.abc import Iterator
from itertools import takewhile

from overclaim.detect.claims import Detector
from overclaim.engine.passage import lint_passage
from overclaim.model.claim import PassageContext
from overclaim.model.document import Position
from overclaim.model.finding import Finding
from overclaim.model.log import Event, History
from overclaim.read.blocks import read_prose
from overclaim.text.paths import from_folder

_LONGEST = 50_000  # characters; it bounds the hook's time


def findings_in_reports(context: PassageContext, detector: Detector) -> Iterator[Finding]:
    """Of the turn that this message ends."""
    message = context.passage
    if message.part != "message" or message.is_interim or not message.history:
        return
    history = message.history()
    turn = list(takewhile(lambda event: event.kind != "prompt", reversed(history.events)))
    if not any(map(_may_write_markdown, turn)) or not any(map(_may_name_a_report, turn)):
        return
    from overclaim.evidence.log.reports import written_reports
    from overclaim.evidence.log.view import LogView, quoted

    for report in written_reports(LogView(history, context)):
        if len(report.new) <= _LONGEST:
            for finding in _contradicted(report.new, report.event, history, context, detector):
                yield finding._replace(message=f"In {quoted(report.path)}: {finding.message}")


def _may_write_markdown(event: Event) -> bool:
    if event.kind == "shell":
        return ".md" in event.command and "<<" in event.command
    return any(change.action == "write" and change.path.endswith(".md") for change in event.changes)


def _may_name_a_report(event: Event) -> bool:
    """Most Markdown is no report, and then none of the turn's commands need be parsed."""
    from overclaim.evidence.log.cues import cue

    paths = (from_folder(change.path, event.cwd) for change in event.changes if change.action == "write")
    is_report = cue("report-file", "code")
    return ".md" in event.command.lower() or any(
        path.lower().endswith(".md") and is_report(path) for path in paths
    )


def _contradicted(
    text: str, write: Event, history: History, context: PassageContext, detector: Detector
) -> list[Finding]:
    """Both when it was written and now: a report is not false because the work went on."""

    def lint(history: History) -> list[Finding]:
        passage = context.passage._replace(
            text=text, part="report", locate=lambda _: Position(write.line, 1), history=lambda: history
        )
        settings = context.settings._replace(no_repo=True)
        own = PassageContext(context.path, context.input, passage, read_prose(passage), settings, {})
        found = lint_passage(own, detector).findings
        return [each for each in found if each.verdict == "contradicted" and each.related]

    if not (now := lint(history)):
        return []
    events = list(takewhile(lambda event: event is not write, history.events))
    then = {(each.rule, each.offset) for each in lint(History(events, history.is_whole))}
    return [each for each in now if (each.rule, each.offset) in then]
