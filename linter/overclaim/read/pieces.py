"""Raw text to the pieces of a block, for every syntax."""

import re
from collections.abc import Iterator

from overclaim.model.prose import HARD_BREAK, SOFT_BREAK, Piece
from overclaim.text.patterns import lazy

# Stands, one for one, for source that is not prose and that the parser must not see.
FILLER = "\x01"
_NO_WIDTH = "\x02"  # after a filler, makes it stand for nothing rather than for a break

_GAP = lazy(
    rf"([ \t]*+(?>{FILLER}(?!{_NO_WIDTH})[ \t]*+)++)|([ \t]*+\r?\n[ \t\r\n]*+)|[ \t]{{2,}}|\t"
    rf"|({FILLER}{_NO_WIDTH}++)"
)
_COLOUR_CODE = lazy(r"\x1b\[[0-9;:]*+[mK]")
_CODE_SPAN = lazy(r"`[^`\n]{1,500}`")
_NOT_A_LINE_END = lazy(r"[^\r\n]")


def blanked(text: str, filler: str = " ") -> str:
    return _NOT_A_LINE_END().sub(filler, text)


def without_colours(text: str) -> str:
    """Output that was saved from a terminal has colour codes, which would run into its words."""
    return _COLOUR_CODE().sub(lambda code: FILLER.ljust(len(code[0]), _NO_WIDTH), text)


def text_pieces(text: str, start: int) -> Iterator[Piece]:
    """Pieces for source that reads as written. A run of white space becomes one character."""
    text = text.replace("`", "'")
    done = 0
    for gap in _GAP().finditer(text):
        if gap.start() > done:
            yield Piece("text", text[done : gap.start()], start + done, start + gap.start())
        span = start + gap.start(), start + gap.end()
        yield Piece("text", "", *span) if gap[3] else Piece("space", _spacing(gap), *span)
        done = gap.end()
    if done < len(text):
        yield Piece("text", text[done:], start + done, start + len(text))


def pieces_with_code(text: str, start: int) -> Iterator[Piece]:
    """As `text_pieces`, for source in which backticks still mark code."""
    done = 0
    for code in _CODE_SPAN().finditer(text):
        yield from text_pieces(text[done : code.start()], start + done)
        yield Piece("code", code[0], start + code.start(), start + code.end())
        done = code.end()
    yield from text_pieces(text[done:], start + done)


def _spacing(gap: re.Match[str]) -> str:
    return HARD_BREAK if gap[1] else SOFT_BREAK if gap[2] else " "
