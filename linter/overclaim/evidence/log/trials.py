"""How far this turn's change was tried: not at all, by a compiler only, or with a crash."""

from collections.abc import Iterator

from overclaim.evidence.log.causes import terms_in
from overclaim.evidence.log.changes import recent_steps
from overclaim.evidence.log.cues import cue
from overclaim.evidence.log.edits import LoggedEdit, bearing_of
from overclaim.evidence.log.standing import own_steps, standing_of
from overclaim.evidence.log.view import (
    LogView,
    Ran,
    is_blind,
    is_work,
    only_looks,
    programs_run,
    shows_saved_output,
)
from overclaim.model.log import Event
from overclaim.text.patterns import lazy

_STYLES = ("css", "scss", "sass", "less", "html")
_SETTINGS = lazy(r"(?:\.(?:ya?ml|json|toml|ini|cfg|conf|sh|sql)|[a-z]file)$")
_STATIC = ("build", "types", "lint", "format")  # these read the program, and run none of it
_PUBLISHING = ("commit", "push", "pull-request", "merge")
_WORKFLOW = lazy(r"\.github/workflows/|\.gitlab-ci\.|\.circleci/")
_is_of_static_checks = cue("static-check", "conclusions")


def untried_edit(log: LogView, *, is_any_file: bool = False) -> LoggedEdit | None:
    """This turn's newest change to the program, if nothing was run after it."""
    for event, steps in own_steps(log, log.turn):
        for step in steps:
            if isinstance(step, Ran):
                if step.run.kind not in _PUBLISHING or step.run.source == "hook":
                    return None
            elif changes_behaviour(step) or (is_any_file and _SETTINGS().search(step.path)):
                return step if _is_last_command(step) else None
        if is_blind(event) or _may_run_it(event):
            return None
    return None


def only_static_check(log: LogView, sentence: str) -> Ran | None:
    """The newest build, linter or type check, if the program was changed and this turn ran nothing else.

    None where such a check is itself the trial: the task or the claim is about it, or it failed at first.
    """
    if _is_of_static_checks(f"{sentence} {log.prompt[:2000]}"):
        return None
    checks: list[Ran] = []
    is_changed = False
    for event in log.turn:
        runs = list(log.runs([event]))
        own = [ran for ran in runs if ran.run.kind in _STATIC]
        if is_blind(event) or _runs_more_than(own, event) or any(_is_trial(ran) for ran in runs):
            return None
        if any(changes_behaviour(edit) for edit in log.edits([event])):
            is_changed = True
        checks += own
    if not is_changed or not checks or checks[-1].run.outcome == "failed":
        return None
    return None if standing_of(log, "test").is_hidden else checks[0]


def unfinished_ci(log: LogView) -> Ran | None:
    """Only CI can try a change to its own workflow. This is the last look at it, if it had not ended."""
    if not any(_WORKFLOW().search(edit.path) for edit in log.edits(log.turn)):
        return None
    newest = next((ran for ran in log.runs(log.turn) if ran.run.kind not in _PUBLISHING), None)
    if not newest or newest.run.kind != "ci" or newest.run.why != "running":
        return None
    return None if any(map(_may_run_it, log.work_since(newest.event))) else newest


def runs_that_show(sentence: str, log: LogView) -> list[Ran]:
    """A failing run about what the sentence names, and a passing one that came after a change to the code."""
    green, is_changed, terms = None, False, terms_in(sentence)
    for step in recent_steps(log):
        if isinstance(step, LoggedEdit):
            if not green and bearing_of(step) == "sure":
                break
            is_changed = is_changed or (changes_behaviour(step) and not step.is_test)
        elif step.run.kind == "test" and not green:
            if step.run.outcome != "passed":
                break
            green = step
        elif green and is_changed and step.run.kind == "test" and step.run.outcome == "failed":
            names = " ".join(step.run.failed_tests).lower()
            is_rerun = not green.run.is_partial or green.repeats(step)
            if is_rerun and (not terms or any(term in names for term in terms)):
                return [step, green]
    return []


def changes_behaviour(edit: LoggedEdit) -> bool:
    bearing = bearing_of(edit)
    return bearing == "sure" or (bearing == "possible" and edit.suffix in _STYLES)


def events_since(edit: LoggedEdit, log: LogView) -> Iterator[Event]:
    for event in log.turn:
        if event is edit.event:
            return
        yield event


def _is_trial(ran: Ran) -> bool:
    return ran.run.kind not in (*_STATIC, *_PUBLISHING)


def _runs_more_than(checks: list[Ran], event: Event) -> bool:
    if not checks:
        return _may_run_it(event)
    known = tuple(ran.run.command.text[:300] for ran in checks)
    return any(not program.startswith(known) for program in programs_run(event))


def _is_last_command(edit: LoggedEdit) -> bool:
    if not edit.argv:
        return True
    from overclaim.read.shell.commands import parse

    return edit.position == len(parse(edit.event.command)) - 1


def _may_run_it(event: Event) -> bool:
    if event.kind != "shell":
        return event.kind in ("other", "web", "agent") and is_work(event)
    if not is_work(event) or only_looks(event):
        return False
    # A commit's hook may run checks, and a saved log may be that of a server which reloads.
    return bool(programs_run(event)) or "pass" in event.output.lower() or shows_saved_output(event)
