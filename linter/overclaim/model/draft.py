"""A finding before it is placed in its source, and the placing."""

from collections import Counter
from typing import NamedTuple

from overclaim.model.claim import PassageContext
from overclaim.model.document import Span
from overclaim.model.finding import Finding, Receipt, Rewrite, Sentence, Verdict, severity_of
from overclaim.model.rule import Rule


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


def placed(draft: Draft, context: PassageContext) -> Finding:
    text, locate = context.passage.text, context.passage.locate
    evidence, sentence = draft.evidence, draft.sentence
    original = text[sentence.start : sentence.end]
    return Finding(
        path=context.path,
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
        fingerprint=_fingerprint(draft.rule.id, original, context),
        related=draft.related,
        part=context.passage.part,
    )


def _fingerprint(rule: str, sentence: str, context: PassageContext) -> str:
    """Rewrapping or moving a sentence keeps it. Repeats in one document are numbered."""
    from hashlib import blake2b  # loads OpenSSL, which a run without findings can spare

    content = f"{rule}\0{' '.join(sentence.split())}"
    seen: Counter[str] = context.once("fingerprints", Counter)
    seen[content] += 1
    return blake2b(f"{content}\0{seen[content]}".encode("utf-8", "replace"), digest_size=10).hexdigest()
