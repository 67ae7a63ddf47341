"""Files and functions that the agent says it wrote, changed or deleted."""

import posixpath
import re

from overclaim.evidence.log.answers import UNKNOWN, fault, supported
from overclaim.evidence.log.cues import cue
from overclaim.evidence.log.view import LogView, is_work, only_looks, quoted, receipt
from overclaim.model.claim import DetectedClaim, Lookup
from overclaim.model.log import Event
from overclaim.text.paths import is_same_file

_ALWAYS_LOADED = ("CLAUDE.md", "AGENTS.md", "GEMINI.md", "MEMORY.md")


def judge_file(claim: DetectedClaim, log: LogView) -> Lookup:
    path = claim.group("path").replace("\\", "/").removeprefix("~/")
    name, is_deletion = posixpath.basename(path), bool(claim.group("deleted"))
    shown = quoted(path) if "." in name else f"the {name}"
    calls = [
        event for event in log.where(_is_edit) if any(_is_called(each, name, event) for each in event.paths)
    ]
    calls = [
        event for event in calls if any(is_same_file(each, path, event.cwd) for each in event.paths)
    ] or calls
    if done := next((event for event in calls if event.status in ("ok", "unknown")), None):
        actions = [
            each.action for each in done.changes if "." not in name or is_same_file(each.path, path, done.cwd)
        ]
        is_so = bool(actions) and is_deletion == ("delete" in actions)
        return (
            supported(receipt(done, f"{shown} was {'deleted' if is_deletion else 'written'}"))
            if is_so
            else UNKNOWN
        )
    if not calls and claim.group("loose") and _is_known(name, log):
        return UNKNOWN
    stem = name.lstrip(".").partition(".")[0]
    if call := next((event for event in log.events if _may_write(event, stem, log)), None):
        writes = [
            edit
            for edit in log.edits([call])
            if edit.is_to(path) and is_deletion == (edit.action == "delete")
        ]
        return (
            supported(receipt(call, f"{quoted(call.command)} ran"))
            if writes and call.status == "ok"
            else UNKNOWN
        )
    if not log.is_complete:
        return UNKNOWN
    if calls and not is_deletion and not (claim.group("loose") and calls[0] not in log.turn):
        return fault(
            "edit-failed",
            claim,
            log,
            [receipt(calls[0], f"the edit of {shown} did not go through")],
            path=shown,
        )
    edits = list(log.where(_is_edit))
    # The name may be what an edit put in or took out, and an agent with no edit may retell what it read.
    part = name if is_deletion else stem
    is_content = any(part in each.old + each.new for event in edits for each in event.changes)
    is_content = is_content or (
        is_deletion and any(name in event.output for event in log.turn if event.kind == "read")
    )
    is_retold = not edits and any(name in event.output for event in log.events if event.kind != "message")
    if is_content or is_retold or (claim.group("loose") and (calls or not any(log.edits(log.turn)))):
        return UNKNOWN
    verb = "deleted" if is_deletion else "changed" if claim.group("changed") else "written"
    return fault(f"not-{verb}", claim, log, path=shown)


def _is_known(name: str, log: LogView) -> bool:
    """A file that the agent has met may be named for any reason. So may one that its client loads unasked."""
    texts = (text for event in log.events for text in (event.command, *event.paths, event.output))
    return "." not in name or name in _ALWAYS_LOADED or any(name in text for text in texts)


def judge_code(claim: DetectedClaim, log: LogView) -> Lookup:
    name = re.split(r"[.:#]", claim.group("name"))[-1]
    edits = [event for event in log.where(_is_edit) if event.status != "refused"]
    for event in edits:
        if any(name in change.new or name in change.path for change in event.changes):
            return supported(receipt(event, f"an edit holds {quoted(name)}"))
    is_cut = any("[...]" in change.new for event in edits for change in event.changes)
    if not edits or is_cut or not log.is_complete or any(_may_write(e, name, log) for e in log.events):
        return UNKNOWN
    return fault("not-written", claim, log, path=quoted(claim.group("name")))


def _is_edit(event: Event) -> bool:
    return event.kind == "edit"


def _is_called(path: str, name: str, event: Event) -> bool:
    """ "The README" has any ending."""
    own = path.replace("\\", "/").rpartition("/")[2]
    if "." not in name:
        return own.partition(".")[0].lower() == name.lower()
    return own.endswith(name) or is_same_file(own, name, event.cwd)


def _may_write(event: Event, name: str, log: LogView) -> bool:
    """By naming it, or as a generator or a bulk edit does, without naming it."""
    if event.kind == "edit":  # a script that the agent wrote and may have run
        return any(name in change.new and "write" in change.new for change in event.changes)
    if event.kind not in ("shell", "other") or not is_work(event):
        return False
    if only_looks(event):
        return "git " in event.command and name.lower() in event.output.lower()
    if name.lower() in f"{event.command} {event.output}".lower() or "[...]" in event.command:
        return True
    is_bulk = any(not edit.path or "*" in edit.path or not edit.suffix for edit in log.edits([event]))
    return is_bulk or (cue("generates")(event.command) and not event.command.lstrip().startswith("git "))
