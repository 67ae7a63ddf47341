"""Plain text: paragraphs, bullets and fenced output, with no other markup."""

from collections.abc import Iterator

from overclaim.model.document import Span
from overclaim.model.prose import Block, BlockPlace, Comment, Piece, Prose, Role
from overclaim.read.pieces import pieces_with_code
from overclaim.text.patterns import lazy

_LINE = lazy(
    r"(?m)^[ \t]*+(?:(?P<fence>```|~~~)|(?P<quote>>)|(?P<item>(?:[-*+•]|\d{1,3}[.)])[ \t]++)"
    r"(?:\[(?P<box>[ xX])\][ \t]++)?|(?P<comment><!--(?=.*-->)))?(?P<text>[^\r\n]*)"
)


def read_plain(text: str) -> Prose:
    blocks: list[Block] = []
    pieces: list[list[Piece]] = []
    comments: list[Comment] = []
    lead: tuple[str, ...] = ()
    for role, box, (start, end) in _paragraphs(text, comments):
        source = text[start:end].rstrip()
        own = [Piece("code", source, start, end)] if role == "code" else [*pieces_with_code(source, start)]
        block = Block(
            "".join(piece.text for piece in own), role, BlockPlace((), lead if role == "item" else (), box)
        )
        if role == "paragraph":
            lead = (block.text,) if block.text.endswith(":") else ()
        blocks.append(block)
        pieces.append(own)
    return Prose(blocks, pieces.__getitem__, comments)


def _paragraphs(text: str, comments: list[Comment]) -> Iterator[tuple[Role, bool | None, Span]]:
    role: Role | None = None
    box, start, end = None, 0, 0
    for line in _LINE().finditer(text):
        goes_on = (
            not line["fence"]
            if role == "code"
            else line["text"] and line.start("text") == _indent(line[0]) + line.start()
        )
        if role and goes_on:
            end = line.end()
            continue
        if role:
            yield role, box, Span(start, end)
        box = line["box"] != " " if line["box"] else None
        start, end = line.span("text")
        if line["fence"]:
            role = None if role == "code" else "code"
        elif line["comment"]:
            role = None
            comments.append(Comment(line["text"].partition("-->")[0], Span(*line.span())))
        else:
            role = (
                "quote"
                if line["quote"]
                else "item"
                if line["item"]
                else "paragraph"
                if line["text"]
                else None
            )
    if role:
        yield role, box, Span(start, end)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" \t"))
