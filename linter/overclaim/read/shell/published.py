"""The commit messages and pull request texts that a shell line publishes."""

import re
from collections.abc import Callable
from typing import Literal, NamedTuple

from overclaim.read.shell.arguments import split_arguments, subcommand
from overclaim.read.shell.commands import Command, parse, resolved
from overclaim.read.shell.syntax import printed_by

_COMMIT_VALUED = {"-m", "--message", "-F", "--file", "-C", "-c", "-t", "--author", "--date", "--trailer"}
_PR_VALUED = {"-t", "--title", "-b", "--body", "-F", "--body-file", "-B", "-H", "-l", "-a", "-r", "-m", "-R"}
_FILE_CONTENT = re.compile(r"""\$\((?:cat |< ?)["']?([^\s"'()|]+)["']?\)""")
_UNKNOWN = re.compile(r"\$(?:\w+|\{\w+\}|\(.*\))", re.DOTALL)
_MAX_TEXTS = 32  # from one line


class Published(NamedTuple):
    part: Literal["commit-msg", "pr"]
    text: str  # a pull request's title and body are parted by a blank line
    preceding: tuple[Command, ...]  # in the same line; their count is this command's position


def published_texts(command: str, read_file: Callable[[str], str | None]) -> list[Published]:
    """`read_file` gets a path as seen from where the line started, and gives None for an unknown file."""
    if not ("git" in command and "commit" in command) and not ("gh" in command and " pr " in command):
        return []
    commands = parse(command)
    files = _Files(read_file)
    found: list[Published] = []
    for each in commands:
        verb, rest = subcommand(each.argv)
        part: Literal["commit-msg", "pr"] = "pr" if each.argv[0] == "gh" else "commit-msg"
        if (each.argv[0], verb) == ("git", "commit"):
            arguments = split_arguments(rest, _COMMIT_VALUED)
            texts, paths = arguments.values("-m", "--message"), arguments.values("-F", "--file")
        elif (each.argv[0], verb) == ("gh", "pr") and rest and rest[0] in ("create", "new", "edit"):
            arguments = split_arguments(rest, _PR_VALUED)
            texts = arguments.values("-t", "--title")[-1:] + arguments.values("-b", "--body")[-1:]
            paths = arguments.values("-F", "--body-file")
        else:
            files.note(each)
            continue
        pieces = [files.expanded(each, text) for text in texts] + [files.read(each, p) for p in paths[-1:]]
        text = "\n\n".join(piece.strip("\n") for piece in pieces if piece.strip())
        if text and not arguments.values("--dry-run", "--help") and len(found) < _MAX_TEXTS:
            found.append(Published(part, text, commands[: each.position]))
    return found


class _Files:
    """Files as the line has left them so far. One that it rewrote unseen is empty, never its old text."""

    def __init__(self, read_file: Callable[[str], str | None]) -> None:
        self._read_file = read_file
        self._written: dict[str, list[str]] = {}

    def note(self, command: Command) -> None:
        targets = [(path, ">>" in operator) for operator, path in command.redirects if ">" in operator]
        if command.argv[0] == "tee":
            targets += [(path, "-a" in command.argv) for path in split_arguments(command.argv[1:]).operands]
        text = printed_by(command.argv, command.stdin) or ""
        for path, appends in targets:
            kept = self._written.get(resolved(command.directory, path), []) if appends else []
            kept.append(text)
            self._written[resolved(command.directory, path)] = kept

    def read(self, command: Command, path: str) -> str:
        if path in ("-", "/dev/stdin"):
            sources = [target for operator, target in command.redirects if operator == "<"]
            if not sources:
                return command.stdin or ""
            path = sources[-1]
        path = resolved(command.directory, path)
        return "".join(self._written[path]) if path in self._written else self._read_file(path) or ""

    def expanded(self, command: Command, text: str) -> str:
        if match := _FILE_CONTENT.fullmatch(text):
            return self.read(command, match[1])
        return "" if _UNKNOWN.fullmatch(text) else text
