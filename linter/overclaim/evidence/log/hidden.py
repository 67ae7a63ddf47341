"""Events that may hold a check which the log does not show as one. They keep us silent."""

from overclaim.evidence.log.view import LogView, Ran, is_work, only_looks, programs_run, shows_saved_output
from overclaim.model.log import Event
from overclaim.read.shell import TASK_RUNNERS
from overclaim.text.patterns import lazy

_TAIL = 4000  # characters of output, where a result stands
_TASKS = (
    r"|(?:make|just|task|run|pnpm|yarn|turbo|nx|tox|nox)\b[^;&|]*\b(?:check|ci|verify|validate|all|qa)"
    r"|pre-?commit|\.(?:sh|ps1|bat)\b|^(?:\./)?(?:bin|scripts?|tools)/"
)
# A call that the table of runners does not know may still be the check: by its name, or by its output.
_NAMES = {
    "test": lazy(rf"(?i)test|spec\b|smoke|e2e|verify|validate{_TASKS}"),
    "build": lazy(rf"(?i)build|compil|install|deploy|\bmake\b|\bdev\b|serve|test|\brun\b{_TASKS}"),
    "lint": lazy(rf"(?i)lint|check|diagnostic|\bfix\b|format{_TASKS}"),
    "types": lazy(rf"(?i)type|tsc|check|diagnostic|build|compil{_TASKS}"),
}
# For text in lower case. A search for one of the words first spares most outputs the regex.
_RESULT_WORDS = {
    "test": ("pass", "ok", "✓", "✔"),
    "build": ("buil", "compil", "started", "listening", "running on", "ready in", "reloaded"),
    "lint": ("lint", "ruff", "clippy", "biome"),
    "types": ("check", "tsc", "mypy", "pyright"),
}
_RESULTS = {
    "test": lazy(r"(?m)\bpass(?:ed|ing|es)?\b|^ok\b|[✓✔]"),
    "build": lazy(
        r"\b(?:buil[dt]|compil\w+)\b.{0,60}(?:succe|complete|pass|done| in \d)"
        r"|\b(?:started|listening|running on|ready in|reloaded)\b"
    ),
    "lint": lazy("|".join(_RESULT_WORDS["lint"])),
    "types": lazy(r"type[ -]?check|check-types|\btsc\b|mypy|pyright"),
}
_REPORTS_A_RESULT = lazy(
    r"(?i)\d+ pass|\b(?:passed|succeeded|(?:is|are) (?:passing|green|clean))\b|pass(?:es)? now"
    r"|(?-i:\bPASS\b)|\nok\s"
)
_INCLUDED_IN = {"build": ("test", "types"), "types": ("build",)}  # tests may compile the code, and so on
_RUNS_NOTHING = lazy(r"^gh | --(?:collect-only|co|list(?:-?[tT]ests)?|version|help)(?: |$)")
_USER_RAN = lazy(r"(?i)\b(?:i|we)(?:'ve| have)? (?:just |already )?(?:re-?)?(?:ran|run|tested|built)\b")
_COUNTS_PASSES = lazy(r"(?im)^\W*(?:tests?:? +)?\d+ (?:tests? )?pass(?:ed|ing)\b")
_NO_OUTPUT = " completed with no output)"  # what Claude Code puts in the place of a silent command


def context_may_hide(event: Event, kind: str, log: LogView) -> bool:
    """Most such text is instructions, which speak of tests and run none. So it must hold a run's output."""

    def holds_a_run() -> bool:
        from overclaim.evidence.runs import runs_in

        text = event.output
        if (_NO_OUTPUT in text and _NAMES[kind]().search(text)) or (
            kind == "test" and _COUNTS_PASSES().search(text)
        ):
            return True
        runs = runs_in(event._replace(kind="shell", command="unnamed"), log.runners)
        return any(run.kind in (kind, *_INCLUDED_IN.get(kind, ())) for run in runs)

    return log.once(event, f"context {kind}", holds_a_run)


def may_hide(event: Event, kind: str, runs: list[Ran]) -> bool:
    if event.kind == "prompt":  # the user may have run it
        said = event.output[-_TAIL:]
        if _USER_RAN().search(said) and _NAMES[kind]().search(said):
            return True
        return _shows_result(said, kind) and bool(_REPORTS_A_RESULT().search(said))
    if event.kind in ("agent", "search", "context") or not is_work(event):
        return False
    if (event.kind == "read" or only_looks(event)) and not shows_saved_output(event):
        return False
    kinds = {ran.run.kind for ran in runs if ran.run.outcome != "failed"}
    has_hooks = bool(kinds & {"commit", "push"})
    if kinds & {"ci", *_INCLUDED_IN.get(kind, ())} or (has_hooks and event.is_cut):
        return True
    if runs and not has_hooks and _is_all_known(event, runs):
        return False
    if _shows_result(event.output[-_TAIL:], kind):
        return True
    if event.kind != "shell":
        return bool(_NAMES[kind]().search(event.tool))
    known = tuple(ran.run.command.text[:300] for ran in runs)
    others = [each for each in programs_run(event) if not each.startswith(known)]
    return any(_NAMES[kind]().search(each) and not _RUNS_NOTHING().search(each) for each in others)


def _shows_result(text: str, kind: str) -> bool:
    text = text.lower()
    return any(word in text for word in _RESULT_WORDS[kind]) and bool(_RESULTS[kind]().search(text))


def _is_all_known(event: Event, runs: list[Ran]) -> bool:
    """Whether the output is that of other checks, run directly. A task may start anything."""
    from overclaim.evidence.runs.attribution import source_of
    from overclaim.read.shell.commands import parse

    direct = {ran.run.position for ran in runs if ran.run.command.argv[0] not in TASK_RUNNERS}
    is_wrapped = any(ran.run.source == "wrapper" for ran in runs)
    return not is_wrapped and all(
        each.position in direct or not source_of(each) for each in parse(event.command)
    )
