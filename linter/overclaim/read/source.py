"""Opening what the user named, without hanging on it or running out of memory."""

import io
import os
import stat
import sys
from collections.abc import Callable
from typing import BinaryIO, NamedTuple

from overclaim.model.errors import InputError
from overclaim.storage import is_shell_pipe
from overclaim.text.encoding import decode

MB = 1 << 20
MAX_TEXT_BYTES = 16 * MB  # a file of prose or one message, which is held whole
MAX_JSON_BYTES = 256 * MB  # one JSON value; JSON Lines are streamed and have no limit
MAX_PIPED_BYTES = 4096 * MB  # a piped log, which is kept in a temporary file
PACKED_LOG_SUFFIXES = (".jsonl.zst", ".json.zst")
_BUFFER_BYTES = MB // 4


class InputBytes(NamedTuple):
    """Bytes that can be read more than once."""

    name: str  # as shown to the user
    path: str  # empty unless it is a file, beside which others may lie
    size: int
    open: Callable[[], BinaryIO]

    def head(self, size: int) -> str:
        """The start of the text, good enough to tell its format by."""
        with self.open() as file:
            return decode(file.read(min(size, self.size or MB)))

    def read(self, limit: int) -> bytes:
        if self.size > limit:
            raise _too_large(self.name, limit)
        with self.open() as file:
            return file.read(self.size) if self.size else file.read(MB)  # some report a size of 0


def source_of_bytes(data: bytes, name: str) -> InputBytes:
    return InputBytes(name, "", len(data), lambda: io.BytesIO(data))


def is_pipe_name(path: str) -> bool:
    return path == "-" or is_shell_pipe(path)


def open_source(path: str, name: str) -> InputBytes:
    if path == "-":
        if sys.stdin is None:
            raise InputError("standard input is closed; name a file", name)
        return _drain(sys.stdin.buffer, name)
    if "\0" in path:
        raise InputError("no such file", name)
    status = os.stat(path)
    if stat.S_ISDIR(status.st_mode):
        raise InputError("a folder, where a file is needed", name)
    if is_pipe_name(path):
        with open(path, "rb") as pipe:
            return _drain(pipe, name)
    if not stat.S_ISREG(status.st_mode):
        raise InputError("a pipe, socket or device, not a file; to read a stream, pipe it to `-`", name)
    if 0 < status.st_size <= _BUFFER_BYTES:  # it is opened several times, to tell its kind and to read it
        with open(path, "rb") as file:
            return source_of_bytes(file.read(), name)._replace(path=path)
    return InputBytes(name, path, status.st_size, lambda: open(path, "rb", buffering=_BUFFER_BYTES))


def unpacked_if_log(source: InputBytes) -> InputBytes:
    if not source.path.lower().endswith(PACKED_LOG_SUFFIXES):
        return source
    from overclaim.read.zstd import unpacked

    return unpacked(source)


def unreadable(error: OSError, name: str) -> InputError:
    if isinstance(error, FileNotFoundError):
        return InputError("no such file", name)
    return InputError(f"cannot be read: {(error.strerror or str(error)).lower()}", name)


def _drain(pipe: BinaryIO, name: str) -> InputBytes:
    data = pipe.read(MAX_TEXT_BYTES + 1)
    source = source_of_bytes(data, name)
    if len(data) <= MAX_TEXT_BYTES:
        return source
    head = source.head(MAX_TEXT_BYTES)
    if not head.lstrip().startswith(("{", "[")) and '\n{"' not in head:
        raise _too_large(name, MAX_TEXT_BYTES)
    import atexit
    import tempfile

    spool = tempfile.TemporaryFile()  # noqa: SIM115
    atexit.register(spool.close)
    while data:
        spool.write(data)
        if spool.tell() > MAX_PIPED_BYTES:
            raise _too_large(name, MAX_PIPED_BYTES)
        data = pipe.read(MB)

    def reopen() -> BinaryIO:
        spool.flush()
        os.lseek(spool.fileno(), 0, os.SEEK_SET)
        return open(spool.fileno(), "rb", closefd=False)

    return InputBytes(name, "", spool.tell(), reopen)


def _too_large(name: str, limit: int) -> InputError:
    return InputError(f"too large: the limit for this kind of input is {limit // MB} MB; split it", name)
