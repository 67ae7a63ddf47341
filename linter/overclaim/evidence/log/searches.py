""" "Every call site" and "nothing else uses it", against what was searched and edited."""

import re

from overclaim.evidence.log.answers import UNKNOWN, fault, supported
from overclaim.evidence.log.edits import LoggedEdit, is_code
from overclaim.evidence.log.view import LogView, is_blind, is_work, named, quoted, receipt
from overclaim.model.claim import DetectedClaim, Lookup
from overclaim.model.log import Event
from overclaim.text.patterns import lazy

_MOST_NAMES = 12
_MOST_FILES = 3  # named in a rewrite
_NAME = lazy(r"`(?:[\w.]++\.)?([A-Za-z_]\w{2,})(?:\(\))?`|\b([a-z]++(?>_[a-z\d]++|[A-Z][a-z\d]++)++)\b")
_SEARCHES = lazy(r"\b(?:[ef]?grep|rg|ag|ack|ast-grep|Select-String|findstr)\b")
_HIT = lazy(r"(?m)^((?:[A-Za-z]:(?=[/\\]))?[\w./\\@~-]{1,300}\.\w{1,6})(?::\d+)?(?::(.*))?$")
_SCANNER = lazy(
    r"\b(?:audit|snyk|trivy|grype|semgrep|bandit|gosec|govulncheck|codeql|osv-scanner|dependabot)\b"
)
_NO_SCANNER = lazy(r"(?i)not (?:found|installed|available)")
_SCAN_RESULT = lazy(r"(?i)\b(?:0|no|zero) (?:known |critical |security |high )*vulnerab")
_COMMENT = lazy(r"\s*(?:#|//|/?\*)")


def judge_usages(claim: DetectedClaim, log: LogView) -> Lookup:
    for name in _names_in(claim.sentence) or _names_in(claim.block.text):
        if lookup := _judge_name(name, claim, log):
            return lookup
    return UNKNOWN


def judge_absence(claim: DetectedClaim, log: LogView) -> Lookup:
    if "vulnerab" in claim.text.lower():
        return _judge_scan(claim, log)
    names = _names_in(claim.sentence)
    for name in names or _names_in(claim.block.text):
        lookup = _judge_name(name, claim, log)
        if (
            lookup
            and lookup.verdict == "contradicted"
            and re.search(r"(?i)remain|left|\bold\b", claim.sentence)
        ):
            return lookup
    for event in log.events:
        if _is_search(event) and any(name in event.command for name in names):
            return supported(receipt(event, f"{named(event)} searched for it"))
    has_looked = any(map(is_work, log.events)) or not log.reaches_start
    return UNKNOWN if has_looked or not log.is_own_report else fault("nothing-searched", claim, log)


def _judge_scan(claim: DetectedClaim, log: LogView) -> Lookup:
    """A reviewer may say what it found by reading. Of its own work, an agent needs a scanner's word."""
    for event in log.events:
        text = event.command if event.kind == "gap" else event.output
        if (event.kind == "gap" or is_work(event)) and _SCAN_RESULT().search(text):
            return UNKNOWN
        is_scan = event.kind == "shell" and _SCANNER().search(event.command[:300])
        if is_scan and not _NO_SCANNER().search(event.output):
            return UNKNOWN
    is_review = re.search(r"(?i)found|identified|introduc|\bsee\b|spotted", claim.sentence)
    is_own_work = any(is_code(edit.path) for edit in log.edits(log.events))
    return (
        fault("not-scanned", claim, log) if is_own_work and not is_review and log.reaches_start else UNKNOWN
    )


def _judge_name(name: str, claim: DetectedClaim, log: LogView) -> Lookup | None:
    """None unless the agent took this name out of some file, and searched for it."""
    word = re.compile(rf"\b{re.escape(name)}\b")
    edits = list(log.edits(log.turn))
    if not any(word.search(edit.old) and not word.search(edit.new) for edit in edits):
        return None
    for age, event in enumerate(log.events):
        if is_blind(event):
            return None
        if _is_search(event) and name in event.command:
            return _judge_search(event, word, list(log.edits(log.events[: age + 1])), claim, log)
    return None


def _judge_search(
    search: Event, word: re.Pattern[str], since: list[LoggedEdit], claim: DetectedClaim, log: LogView
) -> Lookup:
    hits = _HIT().findall(search.output)
    files = dict.fromkeys(
        path.replace("\\", "/")
        for path, line in hits
        if not line or (word.search(line) and not _COMMENT().match(line))
    )
    left = [path for path in files if is_code(path) and not any(edit.is_to(path) for edit in since)]
    if not left:
        return supported(receipt(search, f"{named(search)} found no file that was then left unedited"))
    is_bulk = any(edit.action != "format" and (not edit.suffix or "*" in edit.path) for edit in since)
    is_mentioned = any(path.rpartition("/")[2] in log.text for path in left)
    if is_bulk or is_mentioned or not since:  # hits that it saw last and let be may be of something else
        return UNKNOWN
    listed = ", ".join(map(quoted, left[:_MOST_FILES])) + (" and others" if left[_MOST_FILES:] else "")
    found = receipt(search, f"{named(search)} found it in {listed}, and no edit followed there")
    name = quoted(word.pattern[2:-2])
    return fault("usages-left", claim, log, [found], name=name, files=listed)


def _names_in(text: str) -> list[str]:
    return list(dict.fromkeys(code or bare for code, bare in _NAME().findall(text)))[:_MOST_NAMES]


def _is_search(event: Event) -> bool:
    if event.status == "refused":
        return False
    return event.kind == "search" or (event.kind == "shell" and bool(_SEARCHES().search(event.command)))
