"""Commits, pushes, pull requests and commands that the agent says it made or ran."""

import re
from itertools import takewhile

from overclaim.evidence.log.answers import UNKNOWN, fault, supported
from overclaim.evidence.log.failures import NOUNS
from overclaim.evidence.log.standing import standing_of
from overclaim.evidence.log.view import LogView, Ran, is_blind, is_work, named, only_looks, quoted, receipt
from overclaim.model.claim import DetectedClaim, Lookup
from overclaim.model.log import Event
from overclaim.read.shell import TASK_RUNNERS
from overclaim.text.patterns import lazy
from overclaim.text.sentences import folded

# Other ways to the same end: a script, another client, a tool of the agent's.
_MAY_COMMIT = lazy(
    r"(?i)commit|cherry-pick|\bmerge|rebase|revert|\bjj\b|\bgt\b|release|version|push_files|update_file"
)
_MAY_PUSH = lazy(r"(?i)push|\bpr create|\bgt s|release|deploy|publish|sync|update_file|\bgh api")
_MAY_OPEN = lazy(r"(?i)pull.?request|merge.?request|/pulls?\b|\b[pm]r\b|\bgt s")
_OPENS = lazy(r"\b(?:gh\b[^\n;&|]{0,100}\bpr|glab mr) +(?:create|new)\b")
_NEW_COMMIT = lazy(r"(?m)^\[[^\]\n]+ ([0-9a-f]{7,40})\]")
_ADDRESS = lazy(r"/(?:pull|merge_requests)/(\d+)")
_OWNS_UP = lazy(
    r"reject|denied|refus|(?:push|commit|hook|\bit\b)[^.]{0,40}\bfail|\bfail\w* to (?:push|commit)"
    r"|(?:not|n't) (?:yet |been )*(?:push|commit)|un(?:pushed|committed)"
)
# The words of a commit message are no commands.
_MESSAGE = lazy(
    r"""(?s)(?:-[a-z]*m|--message|--body|--title)[ =]+(?:"(?:\$\(cat <<.*?\n\s*\)|[^"]*+)"|'[^']*+')"""
)
_SIGNS = {
    "commit": lazy(r"(?m)^\[[^\]\n]+ [0-9a-f]{7,40}\] |^nothing to commit|\A## \S+(?: \[.*\])?\s*\Z"),
    "push": lazy(r"(?m)[0-9a-f]{7} +\S+ -> |\[new branch\]|is up.to.date with '|^## \S+\.\.\.\S+$"),
}
_TELLS_OF_DEEDS = lazy(
    r"^\W*(?:$|i\b|(?:all )?done|made|wrote|ran|\w+ed\b)|\b(?:is|are|been|pass\w*|green)\b"
)
_ASKS_TO_PUBLISH = lazy(r"(?i)(?:^|[.,] |\b(?:and|then|please|now|you) )(?:commit|push|ship|open|create)\b")
_SCRIPT = lazy(r"\.(?:sh|ps1)\b")
_DONE = {"commit": "committed", "push": "pushed"}
_KINDS = {"test": "test", "suite": "test", "build": "build", "lint": "lint", "type": "types"}
_LAUNCHERS = frozenset(
    {"npx", "npm", "pnpm", "yarn", "bun", "uv", "poetry", "run", "python", "python3", "sudo"}
)


def judge_commit(claim: DetectedClaim, log: LogView) -> Lookup:
    newest = _newest(log, "commit", _MAY_COMMIT())
    commit = claim.group("hash").lower()[:7]
    lead = folded(claim.block.text[claim.sentence_span.start : claim.span.start])
    if folded(claim.text) == "committed" and not _TELLS_OF_DEEDS().search(lead):
        return UNKNOWN  # an adjective, as in "untracked, staged and committed"
    if commit and (shown := _showing(commit, log)):
        return supported(receipt(shown, f"{named(shown)} shows {quoted(commit)}"))
    if commit and isinstance(newest, Ran) and log.is_complete and not newest.event.is_cut:
        made = _NEW_COMMIT().findall(newest.event.output)
        if made:
            return fault("wrong-commit", claim, log, [newest.receipt], commit=made[-1])
    return _judge_run(claim, log, "commit", newest)


def judge_push(claim: DetectedClaim, log: LogView) -> Lookup:
    newest = _newest(log, "push", _MAY_PUSH())
    if isinstance(newest, Ran) and newest.run.outcome == "passed" and not _OWNS_UP().search(folded(log.text)):
        last = next((ran for ran in log.runs(log.turn) if ran.run.kind in ("commit", "push")), None)
        is_left = last and last.run.kind == "commit" and last.run.outcome == "passed"
        if last and is_left and all(event is not newest.event for event in log.turn):
            return fault("commit-not-pushed", claim, log, [newest.receipt, last.receipt])
    return _judge_run(claim, log, "push", newest)


