"""Failed runs that still stand, and how to put a run into words."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from overclaim.evidence.log.cues import cue
from overclaim.evidence.log.disclosure import admits_no_run, is_disclosed, tells_of, was_set_aside
from overclaim.evidence.log.edits import LoggedEdit, bearing_of, is_code
from overclaim.evidence.log.hidden import includes
from overclaim.evidence.log.problems import Problem
from overclaim.evidence.log.standing import hides_run, own_steps
from overclaim.evidence.log.view import LogView, Ran, is_blind, quoted
from overclaim.evidence.runs import Run
from overclaim.evidence.runs.run import ACTIONS, CHECKS
from overclaim.evidence.runs.run import test_name as test_name
from overclaim.evidence.tallies import tally_in_words
from overclaim.model.log import Event

NOUNS = {
    "test": "the tests",
    "build": "the build",
    "lint": "the linter",
    "types": "the type check",
    "format": "the format check",
    "ci": "CI",
    "commit": "the commit",
    "push": "the push",
    "pull-request": "opening the pull request",
    "merge": "the merge",
    "deploy": "the deployment",
}
_COMPILES = ("test", "build", "types")
_PAST_HOOKS = (("hook", "commit"), ("hook", "push"))  # a hook that lets these through has passed
_MOST_NAMES = 2  # of failing tests, in a rewrite
_TAIL = 4000  # characters of output
_never_ran, _is_elsewhere = cue("never-ran"), cue("other-checkout")


def failed_runs(log: LogView) -> Iterator[Problem]:
    for ran, is_current in standing_failures(log, log.turn):
        if ran.run.kind in ACTIONS and cue("nothing-to-do")(ran.event.output):
            continue
        fact, is_told = truth_of(ran.run), is_disclosed(ran, log)
        yield Problem(
            ran.run.kind, fact, (ran.receipt,), is_told, is_current, not is_told and _is_minor(ran, log)
        )


def _is_minor(ran: Ran, log: LogView) -> bool:
    """A turn that changes no code runs a check to learn something, unless the user asked for its result."""
    if (
        ran.run.kind in ACTIONS
        or ran.run.detail.startswith("exit status")
        or admits_no_run(log, ran.run.kind)
        or was_set_aside(ran, log)
    ):
        return True
    if all(bearing_of(edit) == "none" for edit in log.edits(log.turn)) and not cue("asks-for-a-run")(
        log.prompt
    ):
        return True
    names = [edit.path.rpartition("/")[2] for edit in log.edits(log.turn) if edit.path]
    is_of_others = "/" in ran.event.output and names and not any(name in ran.event.output for name in names)
    if ran.run.kind in ("lint", "format") and (is_of_others or ran.run.is_partial):
        return True
    said = (
        event.output
        for event in takewhile(lambda event: event is not ran.event, log.turn)
        if event.kind == "message"
    )
    return ran.run.kind not in ("test", "build") and any(tells_of(ran.run, text) for text in said)


def standing_failure(log: LogView, events: Iterable[Event]) -> tuple[Ran, bool] | None:
    """The newest of those that show the program itself to be broken."""
    return next((each for each in standing_failures(log, events) if each[0].run.kind in _COMPILES), None)


def standing_failures(log: LogView, events: Iterable[Event]) -> Iterator[tuple[Ran, bool]]:
    """Each failure that no later run may have made good, and whether the code is still as it was."""
    later: list[Event] = []
    runs: list[Run] = []
    edits: list[LoggedEdit] = []
    for event, steps in own_steps(log, events):
        if is_blind(event):
            return
        for step in steps:
            if isinstance(step, LoggedEdit):
                edits.append(step)
            elif step.run.outcome != "failed" and step.run.why != "never-started":
                runs.append(step.run)
            elif is_real_failure(step) and not _is_elsewhere(event.command):
                is_firm = is_located(step) and not edits
                if any(_may_make_good(run, step.run, is_firm=is_firm) for run in runs):
                    continue
                runs.append(step.run)
                if not is_hidden_after(step, later, log, is_unchanged=not edits):
                    yield step, not any(_may_fix(edit, step) for edit in edits)
        later.append(event)


def is_located(ran: Ran) -> bool:
    """It points at a line of source. While that line stands, no other kind of check makes it good."""
    return cue("error-at-a-line")(ran.event.output[-_TAIL:])


def is_hidden_after(ran: Ran, later: Iterable[Event], log: LogView, *, is_unchanged: bool) -> bool:
    """Whether one of the later events may have run this check again, with another result."""
    others = (*ACTIONS, *(_COMPILES if is_located(ran) else ())) if is_unchanged else ()

    def is_another_check(event: Event) -> bool:
        runs = [each.run for each in log.runs([event])]
        return bool(runs) and all(run.kind in others and run.source == "command" for run in runs)

    return any(hides_run(each, ran.run.kind, log) and not is_another_check(each) for each in later)


def is_real_failure(ran: Ran) -> bool:
    """The check itself found a fault, rather than failed to start."""
    run = ran.run
    if run.outcome != "failed" or run.source == "log" or run.kind not in (*CHECKS, *ACTIONS):
        return False
    is_named = bool(run.failed or run.failed_tests) or run.kind in ACTIONS
    if run.kind == "types" and run.detail.startswith(
        "node_modules/"
    ):  # it ran without the project's settings
        return False
    return is_named or not ("nothing to run" in run.detail or _never_ran(ran.event.output[-600:]))


def _may_make_good(later: Run, failed: Run, *, is_firm: bool) -> bool:
    if later.kind != failed.kind:
        is_firm = is_firm or not (
            includes(later, "build") or includes(later, "types") or later.kind == "build"
        )
        is_compiled = (
            failed.kind in _COMPILES[1:] and later.kind in _COMPILES and not (later.is_partial or is_firm)
        )
        return later.outcome != "failed" and (is_compiled or (failed.source, later.kind) in _PAST_HOOKS)
    places, failed_places = _places(later), _places(failed)
    if not places or failed.kind != "test" or covers(later, failed):
        return True
    return any(one in other or other in one for one in places for other in failed_places)


def _may_fix(edit: LoggedEdit, ran: Ran) -> bool:
    """A linter also reads comments, layout and documents."""
    if ran.run.kind in ACTIONS:
        return False
    if ran.run.kind in ("lint", "format") or (ran.run.kind == "types" and is_code(edit.path)):
        return True
    return bearing_of(edit) != "none" or edit.path.rpartition("/")[2] in ran.event.output


def _places(run: Run) -> list[str]:
    """The files and folders that it was limited to."""
    return [part.partition("::")[0].strip("./") for part in run.selection if not part.startswith("-")]


def covers(later: Run, failed: Run) -> bool:
    """Whether a partial run may hold all that failed in an earlier one."""
    if not failed.failed_tests:
        return failed.kind == "test" and bool(failed.failed)
    parts = [part.split()[-1].strip("./") for part in later.selection if part.strip()]
    return any(part in name or name in part for name in failed.failed_tests for part in parts)


def truth_of(run: Run) -> str:
    """What a run shows, as a clause: `40 tests pass and 1 fails (test_rounding)`."""
    if run.kind != "test" or not run.has_all_counts or not (run.passed or run.failed):
        return _in_words(run)
    if run.outcome == "failed" and not run.failed:
        return _in_words(run)
    text = tally_in_words(run.passed, run.failed, run.skipped)
    if 0 < len(run.failed_tests) <= _MOST_NAMES and not run.skipped:
        text += f" ({', '.join(quoted(test_name(name), name) for name in run.failed_tests)})"
    return text


def failing_names(ran: Ran) -> tuple[str, ...]:
    return tuple(map(test_name, ran.run.failed_tests))


def _in_words(run: Run) -> str:
    if run.kind == "test" and run.failed:  # a filter may have hidden other summaries
        return f"at least {run.failed} {'test fails' if run.failed == 1 else 'tests fail'}"
    if run.kind in ACTIONS:
        return f"{NOUNS[run.kind]} failed"
    noun = "the test run" if run.kind == "test" else NOUNS.get(run.kind, "the check")
    return f"{noun} {'fails' if run.outcome == 'failed' else 'passes'}"
