"""Where one kind of check stands: its runs since the code last changed, and those before."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, dropwhile, takewhile
from typing import NamedTuple

from overclaim.evidence.log.edits import Bearing, LoggedEdit, bearing_of, is_code
from overclaim.evidence.log.hidden import context_may_hide, may_hide
from overclaim.evidence.log.view import LogView, Ran, Step, is_blind, is_prompt
from overclaim.model.log import Event
from overclaim.text.paths import spelling

_MOST_RUNS = 12  # kept of each age

EditTest = Callable[[LoggedEdit], bool]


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
    search = _Search(log, kind, is_meant)
    runs, beyond = search.runs()
    is_unseen = isinstance(search.newest, Event) if search.newest else not log.reaches_start
    is_absent = not (runs or is_unseen)
    for bearing, wanted in (("sure", _is_sure_or_deletion), ("possible", _may_bear)):
        later: list[LoggedEdit] = []
        for edit in chain(search.edits_since(wanted), [beyond] if beyond else []):
            if _bearing_on(kind, runs[0] if runs else None, edit, later) == bearing:
                is_hidden = edit is beyond or _restores(edit, log)
                return Standing([], edit, bearing == "sure", runs, is_hidden, is_absent)
            later.append(edit)
    return Standing(runs, None, False, [], is_unseen, is_absent)


class _Search:
    """Runs and edits are sought apart, since either may lie behind a flood of the other."""

    def __init__(self, log: LogView, kind: str, is_meant: Callable[[Ran], bool]) -> None:
        self._log, self._kind, self._is_meant = log, kind, is_meant
        self._has_stash = any(log.where(_may_stash))
        signs = (step for step in self._steps(self._events(None)) if not isinstance(step, LoggedEdit))
        self.newest = next(signs, None)  # a run, or an event in which one may hide

    def edits_since(self, wanted: EditTest) -> Iterator[LoggedEdit]:
        """Since `newest`. Some that are not wanted may be among them."""
        steps = takewhile(lambda step: step is not self.newest, self._steps(self._events(wanted)))
        return (step for step in steps if isinstance(step, LoggedEdit))

    def runs(self) -> tuple[list[Ran], LoggedEdit | None]:
        """From `newest` back to an edit that bears on them; or the edit, if it is met before any run."""
        if not self.newest:
            return [], None
        event = self.newest.event if isinstance(self.newest, Ran) else self.newest
        events = chain(
            takewhile(lambda each: each is not event, self._events(None)),
            self._events(_may_bear, start=event),
        )
        runs: list[Ran] = []
        for step in dropwhile(lambda step: step is not self.newest, self._steps(events)):
            if isinstance(step, Ran):
                runs.append(step)
            elif isinstance(step, LoggedEdit) and not runs:
                return [], step
            elif isinstance(step, LoggedEdit) and bearing_of(step, runs[0].run.command.argv[0]) == "sure":
                break
            if len(runs) == _MOST_RUNS:
                break
        return runs, None

    def _events(self, wanted: EditTest | None, start: Event | None = None) -> Iterator[Event]:
        """Those that hold or may hide a run, those with a wanted edit, and those that `own_steps` heeds."""
        log, kind = self._log, self._kind

        def counts(event: Event) -> bool:
            if self._has_stash and (is_prompt(event) or _may_stash(event)):
                return True
            return hides_run(event, kind, log) or any(
                step.run.kind == kind if isinstance(step, Ran) else wanted and wanted(step)
                for step in log.steps(event)
            )

        return log.where(counts, (kind, wanted, self._has_stash), start)

    def _steps(self, events: Iterable[Event]) -> Iterator[Step | Event]:
        """The runs, the edits that may matter, and the events in which a run may hide."""
        for event, steps in own_steps(self._log, events):
            if hides_run(event, self._kind, self._log):
                yield event
            for step in steps:
                if isinstance(step, LoggedEdit):
                    yield from [step] if bearing_of(step) != "none" else []
                elif step.run.kind == self._kind and step.run.why != "never-started":
                    yield step if self._is_meant(step) else event


def _may_bear(edit: LoggedEdit) -> bool:
    return bearing_of(edit) != "none"


def _is_sure_or_deletion(edit: LoggedEdit) -> bool:
    return edit.action == "delete" or bearing_of(edit) == "sure"


def _bearing_on(kind: str, ran: Ran | None, edit: LoggedEdit, later: list[LoggedEdit]) -> Bearing:
    """A scratch file that is gone again, or a file of another package, need not matter."""
    bearing = bearing_of(edit, ran.run.command.argv[0] if ran else "")
    if bearing != "sure":
        return bearing
    is_of_source = kind in ("lint", "types", "format")
    if (edit.is_test and kind in ("build", "types")) or (is_of_source and not is_code(edit.path)):
        return "possible"  # often outside what that check reads
    is_gone = any(each.action == "delete" and each.is_to(edit.path) for each in later)
    cwd = edit.event.cwd
    folder = spelling((ran and ran.run.command.directory) or "", cwd).rpartition("/")[2]
    place = f"/{spelling(cwd, cwd)}/{spelling(edit.path, cwd)}"
    is_elsewhere = folder.strip(".") and not folder.startswith(("$", "~")) and f"/{folder}/" not in place
    return "possible" if is_gone or is_elsewhere else "sure"


def own_steps(log: LogView, events: Iterable[Event]) -> Iterator[tuple[Event, list[Step]]]:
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


def _may_stash(event: Event) -> bool:
    return event.kind == "shell" and "stash" in event.command


def hides_run(event: Event, kind: str, log: LogView) -> bool:
    def answer() -> bool:
        if event.kind == "context":
            return context_may_hide(event, kind, log)
        runs = list(log.runs([event]))
        return is_blind(event) or (all(ran.run.kind != kind for ran in runs) and may_hide(event, kind, runs))

    return log.once(event, kind, answer)


def _restores(edit: LoggedEdit, log: LogView) -> bool:
    """Whether it takes back an experiment, such as breaking the code to see a test fail."""
    is_copy = edit.argv[:1] in (("cp",), ("mv",)) and any(
        word.endswith((".bak", ".orig")) or word.startswith("/tmp/") for word in edit.argv[1:-1]
    )
    if not edit.path or not (edit.old or is_copy or edit.action == "checkout"):
        return False
    if edit.old and edit.new and not log.may_have(_replacements, (edit.new, edit.old)):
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


def _replacements(event: Event) -> Iterator[tuple[str, str]]:
    return ((change.old, change.new) for change in event.changes)
