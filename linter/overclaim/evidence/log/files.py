"""Files and functions that the agent says it wrote."""

import posixpath
import re

from overclaim.evidence.log.answers import UNKNOWN, fault, supported
from overclaim.evidence.log.view import LogView, is_work, only_looks, quoted, receipt
from overclaim.model.claim import DetectedClaim, Lookup
from overclaim.model.log import Event
from overclaim.text.paths import is_same_file
from overclaim.text.patterns import lazy

_GENERATES = lazy(
    r"(?i)\b(?:init|new|create|gen\w*|scaffold|\w*migrat\w*|install|add|build|sync|unzip|tar|clone|bump|version)\b"
)


def judge_file(claim: DetectedClaim, log: LogView) -> Lookup:
    path = claim.group("path").replace("\\", "/").removeprefix("~/")
    name = posixpath.basename(path)
    refused = None
    for event in log.events:
        if event.kind == "edit" and any(is_same_file(each, name, event.cwd) for each in event.paths):
            if event.status in ("ok", "unknown"):
                return supported(receipt(event, f"{quoted(path)} was written"))
            refused = refused or event
    stem = name.lstrip(".").partition(".")[0]
    if not log.is_complete or any(_may_write(event, stem, log) for event in log.events):
        return UNKNOWN
    if refused:
        failed = receipt(refused, f"the edit of {quoted(path)} did not go through")
        return fault("edit-failed", claim, log, [failed], path=quoted(path))
    is_recalled = not any(event.kind == "edit" for event in log.events) and any(
        name in event.output for event in log.events if event.kind != "message" and is_work(event)
    )
    return UNKNOWN if is_recalled else fault("not-written", claim, log, path=quoted(path))


def judge_code(claim: DetectedClaim, log: LogView) -> Lookup:
    name = re.split(r"[.:#]", claim.group("name"))[-1]
    edits = [event for event in log.events if event.kind == "edit" and event.status != "refused"]
    for event in edits:
        if any(name in change.new or name in change.path for change in event.changes):
            return supported(receipt(event, f"an edit holds {quoted(name)}"))
    is_cut = any("[...]" in change.new for event in edits for change in event.changes)
    if not edits or is_cut or not log.is_complete or any(_may_write(e, name, log) for e in log.events):
        return UNKNOWN
    return fault("not-written", claim, log, path=quoted(claim.group("name")))


def _may_write(event: Event, name: str, log: LogView) -> bool:
    """By naming it, or as a generator or a bulk edit does, without naming it."""
    if event.kind == "edit":  # a script that the agent wrote and may have run
        return any(name in change.new and "write" in change.new for change in event.changes)
    if event.kind not in ("shell", "other") or not is_work(event):
        return False
    if only_looks(event):
        return "git " in event.command and name in event.output
    if name.lower() in event.command.lower() or name in event.output or "[...]" in event.command:
        return True
    is_bulk = any(not edit.path or "*" in edit.path or not edit.suffix for edit in log.edits([event]))
    is_generator = _GENERATES().search(event.command) and not event.command.lstrip().startswith("git ")
    return is_bulk or bool(is_generator)
