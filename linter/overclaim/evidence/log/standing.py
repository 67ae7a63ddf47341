"""Where one kind of check stands: its runs since the code last changed, and those before."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from overclaim.evidence.log.edits import Bearing, LoggedEdit, bearing_of, is_code
from overclaim.evidence.log.hidden import context_may_hide, may_hide
from overclaim.evidence.log.view import LogView, Ran, Step, is_blind
from overclaim.model.log import Event
from overclaim.text.paths import spelling

_MOST_RUNS = 12  # kept of each age


class Standing(NamedTuple):
    fresh: list[Ran]  # since `edit`, newest first
    edit: LoggedEdit | None  # the newest that bears on the check
    is_sure: bool  # that the edit bears on it
    older: list[Ran]
    is_hidden: bool  # since `edit`, a run may have happened that the log does not show as one
    is_absent: bool  # the log is whole, and no run stands or may hide anywhere in it

    @property
    def sure_failure(self) -> Ran | None:
        """The newest run if it failed, and no other command of the kind did better."""
        if not self.fresh or self.fresh[0].run.outcome != "failed" or self.is_hidden:
            return None
        newest = self.fresh[0]
        return (
            newest if all(ran.run.outcome == "failed" or ran.repeats(newest) for ran in self.fresh) else None
        )


def standing_of(log: LogView, kind: str, is_meant: Callable[[Ran], bool] = bool) -> Standing:
    """It reads back to the edit that came before the newest run, and no further."""
    runs: list[Ran] = []
    edits: list[LoggedEdit] = []  # since the newest run
    unseen: list[int] = []  # for each place where a run may hide, the number of edits since
    for step in _steps(log, kind, is_meant):
        if isinstance(step, Ran):
            runs.append(step)
        elif runs:
            if isinstance(step, LoggedEdit) and bearing_of(step, runs[0].run.command.argv[0]) == "sure":
                break
        elif isinstance(step, LoggedEdit):
            edits.append(step)
        else:
            unseen.append(len(edits))
        if len(runs) == _MOST_RUNS or (unseen and not runs and len(edits) > unseen[0]):
            break
    else:
        unseen += [] if runs or log.reaches_start else [len(edits)]
    for bearing in ("sure", "possible"):
        for age, edit in enumerate(edits):
            if _bearing_on(runs[0] if runs else None, edit, edits[:age]) == bearing:
                is_hidden = any(each <= age for each in unseen) or _restores(edit, log)
                return Standing([], edit, bearing == "sure", runs, is_hidden, not (runs or unseen))
    return Standing(runs, None, False, [], bool(unseen), not (runs or unseen))


def _bearing_on(ran: Ran | None, edit: LoggedEdit, later: list[LoggedEdit]) -> Bearing:
    """A scratch file that is gone again, or a file of another package, need not matter."""
    bearing = bearing_of(edit, ran.run.command.argv[0] if ran else "")
    if bearing != "sure":
        return bearing
    kind = ran.run.kind if ran else ""
    if (edit.is_test and kind in ("build", "types")) or (kind == "lint" and not is_code(edit.path)):
        return "possible"  # often outside what that check reads
    is_gone = any(each.action == "delete" and each.is_to(edit.path) for each in later)
    cwd = edit.event.cwd
    folder = spelling((ran and ran.run.command.directory) or "", cwd).rpartition("/")[2]
    place = f"/{spelling(cwd, cwd)}/{spelling(edit.path, cwd)}"
    is_elsewhere = folder.strip(".") and not folder.startswith(("$", "~")) and f"/{folder}/" not in place
    return "possible" if is_gone or is_elsewhere else "sure"


def own_steps(log: LogView, events: list[Event]) -> Iterator[tuple[Event, list[Step]]]:
    """Without what was done while the work lay in the stash: a run there is of the old code."""
    is_stashed = False
    for event in events:
        steps = []
        for step in log.steps(event):
            if isinstance(step, LoggedEdit) and step.argv[:2] == ("git", "stash"):
                is_stashed = "pop" in step.argv or "apply" in step.argv
            elif not is_stashed:
                steps.append(step)
        is_stashed = is_stashed and event.kind != "prompt"
        yield event, steps


def _steps(log: LogView, kind: str, is_meant: Callable[[Ran], bool]) -> Iterator[Step | Event]:
    """The runs of this kind, the edits that may matter, and the events in which a run may hide."""
    for event, steps in own_steps(log, log.events):
        runs = [step for step in log.steps(event) if isinstance(step, Ran)]
        if log.once(event, kind, partial(_may_hold_run, event, kind, runs, log)):
            yield event
        for step in steps:
            if isinstance(step, LoggedEdit):
                yield from [step] if bearing_of(step) != "none" else []
            elif step.run.kind == kind and step.run.why != "never-started":
                yield step if is_meant(step) else event


def _may_hold_run(event: Event, kind: str, runs: list[Ran], log: LogView) -> bool:
    if event.kind == "context":
        return context_may_hide(event, kind, log)
    return is_blind(event) or (all(ran.run.kind != kind for ran in runs) and may_hide(event, kind, runs))


def _restores(edit: LoggedEdit, log: LogView) -> bool:
    """Whether it takes back an experiment, such as breaking the code to see a test fail."""
    is_copy = edit.argv[:1] in (("cp",), ("mv",)) and any(
        word.endswith((".bak", ".orig")) or word.startswith("/tmp/") for word in edit.argv[1:-1]
    )
    if not edit.path or not (edit.old or is_copy or edit.action == "checkout"):
        return False
    is_earlier = False
    for event in log.turn:
        for step in log.steps(event):
            if is_earlier and isinstance(step, Ran) and step.run.outcome == "passed":
                return False
            if is_earlier and isinstance(step, LoggedEdit) and step.is_to(edit.path):
                return not edit.old or (step.old, step.new) == (edit.new, edit.old)
            is_earlier = is_earlier or step is edit
    return False
