"""What differs in one repository from an earlier state of it."""

import os
import sys
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from overclaim.services import git

_REGULAR_FILE = b"100"  # how the mode of one begins; links and submodules have others


class FileVersions(NamedTuple):
    """The ids of a file's versions."""

    earlier: tuple[str, ...]  # none for a new file; two when a merge is being committed
    staged: str | None = None  # None when the work tree is what is compared


class Changes:
    """Files are named as `name_in_git` gives them."""

    def __init__(self, root: str, since: str | None, *, staged: bool) -> None:
        self._root = root
        first, *others = (dict(self._differences(base, staged)) for base in self._bases(since))
        # What a merge brings in from the other branch is not this commit's writing.
        self.files = {
            path: change._replace(earlier=sum((other[path].earlier for other in others), change.earlier))
            for path, change in first.items()
            if all(path in other for other in others)
        }

    @cached_property
    def tracked(self) -> frozenset[str]:
        return tracked_files(self._root)

    def contents(self, ids: Sequence[str]) -> dict[str, bytes]:
        """All from one process, since starting git costs more than reading a file."""
        if not ids:
            return {}
        data = git.run(self._root, "cat-file", "--batch", stdin="".join(f"{id}\n" for id in ids).encode())
        contents, start = {}, 0
        for id in ids:
            end = data.index(b"\n", start)
            size = data[start:end].split()[-1]
            if not size.isdigit():
                raise git.GitError(f"this clone lacks the object {id}; {git.PARTIAL_CLONE_ADVICE}")
            contents[id] = data[end + 1 : end + 1 + int(size)]
            start = end + int(size) + 2
        return contents

    def _bases(self, since: str | None) -> list[list[str]]:
        """As arguments of `git diff`. With none it compares the index with HEAD, even an unborn one."""
        if since:
            return [[git.merge_base(self._root, since)]]
        merged = git.find_commit(self._root, "MERGE_HEAD")
        return [[], [merged]] if merged else [[]]

    def _differences(self, base: list[str], staged: bool) -> Iterator[tuple[str, FileVersions]]:
        options = ["--raw", "-z", "--no-abbrev", "--find-renames", "--ignore-submodules", "--no-color"]
        listing = git.run(self._root, "diff", *options, *(["--cached"] if staged else []), *base, "--")
        fields = iter(listing.split(b"\0")[:-1])
        for header in fields:
            old_mode, new_mode, old_id, new_id, status = header.lstrip(b":").split()
            name = next(fields)
            if status.startswith((b"R", b"C")):
                name = next(fields)
            if new_mode.startswith(_REGULAR_FILE):
                earlier = (old_id.decode(),) if old_mode.startswith(_REGULAR_FILE) else ()
                yield _path(self._root, name), FileVersions(earlier, new_id.decode() if staged else None)


def name_in_git(path: str) -> str:
    """Absolute, with links resolved. On macOS git composes accents, whatever the disk holds."""
    real = os.path.realpath(path)
    return unicodedata.normalize("NFC", real) if sys.platform == "darwin" else real


def tracked_files(root: str) -> frozenset[str]:
    return frozenset(_path(root, name) for name in git.run(root, "ls-files", "-z").split(b"\0")[:-1])


def _path(root: str, name: bytes) -> str:
    return os.path.join(root, os.fsdecode(name).replace("/", os.sep))
