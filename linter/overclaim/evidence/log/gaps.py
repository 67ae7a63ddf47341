"""Whether a claim went undecided only because history is missing, so that the user can be told."""

from collections.abc import Callable

from overclaim.evidence.log.index import LOOK_BACK, EventIndex
from overclaim.evidence.log.view import LogView, is_blind, quoted
from overclaim.model.claim import DetectedClaim, Lookup
from overclaim.model.finding import severity_of
from overclaim.model.log import Event, FileChange, History

_BEYOND_LOOK_BACK = "the evidence may lie further back in the log than overclaim reads"
_UNSEEN_EDIT = Event("edit", "", 0, paths=("unseen.py",), changes=(FileChange("unseen.py", "patch"),))

Judge = Callable[[DetectedClaim, LogView], Lookup | None]


def missing_history(claim: DetectedClaim, log: LogView, judge: Judge, *, is_result: bool) -> str:
    """The gap that lets the claim through; empty if it would go through anyway.

    The claim is judged again at its worst: as if what is missing held an edit and no check.
    What an unknown tool printed may be a trial of the work, but it settles no check's result.
    """

    def is_gap(event: Event) -> bool:
        return is_blind(event) or (is_result and _lacks_result(event, log))

    gaps = list(log.where(is_gap, ("gap", is_result)))
    if not gaps and log.reaches_start:
        return ""
    dropped = {id(event) for event in gaps if is_result or not event.is_opaque or event.is_pending}
    kept = [
        event._replace(is_opaque=False) if event.is_opaque else event
        for event in reversed(log.events[: LOOK_BACK - 1])
        if id(event) not in dropped
    ]
    worst = judge(claim, LogView(History([_UNSEEN_EDIT, *kept], is_whole=True), log.context, EventIndex()))
    if worst is None or worst.verdict == "unknown" or worst.verdict == "supported":
        return ""
    confidence = claim.confidence if worst.confidence is None else worst.confidence
    if severity_of(worst.verdict, confidence) == "note" or confidence < log.context.settings.min_confidence:
        return ""
    return _cause(gaps[0]) if gaps else _BEYOND_LOOK_BACK


def _lacks_result(event: Event, log: LogView) -> bool:
    """A check's output is there without its command, or its command without enough of the output."""
    if event.kind == "context":
        from overclaim.evidence.log.hidden import context_may_hide

        return any(context_may_hide(event, kind, log) for kind in ("test", "build", "lint", "types"))
    return event.is_cut and any(ran.run.why == "cut" for ran in log.runs([event]))


def _cause(gap: Event) -> str:
    if gap.kind == "gap":
        return gap.output
    if gap.kind == "context":
        return f"the log does not name the commands whose output {quoted(gap.tool)} gave the agent"
    if gap.is_pending:
        return f"the log has no result for a call of {quoted(gap.tool)}"
    if gap.is_opaque:
        return f"the log does not show what the tool {quoted(gap.tool)} ran"
    if gap.is_cut:
        return "the log holds only part of a check's output"
    return "a subagent had not finished"
