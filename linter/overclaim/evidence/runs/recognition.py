"""Which check a simple command is, and what part of the project it covers."""

import re
from collections.abc import Sequence

from overclaim.evidence.runs.run import Run
from overclaim.evidence.runs.table import Runner, Runners
from overclaim.read.shell.arguments import after_options, program, unwrapped
from overclaim.read.shell.commands import Command

_NO_RUN = frozenset({"--help", "-h", "--version", "--dry-run"})
_WHOLE = frozenset(
    {"", ".", "...", "test", "tests", "spec", "src", "lib", "__tests__", "run", "all", "check"}
)
_PACKAGE_OPTIONS = ("--filter", "-F", "--workspace")
_INTERPRETERS = frozenset({"python", "node", "bash", "sh", "zsh", "ruby", "php", "tsx", "ts-node", "pwsh"})
_SCRIPT_SUFFIXES = (".sh", ".py", ".js", ".mjs", ".cjs", ".ts", ".rb", ".php", ".ps1")
_SCRIPT_FILE = Runner("script", (), tasks="first")
_TASK_WORD = re.compile(r"[A-Z]?[a-z][a-z\d]*")
_UNNARROWING = frozenset({"all", "ci", "run", "full", "cov", "coverage", "check", "fix", "verbose", "once"})
_ABOUT_A_DEPLOYMENT = frozenset({"check", "status", "dry", "logs", "verify", "validate", "plan", "notes"})
_NOT_A_CHECK = "none"


def recognised(command: Command, runners: Runners) -> list[tuple[Runner, Run]]:
    """Its runs, with no outcome yet. `make lint test` has two."""
    return _recognised(command, command.argv, runners) if _NO_RUN.isdisjoint(command.argv) else []


def _recognised(command: Command, argv: Sequence[str], runners: Runners) -> list[tuple[Runner, Run]]:
    for verbs, runner in runners.by_program.get(argv[0], ()):
        rest = _after_verbs(argv, verbs, runner)
        if rest is None or (runner.only_with and not _has_any(argv, runner.only_with)):
            continue
        if _has_any(argv, runner.not_with):
            return []
        operands, selected = _operands(rest, runner)
        selected += _operands(command.words[: -len(argv)], Runner("", (), selectors=_PACKAGE_OPTIONS))[1]
        if not runner.tasks:
            selection = (*_narrowing(operands if runner.paths else ()), *selected)
            return [(runner, Run(runner.kind, runner.name, command, selection=selection))]
        if runner.tasks == "first" and operands and operands[0] in runners.by_program.keys() - {"build"}:
            inner = unwrapped(rest[rest.index(operands[0]) :])  # `yarn jest` runs the program itself
            is_new = not any(each.tasks for _, each in runners.by_program.get(inner[0], ()))
            if is_new and (found := _recognised(command, inner, runners)):
                return [(each, run._replace(selection=(*run.selection, *selected))) for each, run in found]
        return _tasks(command, runner, operands, selected, runners)
    return _script_file(command, runners)


def _after_verbs(argv: Sequence[str], verbs: Sequence[str], runner: Runner) -> list[str] | None:
    at, skipped = 1, list[str]()
    for verb in verbs:
        start, at = at, after_options(argv, (*runner.valued, *runner.selectors), at)
        if at >= len(argv) or argv[at] != verb:
            return None
        skipped += argv[start:at]
        at += 1
    return [*skipped, *argv[at:]]


def _has_any(argv: Sequence[str], options: Sequence[str]) -> bool:
    return any(word in options or word.partition("=")[0] in options for word in argv[1:])


def _operands(words: Sequence[str], runner: Runner) -> tuple[list[str], list[str]]:
    """The operands, and the options that select a part."""
    operands, selected = [], []
    rest = iter(words)
    for word in rest:
        name, equals, _ = word.partition("=")
        if f"{name}!" in runner.selectors:
            selected.append(word)
        elif name in runner.selectors:
            selected.append(word if equals else f"{word} {next(rest, '')}")
        elif word in runner.valued:
            next(rest, None)
        elif not word.startswith(("-", "+")) and not equals and not word.isdecimal():
            operands.append(word)
    return operands, selected


def _narrowing(operands: Sequence[str]) -> list[str]:
    return [each for each in operands if each.replace("\\", "/").removeprefix("./").rstrip("/") not in _WHOLE]


def _task_kind(task: str, runners: Runners) -> str:
    words = [word.lower() for word in _TASK_WORD.findall(task)]
    kinds = [runners.task_kinds[word] for word in words if word in runners.task_kinds]
    if not kinds or _NOT_A_CHECK in kinds or (kinds[0] == "format" and "check" not in words):
        return ""
    if kinds[0] == "deploy" and not _ABOUT_A_DEPLOYMENT.isdisjoint(words):
        return ""
    return "types" if "types" in kinds and kinds[0] != "build" else kinds[0]


def _tasks(
    command: Command, runner: Runner, operands: list[str], selected: list[str], runners: Runners
) -> list[tuple[Runner, Run]]:
    if not operands:
        return (
            [(runner, Run(runner.kind, runner.name, command, selection=tuple(selected)))]
            if runner.kind
            else []
        )
    tasks, extra = (operands[:1], _narrowing(operands[1:])) if runner.tasks == "first" else (operands[:8], [])
    found = []
    for task in tasks:
        if kind := _task_kind(task, runners):
            is_narrow = (
                kind == "test" and len(set(_TASK_WORD.findall(task)) - _UNNARROWING - {"sh", "py"}) > 1
            )
            selection = (*([task] if is_narrow else []), *extra, *selected)
            found.append((runner, Run(kind, task, command, selection=selection)))
    return found


def _script_file(command: Command, runners: Runners) -> list[tuple[Runner, Run]]:
    """A script that is named for a check, such as `./run_tests.sh` or `python test_io.py`."""
    words = command.argv
    if words[0] in _INTERPRETERS:
        words = words[1:]
        if not words or not words[0].endswith(_SCRIPT_SUFFIXES):
            return []
    elif not words[0].endswith(_SCRIPT_SUFFIXES) and not (
        command.words and command.words[0].startswith("./")
    ):
        return []
    return _tasks(
        command, _SCRIPT_FILE, [program(words[0]), *_operands(words[1:], _SCRIPT_FILE)[0]], [], runners
    )
