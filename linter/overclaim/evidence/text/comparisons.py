"""Two values that a document gives for one thing, as under the headings "Before" and "After"."""

from collections.abc import Iterator
from itertools import combinations

from overclaim.evidence.quantities import quantities_in
from overclaim.model.claim import DetectedClaim, PassageContext
from overclaim.model.prose import Block
from overclaim.text.patterns import lazy

_REACH = 40  # blocks on each side, across headings
_LONGEST = 200  # characters read of each
_MOST_VALUES = 3  # of one thing; among more, some pair gives any figure by chance
_LABELLED = lazy(r"^\W{0,4}([A-Za-z][^:\d]{1,40}): \W{0,3}(\d[\d,.]{0,12} ?[A-Za-zµ]{0,12})(?![%\d–-])")
_COUNTED = lazy(r"(?<![\w.,/–-])(\d[\d,]{0,8}) ([a-z]{3,20}s)\b")


def pairs_near(claim: DetectedClaim, context: PassageContext) -> Iterator[tuple[float, float]]:
    """The lower and the higher value."""
    values: dict[str, set[float]] = {}
    for block in context.prose.blocks[max(0, claim.block_index - _REACH) : claim.block_index + _REACH]:
        for thing, figure in _values_in(block):
            for quantity in quantities_in(figure)[:1]:
                values.setdefault(f"{thing.lower()} {quantity.dimension}", set()).add(quantity.value)
    for own in values.values():
        if len(own) <= _MOST_VALUES:
            yield from combinations(sorted(own - {0}), 2)


def _values_in(block: Block) -> Iterator[tuple[str, str]]:
    """A value is known by its label, or by the noun that it counts."""
    text = block.text[:_LONGEST]
    if labelled := _LABELLED().match(text):
        yield labelled[1], labelled[2]
    for count, noun in _COUNTED().findall(text):
        yield noun, count
