"""A patch that `git apply` takes. It is made of bytes, so any encoding and any line ends survive it."""

import io
import os
from collections.abc import Iterator
from difflib import diff_bytes, unified_diff

_NO_LINE_END = b"\n\\ No newline at end of file\n"


def patch(path: str, old: bytes, new: bytes) -> Iterator[bytes]:
    """Its lines. `path` has forward slashes."""
    if old == new:
        return
    before, after = _quoted("a/" + path), _quoted("b/" + path)
    yield b"diff --git %b %b\n" % (before, after)
    ending = b"\t" if " " in path else b""  # tells `patch` where the name stops
    # Git ends a line at LF alone, and `splitlines` at CR too.
    lines = io.BytesIO(old).readlines(), io.BytesIO(new).readlines()
    for line in diff_bytes(unified_diff, *lines, before + ending, after + ending):
        yield line if line.endswith(b"\n") else line + _NO_LINE_END


def _quoted(name: str) -> bytes:
    raw = os.fsencode(name)
    escaped = b"".join(
        bytes([byte]) if 0x20 <= byte < 0x7F and byte not in b'"\\' else b"\\%03o" % byte for byte in raw
    )
    return raw if escaped == raw else b'"%b"' % escaped
