"""Markdown to blocks. This module and `markdown_inline` are all that know the parser."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

import pyromark

from overclaim.model.document import Span
from overclaim.model.errors import InputError
from overclaim.model.prose import HARD_BREAK, SOFT_BREAK, Block, BlockPlace, Comment, Piece, Prose, Role
from overclaim.read.html import html_pieces
from overclaim.read.markdown_inline import ParserInput, Token, inline_pieces
from overclaim.read.pieces import FILLER, blanked
from overclaim.text.patterns import lazy

# Not the parser's front-matter option, which swallows `---` blocks in the middle of a document.
_OPTIONS = (
    pyromark.Options.ENABLE_TABLES
    | pyromark.Options.ENABLE_FOOTNOTES
    | pyromark.Options.ENABLE_STRIKETHROUGH
    | pyromark.Options.ENABLE_TASKLISTS
    | pyromark.Options.ENABLE_MATH
    | pyromark.Options.ENABLE_GFM
)
_FRONT_MATTER = lazy(
    r"(?s)(---|\+\+\+)[ \t]*\r?\n(?=\s*+(?:#|[\w\"'$. -]+[:=])).*?\n(?:\1|\.\.\.)[ \t]*(?=\r?\n|\Z)"
)
_INLINE_TAGS = frozenset({"Strong", "Emphasis", "Link", "Image", "Strikethrough"})
_LEAF_TAGS = frozenset({"Paragraph", "Heading", "TableCell"})
_ROLES: dict[str, Role] = {"Heading": "heading", "TableCell": "cell"}
_new = tuple.__new__  # builds a named tuple in half the time of its constructor
MAX_EVENTS = 1_000_000  # each may be held, at about 600 bytes; a megabyte of real Markdown has 50,000
_DEEPEST_LEAD = 8  # parent items kept; deeper nesting adds no meaning, only time


def without_front_matter(text: str) -> str:
    matter = _FRONT_MATTER().match(text) if text.startswith(("---", "+++")) else None
    return blanked(matter[0]) + text[matter.end() :] if matter else text


def read_markdown(text: str) -> Prose:
    reader = _Reader(ParserInput(without_front_matter(text)))
    reader.read()
    return Prose(reader.blocks, reader.pieces, reader.comments)


def _events(text: str) -> Iterator[Token]:
    events: Iterator[Token] = iter(pyromark.events_with_range(text, options=_OPTIONS))

    def refuse_more() -> Iterator[Token]:
        if next(events, None):
            raise InputError(f"too much markup: the limit is {MAX_EVENTS:,} tags and runs of text; split it")
        yield from ()

    return chain(islice(events, MAX_EVENTS), refuse_more())


class _Replay:
    """Parses a text again, as far as a block that needs its pieces. Few do, and events are dear to hold."""

    def __init__(self, text: str) -> None:
        self._text, self._done = text, 0
        self._events: Iterator[Token] | None = None
        self._held: list[Token] = []

    def tokens(self, numbers: range) -> list[Token]:
        if numbers.start < self._done and not self._held:  # so that going back and forth stays linear
            self._held = list(_events(self._text))
        if self._held:
            return self._held[numbers.start : numbers.stop]
        self._events = self._events or _events(self._text)
        passed, self._done = numbers.start - self._done, numbers.stop
        return list(islice(self._events, passed, passed + len(numbers)))


class _Reader:
    """Gathers each block's text in one pass. Its pieces are worked out only when asked for."""

    def __init__(self, source: ParserInput) -> None:
        self.source = source
        self.blocks: list[Block] = []
        self.comments: list[Comment] = []
        # For each block its pieces, or what they are made from: its events' numbers, or for code its bytes.
        self.origins: list[tuple[Piece, ...] | range | dict[str, int]] = []
        self.replay = _Replay(source.text)
        self.links: list[Token] = []  # of the block being read
        self.titles: tuple[str, ...] = ()  # of the open headings
        self.levels: list[str] = []  # of the same
        self.place = BlockPlace()
        self.outer_places: list[BlockPlace] = []
        self.quotes: list[bool] = []  # for each open block quote, whether it is a real quotation
        self.item_depth = 0
        self.lead = ""  # the last text at this depth, if a list or table after it depends on it
        self.row: list[str] = []

    def pieces(self, index: int) -> tuple[Piece, ...]:
        origin = self.origins[index]
        if isinstance(origin, range):
            origin = self.origins[index] = tuple(inline_pieces(self.replay.tokens(origin), self.source))
        elif isinstance(origin, dict):
            origin = (Piece("code", self.blocks[index].text, *self.source.span(origin)),)
        return origin

    def read(self) -> None:  # noqa: C901
        # The hot loop of the whole program. The commonest events come first, and cost no call.
        events = enumerate(_events(self.source.text))
        add, outer_places = self.add, self.outer_places
        tokens: list[Token] = []
        text, is_plain = "", True
        for at, token in events:
            event = token[0]
            if "Text" in event:
                run = event["Text"]
                text += run
                if "`" in run:
                    is_plain = False
            elif "Start" in event:
                tag = event["Start"]
                if type(tag) is dict:
                    [tag] = tag
                if tag not in _INLINE_TAGS:
                    if tokens:
                        add(text, tokens, at, is_plain)
                        text, tokens, is_plain = "", [], True
                    if tag == "Item":
                        outer_places.append(self.place)
                        self.item_depth += 1
                        self.lead = ""
                    elif tag not in _LEAF_TAGS:
                        self.start(tag, token, events)
                    continue
                if tag != "Strong" and tag != "Emphasis":
                    is_plain = is_plain and tag == "Link"
                    self.links += [token] if tag != "Strikethrough" else []
            elif "End" in event:
                tag = event["End"]
                if type(tag) is dict:
                    [tag] = tag
                if tag not in _INLINE_TAGS:
                    if tokens or tag == "TableCell":
                        add(text, tokens, at, is_plain, _ROLES.get(tag))
                    if tag == "Item":
                        self.place = outer_places.pop()
                        self.item_depth -= 1
                    elif tag != "Paragraph" and tag != "TableCell":
                        self.end(tag, event, text)
                    text, tokens, is_plain = "", [], True
                    continue
            elif "Code" in event:
                text += "`" + event["Code"].replace("`", "'") + "`"
            elif event == "SoftBreak":
                text += SOFT_BREAK
            elif event == "HardBreak":
                text += HARD_BREAK
            elif event == "Rule":
                self.lead = ""
                is_plain = is_plain and not tokens  # its events' numbers would have a gap
                continue
            elif "TaskListMarker" in event:
                self.place = _new(BlockPlace, (*self.place[:2], event["TaskListMarker"], (), ()))
                continue
            else:
                is_plain = False
                self.note_comment(token)
            tokens.append(token)

    def add(self, text: str, tokens: list[Token], end: int, is_plain: bool, role: Role | None = None) -> None:
        origin: range | tuple[Piece, ...] = range(end - len(tokens), end)
        if not is_plain or "  " in text or "\t" in text or FILLER in text:
            origin = tuple(inline_pieces(tokens, self.source))
            text = "".join([piece.text for piece in origin])
        column = 0
        if role is None:
            role = "item" if self.item_depth else "paragraph"
            self.lead = text
        elif role == "cell":
            column = len(self.row)
            self.row.append(text)
        if self.quotes and any(self.quotes):
            role = "quote"
        self.blocks.append(_new(Block, (text, role, self.place, column)))
        self.origins.append(origin)
        if self.links:
            self.add_links(role)

    def add_links(self, role: Role) -> None:
        for event, where in self.links:
            if role != "quote":
                [link] = event["Start"].values()
                self.add_whole(link["dest_url"], "link", where)
        self.links.clear()

    def add_whole(self, text: str, role: Role, where: dict[str, int]) -> None:
        self.blocks.append(_new(Block, (text, role, self.place, 0)))
        self.origins.append(where)

    def start(self, tag: str, token: Token, events: Iterator[tuple[int, Token]]) -> None:
        place = self.place
        if tag == "List" or tag == "Table":
            self.outer_places.append(place)
            if self.lead and (self.item_depth or _introduces(self.lead)):
                leads = (*place.leads[-_DEEPEST_LEAD:], self.lead)
                self.place = _new(BlockPlace, (place.headings, leads, place.box, (), ()))
        elif tag == "TableRow" or tag == "TableHead":
            self.row = []
            self.place = _new(BlockPlace, (*place[:4], self.row))
        elif tag == "BlockQuote":
            self.quotes.append(token[0]["Start"][tag] is None)  # an alert is the author's own voice
        elif tag == "CodeBlock":
            self.read_code(events)
        elif tag == "HtmlBlock":
            self.read_html(self.source.span(token[1]), events)

    def end(self, tag: str, event: Any, text: str) -> None:
        if tag == "Heading":
            level, levels, place = event["End"][tag], self.levels, self.place
            while levels and levels[-1] >= level:
                levels.pop()
            self.titles = (*self.titles[: len(levels)], text)
            levels.append(level)
            self.place = _new(BlockPlace, (self.titles, place.leads, place.box, (), ()))
            self.lead = ""
        elif tag == "List" or tag == "Table":
            self.place = self.outer_places.pop()
            self.lead = ""
        elif tag == "TableHead":
            self.place = _new(BlockPlace, (*self.place[:3], self.row, self.place.row))
        elif tag == "BlockQuote":
            self.quotes.pop()

    def read_code(self, events: Iterator[tuple[int, Token]]) -> None:
        lines: list[str] = []
        for _, (event, where) in events:
            if "Text" not in event:
                self.add_whole("".join(lines), "code", where)
                return
            lines.append(event["Text"])

    def read_html(self, span: Span, events: Iterator[tuple[int, Token]]) -> None:
        while "End" not in next(events)[1][0]:
            pass
        pieces = tuple(html_pieces(self.source.text[span.start : span.end], span.start, self.comments))
        text = "".join([piece.text for piece in pieces])
        if text.strip():
            self.blocks.append(Block(text, "quote" if any(self.quotes) else "paragraph", self.place))
            self.origins.append(pieces)

    def note_comment(self, token: Token) -> None:
        html = token[0].get("InlineHtml", "")
        if html.startswith("<!--"):
            self.comments.append(Comment(html[4:-3], self.source.span(token[1])))


def _introduces(paragraph: str) -> bool:
    """A line that ends in a colon does, and so does a short label set in place of a heading."""
    return paragraph.endswith(":") or (len(paragraph) < 50 and not paragraph.endswith("."))
