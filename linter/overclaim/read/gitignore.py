"""The `.gitignore` files in force in a folder.

Not rignore, which can only walk: `exclude` must also judge a file that is named, piped or only staged.
Its walk also hides files that git does not, and fails on a name that is not UTF-8.
"""

import os
from collections.abc import Container
from typing import NamedTuple

from overclaim.config.path_patterns import Matcher, matcher_for
from overclaim.model.errors import ConfigError
from overclaim.services.git import common_folder, repository_root

MAX_CHARACTERS = 1_000_000  # of one file


class GitIgnores(NamedTuple):
    """The ignore files in force in one folder, each with the folder it counts from, deepest first."""

    layers: tuple[tuple[str, Matcher], ...] = ()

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
        return GitIgnores(((os.path.join(folder, ""), matcher_for(lines)), *self.layers)) if lines else self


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
