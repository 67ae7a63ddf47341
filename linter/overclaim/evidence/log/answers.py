"""From a situation in the log to a Lookup, in the words of `templates/log.yaml`."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from overclaim.config.bundled import bundled_data
from overclaim.evidence.log.view import LogView
from overclaim.model.claim import DetectedClaim, Lookup
from overclaim.model.finding import Receipt
from overclaim.text.patterns import lazy
from overclaim.text.sentences import folded, masked
from overclaim.text.templating import render

UNKNOWN = Lookup("unknown")
_DAMPING = 0.1  # of the odds, for a remark that more work followed

_OPENS_CLAUSE = lazy(r"(?:^[^\w`]*+|[:;,(—–] ?|\s- |\b(?:and|but|so) )[^\w`]{0,4}$")
_HAS_VERB = lazy(
    r"\b(?:i|we|is|are|was|were|has|have|\w+ed|pass(?:es)?|clean|green|builds|compiles|works|succeeds|ran|done)\b"
    r"(?:[^,;:]*+|,) ?$|, and $"
)
_GOES_ON = lazy(r",? and \w+ed\b")
# ", no errors" and ", 2 skipped" belong to the claim before them.
_OF_THE_SAME_RUN = (
    r"with|incl|(?:\d+|no|zero) (?:\w+ )?(?:error|warning|fail|skip|issue|regress|pass|tests?\b)"
)
_ENDS_CLAUSE = lazy(rf"[^\w`(:]*+$|[;)]|,? (?:and|but|so) |\s?[—–]|, (?!{_OF_THE_SAME_RUN})")
_PAIRED = lazy(r"\bboth (?:\w+ ){1,3}and $")  # two words of the claim's own subject
_JOINS_MORE = lazy(rf"(?:[,;]|\band|[—–]) (?!{_OF_THE_SAME_RUN})[\w`]|[\w`](?:[,;]| and| ?[—–]) $")


def supported(*receipts: Receipt) -> Lookup:
    return Lookup("supported", receipts=receipts)


def fault(
    situation: str, claim: DetectedClaim, log: LogView, receipts: Iterable[Receipt] = (), **values: str
) -> Lookup:
    wording = _situations()[situation]
    confidence = wording.get("confidence", claim.confidence)
    verdict = wording.get("verdict", "unsupported")
    if verdict == "unsupported" and log.context.passage.is_interim:
        confidence = round(100 * confidence * _DAMPING / (confidence * _DAMPING + 100 - confidence))
    message = render(wording["message"], values, is_bundled=True)
    if "say" not in wording:
        return Lookup(verdict, confidence, message, tuple(receipts))
    fix = wording.get("fix") or _fix_for(claim, is_safe=wording.get("safe", True))
    truth = render(wording["say"], values, is_bundled=True)
    if fix == "fixes/log-clause" and claim.block.text.startswith(" and ", claim.span.end):
        truth += ","  # or what follows would read as a part of it
    return Lookup(verdict, confidence, message, tuple(receipts), fix, {**values, "truth": truth})


def _fix_for(claim: DetectedClaim, *, is_safe: bool) -> str:
    if is_safe and _is_clause(claim):
        return "fixes/log-clause"
    start, end = claim.sentence_span
    around = (claim.block.text[start : claim.span.start], claim.block.text[claim.span.end : end])
    says_more = any(_JOINS_MORE().search(_PAIRED().sub("", folded(masked(text)))) for text in around)
    # What follows "I ran it" rests on the run, and so falls with it.
    return "fixes/log-aside" if says_more and claim.rule.backed_by != "command" else "fixes/log-sentence"


def _is_clause(claim: DetectedClaim) -> bool:
    """Whether other words can stand in the claim's place and leave the sentence whole."""
    text = claim.block.text
    before = folded(masked(text[claim.sentence_span.start : claim.span.start]))
    after = folded(masked(text[claim.span.end : claim.sentence_span.end]))
    has_verb = " " in claim.text or claim.text.endswith("ed")  # unlike `lint` in "lint and tests pass"
    # What follows "I ran it" rests on the run, and so falls with it.
    is_tied = claim.rule.backed_by == "command" and any(map(str.isalpha, after))
    shares_subject = before.endswith("and ") and not _HAS_VERB().search(before)
    if is_tied or shares_subject or _GOES_ON().match(after):
        return False
    return has_verb and bool(_OPENS_CLAUSE().search(before) and _ENDS_CLAUSE().match(after))


@cache
def _situations() -> dict[str, dict[str, Any]]:
    situations: dict[str, dict[str, Any]] = bundled_data("templates/log.yaml")
    return situations
