"""Fits a rewrite to the place of its sentence: the width of a paragraph, a list's margin, a table's cell."""

from overclaim.fix.blanks import CODE_SPAN
from overclaim.fix.edit.edits import Edit
from overclaim.fix.edit.layout import Layout
from overclaim.model.document import Span
from overclaim.text.patterns import lazy

_NARROWEST = 72  # characters; also the custom for the body of a commit message
_WIDEST = 120  # a paragraph with a longer line was not wrapped to a width
_NEARBY = 1000  # characters of a huge paragraph, on each side, that tell how it is wrapped

# Code, links and tags hold spaces that must not become line breaks. The repeat is not possessive,
# as `re` then garbles the group inside it.
_WORD = lazy(
    rf"(?:{CODE_SPAN}|\[[^\]\r\n]{{0,300}}\]\([^)\r\n]{{0,1000}}\)|<[^<>\r\n]{{1,1000}}>|[^ \t\r\n])+"
)
_MARGIN = lazy(r"(?>[ \t>]|[-*+•](?=[ \t])|\d{1,9}[.)](?=[ \t]))*+")
_NEXT_MARGIN = lazy(r"(?:\r\n?|\n)([ \t>]*+)")
_BREAK_IN_A_SENTENCE = lazy(r"[\w,`](?:\r\n?|\n)[ \t>]*+[a-z]")
_MARKER = lazy(r"[^\s>]")
_BARE_PIPE = lazy(r"(?<!\\)\|")


def fitted(rewrite: str, sentence: Span, layout: Layout) -> Edit:
    """The edit replaces the sentence and nothing else, so the lines around it keep their breaks."""
    words = [match[0] for match in _WORD().finditer(rewrite)]
    if not words:
        return _deletion(sentence, layout)
    role, block = layout.block_at(sentence.start)
    if role == "cell":
        return Edit(*sentence, _BARE_PIPE().sub(r"\\|", " ".join(words)))
    is_flowing = role != "heading" and sentence.start < block.end
    if not is_flowing or not (width := _width(sentence, block, layout)):
        return Edit(*sentence, " ".join(words))
    return Edit(*sentence, _wrapped(_units(words), width, sentence, layout))


def on_one_line(sentence: str) -> str:
    """Without the breaks and margins of its wrapped lines."""
    return _NEXT_MARGIN().sub(" ", sentence)


def _width(sentence: Span, block: Span, layout: Layout) -> int | None:
    """None where lines are not wrapped."""
    is_commit = layout.syntax in ("commit-msg", "commit-editor")
    if is_commit and layout.line_number(sentence.start) == 1:
        return None
    near = Span(max(block.start, sentence.start - _NEARBY), min(block.end, sentence.end + _NEARBY))
    longest = max(end - start for start, end in layout.lines_of(near))
    is_wrapped = (
        (is_commit and longest <= _NARROWEST)
        or _NEXT_MARGIN().search(layout.text, *sentence)
        or _BREAK_IN_A_SENTENCE().search(layout.text, *near)
    )
    return max(longest, _NARROWEST) if is_wrapped and longest <= _WIDEST else None


def _units(words: list[str]) -> list[str]:
    """A line breaks only before a small letter, which can open neither a block nor a sentence."""
    units = words[:1]
    for word in words[1:]:
        if word[0].islower() and not word.startswith(("import", "export")):  # MDX would run these
            units.append(word)
        else:
            units[-1] += " " + word
    return units


def _wrapped(units: list[str], width: int, sentence: Span, layout: Layout) -> str:
    first, last = layout.line_at(sentence.start), layout.line_at(sentence.end)
    margin = _margin(sentence, layout)
    pieces = [units[0]]
    column = sentence.start - first.start + len(units[0])
    for number, unit in enumerate(units[1:], start=2):
        trailing = last.end - sentence.end if number == len(units) else 0
        if column + 1 + len(unit) + trailing > width:
            pieces += layout.line_end_near(sentence.start), margin, unit
            column = len(margin) + len(unit)
        else:
            pieces += " ", unit
            column += 1 + len(unit)
    return "".join(pieces)


def _margin(sentence: Span, layout: Layout) -> str:
    """What opens a further line of the block: `> ` in a quote, and spaces under a list's marker."""
    if own := _NEXT_MARGIN().search(layout.text, *sentence):
        return own[1]
    opening = _MARGIN().match(layout.text, layout.line_at(sentence.start).start, sentence.start)
    return _MARKER().sub(" ", opening[0]) if opening else ""


def _deletion(span: Span, layout: Layout) -> Edit:
    """It takes the spaces before it, or its line if it stands alone."""
    first, last = layout.line_at(span.start), layout.line_at(span.end)
    before, after = layout.text[first.start : span.start], layout.text[span.end : last.end]
    if not (before + after).strip(" \t>"):
        return Edit(first.start, min(last.end + len(layout.line_end_near(span.end)), len(layout.text)), "")
    if before.strip(" \t>-*+"):
        return Edit(first.start + len(before.rstrip(" \t")), span.end, "")
    return Edit(span.start, last.end - len(after.lstrip(" \t")), "")
