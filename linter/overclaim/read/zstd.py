"""Logs that are compressed with Zstandard, as Codex keeps its older ones."""

import io
import sys
from typing import BinaryIO

from overclaim.model.errors import InputError, UnreadableLog
from overclaim.read.source import MAX_PIPED_BYTES, MB, InputBytes

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd


def unpacked(source: InputBytes) -> InputBytes:
    """It is unpacked as it is read, and never held whole. A first pass gives its size, or finds damage."""

    def open_stream() -> BinaryIO:
        return io.BufferedReader(zstd.ZstdFile(source.path), MB // 4)

    size = 0
    try:
        with open_stream() as stream:
            while size <= MAX_PIPED_BYTES and (chunk := stream.read(MB)):
                size += len(chunk)
    except (zstd.ZstdError, EOFError):
        raise UnreadableLog(
            "cannot be unpacked: it is damaged, cut short or not Zstandard", source.name
        ) from None
    if size > MAX_PIPED_BYTES:
        raise InputError(f"too large: it unpacks to over {MAX_PIPED_BYTES // MB} MB; split it", source.name)
    return InputBytes(source.name, source.path, size, open_stream)
