"""The files that a shell line writes, moves or deletes."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from overclaim.read.shell import TASK_RUNNERS
from overclaim.read.shell.arguments import split_arguments, subcommand
from overclaim.read.shell.commands import Command, parse, resolved
from overclaim.read.shell.syntax import printed_by

# `format`: by a formatter or a linter's fixes. `checkout`: git put another version in place.
Action = Literal["write", "append", "patch", "delete", "format", "checkout"]
_Edit = tuple[str | None, Action, str | None]

_FORMATTERS = frozenset({"black", "isort", "rustfmt", "ruff format", "cargo fmt", "go fmt", "dotnet format"})
_FIXERS = frozenset(
    {"prettier", "gofmt", "goimports", "gofumpt", "shfmt", "clang-format", "rubocop", "autopep8"}
)
_CHECK_ONLY = frozenset({"--check", "--check-only", "--diff", "--dry-run", "--verify-no-changes", "--help"})
_LINTERS = TASK_RUNNERS | {"ruff", "eslint", "biome", "cargo", "golangci-lint", "stylelint", "oxlint"}
_NO_FILES = ("/dev/", "$null")
_SCRIPT_WRITE = (
    r"""(?:open\(\s*(?:(['"])(?P<opened>[^'"\n]{1,300})\1|(?P<name>\w+)|[^,\n]{1,200}),\s*(?:mode=)?['"][wax]"""
    r"""|(?:write|append)File(?:Sync)?\(\s*(?:(['"])(?P<js>[^'"\n]{1,300})\4|(?P<js_name>\w+)\s*,)?"""
    r"""|(?:Path\((['"])(?P<path>[^'"\n]{1,300})\7\)|\b(?P<path_name>\w{1,80}))?\.write_(?:text|bytes)\()"""
)
_SCRIPT_NAME = r"""\b(\w{1,80}) *= *(?:(?:pathlib\.)?Path\()?['"]([^'"\n]{1,300})['"]\)? *(?:;|$)"""


class Write(NamedTuple):
    """It took effect only if its command ran: see `Command.needs` and `Command.is_conditional`."""

    path: str | None  # as seen from where the line started; may be a folder or a glob; None when unknown
    action: Action
    text: str | None  # the content, patch or script, where the line shows it
    command: Command

    @property
    def position(self) -> int:
        return self.command.position


def writes_in(line: str) -> tuple[Write, ...]:
    """In the order of the line. A move is a delete and a write."""
    found = []
    for command in parse(line):
        for path, action, text in (*_redirected(command), *_edited(command)):
            if path is None or not path.startswith(_NO_FILES):
                is_known = path and path != "{}" and not path.startswith(("$", "`"))
                place = resolved(command.directory, path) if path and is_known else None
                found.append(Write(place, action, text, command))
    return tuple(found)


def _redirected(command: Command) -> Iterator[_Edit]:
    for operator, path in command.redirects:
        if ">" in operator and not operator.endswith("&"):
            yield path, "append" if ">>" in operator else "write", printed_by(command.argv, command.stdin)


def _each(paths: Sequence[str], action: Action, text: str | None = None) -> list[_Edit]:
    return [(path, action, text) for path in paths] or [(None, action, text)]


def _edited(command: Command) -> list[_Edit]:
    argv = command.argv
    if argv[0] == "find":
        if "-exec" not in argv:
            return _each((), "delete") if "-delete" in argv else []
        argv = tuple(word for word in argv[argv.index("-exec") + 1 :] if word not in (";", "+")) or ("",)
    name, *rest = argv
    match name:
        case "sed" | "gsed" | "perl":
            return _in_place(rest)
        case "tee":
            paths = split_arguments(rest).operands
            return [(path, "append" if "-a" in rest else "write", command.stdin) for path in paths]
        case "rm" | "unlink" | "Remove-Item":
            return _each([word for word in rest if not word.startswith("-")], "delete")
        case "touch":
            return _each(split_arguments(rest, ("-d", "-t", "-r")).operands, "append", "")
        case "cp" | "mv" | "rsync" | "Copy-Item" | "Move-Item":
            return _copied(rest, is_move=name in ("mv", "Move-Item"))
        case "Set-Content" | "Add-Content" | "Out-File":
            return _each([word for word in rest if not word.startswith("-")][:1], "write", command.stdin)
        case "patch" | "apply_patch" | "applypatch":
            return [] if "--dry-run" in rest else _patched(command.stdin or "\n".join(rest))
        case "git":
            return _git(*subcommand(argv), command.stdin)
        case "python" | "node" | "ruby" | "bun":
            return _scripted(command.stdin or "\n".join(rest))
    return _formatted(name, rest)


def _in_place(words: Sequence[str]) -> list[_Edit]:
    if not any(re.match(r"-[0-9nEprlsuz]*i|--in-place", word) for word in words):
        return []
    # `-i.bak` is no cluster of switches, and BSD sed takes an empty suffix as a word of its own.
    words = [word for word in words if word and not word.startswith("-i")]
    arguments = split_arguments(words, ("-e", "--expression", "-f"))
    scripts, paths = arguments.values("-e", "--expression", "-f"), arguments.operands
    return (
        _each(paths, "patch", "\n".join(scripts))
        if scripts
        else _each(paths[1:], "patch", "".join(paths[:1]))
    )


def _copied(words: Sequence[str], *, is_move: bool) -> list[_Edit]:
    arguments = split_arguments(words, ("-t", "--target-directory", "--exclude"))
    *sources, target = (*arguments.operands, *arguments.values("-t", "--target-directory")) or ("",)
    is_folder = target.endswith("/") or target == "." or len(sources) > 1 or arguments.values("-t")
    names = [source.rstrip("/").rpartition("/")[2] for source in sources]
    targets = [f"{target}/{name}" for name in names] if is_folder else [target]
    return (_each(sources, "delete") if is_move else []) + _each(targets, "write")


def _patched(patch: str) -> list[_Edit]:
    actions: dict[str, Action] = {"Add": "write", "Delete": "delete"}
    pieces = re.split(r"(?m)^(?:\*\*\* (Add|Update|Delete) File: |\+\+\+ (?:b/)?)([^\t\r\n]+)", patch)
    files = zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True)
    return [(path, actions.get(verb, "patch"), text) for verb, path, text in files] or _each((), "patch")


def _git(verb: str, words: Sequence[str], stdin: str | None) -> list[_Edit]:
    arguments = split_arguments(words, ("-s", "--source", "-m"))
    options, paths = {name for name, _ in arguments.options}, arguments.operands
    match verb:
        case "rm" if "--cached" not in options:
            return _each(paths, "delete")
        case "mv":
            return _copied(words, is_move=True)
        case "apply" if not options & {"--check", "--stat", "--cached"}:
            return _patched(stdin or "")
        case "clean" if not options & {"-n", "--dry-run"}:
            return _each(paths, "delete")
        case "restore" if "--staged" not in options or "--worktree" in options:
            return _each(paths, "checkout")
        case "checkout" if "--" in words:
            return _each(words[words.index("--") + 1 :], "checkout")
        case "checkout" | "switch":  # a new branch with no starting point changes no file
            return [] if options & {"-b", "-B", "-c", "-C"} and len(paths) < 2 else _each((), "checkout")
        case "reset" if options & {"--hard", "--merge", "--keep"}:
            return _each((), "checkout")
        case "stash" if not {"list", "show", "drop", "clear"}.intersection(paths[:1]):
            return _each((), "checkout")
        case "merge" | "pull" | "rebase" | "cherry-pick" | "revert" | "am":
            return _each((), "checkout")
    return []


def _scripted(script: str) -> list[_Edit]:
    if "open(" not in script and "File" not in script and ".write_" not in script:
        return []
    names = dict(re.findall(_SCRIPT_NAME, script, re.MULTILINE))
    paths = [
        found["opened"]
        or found["js"]
        or found["path"]
        or names.get(found["name"] or found["js_name"] or found["path_name"])
        for found in re.finditer(_SCRIPT_WRITE, script)
    ]
    return [(path, "patch", script) for path in dict.fromkeys(paths)]


def _formatted(name: str, words: Sequence[str]) -> list[_Edit]:
    if not _CHECK_ONLY.isdisjoint(words):
        return []
    operands = [word for word in words if not word.startswith("-")]
    is_formatter = name in _FORMATTERS or f"{name} {''.join(operands[:1])}" in _FORMATTERS
    is_fixer = name in _FIXERS and not {"-w", "--write", "-i", "-a", "-A"}.isdisjoint(words)
    is_linter = name in _LINTERS and not {"--fix", "--write", "--apply"}.isdisjoint(words)
    is_task = name in TASK_RUNNERS and any(
        word in ("format", "fmt") or word.endswith(":fix") for word in operands
    )
    if is_formatter or is_fixer or is_linter or is_task:
        return _each([word for word in operands if "." in word or "/" in word], "format")
    return []
