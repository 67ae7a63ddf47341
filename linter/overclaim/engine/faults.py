"""From judged claims to faults, one for each claim."""

from collections.abc import Sequence
from typing import NamedTuple

from overclaim.model.claim import DetectedClaim, Lookup, PassageContext
from overclaim.model.document import Span
from overclaim.model.finding import NOTE_CONFIDENCE, CheckedClaim, Verdict
from overclaim.text.patterns import lazy
from overclaim.text.source_map import SourceMap

_BETWEEN_CLAIMS = lazy(r"[;,(]|\s(?:and|but|with|while|[—–-])\s")

Judged = tuple[DetectedClaim, Lookup | None]


class Fault(NamedTuple):
    """A claim that is unsupported or contradicted."""

    claim: DetectedClaim
    lookup: Lookup | None
    verdict: Verdict
    confidence: int


def faults_among(judged: Sequence[Judged], min_confidence: int) -> list[Fault]:
    """Of one sentence, the strongest first. Words that one rule finds backed are backed for all."""
    backed = [claim.span for claim, lookup in judged if lookup and lookup.verdict == "supported"]
    faults = []
    for claim, lookup in judged:
        if lookup is None:
            if not claim.rule.needs and not any(_overlap(claim.span, span) for span in backed):
                confidence = NOTE_CONFIDENCE if claim.is_minor else claim.confidence
                faults.append(Fault(claim, None, "unsupported", confidence))
        elif lookup.verdict == "unsupported" or lookup.verdict == "contradicted":
            confidence = claim.confidence if lookup.confidence is None else lookup.confidence
            faults.append(Fault(claim, lookup, lookup.verdict, confidence))
    faults = [fault for fault in faults if fault.confidence >= min_confidence]
    return sorted(faults, key=lambda fault: (fault.verdict != "contradicted", -fault.confidence))


def without_fault(
    judged: Sequence[Judged], faults: Sequence[Fault], context: PassageContext
) -> list[tuple[DetectedClaim, Lookup]]:
    """Of one sentence, each claim that is supported, and each firm one that the log cannot decide."""
    passage, least = context.passage, context.settings.min_confidence
    taken = [fault.claim.span for fault in faults]
    found = []
    for verdict in ("supported", "unknown") if passage.history and not passage.is_interim else ("supported",):
        for claim, lookup in judged:
            is_firm = verdict == "supported" or (claim.confidence >= least and not claim.group("loose"))
            is_new = not any(_overlap(claim.span, span) for span in taken)
            if lookup and lookup.verdict == verdict and is_firm and is_new:
                taken.append(claim.span)
                found.append((claim, lookup))
    return sorted(found, key=lambda pair: pair[0].span)


def undecided_among(judged: Sequence[Judged], context: PassageContext) -> list[CheckedClaim]:
    """The sentence, once, if it goes unchecked for lack of history."""
    for claim, lookup in judged:
        if lookup and lookup.gap:
            from overclaim.text.masking import mask_secrets

            source_map = SourceMap(context.prose.pieces(claim.block_index), context.passage.text)
            line = context.passage.locate(source_map.whole(claim.span).start).line
            return [
                CheckedClaim(
                    context.path,
                    line,
                    mask_secrets(claim.sentence, context.passage.text),
                    "unchecked",
                    reason=lookup.gap,
                )
            ]
    return []


def one_for_each_claim(faults: Sequence[Fault]) -> list[Fault]:
    """Matches are the same claim unless a comma, a conjunction or the like stands between them."""
    kept: list[Fault] = []
    for fault in faults:
        if not any(_is_same_claim(fault.claim, other.claim) or _repeats(fault, other) for other in kept):
            kept.append(fault)
    return sorted(kept, key=lambda fault: fault.claim.span)


def _repeats(fault: Fault, other: Fault) -> bool:
    """Whether it only doubts the sentence by the very run that contradicts it."""
    is_weaker = (fault.verdict, other.verdict) == ("unsupported", "contradicted")
    return is_weaker and bool(
        fault.lookup
        and other.lookup
        and fault.lookup.receipts
        and fault.lookup.receipts == other.lookup.receipts
    )


def _is_same_claim(one: DetectedClaim, other: DetectedClaim) -> bool:
    first, second = sorted((one.span, other.span))
    if _overlap(first, second) or (one.rule is other.rule and not one.rule.needs):
        return True
    return not _BETWEEN_CLAIMS().search(one.block.text, first.end, second.start)


def _overlap(one: Span, other: Span) -> bool:
    return one.start < other.end and other.start < one.end
