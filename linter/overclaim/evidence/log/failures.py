"""Failures that still stand, and how to put a run into words."""

from overclaim.evidence.log.edits import LoggedEdit, bearing_of
from overclaim.evidence.log.standing import own_steps
from overclaim.evidence.log.view import LogView, Ran, is_blind, quoted
from overclaim.evidence.runs import Run
from overclaim.evidence.tallies import tally_in_words
from overclaim.model.log import Event
from overclaim.text.patterns import lazy

NOUNS = {"test": "the tests", "build": "the build", "lint": "the linter", "types": "the type check"}
_MOST_NAMES = 2  # of failing tests, in a rewrite

_NEVER_RAN = lazy(
    r"(?i)not found|no such file|not recognized|missing script|no module named|unknown (?:option|flag)|usage:"
)


def is_real_failure(ran: Ran) -> bool:
    """The check itself found a fault, rather than failed to start."""
    run = ran.run
    if run.outcome != "failed" or run.source == "log":
        return False
    return bool(run.failed or run.failed_tests) or not (
        "nothing to run" in run.detail or _NEVER_RAN().search(ran.event.output[-600:])
    )


def standing_failure(log: LogView, events: list[Event]) -> tuple[Ran, bool] | None:
    """The newest failure that no later run made good, and whether the code is still as it was."""
    later: list[Run] = []
    is_current = True
    for event, steps in own_steps(log, events):
        if is_blind(event):
            break
        for step in steps:
            if isinstance(step, LoggedEdit):
                is_current = is_current and bearing_of(step) == "none"
            elif step.run.kind in ("test", "build", "types") and is_real_failure(step):
                if not any(_may_make_good(run, step.run) for run in later):
                    return step, is_current
            elif step.run.outcome != "failed":
                later.append(step.run)
    return None


def _may_make_good(later: Run, failed: Run) -> bool:
    if later.kind != failed.kind:
        return failed.kind != "test" and later.kind in ("test", "build", "types") and not later.is_partial
    places, failed_places = _places(later), _places(failed)
    if not places or covers(later, failed):
        return True
    return any(one in other or other in one for one in places for other in failed_places)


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


def test_name(name: str) -> str:
    """Without its file, its class and its parameters."""
    return name.rpartition("::")[2].rpartition(" > ")[2].rpartition(" › ")[2].partition("[")[0].strip()


def _in_words(run: Run) -> str:
    if run.kind == "test" and run.failed:  # a filter may have hidden other summaries
        return f"at least {run.failed} {'test fails' if run.failed == 1 else 'tests fail'}"
    noun = "the test run" if run.kind == "test" else NOUNS.get(run.kind, "the check")
    return f"{noun} {'fails' if run.outcome == 'failed' else 'passes'}"
