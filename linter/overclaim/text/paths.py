"""Paths as a log spells them. It may come from another system than this one."""

import posixpath

from overclaim.text.patterns import lazy

_WINDOWS = lazy(r"[A-Za-z]:[/\\]|\\\\|//[^/]")  # a drive or a share
# Beside `C:/`, with the prefix for long paths or without: Git Bash's `/c/`, Cygwin's and WSL's.
_DRIVE = lazy(r"(?://[?.]/)?([A-Za-z]):/|(?:/mnt|/cygdrive)?/([A-Za-z])/")


def spelling(path: str, folder: str) -> str:
    """The same for all ways to write a path in this working folder, as far as text can tell."""
    forward = _with_drive(path, folder)
    return posixpath.normpath(forward.lower() if _is_on_windows(path, folder) else forward)


def from_folder(path: str, folder: str) -> str:
    """With forward slashes, and relative if it lies in the folder. Its case stays."""
    forward, top = _with_drive(path, folder), _with_drive(f"{folder}/", folder).rstrip("/") + "/"
    head = forward[: len(top)]
    is_inside = head.lower() == top.lower() if _is_on_windows(path, folder) else head == top
    return forward[len(top) :] if folder and is_inside else forward


def is_same_file(one: str, other: str, folder: str) -> bool:
    """Either may be relative to a folder that the log does not name."""
    system = next(filter(_WINDOWS().match, (folder, one, other)), folder)
    one, other = (f"/{spelling(path, system).lstrip('./')}" for path in (one, other))
    return one.endswith(other) or other.endswith(one)


def _is_on_windows(path: str, folder: str) -> bool:
    return bool(_WINDOWS().match(folder) or _WINDOWS().match(path))


def _with_drive(path: str, folder: str) -> str:
    forward = path.replace("\\", "/")
    drive = _DRIVE().match(forward) if _is_on_windows(path, folder) else None
    return f"{(drive[1] or drive[2]).upper()}:/{forward[drive.end() :]}" if drive else forward
