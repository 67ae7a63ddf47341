"""A model's findings join those of the patterns, with one finding for one claim."""

from collections.abc import Sequence

from overclaim.model.finding import Finding
from overclaim.text.sentences import last_clause


def merged(known: Sequence[Finding], found: Sequence[Finding]) -> tuple[Finding, ...]:
    """None of `known` is lost. A note among them is raised where the model is sure of the same claim."""
    findings = list(known)
    for new in found:
        same = [at for at, old in enumerate(known) if _is_same_claim(old, new)]
        if not same:
            findings.append(new)
        elif new.severity != "note" and all(known[at].severity == "note" for at in same):
            old = known[same[0]]
            findings[same[0]] = old._replace(
                verdict=new.verdict,
                severity=new.severity,
                confidence=new.confidence,
                message=f"{old.message} {new.message}",
                related=tuple(dict.fromkeys((*old.related, *new.related))),
                found_by=new.found_by,
            )
    return tuple(sorted(findings, key=lambda each: each.start) if found else findings)


def _is_same_claim(one: Finding, other: Finding) -> bool:
    """In one sentence, with no break between clauses from one to the other."""
    first, second = sorted((one, other), key=lambda each: each.start)
    if second.start < first.end:
        return True
    if first.sentence.start != second.sentence.start:
        return False
    start = first.sentence.offset
    between = first.sentence.text[first.offset + len(first.evidence) - start : second.offset - start]
    return last_clause(between) == between
