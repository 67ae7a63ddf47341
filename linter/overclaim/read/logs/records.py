"""A log's records, one at a time. A damaged one has the value None."""

import itertools
import json
import re
from collections.abc import Callable, Iterator
from typing import IO, TYPE_CHECKING, AnyStr, BinaryIO

from overclaim.model.errors import InputError, UnrecognisedInput
from overclaim.read.json_text import Record, parse_at, values_from
from overclaim.read.limits import MAX_JSON_VALUES, has_too_many_values
from overclaim.read.positions import LineIndex
from overclaim.read.source import MAX_JSON_BYTES, MB, InputBytes
from overclaim.text.encoding import decode, decode_stream, decode_unless_binary

if TYPE_CHECKING:
    from overclaim.read.logs.session import Session

MAX_LINE_BYTES = 64 * MB  # a longer line counts as damaged
MAX_COUNTED_BYTES = 512 * MB  # to number the lines of a log's end, those before it must be counted
_MAY_HOLD_A_CALL = (
    r'"(?:tool_use|tool_result|tool_?[cC]all|tool\.exec|call_id|callID|command_execution|file_change'
    r"|cursor_event)"
)


class MalformedJson(UnrecognisedInput):
    """Text that opens like JSON and is not."""


def feed(read: Callable[[Record], None], record: Record, session: "Session") -> None:
    """Pass a record to its reader; one that is no object, or of a shape never seen, is counted."""
    if isinstance(record.value, dict):
        try:
            return read(record)
        except (AttributeError, LookupError, TypeError, ValueError, RecursionError):
            pass
    session.damaged_lines += 1
    # A last line without its end is still being written: nothing was lost.
    is_last = record.lines is not None or not record.source.endswith("\n")
    if not is_last and re.search(_MAY_HOLD_A_CALL, record.source):
        session.gap(record, "a line of the log is damaged")
    return None


def line_records(source: InputBytes, offset: int = 0) -> Iterator[Record]:
    """The records of JSON Lines, from the first line that starts at `offset` or later."""
    with source.open() as file, decode_stream(file, newline="\n") as text:
        numbers: Iterator[int] = itertools.count(1)
        lines = _lines(text, "\n")
        if text.encoding.startswith("utf-8"):  # a line end is one byte, and bytes are split faster
            numbers = _skip_to(file, offset) if offset else numbers
            lines = map(decode, _lines(file, b"\n"), itertools.repeat(text.encoding))
        for number, line in zip(numbers, lines, strict=False):
            if len(line) > MAX_JSON_VALUES and has_too_many_values(line):
                yield Record(None, number, line, 0, len(line))
                continue
            start = 0 if line[0] == "{" else _next_value(line, 0)
            # Two writers may leave two records on one line, and so do line ends other than `\n`.
            while start < len(line):
                try:
                    value, end = parse_at(line, start)
                except (ValueError, RecursionError):
                    value, end = None, len(line)
                yield Record(value, number, line, start, end)
                start = end + 1 if line[end : end + 2] == "\n" else _next_value(line, end)


def _next_value(line: str, offset: int) -> int:
    while offset < len(line) and line[offset] in " \t\r\n,\0\x1e\ufeff":
        offset += 1
    return offset


def whole_values(source: InputBytes, *, open_array: bool) -> Iterator[Record]:
    """The top-level values of a JSON file; with `open_array`, the items of a top-level array."""
    data = source.read(MAX_JSON_BYTES)
    try:
        text = decode_unless_binary(data)
    except InputError as error:
        raise UnrecognisedInput(error.cause, source.name) from None
    del data
    if has_too_many_values(text):
        raise UnrecognisedInput(
            f"too much JSON: the limit is {MAX_JSON_VALUES:,} values; split it", source.name
        )
    array = re.match(r"\s*\[", text) if open_array else None
    try:
        yield from values_from(text, array.end() if array else 0, LineIndex(text))
    except RecursionError:
        raise InputError("JSON nested too deeply to be a log or a pull request", source.name) from None
    except ValueError as error:
        line = error.lineno if isinstance(error, json.JSONDecodeError) else None
        cause = str(error).partition(":")[0].lower()
        raise MalformedJson(f"not valid JSON ({cause}); fix it, or leave it out", source.name, line) from None


def _lines(file: IO[AnyStr], end: AnyStr) -> Iterator[AnyStr]:
    while line := file.readline(MAX_LINE_BYTES):
        if len(line) == MAX_LINE_BYTES and not line.endswith(end):
            line = line[:MB] + end
            _skip_line(file, end)
        yield line


def _skip_line(file: IO[AnyStr], end: AnyStr) -> None:
    while (rest := file.readline(MB)) and not rest.endswith(end):
        pass


def _skip_to(file: BinaryIO, offset: int) -> Iterator[int]:
    """Move to the first line that starts at or after `offset`, and give the line numbers from there."""
    numbers: Iterator[int] = itertools.repeat(0)
    if offset <= MAX_COUNTED_BYTES:
        breaks = 0
        while chunk := file.read(min(MB // 4, offset - 1 - file.tell())):
            breaks += len(chunk) - len(chunk.replace(b"\n", b""))  # several times faster than `count`
        numbers = itertools.count(breaks + 2)
    file.seek(offset - 1)
    _skip_line(file, b"\n")
    return numbers
