"""From an offset in a text to its line and column."""

from bisect import bisect_right
from itertools import accumulate, count
from operator import add

from overclaim.model.document import Position


class LineIndex:
    """Finds the starts of lines on first use, so a text without findings costs nothing."""

    def __init__(self, text: str, first_line: int = 1) -> None:
        self._text, self._first_line = text, first_line
        self._starts: list[int] = []

    def locate(self, offset: int) -> Position:
        if not self._starts:
            text = self._text.replace("\r\n", " \n").replace("\r", "\n")
            self._starts = [0, *map(add, accumulate(map(len, text.split("\n")[:-1])), count(1))]
        index = bisect_right(self._starts, offset) - 1
        return Position(self._first_line + index, offset - self._starts[index] + 1)
