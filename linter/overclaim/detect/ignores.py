"""`<!-- overclaim: ignore RULE -- reason -->`, with `off`, `on` and `ignore-file`."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from overclaim.model.claim import PassageContext
from overclaim.model.document import Span
from overclaim.model.prose import Comment, Prose
from overclaim.text.patterns import lazy

_DIRECTIVE = lazy(r"(?s)\s*overclaim:\s*([\w-]*)(.*?)(?:(?:^|\s)--(?:\s.*)?)?\Z")
_LINE_END = lazy(r"\r\n?|\n")
_MARGIN = lazy(r"[ \t\r\n>*+-]*+")
ACTIONS = ("ignore", "off", "on", "ignore-file")


class Directive(NamedTuple):
    action: str
    names: tuple[str, ...]  # rules and categories; empty for all
    comment: Span
    reach: Span


class IgnoreComments:
    def __init__(self, context: PassageContext) -> None:
        # A log cannot silence its own findings.
        is_heeded = context.prose.comments and context.input != "log"
        self._directives = list(_directives(context.prose, context.passage.text)) if is_heeded else []
        self._used: set[tuple[Span, str]] = set()
        self._waiting = sorted(self._directives, key=lambda directive: -directive.reach.start)
        self._unspent: dict[str, list[Directive]] = {}  # by name: those begun that have hidden nothing yet
        self._ends: dict[str, int] = {}  # by name: how far those begun reach

    def __bool__(self) -> bool:
        return bool(self._directives)

    def hides(self, rule: str, category: str, sentence: Span) -> bool:
        """Call it for sentences in the order of the text."""
        while self._waiting and self._waiting[-1].reach.start < sentence.end:
            directive = self._waiting.pop()
            for name in directive.names or ("",):
                self._unspent.setdefault(name, []).append(directive)
                self._ends[name] = max(self._ends.get(name, 0), directive.reach.end)
        names = (rule, category, "")
        self._used.update(
            (directive.comment, name)
            for name in names
            for directive in self._unspent.pop(name, ())
            if directive.reach.end > sentence.start
        )
        return any(self._ends.get(name, 0) > sentence.start for name in names)

    def unused(self) -> Iterator[tuple[Directive, list[str]]]:
        """Each directive that hid nothing, with the names that did not; [""] if it has none."""
        for directive in self._directives:
            idle = [name for name in directive.names or ("",) if (directive.comment, name) not in self._used]
            if idle and directive.action != "on":
                yield directive, idle


def _directives(prose: Prose, text: str) -> Iterator[Directive]:
    parsed = [
        (comment, match) for comment in prose.comments if (match := _DIRECTIVE().match(comment.text[:2000]))
    ]
    extents = _extents(prose) if any(match[1] == "ignore" for _, match in parsed) else []
    lines = [0, *(end.end() for end in _LINE_END().finditer(text)), len(text) + 1] if extents else []
    switched_on: dict[str, int] = {}  # where the next `on` stands, by name
    found = []
    for comment, match in reversed(parsed):
        action, names = match[1], tuple(match[2].replace(",", " ").split())
        reach = Span(0, len(text) if action == "ignore-file" else 0)
        if action == "ignore" and extents:
            reach = _line_or_next_block(comment, text, lines, extents)
        elif action == "on":
            switched_on.update(dict.fromkeys(names or ("",), comment.span.start))
        elif action == "off":
            ends = [switched_on.get(name, len(text)) for name in ("", *names)]
            reach = Span(comment.span.end, min(ends))
        found.append(Directive(action, names, comment.span, reach))
    return reversed(found)


def _extents(prose: Prose) -> list[Span]:
    """Where each block's text lies, with the cells of a table and the items of a list as one."""
    extents = []
    for index, block in enumerate(prose.blocks):
        pieces = [piece for piece in prose.pieces(index) if piece.text.strip()]
        if pieces and block.role != "link":
            extents.append((block.role, Span(pieces[0].start, pieces[-1].end)))
    reaches: list[Span] = []
    for position in reversed(range(len(extents))):
        role, (start, end) = extents[position]
        goes_on = reaches and role in ("cell", "item") and extents[position + 1][0] == role
        reaches.append(Span(start, reaches[-1].end if goes_on else end))
    return reaches[::-1]


def _line_or_next_block(comment: Comment, text: str, lines: list[int], extents: list[Span]) -> Span:
    """`lines` holds where each line starts, and where one after the last would."""
    start = lines[bisect_right(lines, comment.span.start) - 1]
    end = lines[bisect_right(lines, comment.span.end)] - 1
    is_blank = _MARGIN().fullmatch
    if not (is_blank(text, start, comment.span.start) and is_blank(text, comment.span.end, end)):
        return Span(start, end)
    following = bisect_left(extents, (comment.span.end,))
    if following == len(extents):
        return Span(0, 0)
    reach = extents[following]
    if start < comment.span.start:  # indented, so inside a list: it means one item
        return Span(
            reach.start,
            min(reach.end, extents[following + 1].start) if following + 1 < len(extents) else reach.end,
        )
    return reach
