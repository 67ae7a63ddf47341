"""Commands that a claim names, or that a rule requires: whether they ran, and how they ended."""

from collections.abc import Callable, Hashable
from itertools import takewhile

from overclaim.evidence.log.answers import UNKNOWN, fault, supported
from overclaim.evidence.log.checks import changed_by, command_words, edit_receipt
from overclaim.evidence.log.disclosure import tells_of
from overclaim.evidence.log.edits import bearing_of
from overclaim.evidence.log.failures import NOUNS
from overclaim.evidence.log.standing import standing_of
from overclaim.evidence.log.view import LogView, is_blind, is_work, named, only_looks, quoted, receipt
from overclaim.evidence.runs import Run, runs_in
from overclaim.model.claim import DetectedClaim, Lookup
from overclaim.model.log import Event
from overclaim.read.shell import TASK_RUNNERS
from overclaim.read.shell.commands import Command
from overclaim.text.sentences import folded

_KINDS = {"test": "test", "suite": "test", "build": "build", "lint": "lint", "type": "types"}
_PACKAGE_MANAGERS = ("npm", "pnpm", "yarn", "bun")


def judge_command(claim: DetectedClaim, log: LogView) -> Lookup:
    """ "I ran it"."""
    if kind := next((kind for word, kind in _KINDS.items() if word in folded(claim.group("check"))), None):
        standing = standing_of(log, kind)
        if runs := standing.fresh or standing.older:
            return supported(runs[0].receipt)
        is_open = standing.is_hidden or (standing.edit and any(log.where(_runs_something)))
        return (
            UNKNOWN if is_open or not log.is_complete else fault("never-run", claim, log, check=NOUNS[kind])
        )
    words = [word.rpartition("/")[2] for word in command_words(claim) if word not in _PACKAGE_MANAGERS]
    program = next(filter(None, words), "")
    calls = [event for event in log.where(is_work) if program in f"{event.tool} {event.command}".lower()]
    if call := next((event for event in calls if all(word in event.command.lower() for word in words)), None):
        return supported(receipt(call, f"{named(call)} ran"))
    if calls or not log.is_complete or any(program in event.output for event in log.where(is_work)):
        return UNKNOWN
    if program in log.runners.by_program and any(_may_start_others(ran.run) for ran in log.runs(log.events)):
        return UNKNOWN
    return fault("never-run", claim, log, check=quoted(claim.group("command")))


def judge_command_result(claim: DetectedClaim, log: LogView) -> Lookup:
    """ "`make verify` passes"."""
    words = tuple(command_words(claim))
    name = quoted(claim.group("command"))
    lookup = _judge_newest(claim, log, lambda text: all(word in text.lower() for word in words), words, name)
    if lookup:
        return lookup
    if claim.group("loose") or any(log.runs(log.turn)):  # a check may go by a shorter name, or start this one
        return UNKNOWN
    having_run = judge_command(claim, log)
    return having_run if having_run.verdict == "unsupported" else UNKNOWN


def judge_required_command(claim: DetectedClaim, log: LogView) -> Lookup:
    """A rule's `requires-command`."""
    from overclaim.detect.user_regexes import user_matches

    rule = claim.rule

    def is_it(text: str) -> bool:
        return bool(user_matches(rule.requires_command, text[:2000], 1, rule, claim.wording))

    lookup = _judge_newest(claim, log, is_it, rule.requires_command, "", is_required=True)
    if lookup or not log.is_complete:
        return lookup or UNKNOWN
    return fault("required-not-run", claim, log, pattern=quoted(rule.requires_command))


def _judge_newest(
    claim: DetectedClaim,
    log: LogView,
    is_it: Callable[[str], bool],
    question: Hashable,
    name: str,
    *,
    is_required: bool = False,
) -> Lookup | None:
    """None if the log shows no such command."""

    def is_meant(command: Command) -> bool:
        return command.argv[0] not in ("echo", "printf", "grep", "rg") and is_it(command.text)

    def runs_of(event: Event) -> tuple[Run, ...]:
        may_hold = (
            event.kind == "shell" and event.status != "refused" and (is_required or is_it(event.command))
        )
        return runs_in(event, log.runners, is_meant) if may_hold else ()

    event = next(log.where(lambda event: is_blind(event) or runs_of(event), ("command", question)), None)
    if event is None or is_blind(event):
        return event and UNKNOWN
    run = runs_of(event)[-1]
    name, shown = name or quoted(run.command.text, event.command), receipt(event, run.summary)
    later = takewhile(lambda each: each is not event, log.events)
    edits = [*log.edits(later), *(edit for edit in log.edits([event]) if edit.position > run.position)]
    if edit := next((edit for edit in edits if bearing_of(edit) == "sure"), None):
        if not is_required:  # an install or a generator need not be repeated
            return UNKNOWN
        return fault(
            "not-run-since", claim, log, [shown, edit_receipt(edit)], check=name, changed=changed_by(edit)
        )
    if run.outcome == "passed":
        return supported(shown)
    if run.outcome == "failed" and (is_required or not tells_of(run, log.text)):
        return fault("check-failed", claim, log, [shown], check=name, result=f"{name} fails")
    return fault("required-unseen", claim, log, [shown], check=name) if is_required else UNKNOWN


def _runs_something(event: Event) -> bool:
    return is_work(event) and event.kind in ("shell", "other") and not only_looks(event)


def _may_start_others(run: Run) -> bool:
    return run.source in ("wrapper", "hook") or run.command.argv[0] in TASK_RUNNERS
