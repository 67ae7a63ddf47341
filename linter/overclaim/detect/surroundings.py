"""The text around a match, in the parts that signals look at. Every part is folded, with code masked."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from overclaim.model.document import Span
from overclaim.model.prose import Block
from overclaim.text.sentences import folded, last_clause, masked

_NEIGHBOUR = 240  # characters of the sentences on either side
_BEFORE = 300  # characters before a match in which a mood can begin

# What stands over a block: its headings, leads and task box, its column's header and its row's label;
# and whether it is a paragraph.
Labels = tuple[tuple[str, ...], tuple[str, ...], bool | None, str, str, bool]


@lru_cache(maxsize=1024)
def labels_of(labels: Labels) -> Mapping[str, str]:
    headings, leads, is_ticked, column, row, is_paragraph = labels
    heading = _lines([*headings[-1:], *leads])
    return {
        "heading": heading,
        "agenda": "" if is_ticked else heading,  # a ticked box is claimed, whatever it is listed under
        "listing": "" if is_ticked or is_paragraph else heading,
        "section": _lines([*(headings[1:] or headings), *leads]),  # less the title
        "column": _lines([column]),
        "row": _lines([row]),
    }


class Surroundings:
    """One sentence in its place."""

    def __init__(self, blocks: Sequence[Block], index: int, text: str, span: Span) -> None:
        self.block = block = blocks[index]
        self.sentence = text[span.start : span.end]
        self._blocks, self._index, self._text, self._span = blocks, index, text, span
        self._clauses: dict[int, str] = {}
        headings, leads, box, header, row = block.place
        column = header[block.column] if block.column < len(header) else ""
        self.labels: Labels = (
            () if block.role == "heading" else headings,
            leads,
            box,
            column,
            row[0] if row else "",
            block.role == "paragraph",
        )

    def part(self, where: str, match: Span) -> str:
        if where == "sentence":
            return self.sentence
        if where == "before":
            return self.sentence[: match.start]
        if where == "clause":
            if match.start not in self._clauses:
                self._clauses[match.start] = last_clause(self.sentence[: match.start][-_BEFORE:])
            return self._clauses[match.start]
        if where == "after":
            return self.sentence[match.end :]
        if where == "match":
            return self.sentence[match.start : match.end]
        labels = labels_of(self.labels)
        return labels[where] if where in labels else str(getattr(self, where))

    @property
    def marks(self) -> str:
        """The sentence, with a tick for a ticked box."""
        return "✅" + self.sentence if self.block.place.box else self.sentence

    @property
    def previous(self) -> str:
        return self._text[max(0, self._span.start - _NEIGHBOUR) : self._span.start]

    @property
    def next(self) -> str:
        """The rest of the block; for a line that ends in a colon, the block after it."""
        rest = self._text[self._span.end : self._span.end + _NEIGHBOUR]
        if rest or not self.sentence.endswith(":"):
            return rest
        return _lines([block.text for block in self._blocks[self._index + 1 : self._index + 2]])

    @property
    def near(self) -> str:
        labels = labels_of(self.labels)
        return "\n".join([self.sentence, labels["heading"], labels["column"], labels["row"]])


def _lines(texts: Sequence[str]) -> str:
    return "\n".join([folded(masked(text[-_NEIGHBOUR:])) for text in texts])
