"""Bytes to text, for every file that a user gives us.

The standard library tells UTF-8, UTF-16 and UTF-32 apart. It has no error handler for cp1252, so one
is registered here. chardet needs over 100 ms to start, and takes text that opens with "BM" or "ID3",
or is in colour, for binary.
"""

import codecs
import io
import json
from typing import Any, BinaryIO, NamedTuple

from overclaim.model.errors import InputError

_STRAY_BYTES = "overclaim.cp1252"
_CODECS = ("utf-8", "cp1252", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
_SAMPLE = 8000  # as far as git looks to tell text from binary
_CONTROLS = bytes(range(1, 32)).translate(None, b"\a\b\t\n\v\f\r\x1b")


def _as_cp1252(error: Any) -> tuple[str, int]:
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(_STRAY_BYTES, _as_cp1252)


def decode(data: bytes, encoding: str = "") -> str:
    """With the line ends untouched, and without the byte order mark. It never fails.

    `encoding` is for a piece of a file: that of its stream.
    """
    return data.decode(encoding or json.detect_encoding(data), _STRAY_BYTES)


def decode_stream(file: BinaryIO, newline: str | None) -> io.TextIOWrapper:
    """The same for a file that may be too large to hold. It is read from its start."""
    start = file.read(4)
    file.seek(0)
    return io.TextIOWrapper(file, json.detect_encoding(start), _STRAY_BYTES, newline)


def decode_unless_binary(data: bytes) -> str:
    sample = decode(data[:_SAMPLE])
    # A zero at the very start makes anything read as UTF-16, but as one endless word.
    has_zero = "\0" in sample or (b"\0" in data[:2] and " " not in sample and "\n" not in sample)
    if has_zero or is_full_of_controls(sample):
        raise InputError("a binary file, not text; leave it out, or save it as UTF-8")
    return decode(data)


def is_full_of_controls(sample: str) -> bool:
    controls = len(sample) - len(sample.encode("ascii", "replace").translate(None, _CONTROLS))
    return controls > max(8, len(sample) // 20)


class Encoding(NamedTuple):
    codec: str
    mark: str  # the byte order mark, or nothing

    def encode(self, text: str, errors: str = "strict") -> bytes:
        return (self.mark + text).encode(self.codec, errors)


def encoding_of(data: bytes) -> Encoding | None:
    """What gives these very bytes back from their text. None for a file that mixes encodings."""
    text = decode(data)
    encodings = (Encoding(codec, mark) for codec in _CODECS for mark in ("", "\ufeff"))
    return next((encoding for encoding in encodings if encoding.encode(text, "ignore") == data), None)
