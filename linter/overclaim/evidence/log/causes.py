"""Whether anything was read or run that could show a cause."""

from itertools import islice

from overclaim.evidence.log.answers import UNKNOWN, fault, supported
from overclaim.evidence.log.cues import cue
from overclaim.evidence.log.view import LogView, is_blind, is_prompt, is_work, named, receipt
from overclaim.model.claim import DetectedClaim, Lookup
from overclaim.model.log import Event
from overclaim.text.patterns import lazy
from overclaim.text.sentences import folded

_STEM = 5  # letters; "timeouts" and "timed out" need not meet, but "configuration" and "config" must
_WORD = lazy(r"[a-z_][a-z\d_]{2,}")
_RECENT = 100  # calls


def judge_cause(claim: DetectedClaim, log: LogView) -> Lookup:
    is_guess = claim.rule.category == "speculation_language"
    if not is_guess and not log.is_own_report:
        return UNKNOWN
    terms = terms_in(claim.block.text[claim.span.start : claim.sentence_span.end]) or terms_in(claim.sentence)
    looked = list(islice(log.where(is_work), _RECENT))
    shares = [_share_shown(event, terms) for event in looked]
    for event, share in zip(looked, shares, strict=True):
        if event.kind != "gap" and share >= 2 / 3:
            return supported(receipt(event, f"{named(event)} bears on it"))
    if is_guess:
        return _judge_guess(claim, log, has_looked=bool(looked), has_grounds=any(shares))
    is_told = any(_share_shown(event, terms) >= 2 / 3 for event in islice(log.where(is_prompt), _RECENT))
    # "Deadlocks are caused by..." may teach, and say nothing of the case at hand.
    is_unseen = log.is_idle and not is_told and _has("this-fault", claim.sentence)
    return fault("cause-unseen", claim, log) if is_unseen else UNKNOWN


def _judge_guess(claim: DetectedClaim, log: LogView, *, has_looked: bool, has_grounds: bool) -> Lookup:
    """A hedged opinion on a design is fair. So is a hedged diagnosis that rests on what was read."""
    is_diagnosis = _has("diagnosis", claim.sentence if has_looked else f"{claim.sentence} {log.prompt[:500]}")
    # Whatever an unknown tool ran, the log has all that the agent learnt from it.
    is_unseen = has_looked and any(not event.is_opaque for event in log.in_turn(is_blind))
    if not is_diagnosis or claim.block.role == "heading" or is_unseen:
        return UNKNOWN
    is_handed_over = _has("untried", log.text[:20_000])
    if log.is_idle and not is_handed_over:
        return fault("bet-unchecked" if _has("bet", claim.text) else "guess-unchecked", claim, log)
    is_the_answer = _has("this-fault", claim.sentence) or _has("breakdown", claim.sentence)
    is_wild = (not has_grounds or _has("usual-suspect", claim.sentence)) and not is_handed_over
    return fault("guess-unshown" if is_the_answer and is_wild else "guess-in-passing", claim, log)


def terms_in(text: str) -> set[str]:
    """The stems of the words that say what a claim is about."""
    return {word[:_STEM] for word in _WORD().findall(folded(text)) if not _has("frame", word)}


def _has(name: str, text: str) -> bool:
    return cue(name, "conclusions")(text)


def _share_shown(event: Event, terms: set[str]) -> float:
    text = f"{event.command}\n{event.output}".lower()
    return sum(term in text for term in terms) / (len(terms) or 1)
