"""The words that say how a check came out, and the things in their phrase that they are said of."""

from collections.abc import Sequence
from typing import NamedTuple

from overclaim.detect.parts.phrases import Phrase
from overclaim.detect.parts.things import Thing
from overclaim.detect.parts.words import Word

_FOLLOWS_OUTCOME = ("manner", "preposition", "tick", "passes", "number", "none")
_HANDS_ON = ("to", "into", "through", "over", "from", "by", "onto")  # as in "the types passed to it"


class Outcome(NamedTuple):
    word: Word
    phrase: Phrase
    is_said: bool  # unlike a tick or an "ok"
    numbers: Sequence[Word] = ()


def own_outcome(phrase: Phrase, things: list[Thing]) -> tuple[list[Thing], Outcome, bool] | None:
    """With the things that it is said of, and whether the claim is firm."""
    if found := _as_one_word(phrase, things):
        return found
    for thing in things:
        if any(word.is_a("qualifies") for word in thing.before[-2:]):
            continue
        partners = [each for each in things if each.after == thing.after]
        is_denied = any(word.is_a("none") for word in thing.before[-2:])
        if not is_denied and (outcome := _outcome_after(thing)):
            is_clause = all(word.is_a("opener", "tick", "number", "speaker", "runs") for word in thing.before)
            return partners, outcome, is_clause or (outcome.is_said and thing.kind == "tests")
        if outcome := _outcome_before(thing):
            return partners, outcome, outcome.is_said or thing.kind != "tests" or bool(thing.numbers)
    return None


def _outcome_after(thing: Thing) -> Outcome | None:
    """ "Lint is clean", "tsc reports no errors"."""
    outcome = _outcome_in(thing.after, thing.phrase, thing.words[-1])
    if not outcome:
        return None
    is_noun = outcome.word.text == "pass" and outcome.word is thing.after[0]
    if is_noun and (
        thing.words[0].text in ("a", "an") or (thing.before and not thing.head.text.endswith("s"))
    ):
        return None  # "a second lint pass"
    if outcome.word.text == "clean" and [word.text for word in thing.words] == ["test"]:
        return None
    is_alone = all(word.is_a("opener", "tick") for word in thing.before)
    is_alone = is_alone and not (thing.which and thing.head.is_a("vague") and not outcome.is_said)
    is_weak = not outcome.is_said or thing.head.is_a("vague")
    if (is_weak and not is_alone) or (outcome.word.text in ("works", "fixed") and thing.kind != "build"):
        return None
    return outcome


def _outcome_before(thing: Thing) -> Outcome | None:
    """ "No lint errors", "passes the linter", "✅ Lint", "fixed all type errors"."""
    before, after, phrase = thing.before, thing.after, thing.phrase
    lead = before[-1] if before else None
    is_of_faults = bool(after) and after[0].is_a("fault") and not any(w.text == "new" for w in thing.which)
    if is_of_faults and phrase.has("fixed") and thing.words[0].text == "all":
        return Outcome(after[0], phrase, True)
    if lead is None:
        return None
    if lead.is_a("fault") and len(before) > 1 and before[-2].is_a("none"):  # "no failing tests"
        return Outcome(before[-2], phrase, True)
    if len(before) == 3 and _no_fault(before) and lead.text in ("in", "across") and not after:
        return Outcome(before[0], phrase, True)
    if is_of_faults and lead.is_a("none"):
        is_ended = len(after) == 1 or after[1].is_a(*_FOLLOWS_OUTCOME, "link", "reports", "slash")
        return Outcome(after[0], phrase, True) if is_ended else None
    is_led = all(word.is_a("opener", "link", "product", "determiner", "tick") for word in before[:-1])
    if not is_led or not all(word.is_a("manner", "tick") for word in after) or thing.head.is_a("vague"):
        return None
    if lead.is_a("tick"):
        is_result = not thing.has_place and not thing.which and phrase.joint == "stop"
        return Outcome(lead, phrase, False) if is_result else None
    is_verb = lead.text in ("passes", "passed") or (lead.text == "clean" and thing.kind != "tests")
    return Outcome(lead, phrase, True) if is_verb else None


