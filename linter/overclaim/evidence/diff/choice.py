"""Which diff a text is held against."""

import os
import re
from functools import cached_property, lru_cache
from typing import NamedTuple

from overclaim.evidence.diff.change import STAGED, WORK_TREE, Diff
from overclaim.evidence.repo.place import tree_at
from overclaim.model.claim import PassageContext
from overclaim.model.errors import OverclaimError
from overclaim.model.settings import Settings
from overclaim.services import git

_MOST_COMMITS = 1000  # searched for a message
_SQUASHED_SUBJECT = r"(?m)(?<=\n\n)\* .*(?=\n\n|\n?\Z)|^commit [0-9a-f]{40}|^# This is the .*commit message"


class Bounds(NamedTuple):
    """What a text describes lies between these two, where it is not known exactly."""

    least: Diff | None  # all in it is surely the text's subject
    most: Diff | None  # what it lacks, the text's subject lacks


class Branch:
    """The commits since the base, and the work on top of them."""

    def __init__(self, folder: str, base: str) -> None:
        if (root := git.repository_root(folder)) is None:
            raise OverclaimError("`--base` needs a git repository; run in one, or name one with `--repo`")
        self._tree, self._start = tree_at(root), git.merge_base(root, base)
        since = f"the diff since `{base[:12] if re.fullmatch('[0-9a-f]{40,}', base) else base}`"
        self._committed = Diff(self._tree, self._start, "HEAD", since)
        self._everything = Diff(self._tree, self._start, WORK_TREE, since)
        self._staged = Diff(self._tree, "HEAD", STAGED, "the staged diff")

    def for_pull_request(self) -> Bounds:
        """Before its first commit, a branch's new files may be untracked, and so out of sight."""
        if self._committed.entries:
            return Bounds(self._committed, self._everything)
        return Bounds(self._everything, self._everything if self._staged.entries else None)

    def for_commit(self, message: str) -> Bounds:
        """A commit answers for its own diff. One that is being made may amend the last."""
        if len(re.findall(_SQUASHED_SUBJECT, message)) > 1:  # a later commit may have undone an earlier one
            return Bounds(None, None)
        own = [commit for commit in self._commits if commit.words == _words(message)]
        if self._staged.entries:
            return Bounds(None if own else self._staged, self._everything)
        if len(own) == 1 and len(own[0].parents) == 1:
            change = Diff(self._tree, own[0].parents[0], own[0].id, f"commit {own[0].id[:7]}")
            return Bounds(change, change)
        return Bounds(self._committed if len(self._commits) == 1 else None, self._everything)

    @cached_property
    def _commits(self) -> list["_Commit"]:
        options = ("-z", "--no-show-signature", f"--max-count={_MOST_COMMITS}", "--format=%H %P%n%B")
        listed = git.run(self._tree.root, "log", *options, f"{self._start}..HEAD", "--")
        commits = []
        for record in filter(None, listed.decode("utf-8", "replace").split("\0")):
            ids, _, message = record.partition("\n")
            commits.append(_Commit(ids.split()[0], ids.split()[1:], _words(message)))
        return commits


class _Commit(NamedTuple):
    id: str
    parents: list[str]
    words: list[str]


def bounds_of(context: PassageContext) -> Bounds:
    branch = branch_of(context.settings)
    if context.input == "pr":
        return branch.for_pull_request()
    return context.once("commit's diff", lambda: branch.for_commit(context.passage.text))


def branch_of(settings: Settings) -> Branch:
    assert settings.base
    return known_branch(os.path.abspath(settings.repo or "."), settings.base)


@lru_cache(maxsize=4)
def known_branch(folder: str, base: str) -> Branch:
    return Branch(folder, base)


def _words(message: str) -> list[str]:
    """Without the comments and the diff that git shows in the editor."""
    return re.sub(r"(?m)^#.*", "", message.partition(" >8 ---")[0]).split()
