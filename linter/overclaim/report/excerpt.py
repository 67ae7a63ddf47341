"""A sentence cut into terminal rows, with the cells that its evidence covers."""

import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from overclaim.report.escaping import printable
from overclaim.text.phrases import shortened

_CONTEXT = 160  # code points kept on each side of the evidence, and at each end of a long one
_TAB = "    "


class Row(NamedTuple):
    text: str
    indent: int  # cells before the evidence
    carets: int  # cells of evidence


class _Glyph(NamedTuple):
    text: str
    cells: int
    is_marked: bool


def excerpt(sentence: str, start: int, end: int, width: int) -> list[Row]:
    """Rows of at most `width` cells. The evidence is `sentence[start:end]`."""
    if len(sentence) <= min(width, _CONTEXT) and sentence.isascii() and sentence.isprintable():  # most are
        evidence = sentence[start:end]
        indent = start + len(evidence) - len(evidence.lstrip()) if evidence.strip() else 0
        return [Row(sentence.rstrip(" "), indent, len(evidence.strip()))]
    lines: list[list[_Glyph]] = [[]]
    for text, is_marked in _window(sentence[:start], sentence[start:end], sentence[end:]):
        for char in text:
            if char == "\n":
                lines.append([])
            else:
                _append(lines[-1], char, is_marked)
    return [_row(glyphs) for line in lines for glyphs in _wrapped(line, width)]


def wrap(text: str, width: int) -> list[str]:
    """`text` as printable rows. It breaks only at spaces, so a path or a URL stays whole."""
    rows: list[str] = []
    used = width
    for word in text.split() if text.isprintable() else map(printable, text.split()):
        cells = len(word) if word.isascii() else sum(map(_cells, word))
        if rows and used + 1 + cells <= width:
            rows[-1] += " " + word
            used += 1 + cells
        else:
            rows.append(word)
            used = cells
    return rows


def _window(before: str, evidence: str, after: str) -> Iterator[tuple[str, bool]]:
    if len(before) > _CONTEXT:
        before = "…" + before[-_CONTEXT:]
    if len(after) > _CONTEXT:
        after = after[:_CONTEXT] + "…"
    if before.endswith("\r") and evidence.startswith("\n"):
        before = before[:-1]
    if evidence.endswith("\r") and after.startswith("\n"):
        evidence = evidence[:-1]
    for text, is_marked in ((before, False), (shortened(evidence, 2 * _CONTEXT), True), (after, False)):
        yield text.replace("\r\n", "\n").replace("\r", "\n"), is_marked


def _append(line: list[_Glyph], char: str, is_marked: bool) -> None:
    if " " <= char <= "~":
        line.append(_Glyph(char, 1, is_marked))
    elif (shown := _TAB if char == "\t" else printable(char)) != char:
        line.append(_Glyph(shown, len(shown), is_marked))
    elif line and _joins(line[-1], char):
        # U+FE0F asks for the emoji form, which is wide.
        cells = max(line[-1].cells, 2 if char == "\ufe0f" else 0)
        line[-1] = line[-1]._replace(text=line[-1].text + char, cells=cells)
    else:
        line.append(_Glyph(char, _cells(char), is_marked))


def _joins(previous: _Glyph, char: str) -> bool:
    is_skin_tone = "\U0001f3fb" <= char <= "\U0001f3ff"
    continues_emoji = previous.cells == 2 and (is_skin_tone or previous.text.endswith("\u200d"))
    return continues_emoji or _cells(char) == 0


def _cells(char: str) -> int:
    is_hangul_tail = "\u1160" <= char <= "\u11ff"
    if is_hangul_tail or (unicodedata.category(char) in ("Mn", "Me", "Cf") and char != "\xad"):
        return 0
    return 2 if unicodedata.east_asian_width(char) in ("W", "F") else 1


def _wrapped(line: list[_Glyph], width: int) -> Iterator[list[_Glyph]]:
    """Breaks after the last space that fits, or at the edge if there is none."""
    start = after_space = used = 0
    for index, glyph in enumerate(line):
        while used + glyph.cells > width and index > start and glyph.text != " ":
            cut = after_space if after_space > start else index
            yield line[start:cut]
            start, used = cut, sum(each.cells for each in line[cut:index])
        used += glyph.cells
        if glyph.text == " ":
            after_space = index + 1
    yield line[start:]


def _row(glyphs: list[_Glyph]) -> Row:
    text = "".join(glyph.text for glyph in glyphs).rstrip(" ")
    marked = [index for index, glyph in enumerate(glyphs) if glyph.is_marked and not glyph.text.isspace()]
    if not marked:
        return Row(text, 0, 0)
    cells = [glyph.cells for glyph in glyphs]
    return Row(text, sum(cells[: marked[0]]), sum(cells[marked[0] : marked[-1] + 1]))
