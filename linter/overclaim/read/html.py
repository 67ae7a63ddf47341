"""The prose and the comments in a block of raw HTML."""

from collections.abc import Iterator

from overclaim.model.document import Span
from overclaim.model.prose import HARD_BREAK, Comment, Piece
from overclaim.read.pieces import pieces_with_code
from overclaim.text.patterns import lazy

CODE_TAGS = frozenset({"code", "kbd", "samp", "tt", "var", "del", "s", "q"})  # not asserted
_INLINE_TAGS = frozenset({"a", "b", "strong", "i", "em", "u", "span", "mark", "small", "sub", "sup", "ins"})
_HIDDEN_TAGS = "|".join([*sorted(CODE_TAGS), "pre", "script", "style", "textarea", "blockquote", "svg"])

_TOKEN = lazy(
    rf"""(?isx)
      <!--(?P<comment>.*?)(?:-->|\Z)
    | <(?P<hidden>{_HIDDEN_TAGS})(?=[\s>]) .*? (?:</(?P=hidden)>|\Z)
    | </?(?P<tag>[a-z][\w-]*+)(?>"[^"<]*+"|[^<>])*+> | <[!?][^<>]*+>
    | (?P<entity>&\#?\w{{1,10}};)
    | \*\* | (?<=\n)[ \t]*+[-*+][ ]
    """
)
_TAG_NAME = lazy(r"<(/?[\w-]+)")


def tag_name(tag: str) -> str:
    """`br` for `<BR/>`, `/code` for `</code>`; empty for a comment."""
    match = _TAG_NAME().match(tag)
    return match[1].lower() if match else ""


def breaks_text(name: str) -> bool:
    return name in ("br", "p", "/p", "li", "/li", "hr", "/summary", "/div")


def html_pieces(source: str, start: int, comments: list[Comment]) -> Iterator[Piece]:
    done = 0
    for token in _TOKEN().finditer(source):
        yield from pieces_with_code(source[done : token.start()], start + done)
        span = Span(start + token.start(), start + token.end())
        done = token.end()
        if token["comment"] is not None:
            comments.append(Comment(token["comment"], span))
        if token["entity"]:
            from html import unescape

            yield Piece("text", unescape(token[0]).replace("`", "'"), *span)
        elif (token["hidden"] or "").lower() in CODE_TAGS:
            yield Piece(
                "code", "`" + token[0].partition(">")[2].rpartition("<")[0].replace("`", "'") + "`", *span
            )
        elif token[0] != "**" and (token["tag"] or "").lower() not in _INLINE_TAGS:
            yield Piece("space", HARD_BREAK, *span)
    yield from pieces_with_code(source[done:], start + done)
