"""JSON values that remember where they stand, so that text inside them has a true position."""

import json
import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from overclaim.model.document import Position
from overclaim.read.limits import has_too_many_values
from overclaim.read.positions import LineIndex

Json = dict[str, Any]
KeyPath = tuple[str | int, ...]

# Not strict, as tools that shorten logs leave raw line breaks inside strings.
parse_at = json.JSONDecoder(strict=False).raw_decode
_SEPARATORS = re.compile(r"[\s,:]*")
_ESCAPE = r"(?i)\\ud[89ab]..\\ud[c-f]..|\\u....|\\.|\""


class Record(NamedTuple):
    """A JSON value, parsed from `source[start:end]`."""

    value: Any
    line: int
    source: str
    start: int
    end: int
    lines: LineIndex | None = None  # None when `source` is the one line

    def position(self, offset: int) -> Position:
        return self.lines.locate(offset) if self.lines else Position(self.line, offset + 1)


def string(value: object) -> str:
    """A field that should be a string. Formats drift, and anything else counts as absent."""
    return value if isinstance(value, str) else ""


def mapping(value: object) -> Json:
    """A field that should be an object, or a string that holds one."""
    if isinstance(value, str) and value.startswith("{") and not has_too_many_values(value):
        try:
            value = parse_at(value)[0]
        except (ValueError, RecursionError):
            return {}
    return value if isinstance(value, dict) else {}


def values_from(source: str, offset: int, lines: LineIndex | None, line: int = 1) -> Iterator[Record]:
    """The values that follow one another from `offset`, up to a closing bracket or the end."""
    while (start := _skip(source, offset)) < len(source) and source[start] != "]":
        value, offset = parse_at(source, start)
        yield Record(value, lines.locate(start).line if lines else line, source, start, offset, lines)


def elements(record: Record, path: KeyPath) -> Iterator[Record]:
    """The items of the array at `path`."""
    return values_from(record.source, _find(record, path) + 1, record.lines, record.line)


class StringLocator:
    """Positions in strings of a record that were joined by newlines. Works only when asked."""

    def __init__(self, record: Record, pieces: Sequence[tuple[KeyPath, str]]) -> None:
        self._record = record._replace(value=None)
        self._paths = [path for path, _ in pieces]
        self._starts = [0]
        for _, text in pieces[:-1]:
            self._starts.append(self._starts[-1] + len(text) + 1)
        self._maps: dict[int, Callable[[int], int]] = {}
        self._arrays: dict[KeyPath, list[Record]] = {}

    def locate(self, offset: int) -> Position:
        piece = bisect_right(self._starts, offset) - 1
        if piece not in self._maps:
            self._maps[piece] = escape_map(self._record.source, self._quote_of(self._paths[piece]) + 1)
        return self._record.position(self._maps[piece](offset - self._starts[piece]))

    def _quote_of(self, path: KeyPath) -> int:
        for depth, key in enumerate(path):
            if isinstance(key, int):  # one walk over the array serves all its blocks
                if path[:depth] not in self._arrays:
                    self._arrays[path[:depth]] = list(elements(self._record, path[:depth]))
                return _find(self._arrays[path[:depth]][key], path[depth + 1 :])
        return _find(self._record, path)


def escape_map(source: str, start: int) -> Callable[[int], int]:
    """From an offset in the JSON string whose content begins at `start` to its offset in `source`."""
    from array import array

    escapes = array("q")  # offsets in the decoded string
    shifts = array("q", [start])  # what to add, after so many escapes
    for match in re.compile(_ESCAPE).finditer(source, start):
        if match[0] == '"':
            break
        escapes.append(match.start() - shifts[-1])
        shifts.append(shifts[-1] + len(match[0]) - 1)
    return lambda offset: offset + shifts[bisect_left(escapes, offset)]


def _find(record: Record, keys: KeyPath) -> int:
    """Where the value under these object keys starts. Of repeated keys the last counts, as in `json`."""
    source, found = record.source, record.start
    for wanted in keys:
        offset = _skip(source, found + 1)
        while source[offset] != "}":
            key, offset = parse_at(source, offset)
            offset = _skip(source, offset)
            if key == wanted:
                found = offset
            offset = _skip(source, parse_at(source, offset)[1])
    return found


def _skip(source: str, offset: int) -> int:
    match = _SEPARATORS.match(source, offset)
    return match.end() if match else offset
