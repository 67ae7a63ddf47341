"""A total against the parts that the text lists."""

import re
from collections.abc import Iterator

from overclaim.model.claim import DetectedClaim, Lookup, PassageContext
from overclaim.model.prose import Block
from overclaim.text.patterns import lazy

_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
# Such parts are some of the total, or overlap, and are not meant to come to it.
_NOT_A_PARTITION = lazy(
    r"(?i)\b(?:new|more|skipped|slow|flaky|fail\w*|ignored|pending|added|removed|of|with|in|per|each|including|total"
    r"|files?|suites?|lines?|assertions?|tests?|insertions?|deletions?|errors?|warnings?|x\w+|\w+ed|\w+ing)\b"
)
_NOT_SUMMED = lazy(
    r"(?i)\b(?:avg|average|mean|median|max|min|rate|score|unique|distinct|p\d\d|per|ms|time|id|year)\b|%"
)
_MOST_BLOCKS = 2000  # looked through for a list's entries


def wrong_total(claim: DetectedClaim, context: PassageContext) -> Lookup | None:
    said = claim.text.lower()
    if said not in _WORDS and not said.replace(",", "").isdecimal():
        return None
    total = _WORDS.index(said) + 1 if said in _WORDS else int(said.replace(",", ""))
    if "parts" in claim.groups:
        parts = claim.group("parts")
        right = None if _NOT_A_PARTITION().search(parts) else sum(map(int, re.findall(r"\d+", parts)))
    else:
        right = (
            _items_after(claim, context) if "items" in claim.groups else _column_sum(claim, context, total)
        )
    if right is None or right == total:
        return None
    shown = (
        _WORDS[right - 1] if said in _WORDS and 0 < right <= len(_WORDS) else f"{right:{',' * (',' in said)}}"
    )
    return Lookup("contradicted", message=f"The parts come to {right}, not {total}.", values={"right": shown})


def _items_after(claim: DetectedClaim, context: PassageContext) -> int | None:
    """Only a list of bare names can be counted: a longer item may hold two things, or a remark."""
    start = claim.block_index + 1
    following = (
        block for block in context.prose.blocks[start : start + _MOST_BLOCKS] if block.role != "link"
    )
    depth = len(claim.block.place.leads) + 1
    count = 0
    for block in following:
        if block.place.leads[depth - 1 : depth] != (claim.block.text,):
            return None if block.role == "code" or count < 2 else count
        if (
            block.role != "item"
            or len(block.place.leads) > depth
            or not re.fullmatch(r"`[^`*{ ]+`", block.text)
        ):
            return None
        count += 1
    return count if count >= 2 else None


def _column_sum(claim: DetectedClaim, context: PassageContext, total: int) -> int | None:
    place, column = claim.block.place, claim.block.column
    if claim.block.role != "cell" or _NOT_SUMMED().search(" ".join(place.header[column : column + 1])):
        return None
    values = []
    for block in (block for block in _cells_above(claim, context) if block.column == column):
        cell = block.text.replace(",", "")
        if "total" in block.place.row[0].lower() or not re.fullmatch(r"[0-9]{1,9}", cell):
            return None
        values.append(int(cell))
    # A total far from the sum is of something else: an average, a union, or rows that are not shown.
    is_a_sum = len(values) >= 3 and max(values) < total and 0.75 <= total / max(1, sum(values)) <= 1.25
    return sum(values) if is_a_sum else None


def _cells_above(claim: DetectedClaim, context: PassageContext) -> Iterator[Block]:
    place = claim.block.place
    for index in range(claim.block_index - 1, -1, -1):
        block = context.prose.blocks[index]
        if block.place.header is not place.header:
            return
        if block.role == "cell" and block.place.row is not place.row:
            yield block
