"""From a situation in the log to a Lookup, in the words of `templates/log.yaml`."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from overclaim.config.bundled import bundled_data
from overclaim.evidence.log.cues import cue
from overclaim.evidence.log.view import LogView
from overclaim.model.claim import DetectedClaim, Lookup
from overclaim.model.finding import Receipt
from overclaim.text.sentences import folded, masked

UNKNOWN = Lookup("unknown")
_DAMPING = 0.1  # of the odds, for a remark that more work followed


def supported(*receipts: Receipt) -> Lookup:
    return Lookup("supported", receipts=receipts)


def fault(
    situation: str, claim: DetectedClaim, log: LogView, receipts: Iterable[Receipt] = (), **values: str
) -> Lookup:
    from overclaim.text.templating import render

    claim = claim._replace(span=claim.groups.get("clause", claim.span))
    wording = _situations()[situation]
    confidence = wording.get("confidence", claim.confidence)
    verdict = wording.get("verdict", "unsupported")
    if verdict == "unsupported" and log.context.passage.is_interim:
        confidence = round(100 * confidence * _DAMPING / (confidence * _DAMPING + 100 - confidence))
    message = render(wording["message"], values, is_bundled=True)
    if "say" not in wording:
        return Lookup(verdict, confidence, message, tuple(receipts))
    fix = wording.get("fix") or _fix_for(claim, is_safe=wording.get("safe", True))
    if fix == "fixes/log-aside" and verdict == "contradicted" and "fix" not in wording:
        fix = "fixes/log-sentence"  # what is false must not stay
    truth = render(wording["say"], values, is_bundled=True)
    if fix == "fixes/log-clause" and claim.block.text.startswith(" and ", claim.span.end):
        truth += ","  # or what follows would read as a part of it
    return Lookup(verdict, confidence, message, tuple(receipts), fix, {**values, "truth": truth})


def _fix_for(claim: DetectedClaim, *, is_safe: bool) -> str:
    """The truth takes the claim's place if that leaves the sentence whole, else follows or replaces it."""
    text, (start, end) = claim.block.text, claim.sentence_span
    before, after = folded(masked(text[start : claim.span.start])), folded(masked(text[claim.span.end : end]))
    # What follows "I ran it" rests on the run, and so falls with it.
    if claim.rule.backed_by == "command" and any(map(str.isalpha, after)):
        return "fixes/log-sentence"
    has_verb = " " in claim.text or claim.text.endswith("ed") or claim.block.role == "cell"
    shares_subject = before.endswith("and ") and not cue("has-verb")(before)
    if (
        is_safe
        and has_verb
        and not shares_subject
        and cue("opens-clause")(before)
        and cue("ends-clause")(after)
    ):
        return "fixes/log-clause"
    says_more = cue("says-more")(after) or (cue("says-more")(before) and "both " not in before)
    return "fixes/log-aside" if says_more else "fixes/log-sentence"


@cache
def _situations() -> dict[str, dict[str, Any]]:
    situations: dict[str, dict[str, Any]] = bundled_data("templates/log.yaml")
    return situations
