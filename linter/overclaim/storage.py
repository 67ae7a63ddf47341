"""Our own files: the bundled ones, those that we write, and a cache that a run never depends on."""

import json
import os
import stat
import sys
import zlib
from collections.abc import Callable, Sequence
from functools import cache

from overclaim import __version__

TYPE_CHECKING = False  # `typing` and `contextlib` are too slow to load for `hook/quiet.py`
if TYPE_CHECKING:
    from typing import Any, TypeVar

    T = TypeVar("T")

CACHE_FORMAT = 2
MAX_ENTRIES = 4096


@cache
def bundled_folder(name: str) -> str:
    """`rules`, `schemas` or `templates`. By import, as an editable install keeps them outside the package."""
    from importlib import import_module

    return os.path.dirname(import_module(f"overclaim.bundled_{name}").__file__ or "")


def cache_dir() -> str:
    """This user's cache folder. It may not exist yet."""
    if chosen := os.environ.get("OVERCLAIM_CACHE_DIR"):
        return os.path.abspath(os.path.expanduser(chosen))
    parent = os.environ.get("XDG_CACHE_HOME", "")
    if not os.path.isabs(parent):  # the XDG specification says to ignore a relative path
        default = {"darwin": "~/Library/Caches", "win32": os.environ.get("LOCALAPPDATA") or "~/AppData/Local"}
        parent = os.path.expanduser(default.get(sys.platform, "~/.cache"))
    return os.path.join(parent, "overclaim")


def is_shell_pipe(path: str) -> bool:
    """Whether this is how a shell hands over a pipe, as for `<(command)`. Any other may never be fed."""
    return path == "/dev/stdin" or path.startswith(("/dev/fd/", "/proc/self/fd/"))


def write_atomically(path: str, data: bytes, *, mode: int = 0o666) -> None:
    """Replaces the file that `path` leads to, keeping its permissions; a new one gets `mode`.

    A device or a pipe, such as /dev/stdout, is written in place. Raises OSError.
    """
    try:
        old = os.stat(path)
    except FileNotFoundError:
        old = None
    if old and not stat.S_ISREG(old.st_mode):
        with open(path, "wb") as file:
            file.write(data)
        return
    target = os.path.realpath(path)
    draft = os.path.join(os.path.dirname(target), f".overclaim-{os.urandom(6).hex()}.tmp")
    draft_mode = 0o600 if old else mode
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, draft_mode)) as file:
            file.write(data)
            if old:  # or a crash could leave an empty file in place of the old one
                file.flush()
                os.fsync(file.fileno())
        if old:
            os.chmod(draft, stat.S_IMODE(old.st_mode))
        os.replace(draft, target)
    except BaseException:
        discard(draft)
        raise


def discard(path: str) -> bool:
    """Removes a file if it can. True if there is none now."""
    try:
        os.unlink(path)
    except OSError as error:
        return isinstance(error, FileNotFoundError)
    return True


def cached_json(name: str, sources: Sequence[str], build: "Callable[[], T]") -> "T":
    """What `build` returns, from the cache while this version and the `sources` are unchanged.

    The value always passes through JSON, so a tuple comes back as a list on the first call too.
    """
    paths = [os.path.abspath(source) for source in sources]
    stamp = [CACHE_FORMAT, __version__, name, [[path, *file_state(path)] for path in paths]]
    folder = os.path.join(cache_dir(), "compiled")
    # Entries that collide only evict each other, as the whole stamp is compared.
    entry = os.path.join(folder, f"{zlib.crc32(json.dumps([__version__, name, paths]).encode()):08x}.json")
    stored = read_entry(entry)
    if stored.get("stamp") != stamp or "value" not in stored:
        text = json.dumps({"stamp": stamp, "value": build()}, separators=(",", ":"))
        try:  # noqa: SIM105
            write_entry(entry, text.encode())
        except OSError:
            pass
        stored = json.loads(text)
    value: T = stored["value"]
    return value


def file_state(path: str) -> list[int]:
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return []
    # Archives and `cp -p` preserve the time of modification, but not that of the last change.
    return [status.st_mtime_ns, status.st_size, status.st_ctime_ns]


def _is_private(status: os.stat_result) -> bool:
    """Whether no other user could have written it. Windows guards the profile with access lists."""
    return sys.platform == "win32" or (status.st_uid == os.geteuid() and not status.st_mode & 0o022)


def _is_own_folder(folder: str) -> bool:
    status = os.lstat(folder)
    return stat.S_ISDIR(status.st_mode) and _is_private(status) and os.path.isabs(folder)


def _sealed(data: bytes) -> bytes:
    """With a checksum, since damage that leaves the JSON valid could change a rule unseen."""
    return b'["%08x",%b]' % (zlib.crc32(data), data)


def read_entry(entry: str) -> "dict[str, Any]":
    try:
        if _is_own_folder(os.path.dirname(entry)) and os.path.isfile(entry):
            with open(entry, "rb") as file:
                data = file.read() if _is_private(os.fstat(file.fileno())) else b""
            if data == _sealed(body := data[len(_sealed(b"")) - 1 : -1]):
                stored = json.loads(body)
                return stored if isinstance(stored, dict) else {}
    except (OSError, ValueError, RecursionError):
        pass
    return {}


def write_entry(entry: str, data: bytes) -> None:
    folder = os.path.dirname(entry)
    if not os.path.isabs(folder):  # there is no home, and `~` was left as it is
        return
    os.makedirs(folder, mode=0o700, exist_ok=True)
    if not _is_own_folder(folder):
        return
    if not discard(entry):  # or the new entry would take its permissions or its link
        return
    write_atomically(entry, _sealed(data), mode=0o600)
    with os.scandir(folder) as listing:
        files = list(listing)
    if len(files) > MAX_ENTRIES:
        files.sort(key=lambda file: file.stat(follow_symlinks=False).st_mtime_ns)
        for file in files[: len(files) - MAX_ENTRIES // 2]:
            os.unlink(file.path)
