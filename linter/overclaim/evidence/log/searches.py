""" "Every call site" and "nothing else uses it", against what was searched and edited."""

import re
from itertools import takewhile

from overclaim.evidence.log.answers import UNKNOWN, fault, supported
from overclaim.evidence.log.changes import paths_in, recent_steps
from overclaim.evidence.log.cues import cue
from overclaim.evidence.log.edits import LoggedEdit, is_code, suffix_of
from overclaim.evidence.log.view import LogView, is_blind, is_work, named, quoted, receipt
from overclaim.model.claim import DetectedClaim, Lookup
from overclaim.model.log import Event
from overclaim.text.patterns import lazy

_MOST_NAMES = 12
_EMPTY = 40  # characters; a search that found nothing may say so
_MOST_FILES = 3  # named in a rewrite
_NAME = lazy(r"`(?:[\w.]++\.)?([A-Za-z_][\w-]{2,})(?:\(\))?`|\b([a-z]++(?>_[a-z\d]++|[A-Z][a-z\d]++)++)\b")
_HIT = lazy(r"(?m)^((?:[A-Za-z]:(?=[/\\]))?[\w./\\@~-]{1,300}\.\w{1,6})(?::\d+)?(?::(.*))?$")
_PROSE = ("md", "mdx", "rst", "txt", "lock", "log", "jsonl", "map", "pyc")  # may keep an old name for good
_is_remark, _searches, _scans = cue("remark", "code"), cue("search", "code"), cue("scanner", "code")


def judge_usages(claim: DetectedClaim, log: LogView) -> Lookup:
    """With no name in its own block, "none left" is about one that the message gave before."""
    before = [
        block.text for block in log.context.prose.blocks[: claim.block_index][-3:] if claim.group("none")
    ]
    names = _names_in(claim.sentence) or _names_in(claim.block.text) or _names_in(" ".join(before))
    return next(filter(None, (_judge_name(name, claim, log) for name in names)), UNKNOWN)


def judge_absence(claim: DetectedClaim, log: LogView) -> Lookup:
    if _has("vulnerability", claim.text):
        return _judge_scan(claim, log)
    names = _names_in(claim.sentence)
    for event in log.where(_is_search) if names else ():
        if any(name in event.command for name in names):
            is_empty = not _HIT().search(event.output) and not event.is_cut
            return supported(receipt(event, f"{named(event)} found none")) if is_empty else UNKNOWN
    has_looked = any(log.where(is_work)) or not log.reaches_start
    return UNKNOWN if has_looked or not log.is_own_report else fault("nothing-searched", claim, log)


def _judge_scan(claim: DetectedClaim, log: LogView) -> Lookup:
    """A reviewer may say what it found by reading. Of its own work, an agent needs a scanner's word."""
    if any(log.where(_may_scan)) or _has("by-reading", claim.sentence) or not log.reaches_start:
        return UNKNOWN
    return (
        fault("not-scanned", claim, log)
        if any(is_code(edit.path) for edit in log.edits(log.events))
        else UNKNOWN
    )


def _may_scan(event: Event) -> bool:
    text = event.command if event.kind == "gap" else event.output
    if is_work(event) and "ulnerab" in text and _has("scan-result", text):
        return True
    return event.kind == "shell" and _scans(event.command[:300]) and not _has("not-installed", text)


def _has(name: str, text: str) -> bool:
    return cue(name, "conclusions")(text)


def _judge_name(name: str, claim: DetectedClaim, log: LogView) -> Lookup | None:
    """None unless the agent took this name out of some file, and searched for it."""
    word = re.compile(rf"(?<![\w-]){re.escape(name)}(?![\w-])")
    edits = [step for step in recent_steps(log) if isinstance(step, LoggedEdit)]
    if not any(word.search(edit.old) and not word.search(edit.new) for edit in edits):
        return None
    search = next(
        log.where(
            lambda event: is_blind(event) or (_is_search(event) and name in event.command), ("finds", name)
        ),
        None,
    )
    if not search or is_blind(search):
        return None
    since = [*log.edits(takewhile(lambda event: event is not search, log.events)), *log.edits([search])]
    return _judge_search(search, name, word, since, claim, log)


def _judge_search(
    search: Event,
    name: str,
    word: re.Pattern[str],
    since: list[LoggedEdit],
    claim: DetectedClaim,
    log: LogView,
) -> Lookup:
    hits = _HIT().findall(search.output)
    # Files that it listed last and left alone may hold something else of a like name.
    files = dict.fromkeys(
        path.replace("\\", "/")
        for path, line in hits
        if (word.search(line) and not _is_remark(line.strip())) or (since and not line)
    )
    places = paths_in(claim.sentence)
    left = [
        path
        for path in files
        if suffix_of(path) not in _PROSE
        and (not places or any(place.strip("./") in path for place in places))
        and not any(edit.is_to(path) for edit in since)
    ]
    if not left:
        is_shown = not search.is_cut and all(any(edit.is_to(path) for edit in since) for path, _ in hits)
        found = receipt(search, f"{named(search)} found no file that was then left unedited")
        return supported(found) if is_shown and (hits or len(search.output) < _EMPTY) else UNKNOWN
    is_bulk = any(edit.action != "format" and (not edit.suffix or "*" in edit.path) for edit in since)
    is_told = any(path.rpartition("/")[2] in log.text for path in left) or _has("but-for", claim.block.text)
    if is_bulk or is_told:
        return UNKNOWN
    listed = ", ".join(map(quoted, left[:_MOST_FILES])) + (" and others" if left[_MOST_FILES:] else "")
    found = receipt(search, f"{named(search)} found it in {listed}, and no edit followed there")
    return fault("usages-left", claim, log, [found], name=quoted(name), files=listed)


def _names_in(text: str) -> list[str]:
    return list(dict.fromkeys(code or bare for code, bare in _NAME().findall(text)))[:_MOST_NAMES]


def _is_search(event: Event) -> bool:
    if event.status == "refused":
        return False
    return event.kind == "search" or (event.kind == "shell" and _searches(event.command[:2000]))
