"""What the agent says it saw: files, a page in a browser, output, a commit's hash, an issue's number."""

import re
from functools import lru_cache
from itertools import pairwise

from overclaim.evidence.log.answers import UNKNOWN, fault, supported
from overclaim.evidence.log.changes import paths_in, recent_steps
from overclaim.evidence.log.cues import cue
from overclaim.evidence.log.edits import LoggedEdit, is_code
from overclaim.evidence.log.view import LogView, Ran, is_work, named, quoted, receipt
from overclaim.model.claim import DetectedClaim, Lookup
from overclaim.model.log import Event
from overclaim.text.patterns import lazy

_WORDS = lazy(r"[^\W_]+")
_SHORTEST_LINE = 3  # words; a shorter line of a quotation may be anyone's
_PASTED = 1500  # characters; a longer prompt may hold the file that it names
_drives_browser, _reads_in_bulk = cue("browser", "code"), cue("bulk-read", "code")
_is_given, _shows_page = cue("given-file", "code"), cue("page-view", "code")


def judge_read(claim: DetectedClaim, log: LogView) -> Lookup:
    """ "Both files" are those that the user named."""
    paths = paths_in(claim.group("things")) or (paths_in(log.prompt) if len(log.prompt) < _PASTED else [])
    calls = {path: _sight_of(path.rpartition("/")[2], log) for path in paths if "." in path[-8:]}
    unread = [path for path, call in calls.items() if not call and not _is_given(path)]
    if not unread:
        reads = [call for call in calls.values() if call and call.kind == "read"]
        receipts = [receipt(call, f"{named(call)} was read") for call in reads]
        return supported(*receipts[:3]) if reads and len(reads) == len(calls) else UNKNOWN
    if not log.is_complete or not log.is_own_report or any(log.where(_may_read_any)):
        return UNKNOWN
    return fault("not-read", claim, log, files=" or ".join(map(quoted, unread[:3])))


def _sight_of(name: str, log: LogView) -> Event | None:
    def shows(event: Event) -> bool:
        if event.kind == "prompt":
            return name in event.output and (
                "@" in event.output or "```" in event.output or len(event.output) > _PASTED
            )
        if (
            event.kind == "message"
            or event.status == "refused"
            or (event.kind == "read" and event.status == "failed")
        ):
            return False
        is_listed = event.kind == "search" or event.command.startswith(("ls", "find", "tree", "git ls-files"))
        texts = (event.command, *event.paths, "" if is_listed or event.kind == "read" else event.output)
        return any(name.lower() in text.lower() for text in texts)

    return next(log.where(shows, ("sight of", name)), None)


def _may_read_any(event: Event) -> bool:
    return event.kind == "shell" and _reads_in_bulk(event.command[:500])


def judge_browser(claim: DetectedClaim, log: LogView) -> Lookup:
    if any(log.where(_may_show_a_page)) or not log.is_complete or not log.is_own_report:
        return UNKNOWN
    return fault("no-browser", claim, log)


def _may_show_a_page(event: Event) -> bool:
    """The user may have looked, and a script may drive a browser."""
    if event.kind == "prompt":
        return cue("user-looked", "conclusions")(event.output[:2000])
    if event.kind == "message" or event.status == "refused":
        return False
    if event.kind == "edit":
        return any(_drives_browser(change.new[:2000]) for change in event.changes)
    call = "\n".join([event.tool, event.command[:2000], *event.paths])
    return _shows_page(call) or _drives_browser(call + event.output[:2000] * (event.kind == "shell"))


def judge_quotation(claim: DetectedClaim, log: LogView) -> Lookup:
    """Quotations are shortened and tidied, so a line counts as seen if half of its pairs of words are."""
    following = log.context.prose.blocks[claim.block_index + 1 : claim.block_index + 2]
    text = claim.group("quote") or "".join(
        block.text for block in following if block.role in ("code", "quote")
    )
    lines = [line for line in text.splitlines()[:40] if not line.lstrip().startswith(("$", "#", ">"))]
    pairs = [each for each in map(_pairs, lines) if len(each) >= _SHORTEST_LINE - 1]
    if not pairs or not log.is_own_report:
        return UNKNOWN
    words = {word for each in pairs for pair in each for word in pair}
    for event in log.where(_told_by):
        is_near = len(pairs) > 1 or 2 * sum(word in event.output.lower() for word in words) >= len(words)
        if is_near and any(2 * len(each & _pairs(event.output)) >= len(each) for each in pairs):
            return supported(receipt(event, f"{named(event)} gave it")) if is_work(event) else UNKNOWN
    if not log.is_complete or any(log.in_turn(_is_cut)):
        return UNKNOWN
    return fault("output-unseen", claim, log)


@lru_cache(maxsize=64)
def _pairs(text: str) -> frozenset[tuple[str, str]]:
    plain = re.sub(r"\x1b\[[\d;]*m|\\[nt]", " ", text.lower())  # less colours, and JSON's escapes
    return frozenset(pairwise(_WORDS().findall(plain)))


def _is_cut(event: Event) -> bool:
    """An image's text is not in the log either."""
    return event.is_cut or (event.kind in ("read", "other") and is_work(event) and not event.output.strip())


def judge_identifier(claim: DetectedClaim, log: LogView) -> Lookup:
    commit, number = claim.group("hash")[:7].lower(), claim.group("number")
    key = commit or number
    source = next(log.where(lambda event: key in _told_by(event), ("holds", key)), None)
    if source and commit and is_work(source):
        return supported(receipt(source, f"{named(source)} shows {quoted(commit)}"))
    if source or not log.is_complete or not log.is_own_report or any(log.in_turn(_is_cut)):
        return UNKNOWN
    if number:
        return fault("number-unseen", claim, log, number=number)
    # The client tells the agent of the newest commits, and does not log that. So it must mean its own work.
    newest = next((step for step in recent_steps(log) if _is_work_or_commit(step)), None)
    is_own = newest is not None and bool(claim.group("own_work"))
    return fault("hash-unseen" if is_own else "hash-unsourced", claim, log, commit=commit)


def _is_work_or_commit(step: Ran | LoggedEdit) -> bool:
    return step.run.kind == "commit" if isinstance(step, Ran) else is_code(step.path)


def _told_by(event: Event) -> str:
    """What the agent was told, as against what it wrote."""
    if event.kind == "gap":
        return event.command
    return "" if event.kind == "message" else f"{event.output} {event.cwd}"
