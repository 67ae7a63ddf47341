"""The text of a tree's code and config, read only as far as a search needs."""

from collections.abc import Iterator
from functools import lru_cache

from overclaim.evidence.repo.cues import cue
from overclaim.evidence.repo.place import TreePlace
from overclaim.evidence.repo.tree import CannotTell, Tree

_MOST_BYTES = 128 << 20  # read in all; in a larger tree, an absence cannot be shown
_REPORT_MARKS = (b"missing-path", b"missing-symbol", b"missing-script", b"broken_reference")


def is_in_code(text: str, place: TreePlace) -> bool:
    """Whether any file but prose holds the text. The linted file is no witness for itself."""
    return any(file != place.file for file in code_of(place.tree).holding(text.encode("utf-8", "replace")))


class Code:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._unread = iter(tree.files)
        self._read: list[tuple[str, bytes]] = []
        self._size = 0

    def holding(self, text: bytes) -> Iterator[str]:
        yield from (file for file, content in self._read if text in content)
        for file in self._unread:
            if self._size > _MOST_BYTES:
                break
            if content := self._content(file):
                self._read.append((file, content))
                self._size += len(content)
                if text in content:
                    yield file
        if self._size > _MOST_BYTES:
            raise CannotTell

    def _content(self, file: str) -> bytes:
        content = b"" if cue("not-code").search(file.lower()) else self._tree.content(file) or b""
        # A baseline or a saved report quotes the very references that are broken.
        is_report = not cue("source-suffix").search(file) and any(mark in content for mark in _REPORT_MARKS)
        return b"" if is_report or b"\0" in content[:1024] else content


@lru_cache(maxsize=1)
def code_of(tree: Tree) -> Code:
    return Code(tree)
