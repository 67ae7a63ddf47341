"""From the paths that the user gave to the files that are linted."""

import os
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from overclaim.model.document import Unread
from overclaim.read.gitignore import GitIgnores
from overclaim.read.unread import may_hold_claims, unread_by_name, unread_file
from overclaim.services.git import repository_root

__all__ = ["Target", "discover", "is_candidate", "is_gits_own", "is_markdown"]

# Rarer suffixes of Markdown are read only when the file is named: see `inputs.MARKDOWN_SUFFIXES`.
_MARKDOWN_IN_FOLDERS = (".md", ".markdown", ".mdx")
_SUFFIXES = (*_MARKDOWN_IN_FOLDERS, ".jsonl", ".ndjson", ".json", ".traj", ".jsonl.zst")
_NEVER_ENTERED = frozenset({".git", ".hg", ".jj", ".svn", "node_modules", "site-packages", "__pycache__"})
_ENVIRONMENT_MARKS = frozenset({"pyvenv.cfg", "conda-meta"})
_LOG_SIDE_FOLDERS = frozenset({"subagents", "tool-results"})


class Target(NamedTuple):
    path: str  # as the user gave it, with forward slashes
    is_named: bool  # False when it was found in a folder
    error: str | None = None  # set for a folder that could not be listed: report it, do not read it
    text: str | None = None  # read in place of the file: a staged version, or what has no file
    is_skipped: bool = False  # a test fixture
    new_lines: frozenset[int] | None = None  # the only lines that will be reported on; None for all
    unread: Unread | None = None  # set for a file in a folder that is only counted: do not open it


class _Place(NamedTuple):
    shown: str
    real: str  # absolute, with links resolved
    is_folder: bool
    ignores: GitIgnores
    unread: Unread | None = None


def discover(paths: Sequence[str], is_excluded: Callable[[str], bool]) -> Iterator[Target]:
    """Each file once: in the order of `paths`, and sorted by name within a folder.

    `is_excluded` gets a folder with a closing slash. A named path that is no folder is passed on
    unopened, since the reader says best what is wrong with it.
    """
    given = [(path.replace(os.sep, "/"), _identity(path)) for path in paths or ["."]]
    named = {real for _, real in given}
    seen: set[str] = set()
    for path, real in given:
        if path != "-" and os.path.isdir(path):
            found = _walk(path, real, is_excluded)
        elif path == "-" or is_gits_own(path) or not is_excluded(path):
            found = iter([(Target(path, True), real)])
        else:
            continue
        for target, identity in found:
            if identity not in seen:
                seen.add(identity)
                yield target._replace(is_named=True, unread=None) if identity in named else target


def is_gits_own(path: str) -> bool:
    """A commit message in the making is no file of the project, so no pattern leaves it out."""
    return ".git" in os.path.abspath(path).split(os.sep)


def _identity(path: str) -> str:
    return path if path in ("", "-") or "\0" in path else os.path.realpath(path)


def _walk(top: str, real_top: str, is_excluded: Callable[[str], bool]) -> Iterator[tuple[Target, str]]:
    """Yields each file with its real path. A stack, since trees can be very deep."""
    tree = repository_root(real_top) or real_top
    pending = [_Place(top, real_top, True, GitIgnores.above(real_top))]
    while pending:
        place = pending.pop()
        if is_excluded(place.shown.rstrip("/") + "/" if place.is_folder else place.shown):
            continue
        if not place.is_folder:
            yield Target(place.shown, False, unread=place.unread), place.real
            continue
        try:
            with os.scandir(place.real) as listing:
                entries = {entry.name: entry for entry in listing}
            if place.real == real_top or _ENVIRONMENT_MARKS.isdisjoint(entries):
                pending += reversed(list(_children(place, entries, real_top, tree)))
        except OSError as error:
            yield (
                Target(place.shown, False, f"cannot list this folder: {error.strerror or error}"),
                place.real,
            )


def _children(folder: _Place, entries: dict[str, os.DirEntry[str]], top: str, tree: str) -> Iterator[_Place]:
    ignores = folder.ignores.entering(folder.real, entries)
    prefix = "" if folder.shown == "." else folder.shown.rstrip("/") + "/"
    for name in sorted(entries):
        entry = entries[name]
        if entry.is_dir(follow_symlinks=False):
            if not _is_passed_over(name, folder.real) and not ignores.holds(entry.path, is_folder=True):
                yield _Place(prefix + name, entry.path, True, ignores)
        elif (is_candidate(name) or may_hold_claims(name)) and not ignores.holds(entry.path, is_folder=False):
            real = entry.path if entry.is_file(follow_symlinks=False) else _linked_file(entry.path, top, tree)
            if real and is_candidate(name):
                yield _Place(prefix + name, real, False, ignores)
            elif real == entry.path and (unread := unread_file(real)):
                yield _Place(prefix + name, real, False, ignores, unread)
            elif _leads_out(entry, tree) and (unread := unread_by_name(name)):
                yield _Place(prefix + name, entry.path, False, ignores, unread)


def is_candidate(name: str) -> bool:
    return name.lower().endswith(_SUFFIXES)


def is_markdown(name: str) -> bool:
    return name.lower().endswith(_MARKDOWN_IN_FOLDERS)


def _is_passed_over(name: str, parent: str) -> bool:
    # `ID/subagents/` belongs to `ID.jsonl`, and is read as its evidence.
    return name in _NEVER_ENTERED or (name in _LOG_SIDE_FOLDERS and os.path.isfile(parent + ".jsonl"))


def _linked_file(path: str, top: str, tree: str) -> str | None:
    """The regular file that a link leads to, unless it is outside the tree or the walk meets it anyway."""
    real = os.path.realpath(path)
    if not os.path.isfile(real) or not _lies_in(real, tree) or ".git" in real[len(tree) :].split(os.sep):
        return None
    return None if _lies_in(real, top) and is_candidate(real) else real


def _leads_out(entry: os.DirEntry[str], tree: str) -> bool:
    return entry.is_symlink() and not _lies_in(os.path.realpath(entry.path), tree)


def _lies_in(path: str, folder: str) -> bool:
    return path.startswith(os.path.join(folder, ""))
