"""The text that stands close enough to a claim to be about it."""

from collections.abc import Iterator
from itertools import takewhile

from overclaim.model.claim import DetectedClaim, PassageContext
from overclaim.model.finding import Receipt
from overclaim.model.prose import Block

_REACH = 400  # characters on each side of a sentence
_LONGEST_BLOCK = 4000  # characters read of any other block


def passage_around(claim: DetectedClaim) -> str:
    """The sentence with its neighbours; for a cell, its row."""
    if claim.block.role == "cell":
        return " | ".join([cell[:_REACH] for cell in claim.block.place.row[:20]])
    start, end = claim.sentence_span
    return claim.block.text[max(0, start - _REACH) : end + _REACH]


def blocks_around(claim: DetectedClaim, context: PassageContext, reach: int) -> Iterator[tuple[int, Block]]:
    """Up to `reach` blocks on each side with their indexes, as far as the claim's section goes."""
    blocks, at = context.prose.blocks, claim.block_index
    for indexes in (
        range(at + 1, min(len(blocks), at + reach + 1)),
        range(at - 1, max(-1, at - reach - 1), -1),
    ):
        for index in takewhile(lambda index: blocks[index].role != "heading", indexes):
            block = blocks[index]
            is_long = len(block.text) > _LONGEST_BLOCK
            yield index, block._replace(text=block.text[-_LONGEST_BLOCK:]) if is_long else block
        if claim.block.role == "heading":
            return


def code_around(claim: DetectedClaim, context: PassageContext, reach: int) -> str:
    return "\n".join(
        [block.text for _, block in blocks_around(claim, context, reach) if block.role == "code"]
    )


def links_of(claim: DetectedClaim, context: PassageContext) -> list[str]:
    """The destinations of the links in the claim's block."""
    following = context.prose.blocks[claim.block_index + 1 : claim.block_index + 9]
    return [block.text for block in takewhile(lambda block: block.role == "link", following)]


def receipt_at(message: str, index: int, context: PassageContext) -> Receipt:
    """Points at the start of a block."""
    pieces = context.prose.pieces(index)
    return Receipt(message, context.path, context.passage.locate(pieces[0].start if pieces else 0).line)
