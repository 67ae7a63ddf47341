"""Which lines of a text are new. Texts are compared, so a new encoding or line end changes nothing."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher


def lines_of(text: str) -> list[str]:
    """Split as findings count them."""
    return re.split(r"\r\n?|\n", text)


def new_lines(lines: Sequence[str], earlier: Sequence[Sequence[str]]) -> frozenset[int]:
    """The numbers, from 1, of the lines that come from none of the earlier versions."""
    new = {number for number, line in enumerate(lines, 1) if line.strip()}
    for old in earlier:
        new -= _kept(old, lines)
    return frozenset(new)


def _kept(old: Sequence[str], new: Sequence[str]) -> set[int]:
    # Most edits leave both ends alone, and the matcher is slow and careless with lines that repeat.
    head = _common_start(old, new)
    tail = _common_start(old[head:][::-1], new[head:][::-1])
    kept = {*range(1, head + 1), *range(len(new) - tail + 1, len(new) + 1)}
    matcher = SequenceMatcher(None, old[head : len(old) - tail], new[head : len(new) - tail])
    for _, start, size in matcher.get_matching_blocks():
        kept.update(range(head + start + 1, head + start + size + 1))
    return kept


def _common_start(one: Sequence[str], other: Sequence[str]) -> int:
    differing = (index for index, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1])
    return next(differing, min(len(one), len(other)))
