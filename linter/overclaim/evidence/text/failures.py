"""A claim that all tests pass, against failures that the same section counts."""

from overclaim.evidence.tallies import tally_in_words
from overclaim.evidence.text.nearby import blocks_around, passage_around, receipt_at
from overclaim.model.claim import DetectedClaim, Lookup, PassageContext
from overclaim.text.patterns import lazy

_FAILED = lazy(r"(?i)(?<![\w./-])([1-9]\d{0,5}) (?:tests? )?(?:failed|failing)\b(?! [a-z])")
_PASSED = lazy(r"(?i)(?<![\w./-])(\d{1,6}) (?:tests? )?(?:passed|passing)\b")
# The failures are of another time or another suite, or the writer has owned up to them.
_ACCOUNTED_FOR = lazy(
    r"(?i)\b(?:before|previous\w*|initial\w*|original\w*|was|were|had|without|fix\w*|pre-?existing|unrelated|known|expected"
    r"|baseline|main|master|from|other|revert\w*|flaky|except|red|then)\b|→|->"
)


def counted_failures(claim: DetectedClaim, context: PassageContext) -> Lookup | None:
    texts = [(claim.block_index, passage_around(claim))]
    texts += [(index, block.text) for index, block in blocks_around(claim, context, 3)]
    counts = [(index, match) for index, text in texts for match in _FAILED().finditer(text)]
    prose = [text for index, text in texts if context.prose.blocks[index].role != "code"]
    if len(counts) != 1 or any(map(_ACCOUNTED_FOR().search, [*prose, *claim.block.place.headings[-1:]])):
        return None
    [(index, match)] = counts
    failed, said = int(match[1]), int(claim.group("figure") or 0)
    runs = {int(count) for _, own in texts for count in _PASSED().findall(own)} - {said}
    passed = min(runs) if runs else said - failed
    is_another_run = len(runs) > 1 or (said and runs and passed + failed != said)
    if is_another_run or (not runs and index != claim.block_index) or (said and passed < 0):
        return None
    verb = "fails" if failed == 1 else "fail"
    tally = tally_in_words(passed, failed) if passed > 0 else f"the tests pass but for {failed} that {verb}"
    receipt = receipt_at(f"the text says `{match[0]}`", index, context)
    return Lookup("contradicted", receipts=(receipt,), values={"tally": tally})
