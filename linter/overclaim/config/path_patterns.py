"""Patterns as in `.gitignore`, which `exclude` and `per-file-ignores` use too."""

import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from fnmatch import fnmatchcase
from functools import cache
from typing import NamedTuple

# True for ignored, False for brought back by `!`, None when no pattern speaks of the path.
Matcher = Callable[[str], bool | None]
_CLASSES = {
    "[:alnum:]": "a-zA-Z0-9",
    "[:alpha:]": "a-zA-Z",
    "[:digit:]": "0-9",
    "[:lower:]": "a-z",
    "[:space:]": " \t",
    "[:upper:]": "A-Z",
    "[:xdigit:]": "0-9a-fA-F",
}


def exclusion_test(patterns: Sequence[str], root: str = ".") -> Callable[[str], bool]:
    """Whether gitignore `patterns`, counted from `root`, cover a path. A folder ends in a slash."""
    if not patterns:
        return lambda path: False
    matcher = matcher_for(patterns)
    real_folder = cache(os.path.realpath)
    prefix = os.path.join(os.path.realpath(root), "")

    @cache
    def covers_folder(folder: str) -> bool:
        return any(matcher(folder[: slash.end()]) for slash in re.finditer("/", folder))

    def is_excluded(path: str) -> bool:
        if "\0" in path:
            return False
        parent, name = os.path.split(path)
        folder = os.path.join(real_folder(parent or "."), "")
        if not folder.startswith(prefix):
            return False
        folder = folder[len(prefix) :].replace(os.sep, "/")
        return covers_folder(folder) or bool(name and matcher(folder + name))

    return is_excluded


def values_for(path: str, table: Mapping[str, Sequence[str]], root: str) -> tuple[str, ...]:
    """Those under every pattern that covers the path. One that starts with `!` covers all other paths."""
    return tuple(
        value
        for pattern, values in table.items()
        if _test_of(pattern.removeprefix("!"), root)(path) != pattern.startswith("!")
        for value in values
    )


@cache
def _test_of(pattern: str, root: str) -> Callable[[str], bool]:
    return exclusion_test([pattern], root)


class _Pattern(NamedTuple):
    literal: str  # in every path that fits, so most patterns are never compiled
    globs: tuple[str, ...]  # one for each name in the path, or `**` for any number of names
    is_for_folders: bool
    is_negated: bool


def matcher_for(lines: Iterable[str]) -> Matcher:
    """The last pattern that fits decides. Folders above the path are the caller's to ask about.

    Names go through fnmatch one by one. pathspec is slow to import, lets a pattern for a folder
    decide for all that is under it, and backtracks without end on `*a*a*a*a*b`.
    """
    patterns = [_parse(line) for line in lines if line.strip("/! ") and not line.startswith("#")][::-1]

    def match(path: str) -> bool | None:
        for literal, globs, is_for_folders, is_negated in patterns:
            if literal not in path or (is_for_folders and not path.endswith("/")):
                continue
            if _fits(globs, path.removesuffix("/").split("/")):
                return not is_negated
        return None

    return match


def _parse(line: str) -> _Pattern:
    body = line.removeprefix("!").rstrip(" ")
    if body.endswith("\\") and line.endswith(" "):
        body += " "
    names = body.removesuffix("/").split("/")
    if len(names) == 1:
        names.insert(0, "**")
    if names[-1] == "**":
        names.append("*")  # what is inside, but not the folder itself
    return _Pattern(
        literal=max(re.split(r"[*?/\\]", body.partition("[")[0]), key=len),
        globs=tuple(_as_fnmatch(name) for name in names if name),
        is_for_folders=body.endswith("/"),
        is_negated=line.startswith("!"),
    )


def _as_fnmatch(glob: str) -> str:
    """fnmatch has no backslash, no `[^...]` and no named classes."""
    for name, members in _CLASSES.items():
        glob = glob.replace(name, members)
    glob = re.sub(r"(?<!\\)\[\^", "[!", glob)
    return re.sub(r"\\(.)", lambda match: f"[{match[1]}]" if match[1] in "*?[" else match[1], glob)


def _fits(globs: tuple[str, ...], names: list[str]) -> bool:
    if not fnmatchcase(names[-1], globs[-1]):
        return False
    reached = [0]  # how many names the globs so far can have used up, in rising order
    for glob in globs:
        if glob == "**":
            reached = list(range(reached[0], len(names) + 1))
        else:
            reached = [at + 1 for at in reached if at < len(names) and fnmatchcase(names[at], glob)]
        if not reached:
            return False
    return reached[-1] == len(names)
