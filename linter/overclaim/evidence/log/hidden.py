"""Events that may hold a check which the log does not show as one. They keep us silent."""

from overclaim.evidence.log.cues import cue
from overclaim.evidence.log.view import LogView, Ran, is_work, only_looks, programs_run, shows_saved_output
from overclaim.evidence.runs.run import Run
from overclaim.model.log import Event
from overclaim.read.shell import TASK_RUNNERS

_TAIL = 4000  # characters of output, where a result stands
# Tests may compile the code, and so on.
_INCLUDED_IN = {"build": ("test", "types"), "types": ("build",), "format": ("lint",)}
_LOCAL = ("test", "build", "lint", "types", "format")
_NO_OUTPUT = " completed with no output)"  # what Claude Code puts in the place of a silent command


def context_may_hide(event: Event, kind: str, log: LogView) -> bool:
    """Most such text is instructions, which speak of tests and run none. So it must hold a run's output."""

    def holds_a_run() -> bool:
        from overclaim.evidence.runs import runs_in

        text = event.output
        if (_NO_OUTPUT in text and _names(kind, text)) or (kind == "test" and _has("counts-passes", text)):
            return True
        runs = runs_in(event._replace(kind="shell", command="unnamed"), log.runners)
        return any(run.kind in (kind, *_INCLUDED_IN.get(kind, ())) for run in runs)

    return kind in _LOCAL and log.once(event, f"context {kind}", holds_a_run)


def may_hide(event: Event, kind: str, runs: list[Ran]) -> bool:
    if kind not in _LOCAL:
        return False
    shown = event.output[-_TAIL:]
    if event.kind == "prompt":  # the user may have run it
        is_reported = _has(f"{kind}-output", shown) and _has("reports-a-result", shown)
        return is_reported or (_has("user-ran", shown) and _names(kind, shown))
    if event.kind in ("agent", "search", "context") or not is_work(event):
        return False
    if (event.kind == "read" or only_looks(event)) and not shows_saved_output(event):
        return False
    kinds = {ran.run.kind for ran in runs if ran.run.outcome != "failed"}
    hosts = [ran.run.command for ran in runs if ran.run.kind in kinds & {"commit", "push"}]  # of git's hooks
    is_included = any(includes(ran.run, kind) for ran in runs if ran.run.outcome != "failed")
    if "ci" in kinds or is_included or any(event.is_cut or each.filters for each in hosts):
        return True
    if runs and not hosts and _is_all_known(event, runs):
        return False
    if _has(f"{kind}-output", shown):
        return True
    if event.kind != "shell":
        return _names(kind, event.tool)
    known = tuple(ran.run.command.text[:300] for ran in runs if ran.run.source != "wrapper")
    others = [each for each in programs_run(event) if not each.startswith(known)]
    return any(_names(kind, each) and not _has("runs-nothing", each) for each in others)


def includes(run: Run, kind: str) -> bool:
    """Whether a check of another kind may do this one's work too."""
    is_wider = run.kind in _INCLUDED_IN.get(kind, ())
    return is_wider and not _has(f"{run.kind}-alone", f"{run.runner} {run.command.text}")


def _has(name: str, text: str) -> bool:
    return cue(name, "hidden")(text)


def _names(kind: str, text: str) -> bool:
    return _has(f"{kind}-name", text) or _has("any-name", text)


def _is_all_known(event: Event, runs: list[Ran]) -> bool:
    """Whether the output is that of other checks, run directly. A task may start anything."""
    from overclaim.evidence.runs.attribution import source_of
    from overclaim.read.shell.commands import parse

    direct = {ran.run.position for ran in runs if ran.run.command.argv[0] not in TASK_RUNNERS}
    is_wrapped = any(ran.run.source == "wrapper" for ran in runs)
    return not is_wrapped and all(
        each.position in direct or not source_of(each) for each in parse(event.command)
    )
