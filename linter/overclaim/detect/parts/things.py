"""The checks that a phrase names."""

from collections.abc import Sequence
from typing import NamedTuple

from overclaim.detect.parts.phrases import Phrase
from overclaim.detect.parts.words import Word

_MOST_MODIFIERS = 4
_MOST_IN_PLACE = 6  # words, as in "the tests for the new parser pass"
_GRAMMAR = ("determiner", "preposition", "link", "speaker", "qualifies", "runs", "passes", "none", "reports")


class Thing(NamedTuple):
    """A check as a phrase names it: "all 12 parser tests in `cart.py`"."""

    kind: str
    words: Sequence[Word]  # from its determiner to its last noun
    head: Word
    numbers: Sequence[Word]  # a number, or a part and a whole
    which: Sequence[Word]
    before: Sequence[Word]  # the rest of its phrase
    after: Sequence[Word]
    has_place: bool
    phrase: Phrase

    @property
    def stands_alone(self) -> bool:
        is_led = all(word.is_a("opener", "tick", "number") for word in self.before)
        return is_led and all(word.is_a("manner", "link") for word in self.after)

    @property
    def was_run(self) -> bool:
        return bool(self.before) and self.before[-1].is_a("runs") and not self.after


def things_in(phrase: Phrase) -> list[Thing]:
    words, things, at = phrase.words, [], 0
    while at < len(words):
        end = at + 1
        if words[at].check:
            while end < len(words) and _goes_on(words[end - 1], words[end]):
                end += 1
            things += _thing(phrase, at, end)
        at = end
    return things


def _goes_on(last: Word, word: Word) -> bool:
    """ "Test suite" and "lint check" are one thing."""
    return not last.aside and (word.is_a("filler") or bool(word.check and not word.is_a("code")))


def _thing(phrase: Phrase, first: int, end: int) -> list[Thing]:
    words = phrase.words
    nouns = [word for word in words[first:end] if word.check]
    head = next((word for word in nouns if word.is_a("ci")), None) or next(
        (word for word in reversed(nouns) if not word.is_a("checks", "builds") or word.is_a("code")), nouns[0]
    )
    head = next((word for word in nouns if word.is_a("command") and word.check == head.check), head)
    start = first
    while start and first - start < _MOST_MODIFIERS and _is_modifier(words[start - 1]):
        start -= 1
    which = [word for word in words[start:first] if not word.is_a("neutral", "number", "number-word")]
    which += [word for word in nouns if word.text == "e2e" and word is not head]
    count = [word for word in words[start:first] if word.is_a("number")][:1]
    if count and start > 1 and words[start - 1].text == "of" and words[start - 2].is_a("number"):
        start, count = start - 2, [words[start - 2], *count]
    while start and words[start - 1].is_a("determiner") and words[start - 1].text != "that":
        start -= 1
    if head.check == "checks" and which:  # "the null check" is no run
        return []
    if [word.text for word in words[first:end]] == ["type"] and not any(
        word.is_a("fault", "slash") for word in words[end : end + 1]
    ):
        return []  # a column's or a field's label
    place = _place_length(words[end:])
    before, after = words[:start], words[end + place :]
    while len(before) > 1 and before[-1].is_a("slash"):  # "lint/format" share what stands around them
        before = before[:-2]
    while len(after) > 1 and after[0].is_a("slash"):
        after = after[2:]
    return [Thing(head.check, words[start:end], head, count, which, before, after, bool(place), phrase)]


def _is_modifier(word: Word) -> bool:
    if word.is_a("neutral") or (word.is_a("number") and not word.is_a("none")):
        return True
    is_verb = word.is_a("wrote", "changed", "deleted") and word.text != "new"
    is_mark = not (word.text[0].isalnum() or word.is_a("code", "path"))
    return not (is_verb or is_mark or word.check or word.is_a(*_GRAMMAR, "slash", "opener", "fault"))


def _place_length(after: Sequence[Word]) -> int:
    if (
        not after
        or not after[0].is_a("preposition")
        or after[0].is_a("none", "fails")
        or after[0].text == "to"
    ):
        return 0
    ends = (at for at, word in enumerate(after) if at > 1 and word.is_a("passes", "link", "tick", "none"))
    length = next(ends, len(after))
    return length if length <= _MOST_IN_PLACE else 0
