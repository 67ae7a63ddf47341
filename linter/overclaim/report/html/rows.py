"""A message cut into rows: lines that hold claims, and the context between them."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from overclaim.model.document import Span
from overclaim.text.masking import covers_as_masks

Row = dict[str, Any]

_REACH = 300  # code points of its line that are shown on each side of a claim's sentence
_MARKS_IN_A_ROW = 4  # beyond it, a long line is cut so that each note stays beside its claim
_CONTEXT = 600  # code points kept at each end of a long stretch that holds no claim


class Mark(NamedTuple):
    span: Span
    sentence: Span


def rows_of(text: str, marks: Sequence[Mark], extent: Span) -> Iterator[Row]:
    """`marks` are sorted. A row's `pieces` are texts, or a text and the number of its mark."""
    done = extent.start
    first = 0
    while first < len(marks):
        start = max(_line_start(text, marks[first].sentence.start), done)
        stop, end = first, start
        while stop < len(marks) and (stop == first or _joins(text, marks[stop], end, stop - first)):
            end = max(end, marks[stop].sentence.end, marks[stop].span.end)
            stop += 1
        limit = marks[stop].sentence.start if stop < len(marks) else extent.end
        end = max(end, min(_line_end(text, end), limit))
        yield from _context(text[done:start])
        yield {"pieces": list(_pieces(text, Span(start, end), marks, range(first, stop)))}
        done, first = end, stop
    yield from _context(text[done : extent.end])


def _joins(text: str, mark: Mark, end: int, count: int) -> bool:
    start = mark.sentence.start
    return start < end or (count < _MARKS_IN_A_ROW and start < _line_end(text, end))


def _line_start(text: str, offset: int) -> int:
    low = max(offset - _REACH, 0)
    return text.rfind("\n", low, offset) + 1 or (low and text.find(" ", low, offset) + 1) or low


def _line_end(text: str, offset: int) -> int:
    high = offset + _REACH
    if (end := text.find("\n", offset, high)) >= 0:
        return end
    return len(text) if high >= len(text) else max(text.rfind(" ", offset, high), offset)


def _pieces(text: str, row: Span, marks: Sequence[Mark], numbers: range) -> Iterator[object]:
    done = row.start
    for number in numbers:
        start, end = (max(edge, done) for edge in marks[number].span)
        if start > done:
            yield covers_as_masks(text[done:start])
        yield [covers_as_masks(text[start:end]), number]
        done = end
    if done < row.end:
        yield covers_as_masks(text[done : row.end])


def _context(text: str) -> Iterator[Row]:
    if len(text) > 3 * _CONTEXT:
        head, tail = text[: _line_end(text, _CONTEXT)], text[_line_start(text, len(text) - _CONTEXT) :]
        text = f"{head}\n[…]\n{tail}"
    if text.strip():
        yield {"context": covers_as_masks(text.strip("\r\n"))}
