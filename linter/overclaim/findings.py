"""From judged claims to findings: one for each claim, placed in the source, with its rewrite."""

from _blake2 import blake2b  # hashlib's own, without the 4 ms that loading OpenSSL takes
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from overclaim.model.claim import Claim, Lookup, Scene
from overclaim.model.document import Span
from overclaim.model.finding import CheckedClaim, Finding, Receipt, Rewrite, Sentence, Verdict, severity_of
from overclaim.model.rule import Rule
from overclaim.text.patterns import lazy
from overclaim.text.source_map import SourceMap

_BETWEEN_CLAIMS = lazy(r"[;,(]|\s(?:and|but|with|while|[—–-])\s")


class Fault(NamedTuple):
    """A claim that is unsupported or contradicted."""

    claim: Claim
    lookup: Lookup | None
    verdict: Verdict
    confidence: int


def faults_among(judged: Sequence[tuple[Claim, Lookup | None]], min_confidence: int) -> list[Fault]:
    """Of one sentence, the strongest first. Words that one rule finds backed are backed for all."""
    backed = [claim.span for claim, lookup in judged if lookup and lookup.verdict == "supported"]
    faults = []
    for claim, lookup in judged:
        if lookup is None:
            if not claim.rule.needs and not any(_overlap(claim.span, span) for span in backed):
                faults.append(Fault(claim, None, "unsupported", claim.confidence))
        elif lookup.verdict == "unsupported" or lookup.verdict == "contradicted":
            confidence = claim.confidence if lookup.confidence is None else lookup.confidence
            faults.append(Fault(claim, lookup, lookup.verdict, confidence))
    faults = [fault for fault in faults if fault.confidence >= min_confidence]
    return sorted(faults, key=lambda fault: (fault.verdict != "contradicted", -fault.confidence))


def undecided_among(judged: Sequence[tuple[Claim, Lookup | None]], scene: Scene) -> list[CheckedClaim]:
    """The sentence, once, if it goes unchecked for lack of history."""
    for claim, lookup in judged:
        if lookup and lookup.gap:
            from overclaim.masking import mask_secrets

            source_map = SourceMap(scene.prose.pieces(claim.block_index), scene.passage.text)
            line = scene.passage.locate(source_map.whole(claim.span).start).line
            return [
                CheckedClaim(
                    scene.path,
                    line,
                    mask_secrets(claim.sentence, scene.passage.text),
                    "unchecked",
                    reason=lookup.gap,
                )
            ]
    return []


def one_for_each_claim(faults: Sequence[Fault]) -> list[Fault]:
    """Matches are the same claim unless a comma, a conjunction or the like stands between them."""
    kept: list[Fault] = []
    for fault in faults:
        if not any(_is_same_claim(fault.claim, other.claim) for other in kept):
            kept.append(fault)
    return sorted(kept, key=lambda fault: fault.claim.span)


def _is_same_claim(one: Claim, other: Claim) -> bool:
    first, second = sorted((one.span, other.span))
    if _overlap(first, second) or (one.rule is other.rule and not one.rule.needs):
        return True
    return not _BETWEEN_CLAIMS().search(one.block.text, first.end, second.start)


def _overlap(one: Span, other: Span) -> bool:
    return one.start < other.end and other.start < one.end


class Draft(NamedTuple):
    """A finding that has yet to be placed. Spans count in the passage."""

    rule: Rule
    verdict: Verdict
    confidence: int
    message: str
    evidence: Span
    sentence: Span
    rewrite: Rewrite
    related: tuple[Receipt, ...] = ()


def placed(draft: Draft, scene: Scene) -> Finding:
    text, locate = scene.passage.text, scene.passage.locate
    evidence, sentence = draft.evidence, draft.sentence
    original = text[sentence.start : sentence.end]
    return Finding(
        path=scene.path,
        rule=draft.rule.id,
        kind=draft.rule.category,
        verdict=draft.verdict,
        severity=severity_of(draft.verdict, draft.confidence),
        confidence=draft.confidence,
        message=draft.message,
        evidence=text[evidence.start : evidence.end],
        offset=evidence.start,
        start=locate(evidence.start),
        end=locate(evidence.end),
        sentence=Sentence(original, sentence.start, locate(sentence.start), locate(sentence.end)),
        rewrite=draft.rewrite,
        fingerprint=_fingerprint(draft.rule.id, original, scene),
        related=draft.related,
        part=scene.passage.part,
    )


def _fingerprint(rule: str, sentence: str, scene: Scene) -> str:
    """Rewrapping or moving a sentence keeps it. Repeats in one document are numbered."""
    content = f"{rule}\0{' '.join(sentence.split())}"
    seen: Counter[str] = scene.once("fingerprints", Counter)
    seen[content] += 1
    return blake2b(f"{content}\0{seen[content]}".encode("utf-8", "replace"), digest_size=10).hexdigest()