def _as_one_word(phrase: Phrase, things: list[Thing]) -> tuple[list[Thing], Outcome, bool] | None:
    """ "It compiles", "builds cleanly"."""
    words = phrase.words
    at = next((at for at, word in enumerate(words) if word.is_a("builds", "type-checks")), None)
    if at is None or any(word.is_a("qualifies", "speaker") for word in words[:at]):
        return None
    verb, rest = words[at], words[at + 1 :]
    subject = [word for word in words[:at] if not word.is_a("link", "opener", "tick")]
    is_well = bool(rest) and (
        rest[0].is_a("is-well") or rest[0].text == "clean" or _no_fault(rest) is not None
    )
    is_typed = any(thing.kind == "types" and thing.head is not verb for thing in things)
    is_product = is_typed or (subject[-1].is_a("product") if subject else at > 0)
    is_ended = all(word.is_a("manner", "tick") for word in rest) and not verb.text.endswith(("ed", "t"))
    if not is_well and not (is_product and is_ended):
        return None
    kind = "types" if is_typed or verb.is_a("type-checks") else "build"
    last = rest[0] if is_well and not rest[0].is_a("none") else _no_fault(rest) or verb
    thing = Thing(kind, words[: at + 1], verb, (), (), (), (), False, phrase)
    return [thing], Outcome(last, phrase, True), True


def bare_outcome(phrase: Phrase) -> Outcome | None:
    """One with no subject but a pronoun: "all green", "41 passed", "0 errors", a tick."""
    words = phrase.words
    skipped = next((at for at, word in enumerate(words) if not word.is_a("pronoun", "opener")), len(words))
    is_ticked = skipped < len(words) - 1 and words[skipped].is_a("tick")
    found = _outcome_in(words[min(skipped + is_ticked, len(words) - 1) :], phrase)
    return found or (
        Outcome(words[skipped], phrase, False) if is_ticked and words[-1].is_a("number") else None
    )


def _outcome_in(words: Sequence[Word], phrase: Phrase, last: Word | None = None) -> Outcome | None:
    """The words must begin with it, but for links and a count."""
    count: list[Word] = []
    for at, word in enumerate(words):
        rest = words[at + 1 :]
        if fault := _no_fault(words[at:]):
            return Outcome(fault, phrase, True)
        if word.is_a("passes", "is-well", "tick") and _ends_outcome(word, rest):
            is_run_well = bool(last) and last is not None and last.is_a("finishes")
            if word.text in ("successfully", "cleanly") and not is_run_well and not rest:
                return None
            if not word.is_a("link") or is_run_well:
                final = rest[0] if rest and rest[0].is_a("passes") and not word.is_a("passes") else word
                return Outcome(final, phrase, final.is_a("passes") or is_run_well, count)
        if word.is_a("number"):
            count.append(word)
        elif not word.is_a("link", "reports", "finishes", "number-word", "tick") and word.text != "of":
            return None
        last = word
    return None


def _no_fault(words: Sequence[Word]) -> Word | None:
    """The last word of "no errors" or "nothing fails", if they begin so."""
    return words[1] if len(words) > 1 and words[0].is_a("none") and words[1].is_a("fault") else None


def _ends_outcome(outcome: Word, rest: Sequence[Word]) -> bool:
    """Unlike "passes a flag to the linker" and "clean up"."""
    if not rest:
        return True
    if outcome.is_a("tick"):
        return rest[0].is_a("passes", "is-well")
    is_handed_on = rest[0].text in _HANDS_ON or (len(rest) == 1 and rest[0].is_a("preposition"))
    return rest[0].is_a(*_FOLLOWS_OUTCOME, "unreal") and not is_handed_on and rest[0].text != "expected"
