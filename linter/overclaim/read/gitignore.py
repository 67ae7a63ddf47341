"""Gitignore patterns, from a repository's files and from the `exclude` setting.

Not rignore, which can only walk: `exclude` must also judge a file that is named, piped or only staged.
Its walk also hides files that git does not, and fails on a name that is not UTF-8.
"""

import os
import re
from collections.abc import Callable, Container, Iterable, Sequence
from fnmatch import fnmatchcase
from functools import cache
from typing import NamedTuple

from overclaim.model.errors import ConfigError
from overclaim.services.git import common_folder, repository_root

MAX_CHARACTERS = 1_000_000  # of one file

# True for ignored, False for brought back by `!`, None when no pattern speaks of the path.
_Matcher = Callable[[str], bool | None]
_CLASSES = {
    "[:alnum:]": "a-zA-Z0-9",
    "[:alpha:]": "a-zA-Z",
    "[:digit:]": "0-9",
    "[:lower:]": "a-z",
    "[:space:]": " \t",
    "[:upper:]": "A-Z",
    "[:xdigit:]": "0-9a-fA-F",
}


class GitIgnores(NamedTuple):
    """The ignore files in force in one folder, each with the folder it counts from, deepest first."""

    layers: tuple[tuple[str, _Matcher], ...] = ()

    @staticmethod
    def above(folder: str) -> "GitIgnores":
        """What `folder` inherits. Nothing if it is itself ignored, since the user asked for it."""
        root = repository_root(folder)
        ignores = GitIgnores()
        if root is None or root == folder:
            return ignores
        here = root
        for name in os.path.relpath(folder, root).split(os.sep):
            ignores = ignores.entering(here, (".git", ".gitignore") if here == root else (".gitignore",))
            here = os.path.join(here, name)
            if ignores.holds(here, is_folder=True):
                ignores = GitIgnores()
        return ignores

    def entering(self, folder: str, names: Container[str]) -> "GitIgnores":
        """What is in force inside `folder`, which holds `names`. A nested repository starts afresh."""
        ignores = self
        if ".git" in names:
            ignores = GitIgnores()._adding(folder, os.path.join(common_folder(folder), "info", "exclude"))
        if ".gitignore" in names:
            ignores = ignores._adding(folder, os.path.join(folder, ".gitignore"))
        return ignores

    def holds(self, path: str, *, is_folder: bool) -> bool:
        for folder, matcher in self.layers:
            answer = matcher(path[len(folder) :].replace(os.sep, "/") + "/" * is_folder)
            if answer is not None:
                return answer
        return False

    def _adding(self, folder: str, file: str) -> "GitIgnores":
        lines = _lines_of(file)
        return GitIgnores(((os.path.join(folder, ""), _matcher(lines)), *self.layers)) if lines else self


def exclusion_test(patterns: Sequence[str], root: str = ".") -> Callable[[str], bool]:
    """Whether gitignore `patterns`, counted from `root`, cover a path. A folder ends in a slash."""
    if not patterns:
        return lambda path: False
    matcher = _matcher(patterns)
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


def _lines_of(path: str) -> list[str]:
    """Like git, passes over an ignore file that is a link or cannot be read."""
    if os.path.islink(path) or not os.path.isfile(path):
        return []
    try:
        with open(path, encoding="utf-8-sig", errors="surrogateescape") as file:
            text = file.read(MAX_CHARACTERS + 1)
    except OSError:
        return []
    if len(text) > MAX_CHARACTERS:
        raise ConfigError(
            f"longer than the limit of {MAX_CHARACTERS:,} characters; name the files to lint", path
        )
    return text.split("\n")


class _Pattern(NamedTuple):
    literal: str  # in every path that fits, so most patterns are never compiled
    globs: tuple[str, ...]  # one for each name in the path, or `**` for any number of names
    is_for_folders: bool
    is_negated: bool


def _matcher(lines: Iterable[str]) -> _Matcher:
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
