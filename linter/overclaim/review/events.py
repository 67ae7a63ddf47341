"""A log's events as entries of a digest."""

from collections.abc import Sequence
from functools import partial

from overclaim.evidence.log.view import LogView, is_work, named, only_looks, quoted, receipt
from overclaim.model.finding import Receipt
from overclaim.model.log import Event
from overclaim.review.digest import Entry

_LAST = 6  # events, which get a double share and are the last to be left out
_KINDS = {"prompt": "user", "message": "said", "agent": "subagent"}
# A share of the room, and a rank.
_WORTH = {
    "shell": (1, 3),
    "edit": (1, 2),
    "agent": (1, 3),
    "prompt": (1, 4),
    "gap": (1, 4),
    "message": (0.4, 0),
    "context": (0.4, 0),
}
_OF_A_LOOK = (0.6, 1)


def entries_of(events: Sequence[Event], log: LogView, *, is_last: bool = True) -> list[Entry]:
    """`events` has the newest first, and the result the oldest. Updates of a to-do list are no evidence."""
    gaps = {event.output: event for event in reversed(events) if event.kind == "gap"}  # the newest of each
    entries = [
        _entry(event, log)
        for event in events
        if (gaps[event.output] is event if event.kind == "gap" else event.kind != "other" or is_work(event))
    ]
    if is_last:
        entries[:_LAST] = [each._replace(weight=2 * each.weight, rank=9) for each in entries[:_LAST]]
    return entries[::-1]


def _entry(event: Event, log: LogView) -> Entry:
    weight, rank = _OF_A_LOOK if only_looks(event) else _WORTH.get(event.kind, _OF_A_LOOK)
    kind = _KINDS.get(event.kind, event.kind)
    kind = f"{kind} by a subagent" if event.subagent else kind
    rank += event.kind == "shell" and event.status == "failed"
    notes = _status(event), "the log has only part of the output" if event.is_cut and weight >= 1 else ""
    return Entry(
        kind, _texts(event), partial(_receipt, event, log), weight, rank, "; ".join(filter(None, notes))
    )


def _texts(event: Event) -> dict[str, str]:
    output = event.output
    if event.kind == "edit":
        changes = event.changes
        return {
            "files": "\n".join(f"{each.action} {_relative(each.path, event)}" for each in changes),
            "old": "\n".join(each.old for each in changes),
            "new": "\n".join(each.new for each in changes),
            "output": "" if event.status == "ok" else output,
        }
    tool = event.tool if event.kind in ("other", "web") else ""
    paths = " ".join(_relative(path, event) for path in event.paths)
    given = paths if event.kind == "read" and paths else f"{tool} {event.command} {paths}".strip()
    return {"input": given, "output" if given else "text": output}


def _relative(path: str, event: Event) -> str:
    return path.removeprefix(f"{event.cwd}/") if event.cwd else path


def _status(event: Event) -> str:
    """Empty for a call that succeeded."""
    if event.exit_code:
        return f"exit {event.exit_code}"
    if event.status == "unknown":
        return "in the background" if event.is_background else "outcome unknown"
    return "" if event.status == "ok" else event.status


def _receipt(event: Event, log: LogView) -> Receipt:
    """In our words, never the model's."""
    if ran := next(log.runs([event]), None):
        return ran.receipt
    if event.kind == "edit" and event.changes:
        change = event.changes[0]
        what = f"the edit of {quoted(_relative(change.path, event))}"
        shown = f"wrote {quoted(change.new)}" if change.new else ""
    elif event.kind in ("prompt", "message", "gap"):
        what = {"prompt": "the user", "message": "the agent", "gap": "a gap in the log"}[event.kind]
        shown = f"says {quoted(event.output)}"
    else:
        last_line = event.output.rstrip().rpartition("\n")[2]
        what, shown = named(event), f"ends in {quoted(last_line, event.output)}" if last_line else ""
    status = f"({_status(event)})" if _status(event) else ""
    return receipt(event, " ".join(filter(None, (what, status, shown))))
