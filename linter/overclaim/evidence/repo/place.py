"""Where a document stands in its tree, and so what its paths may mean."""

import os
import posixpath
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from overclaim.evidence.repo.root import tree_of
from overclaim.evidence.repo.tree import Tree
from overclaim.model.claim import PassageContext


class TreePlace(NamedTuple):
    tree: Tree
    file: str  # the input's path in the tree; empty for standard input or a file from elsewhere
    document: str  # the same, but empty too for a message, which belongs to no folder
    is_exact: bool = False  # paths count from the document's folder alone

    @property
    def folder(self) -> str:
        return posixpath.dirname(self.document)

    def shown(self, path: str) -> str:
        """A path of the tree, as the user would type it from where they stand."""
        whole = os.path.join(self.tree.root, path)
        with suppress(ValueError):  # on another drive
            whole = os.path.relpath(whole)
        return whole.replace(os.sep, "/")

    def readings(self, written: str) -> list[str]:
        """The path as counted from the document's folder, and from each folder above it."""
        if os.path.isabs(written) and (inner := self.tree.relative(written)) is not None:
            return [inner]
        folders = [self.folder]
        while folders[-1] and not self.is_exact and not written.startswith("../"):
            folders.append(posixpath.dirname(folders[-1]))
        return [posixpath.normpath(posixpath.join(folder, written.lstrip("/"))) for folder in folders]

    def found(self, written: str) -> list[str]:
        """The readings that exist."""
        return [path for path in self.readings(written) if self.tree.presence(path) in ("file", "folder")]

    def meanings(self, written: str) -> list[str]:
        """All that the path may mean, counted from any folder. This lists the whole tree."""
        tail = posixpath.normpath(written).lstrip("/")
        while tail.startswith("../"):
            tail = tail[3:]
        return list(dict.fromkeys([*self.found(written), *self.tree.ending_in(tail)]))


def place_of(context: PassageContext) -> TreePlace | None:
    return context.once("place", lambda: _place(context))


def _place(context: PassageContext) -> TreePlace | None:
    if not (root := context.once("tree", lambda: tree_of(context))):
        return None
    tree = tree_at(os.path.abspath(root))
    is_file = not context.path.startswith("<") and "\0" not in context.path
    # A file that is a link was written for the place that it points at.
    file = (tree.relative(os.path.realpath(context.path)) or "") if is_file else ""
    return TreePlace(tree, file, file if context.input in ("markdown", "text") else "")


@lru_cache(maxsize=4)
def tree_at(root: str) -> Tree:
    """Documents share a tree, so that it is listed once in a run."""
    return Tree(root)
