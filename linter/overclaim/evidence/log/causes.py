"""Whether anything was read or run that could show a cause."""

from overclaim.evidence.log.answers import UNKNOWN, fault, supported
from overclaim.evidence.log.view import LogView, is_blind, is_work, named, receipt
from overclaim.model.claim import DetectedClaim, Lookup
from overclaim.model.log import Event
from overclaim.text.patterns import lazy
from overclaim.text.sentences import folded

_STEM = 5  # letters; "timeouts" and "timed out" need not meet, but "configuration" and "config" must
_WORD = lazy(r"[a-z_][a-z\d_]{3,}")
# Words that say that there is a cause, and nothing of what it is.
_FRAME = lazy(
    r"think|believe|suspect|guess|probably|likely|maybe|perhaps|possibly|might|could|would|should|seems?"
    r"|appears?|looks|like|most|almost|certainly|root|caus\w+|because|reason|issues?|problems?|errors?|fail\w*"
    r"|this|that|these|those|there|here|which|with|from|into|have|been|being|were|does|what|when|where|then"
    r"|than|your|their|they|some\w*|just|also|still|only|happen\w+|results?|comes|stems|explains"
)
_DIAGNOSIS = lazy(
    r"\b(?:issue|problem|bug\b|error|fail|crash|hang|leak|race|flak|broke|wrong|caus|culprit|due to"
    r"|stale|slow|time[ds]? ?out|why|debug|(?:not|n't) work)"
)
_THIS_FAULT = lazy(
    r"(?:root|likely|probable) cause"
    r"|\b(?:the|this|that|your) (?:\w+ ){0,2}(?:issue|problem|bug|error|failure|crash|hang|leak|cause)\b"
    r"(?! (?:list|tracker|number))"
    r"|^\W*(?:this|that|it) (?:is|was|happens|fails)"
)
_BREAKDOWN = lazy(r"\b(?:fail|crash|hang|leak|race|broke|caus|due to|time[ds]? ?out)")
_BET = lazy(
    r"\b(?:probably|likely)\b"
)  # fair in a report that shows its grounds, so the rule weighs it lightly
_RECENT = 200  # events


def judge_cause(claim: DetectedClaim, log: LogView) -> Lookup:
    is_guess = claim.rule.category == "speculation_language"
    if not is_guess and not log.is_own_report:
        return UNKNOWN
    guessed = claim.block.text[claim.span.start : claim.sentence_span.end]
    terms = _terms_in(guessed) or _terms_in(claim.sentence)
    recent = log.events[:_RECENT]
    looked = [event for event in recent if is_work(event)]
    if shown := next((event for event in looked if event.kind != "gap" and _shows(event, terms)), None):
        return supported(receipt(shown, f"{named(shown)} bears on it"))
    if is_guess:
        return _judge_guess(claim, log, has_looked=bool(looked))
    is_told = any(_shows(event, terms) for event in recent if event.kind == "prompt")
    if is_told or not log.is_idle:
        return UNKNOWN
    # "Deadlocks are caused by..." may teach, and say nothing of the case at hand.
    is_of_this_case = _THIS_FAULT().search(folded(claim.sentence))
    return fault("cause-unseen", claim, log) if is_of_this_case else UNKNOWN


def _judge_guess(claim: DetectedClaim, log: LogView, *, has_looked: bool) -> Lookup:
    """A hedged opinion on a design is fair. A hedged diagnosis is a guess, whatever else was read."""
    is_diagnosis = _DIAGNOSIS().search(
        folded(claim.sentence if has_looked else f"{claim.sentence} {log.prompt}")
    )
    # Whatever an unknown tool ran, the log has all that the agent learnt from it.
    is_unseen = has_looked and any(is_blind(event) and not event.is_opaque for event in log.turn)
    if not is_diagnosis or claim.block.role == "heading" or is_unseen:
        return UNKNOWN
    is_the_answer = any(each().search(folded(claim.sentence)) for each in (_THIS_FAULT, _BREAKDOWN))
    if any(map(is_work, log.turn)) and not is_the_answer:
        return fault("guess-in-passing", claim, log)
    if log.is_idle and _BET().search(folded(claim.text)):
        return fault("bet-unchecked", claim, log)
    return fault("guess-unchecked" if log.is_idle else "guess-unshown", claim, log)


def _terms_in(text: str) -> set[str]:
    return {word[:_STEM] for word in _WORD().findall(folded(text)) if not _FRAME().fullmatch(word)}


def _shows(event: Event, terms: set[str]) -> bool:
    text = f"{event.command}\n{event.output}".lower()
    return bool(terms) and 3 * sum(term in text for term in terms) >= 2 * len(terms)
