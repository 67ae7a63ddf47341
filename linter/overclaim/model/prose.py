"""A passage as its reader sees it: blocks of text, each with a way back to the source."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from overclaim.model.document import Span

# In a block's text a wrapped line ends in SOFT_BREAK, and a forced break is HARD_BREAK.
SOFT_BREAK = "\n"
HARD_BREAK = "\x1e"

Role = Literal["paragraph", "heading", "item", "cell", "quote", "code", "link"]


class Piece(NamedTuple):
    """A stretch of a block's text and its source. `open` and `close` are markup, with no text."""

    kind: Literal["text", "code", "space", "open", "close"]
    text: str
    start: int
    end: int


class BlockPlace(NamedTuple):
    """What stands above a block, and so colours its meaning."""

    headings: tuple[str, ...] = ()  # outermost first
    leads: tuple[str, ...] = ()  # the line that introduces the list or table, then the parent items
    box: bool | None = None  # the task box of this item or a parent: ticked, unticked or none
    header: Sequence[str] = ()  # of a table
    row: Sequence[str] = ()


class Block(NamedTuple):
    """Markup is gone from `text`, but for one backtick on each side of a code span.

    The text of a `link` is its destination; it comes just after the block that holds it.
    """

    text: str
    role: Role
    place: BlockPlace
    column: int = 0  # of a cell


class Comment(NamedTuple):
    text: str
    span: Span


class Prose(NamedTuple):
    blocks: Sequence[Block]
    pieces: Callable[[int], Sequence[Piece]]  # by the block's index; their texts join to its text
    comments: Sequence[Comment] = ()
