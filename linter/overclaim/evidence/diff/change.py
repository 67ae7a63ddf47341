"""A diff between two states of a repository, read from git only as far as a claim needs."""

import os
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from overclaim.evidence.repo.tree import Tree
from overclaim.services import git
from overclaim.text.encoding import decode

# In place of a commit, as the later side of a diff.
STAGED = "--cached"
WORK_TREE = ""

_PLAIN = ("--no-renames", "--no-color")
_QUIET_SEARCH = ("--quiet", "-I", "--fixed-strings", "--ignore-case")
_SUBMODULE = "160000"


class DiffEntry(NamedTuple):
    path: str
    status: str  # git's letter: A for added, D for deleted, M for modified
    is_submodule: bool = False


class Diff:
    def __init__(self, tree: Tree, start: str, end: str, description: str) -> None:
        self.tree, self._start, self._end = tree, start, end
        self.description = description  # for a receipt: "the diff since `main`"

    @cached_property
    def entries(self) -> Sequence[DiffEntry]:
        fields = os.fsdecode(self._diff("--raw", "-z")).split("\0")
        return [
            DiffEntry(path, header[-1], _SUBMODULE in header[1:].split()[:2])
            for header, path in zip(fields[::2], fields[1::2], strict=False)
        ]

    @cached_property
    def files(self) -> Sequence[str]:
        """All that the repository holds afterwards."""
        is_commit = self._end not in (STAGED, WORK_TREE)
        listing = ("ls-tree", "-r", "-z", "--name-only", self._end) if is_commit else ("ls-files", "-z")
        return os.fsdecode(self._git(*listing)).split("\0")[:-1]

    @cached_property
    def patch(self) -> str:
        return decode(self._diff("--patch"))

    def before(self, entry: DiffEntry) -> str:
        return "" if entry.status == "A" else self._blob(self._start, entry)

    def after(self, entry: DiffEntry) -> str:
        if entry.status == "D":
            return ""
        if self._end == WORK_TREE:
            return self.tree.text(entry.path)
        return self._blob(":0" if self._end == STAGED else self._end, entry)

    def holds(self, word: str) -> bool:
        """Whether any file has the word afterwards, in any case. A plan in Markdown is no witness."""
        side = [] if self._end == WORK_TREE else [self._end]
        try:
            self._git("grep", *_QUIET_SEARCH, "-e", word, *side, "--", ":(exclude)*.md")
        except git.GitError as error:
            return not str(error).endswith("exit code 1")
        return True

    def _blob(self, revision: str, entry: DiffEntry) -> str:
        if entry.is_submodule or entry.status == "U":
            return ""
        return decode(self._git("cat-file", "blob", f"{revision}:{entry.path}"))

    def _diff(self, *options: str) -> bytes:
        sides = [STAGED, self._start] if self._end == STAGED else filter(None, [self._start, self._end])
        return self._git("diff", *_PLAIN, *options, *sides, "--")

    def _git(self, *arguments: str) -> bytes:
        return git.run(self.tree.root, *arguments)
