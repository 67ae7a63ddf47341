"""The files of a work tree. Nothing is listed until asked for, and nothing outside is read."""

import os
import posixpath
from collections.abc import Iterable, Mapping, Sequence
from fnmatch import fnmatchcase
from functools import cached_property
from typing import Literal

from overclaim.services import git
from overclaim.text.encoding import decode

# `unknown`: outside the tree, behind a link that leaves it, in a submodule or in an unreadable folder.
Presence = Literal["file", "folder", "missing", "unknown"]

LARGEST_FILE = 4 << 20  # bytes read of one file
GIT_SECONDS = 20
_MOST_FILES = 500_000  # walked in a folder that git does not track
_NEVER_WALKED = frozenset({".git", ".hg", ".svn", ".venv", "node_modules", "__pycache__"})


class CannotTell(Exception):
    """The tree could not be searched, so nothing may be called missing."""


class Tree:
    """Paths count from the root and have forward slashes."""

    def __init__(self, root: str) -> None:
        self.root = os.path.abspath(root)
        self._real_root = os.path.realpath(root)
        self._listings: dict[str, Mapping[str, os.DirEntry[str]] | None] = {}
        self._presences: dict[str, Presence] = {}
        self._ignored: dict[str, bool] = {}

    @cached_property
    def git_root(self) -> str:
        """The top of the repository, at or above the root; empty if there is none."""
        return git.repository_root(self._real_root) or ""

    @property
    def is_in_git(self) -> bool:
        return bool(self.git_root)

    @cached_property
    def _prefix(self) -> str:
        """From the top of the repository, where git runs, to the root."""
        return posixpath.join(_below(self.git_root, self._real_root) or "", "")

    def relative(self, path: str) -> str | None:
        """A path of this machine as a path in the tree; None if it lies outside."""
        if "\0" in path:
            return None
        for root, resolve in ((self.root, os.path.abspath), (self._real_root, os.path.realpath)):
            if (inner := _below(root, resolve(path))) is not None:
                return inner
        return None

    def presence(self, path: str) -> Presence:
        """Names are compared exactly, so a wrong case is missing on macOS as it is on Linux."""
        if path not in self._presences:
            self._presences[path] = self._follow(posixpath.normpath(path).split("/"))
        return self._presences[path]

    def listing(self, folder: str) -> Mapping[str, os.DirEntry[str]] | None:
        """Only for a folder that `presence` has vouched for. None if it cannot be read."""
        if folder not in self._listings:
            try:
                with os.scandir(os.path.join(self.root, folder)) as entries:
                    self._listings[folder] = {entry.name: entry for entry in entries}
            except OSError:
                self._listings[folder] = None
        return self._listings[folder]

    def content(self, path: str) -> bytes | None:
        """None for anything but a readable file of the tree of at most LARGEST_FILE bytes."""
        if self.presence(path) != "file":
            return None
        place = os.path.join(self.root, posixpath.normpath(path))
        try:
            if not os.path.isfile(place) or os.path.getsize(place) > LARGEST_FILE:
                return None
            with open(place, "rb") as file:
                return file.read()
        except OSError:
            return None

    def text(self, path: str) -> str:
        return decode(self.content(path) or b"")

    @cached_property
    def files(self) -> Sequence[str]:
        """All that git tracks or would track, those left out of a sparse checkout too."""
        if self.is_in_git:
            within = ("--", self.pathspec("")) if self._prefix else ()
            listed = self.git("ls-files", "-z", "--cached", "--others", "--exclude-standard", *within)
            if files := [path.removeprefix(self._prefix) for path in os.fsdecode(listed).split("\0")[:-1]]:
                return files
        return self._walked()

    @cached_property
    def suffixes(self) -> frozenset[str]:
        return frozenset(posixpath.splitext(name)[1] for name in self._by_name)

    def named(self, name: str) -> Sequence[str]:
        """The files and folders of this name, in any case, anywhere."""
        return self._by_name.get(name.lower(), ())

    def ending_in(self, path: str) -> list[str]:
        """The files and folders that `path` may mean, if it counts from some folder that is not given."""
        return [each for each in self.named(posixpath.basename(path)) if f"/{each}".endswith(f"/{path}")]

    def is_ignored(self, path: str) -> bool:
        """Whether git would ignore the path, as a file or as a folder. It need not exist."""
        if path not in self._ignored:
            self._ignored[path] = self._ask_git_ignores(path) if self.is_in_git else self._fits_ignores(path)
        return self._ignored[path]

    def learn_ignores(self, paths: Iterable[str]) -> None:
        """Answers `is_ignored` for many paths with one process. If git refuses one, each is asked alone."""
        new = {path for path in paths if path not in self._ignored and path.isprintable()}
        if new and self.is_in_git and (ignored := self._ignored_among(new)) is not None:
            self._ignored.update({path: path in ignored for path in new})

    def pathspec(self, path: str) -> str:
        return f":(literal){self._prefix}{path}"

    def git(self, *arguments: str, stdin: bytes = b"") -> bytes:
        try:
            return git.run(self.git_root, *arguments, stdin=stdin, seconds=GIT_SECONDS)
        except git.GitError as error:
            raise CannotTell from error

    def _follow(self, names: list[str]) -> Presence:
        if names[0] in ("", ".."):
            return "unknown"
        if names == ["."]:
            return "folder"
        folder = ""
        for name in names:
            listing = self.listing(folder)
            # An empty folder is how git leaves a submodule that is not checked out.
            if listing is None or (folder and (not listing or ".git" in listing) and name not in listing):
                return "unknown"
            if (entry := listing.get(name)) is None:
                return "missing" if name.isascii() else self._unnormalised(name, listing)
            if entry.is_symlink() and not self._stays_inside(entry.path):
                return "unknown"
            folder = posixpath.join(folder, name)
        return "folder" if os.path.isdir(os.path.join(self.root, folder)) else "file"

    @cached_property
    def _by_name(self) -> Mapping[str, Sequence[str]]:
        index: dict[str, list[str]] = {}
        folders = {""}
        for path in self.files:
            path = path.rstrip("/")  # a nested repository is listed as a folder
            while path not in folders:
                parent, _, name = path.rpartition("/")
                index.setdefault(name.lower(), []).append(path)
                folders.add(path)
                path = parent
        return index

    def _walked(self) -> list[str]:
        files: list[str] = []
        for folder, folders, names in os.walk(self.root):
            folders[:] = sorted(set(folders) - _NEVER_WALKED)
            prefix = _below(self.root, folder) or ""
            files += [posixpath.join(prefix, name) for name in sorted(names)]
            if len(files) > _MOST_FILES:
                raise CannotTell
        return files

    def _ask_git_ignores(self, path: str) -> bool:
        ignored = self._ignored_among({path})
        return ignored is None or path in ignored

    def _ignored_among(self, paths: set[str]) -> set[str] | None:
        """None if git leaves the question open."""
        top = f"./{self._prefix}"
        asked = os.fsencode("".join(f"{top}{path}\0{top}{path}/_\0" for path in paths))
        try:
            answer = self.git("check-ignore", "--no-index", "-z", "--stdin", stdin=asked)
        except CannotTell as error:
            return set() if str(error.__cause__).endswith("exit code 1") else None  # git's "no"
        named = set(os.fsdecode(answer).split("\0"))
        return {path for path in paths if f"{top}{path}" in named or f"{top}{path}/_" in named}

    def _fits_ignores(self, path: str) -> bool:
        """Without git, a rough reading of the top `.gitignore` that errs towards ignoring."""
        lines = self.text(".gitignore").split()
        return any(fnmatchcase(f"/{path}/", f"*/{line.strip('/').removeprefix('**/')}/*") for line in lines)

    def _stays_inside(self, link: str) -> bool:
        return _below(self._real_root, os.path.realpath(link)) is not None and os.path.exists(link)

    @staticmethod
    def _unnormalised(name: str, listing: Mapping[str, object]) -> Presence:
        """macOS may store an accented letter as two code points."""
        from unicodedata import normalize

        return (
            "unknown" if normalize("NFD", name) in listing or normalize("NFC", name) in listing else "missing"
        )


def _below(root: str, path: str) -> str | None:
    prefix = os.path.join(root, "")
    if not os.path.normcase(os.path.join(path, "")).startswith(os.path.normcase(prefix)):
        return None
    return path[len(prefix) :].replace(os.sep, "/")