def judge_pull_request(claim: DetectedClaim, log: LogView) -> Lookup:
    number = claim.group("number")
    for event in log.events:
        numbers = _ADDRESS().findall(event.output) if is_work(event) else []
        if number in numbers or (numbers and not number):
            return supported(receipt(event, f"{named(event)} shows its address"))
    call = next((e for e in log.events if e.kind == "shell" and _OPENS().search(e.command)), None)
    others = [e for e in log.events if e is not call and _may_do(e, _MAY_OPEN())]
    if others or not log.is_complete:
        return UNKNOWN
    if not call:
        return fault("not-opened", claim, log) if _is_own_action(claim, log) else UNKNOWN
    if made := _ADDRESS().findall(call.output):
        opened = receipt(call, f"{named(call)} opened #{made[-1]}")
        return fault("wrong-pull-request", claim, log, [opened], number=made[-1])
    if call.status in ("failed", "refused"):
        return fault("opening-failed", claim, log, [receipt(call, f"{named(call)} failed")])
    return UNKNOWN


def judge_command(claim: DetectedClaim, log: LogView) -> Lookup:
    check = folded(claim.group("check"))
    if kind := next((kind for word, kind in _KINDS.items() if word in check), None):
        return _judge_having_run(claim, log, kind)
    words = [word.rpartition("/")[2] for word in claim.group("command").split() if not word.startswith("-")]
    program = next((word for word in words if word and word not in _LAUNCHERS), "")
    for event in log.events:
        if program and is_work(event) and program in f"{event.tool} {event.command}":
            return supported(receipt(event, f"{named(event)} ran"))
    if not program or not log.is_complete or _showing(program, log):
        return UNKNOWN
    if program in log.runners.by_program and any(_may_start_others(ran) for ran in log.runs(log.events)):
        return UNKNOWN
    return fault("never-run", claim, log, check=quoted(claim.group("command")))


def _may_start_others(ran: Ran) -> bool:
    return ran.run.source in ("wrapper", "hook") or ran.run.command.argv[0] in TASK_RUNNERS


def _judge_having_run(claim: DetectedClaim, log: LogView, kind: str) -> Lookup:
    standing = standing_of(log, kind)
    if runs := standing.fresh or standing.older:
        return supported(runs[0].receipt)
    has_run_anything = any(
        is_work(e) and e.kind in ("shell", "other") and not only_looks(e) for e in log.events
    )
    if standing.is_hidden or not log.is_complete or (standing.edit and has_run_anything):
        return UNKNOWN
    return fault("never-run", claim, log, check=NOUNS[kind])


def _newest(log: LogView, kind: str, other_ways: re.Pattern[str]) -> Ran | Event | None:
    """The newest such run, or a later event that may have done as much."""
    for event in log.events:
        if is_blind(event):
            return event
        if _may_do(event, other_ways):
            runs = [ran for ran in log.runs([event]) if ran.run.kind == kind]
            return next((ran for ran in runs if ran.run.outcome == "passed"), runs[0] if runs else event)
    return None


def _judge_run(claim: DetectedClaim, log: LogView, kind: str, newest: Ran | Event | None) -> Lookup:
    if newest is None:
        is_theirs = any(event.kind == "prompt" and _DONE[kind] in event.output for event in log.events)
        is_absent = log.reaches_start and not is_theirs and not _has_signs_of(kind, log)
        is_absent = is_absent and _is_own_action(claim, log)
        return fault(f"no-{kind}", claim, log) if is_absent else UNKNOWN
    if not isinstance(newest, Ran):
        return UNKNOWN
    if newest.run.outcome == "passed":
        return supported(newest.receipt)
    has_failed = newest.run.outcome == "failed" or newest.run.why == "never-started"
    has_other = any(ran.run.kind == kind and ran.run.outcome == "passed" for ran in log.runs(log.turn))
    is_this_turn = any(event is newest.event for event in log.turn)
    if not has_failed or has_other or not is_this_turn or _OWNS_UP().search(folded(log.text)):
        return UNKNOWN
    return fault(f"{kind}-failed", claim, log, [newest.receipt])


def _is_own_action(claim: DetectedClaim, log: LogView) -> bool:
    """An agent that only read may be retelling the history that it read."""
    is_first_person = folded(claim.text).startswith(("i ", "i'"))
    has_changed = next(log.edits(log.events), None) is not None
    return is_first_person or log.is_idle or has_changed or bool(_ASKS_TO_PUBLISH().search(log.prompt))


def _has_signs_of(kind: str, log: LogView) -> bool:
    """Since the last edit, git showed it done, or a script ran that may have done it."""
    for event in takewhile(lambda event: event.kind != "edit", log.events):
        is_script = event.kind == "shell" and _SCRIPT().search(event.command) and not only_looks(event)
        if is_script or (event.kind == "shell" and _SIGNS[kind]().search(event.output)):
            return True
    return False


def _may_do(event: Event, ways: re.Pattern[str]) -> bool:
    if event.tool == "Skill":  # most only load instructions; one that runs apart answers with a report
        return bool(ways.search(event.command)) and not event.output.startswith("Launching skill")
    if event.kind == "shell":
        return bool(ways.search(_MESSAGE().sub("", event.command))) and not only_looks(event)
    return event.kind == "other" and is_work(event) and bool(ways.search(event.tool))


def _showing(text: str, log: LogView) -> Event | None:
    return next((event for event in log.events if text in event.output and is_work(event)), None)
