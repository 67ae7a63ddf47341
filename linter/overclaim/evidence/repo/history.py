"""What a repository once had. A shallow clone, or a young or squashed history, shows no absence."""

import os
from functools import lru_cache

from overclaim.evidence.repo.place import TreePlace
from overclaim.evidence.repo.tree import Tree
from overclaim.model.claim import Lookup, PassageContext
from overclaim.services import git

NOTE_CONFIDENCE = 55
_FEWEST_COMMITS = 20


def never_had_file(name: str, tree: Tree) -> bool:
    """No file or folder was called so, in any case, on any branch."""
    return _is_long(tree) and name.lower() not in _every_name(tree)


def never_had_text(text: str, file: str, tree: Tree) -> bool:
    return _is_long(tree) and not commits_with(text, file, tree)


def commits_with(text: str, file: str, tree: Tree, format: str = "%H") -> list[bytes]:
    """A line for each commit that put the text into the file or took it out."""
    search = ("--follow", "--no-patch", f"--format={format}", f"-S{text}")
    return tree.git("log", *search, "--", tree.pathspec(file)).splitlines()


def by_age(fault: Lookup, name: str, context: PassageContext, place: TreePlace) -> Lookup:
    """In a record of an earlier day it is a note: the file may have lived on a branch that is gone."""
    if (
        context.settings.changed_since
        or not place.document
        or not commits_with(name, place.document, place.tree)
    ):
        return fault
    return fault._replace(verdict="unsupported", confidence=NOTE_CONFIDENCE)


@lru_cache(maxsize=1)
def _is_long(tree: Tree) -> bool:
    if not tree.is_in_git or git.is_shallow(tree.git_root):
        return False
    return bool(tree.git("rev-list", "--max-count=1", f"--skip={_FEWEST_COMMITS - 1}", "HEAD", "--"))


@lru_cache(maxsize=1)
def _every_name(tree: Tree) -> frozenset[str]:
    listed = tree.git(
        "log", "--all", "-z", "--name-only", "--no-renames", "--diff-filter=AD", "--format=", "--"
    )
    return frozenset(os.fsdecode(listed).lower().replace("\0", "/").split("/"))
