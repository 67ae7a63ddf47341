"""The parser's inline events to pieces, with its UTF-8 ranges turned into code points."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from overclaim.model.document import Span
from overclaim.model.prose import HARD_BREAK, SOFT_BREAK, Piece
from overclaim.read.html import CODE_TAGS, breaks_text, tag_name
from overclaim.read.pieces import text_pieces
from overclaim.text.patterns import lazy

Token = tuple[Any, Any]  # the parser's event, and its range in bytes

_SURROGATE = lazy("[\ud800-\udfff]")
_CONTINUATION_BYTES = bytes(range(0x80, 0xC0))
_STRIDE = 512  # bytes between remembered offsets
_OPENER_LENGTH = {"Emphasis": 1, "Strong": 2, "Link": 1}


class ParserInput:
    """Text that the parser can take, and the code-point offset of each of its bytes."""

    def __init__(self, text: str) -> None:
        try:
            self._data = text.encode()
        except UnicodeEncodeError:
            text = _SURROGATE().sub("\ufffd", text)
            self._data = text.encode()
        self.text = text
        self._is_ascii = len(self._data) == len(text)
        self._offsets = [0]

    def span(self, where: Mapping[str, int]) -> Span:
        if self._is_ascii:
            return Span(where["start"], where["end"])
        return Span(self._offset(where["start"]), self._offset(where["end"]))

    def _offset(self, byte: int) -> int:
        stride = byte // _STRIDE
        while (known := len(self._offsets)) <= stride:
            self._offsets.append(self._offsets[-1] + self._count((known - 1) * _STRIDE, known * _STRIDE))
        return self._offsets[stride] + self._count(stride * _STRIDE, byte)

    def _count(self, start: int, end: int) -> int:
        return len(self._data[start:end].translate(None, _CONTINUATION_BYTES))


def inline_pieces(tokens: Sequence[Token], source: ParserInput) -> Iterator[Piece]:
    rest = iter(tokens)
    done = 0
    for event, where in rest:
        start, end = source.span(where)
        if "Text" in event:
            if len(event["Text"]) == end - start:
                yield from text_pieces(event["Text"], start)
            else:  # an entity
                yield Piece("text", event["Text"].replace("`", "'"), start, end)
        elif event in ("SoftBreak", "HardBreak"):
            yield Piece("space", SOFT_BREAK if event == "SoftBreak" else HARD_BREAK, start, end)
        elif "End" in event:
            yield Piece("close", "", min(done, end), end)
        elif "Start" in event:
            tag = event["Start"]
            name = tag if isinstance(tag, str) else next(iter(tag))
            if name in _OPENER_LENGTH:
                end = start + _OPENER_LENGTH[name]
                yield Piece("open", "", start, end)
            else:  # an image's description and struck-out text assert nothing
                next(None for inner, at in rest if "End" in inner and at == where)
                yield _as_code("" if name == "Image" else source.text[start:end], start, end)
        elif "InlineHtml" in event:
            piece = _html_piece(tag_name(event["InlineHtml"]), start, end, rest, source)
            end = piece.end
            yield piece
        elif "FootnoteReference" in event:
            yield Piece("text", "", start, end)
        elif "InlineMath" in event and source.text[end : end + 1].isdigit():  # prices: $5/$25
            yield from text_pieces(source.text[start:end], start)
        else:  # code or maths
            yield _as_code(next(iter(event.values())), start, end)
        done = end


def _html_piece(name: str, start: int, end: int, rest: Iterator[Token], source: ParserInput) -> Piece:
    if name not in CODE_TAGS or f"</{name}>" not in source.text[end : end + 1000].partition("\n\n")[0]:
        return Piece("space", HARD_BREAK, start, end) if breaks_text(name) else Piece("text", "", start, end)
    content = ""
    for event, where in rest:
        end = source.span(where).end
        if "InlineHtml" in event and tag_name(event["InlineHtml"]) == f"/{name}":
            break
        content += event.get("Text", "") if isinstance(event, dict) else ""
    return _as_code(content, start, end)


def _as_code(content: str, start: int, end: int) -> Piece:
    return Piece("code", "`" + content.replace("`", "'") + "`" if content else "", start, end)
