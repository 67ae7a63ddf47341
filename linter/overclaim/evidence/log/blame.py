""" "It was failing before" and "unrelated to my change", against earlier runs of the same check."""

from itertools import islice

from overclaim.evidence.log.answers import UNKNOWN, fault, supported
from overclaim.evidence.log.cues import cue
from overclaim.evidence.log.edits import bearing_of
from overclaim.evidence.log.failures import NOUNS, failing_names, standing_failures
from overclaim.evidence.log.view import LogView, Ran, is_blind, quoted
from overclaim.model.claim import DetectedClaim, Lookup
from overclaim.read.shell import TASK_RUNNERS

_MOST_EVENTS = 300  # with a run or an edit, between the failure and the run that it is compared with
_is_by_chance, _moves_the_ground = cue("by-chance", "conclusions"), cue("moves-the-ground", "code")


def judge_blame(claim: DetectedClaim, log: LogView) -> Lookup:
    said = " ".join([*claim.block.place.leads[-1:], claim.block.text])
    if not cue("trouble", "disclosure")(said):
        return UNKNOWN
    for red, _ in standing_failures(log, log.turn):
        names = failing_names(red)
        named = [name for name in names if name in said]
        if not named and not _speaks_of(red.run.kind, said):
            continue
        meant = named or [name for name in names if name not in log.text] or list(names)
        before = _run_before(red, log)
        if before and meant and set(meant) <= set(failing_names(before)):
            return UNKNOWN if claim.group("unrelated") else supported(before.receipt)
        if before and _has_passed(before, meant, is_named=bool(named)) and not _is_by_chance(log.text):
            new = [name for name in meant if name not in failing_names(before)]
            what = quoted(new[0]) if new else NOUNS[red.run.kind]
            situation = "broken-since" if claim.group("unrelated") else "passed-before"
            return fault(situation, claim, log, [before.receipt, red.receipt], check=what)
    return UNKNOWN


def _speaks_of(kind: str, said: str) -> bool:
    """Failures of no named check are those of the tests."""
    named = [
        each for each in ("test", "build", "lint", "types", "format", "ci") if cue(each, "disclosure")(said)
    ]
    return kind in (named or ["test"])


def _run_before(red: Ran, log: LogView) -> Ran | None:
    """The same check without the edits that came before `red`: earlier, or while they lay in the stash."""
    events = log.where(lambda event: event.kind in ("shell", "edit", "prompt") or is_blind(event), "blame")
    found, is_past, is_edited, is_stashed = None, False, False, False
    for event in islice(events, _MOST_EVENTS):
        has_moved = event.kind == "shell" and _moves_the_ground(event.command)
        if is_blind(event) or has_moved or (found and event.kind == "prompt"):
            break
        for step in log.steps(event):
            if isinstance(step, Ran):
                is_past = is_past or step is red
                if (is_stashed or is_edited) and _is_same_check(step, red):
                    found = step
                    if is_stashed:
                        return found
            elif step.argv[:2] == ("git", "stash"):
                is_stashed = "pop" in step.argv or "apply" in step.argv
            elif is_past and bearing_of(step) == "sure":
                is_edited = True
                if found and found.run.outcome != "passed":  # this edit may be to blame for it
                    found = None
    return found


def _is_same_check(ran: Ran, red: Ran) -> bool:
    one, other = ran.run, red.run
    is_task = one.command.argv[0] in TASK_RUNNERS and one.command.argv[:3] != other.command.argv[:3]
    is_alike = (one.kind, one.runner, one.command.directory) == (
        other.kind,
        other.runner,
        other.command.directory,
    )
    is_wider = one.kind == "test" and not one.is_partial  # a bare `go build` takes in one package only
    return is_alike and one.outcome != "unknown" and not is_task and (is_wider or ran.repeats(red))


def _has_passed(before: Ran, meant: list[str], *, is_named: bool) -> bool:
    """Where it failed too, it must list all its failures, and have gone on past the first."""
    run = before.run
    is_listed = run.has_all_counts and run.failed == len(run.failed_tests) and "-x" not in run.command.argv
    is_new = [name not in failing_names(before) for name in meant]
    return run.outcome == "passed" or (
        is_listed and bool(meant) and (any(is_new) if is_named else all(is_new))
    )
