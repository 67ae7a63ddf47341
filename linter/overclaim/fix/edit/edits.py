"""Replacements in a text, and where the rest of it goes."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from overclaim.model.document import Span


class Edit(NamedTuple):
    start: int
    end: int
    text: str


class Edits:
    """Edits of one text that do not overlap."""

    def __init__(self, edits: Iterable[Edit]) -> None:
        self._edits = sorted(edits)
        self._ends = [edit.end for edit in self._edits]
        self._shifts = [0, *accumulate(len(text) - (end - start) for start, end, text in self._edits)]

    def applied_to(self, text: str) -> str:
        pieces: list[str] = []
        done = 0
        for edit in self._edits:
            pieces += text[done : edit.start], edit.text
            done = edit.end
        return "".join(pieces) + text[done:]

    def moved(self, offset: int) -> int:
        """Where the character at `offset` ends up, if no edit replaces it."""
        return offset + self._shifts[bisect_right(self._ends, offset)]

    def touch(self, span: Span) -> bool:
        following = bisect_right(self._ends, span.start)
        return following < len(self._edits) and self._edits[following].start < span.end
