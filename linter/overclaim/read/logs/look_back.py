"""Where the hook starts to read a log. Images hold no evidence, so they do not count against the window."""

from typing import BinaryIO

from overclaim.read.logs.records import MAX_LINE_BYTES
from overclaim.read.source import MB, InputBytes

MAX_IMAGE_BYTES = 256 * MB  # that are passed over; they must still be read before the hook's deadline
_IMAGE_OPENINGS = (b'"data":', b'"base64":', b";base64,")  # of Anthropic's and MCP's blocks, and of a URL
_BASE64 = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=\\"
_SMALLEST_IMAGE = 1024  # bytes
_STEP = 64 * 1024


def window_start(source: InputBytes, look_back: int | None) -> int:
    """The offset after which the log has `look_back` bytes that are no image's; 0 for the whole log."""
    if look_back is None or source.size <= look_back:
        return 0
    start, counted_from = source.size - look_back, source.size
    earliest = max(start - MAX_IMAGE_BYTES, 0)
    with source.open() as file:
        while earliest < start < counted_from:
            first = file.seek(_line_start(file, start))
            while file.tell() < counted_from and (line := file.readline(MAX_LINE_BYTES)):
                start -= _image_bytes(line)
            counted_from = first
    return max(start, earliest)


def _line_start(file: BinaryIO, offset: int) -> int:
    for end in range(offset, max(offset - MAX_LINE_BYTES, 0), -_STEP):
        offset = file.seek(max(end - _STEP, 0))
        if (at := file.read(end - offset).rfind(b"\n")) >= 0:
            return offset + at + 1
    return offset


def _image_bytes(line: bytes) -> int:
    if len(line) < _SMALLEST_IMAGE or b"image" not in line:
        return 0
    total = 0
    for opening in _IMAGE_OPENINGS:
        end = 0
        while (at := line.find(opening, end)) >= 0:
            start = at + len(opening) + len(b' "')
            end = max(line.find(b'"', start), start)
            if end - start >= _SMALLEST_IMAGE and not line[start : start + _SMALLEST_IMAGE].strip(_BASE64):
                total += end - start
    return total
