"""The lines and blocks of a text."""

from bisect import bisect_right
from functools import cached_property

from overclaim.model.document import Span, Syntax
from overclaim.model.prose import Prose, Role
from overclaim.text.patterns import lazy

_LINE_END = lazy(r"\r\n?|\n")


class Layout:
    def __init__(self, text: str, syntax: Syntax, prose: Prose) -> None:
        self.text, self.syntax, self.prose = text, syntax, prose

    @cached_property
    def outline(self) -> list[tuple[Role, int, str]]:
        """What no rewrite may change: the kinds of block, the columns of tables, and code."""
        return [
            (block.role, block.column, block.text if block.role == "code" else "")
            for block in self.prose.blocks
            if block.role != "link"
        ]

    @property
    def words(self) -> list[list[str]]:
        """What a reader sees."""
        return [block.text.split() for block in self.prose.blocks]

    def block_at(self, offset: int) -> tuple[Role, Span]:
        """The block that holds the offset, or else the last one before it."""
        index = bisect_right(self._blocks, offset, key=lambda block: block[1].start) - 1
        return self._blocks[index] if index >= 0 else ("paragraph", Span(offset, offset))

    def line_number(self, offset: int) -> int:
        return bisect_right(self._lines, offset, key=lambda line: line.start)

    def line_at(self, offset: int) -> Span:
        """Without its line end."""
        return self._lines[self.line_number(offset) - 1]

    def lines_of(self, span: Span) -> list[Span]:
        return self._lines[self.line_number(span.start) - 1 : self.line_number(span.end)]

    def line_end_near(self, offset: int) -> str:
        """The characters that end this line, or the one before if this is the last."""
        number = min(self.line_number(offset), len(self._lines) - 1)
        return self.text[self._lines[number - 1].end : self._lines[number].start] if number else "\n"

    @cached_property
    def _lines(self) -> list[Span]:
        edges = [0, *(edge for end in _LINE_END().finditer(self.text) for edge in end.span()), len(self.text)]
        return list(map(Span, edges[::2], edges[1::2]))

    @cached_property
    def _blocks(self) -> list[tuple[Role, Span]]:
        return [
            (block.role, Span(pieces[0].start, pieces[-1].end))
            for index, block in enumerate(self.prose.blocks)
            if block.role != "link" and (pieces := self.prose.pieces(index))
        ]
