"""From a match's weight and what stands around it to a confidence."""

from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from math import prod
from typing import NamedTuple

from overclaim.detect.prefilter import Prefilter, set_bits
from overclaim.detect.surroundings import Labels, Surroundings, labels_of
from overclaim.detect.traits import KINDS, WHOLE_PASSAGE, Traits
from overclaim.model.document import Span
from overclaim.model.rule import IN_SENTENCE, Catalogue, Rule, Wording
from overclaim.text.patterns import compiled

_BESIDE_SENTENCE = ("marks", "previous", "next", "near")

Test = tuple[str, str, str]  # a signal's name, where it looks, and its regex


class _Heeded(NamedTuple):
    """The signals that make a difference to one wording."""

    factors: Mapping[str, float]
    names: frozenset[str]
    in_sentence: int  # their regexes' bits in the prefilter
    beside: list[Test]
    whole: list[Test]


class Scorer:
    def __init__(self, catalogue: Catalogue) -> None:
        self._usual = {signal.name: signal.factor for signal in catalogue.signals if signal.factor != 1}
        self._moods = {signal.name: signal.factor for signal in catalogue.signals if signal.is_mood}
        self._regexes = {signal.name: signal.regexes for signal in catalogue.signals}
        self._prefilter = Prefilter(catalogue.signal_triggers)
        self._tests = [
            (signal.name, where, regex)
            for signal in catalogue.signals
            for where, regex in signal.regexes.items()
        ]
        self._in_sentence: dict[int, list[Test]] = {}  # by the regex's bit in the prefilter
        for test in self._tests:
            if test[1] in IN_SENTENCE:
                self._in_sentence.setdefault(self._prefilter.numbers[test[2]], []).append(test)
        self._heeded: dict[int, _Heeded] = {}
        # Headings come up again for each claim under them, as a sentence does for each of its matches.
        self._under = lru_cache(maxsize=4096)(self._signals_under)
        self._candidates = lru_cache(maxsize=16)(self._prefilter.candidates)

    def confidence(
        self, rule: Rule, wording: Wording, around: Surroundings, match: Span, traits: Traits
    ) -> int:
        """0 when the words are no claim."""
        heeded = self._heeded.get(id(wording)) or self._heeded_by(rule, wording)
        factors = heeded.factors
        present = set()
        factor = 1.0
        for name in self._present(heeded, around, match, traits):
            if name in factors and name not in present:
                present.add(name)
                if not (factor := factor * factors[name]):
                    return 0
        return _confidence(wording.weight, factor)

    def is_minor(self, wording: Wording, around: Surroundings, match: Span, traits: Traits) -> bool:
        """Whether a condition of `note-if` holds. What an agent says is left to its log."""

        def holds(term: str) -> bool:
            name = term.removeprefix("not ")
            return self._has(name, around, match, traits) == (name == term)

        return "chat" not in traits.kinds and any(all(map(holds, terms)) for terms in wording.note_if)

    def _has(self, name: str, around: Surroundings, match: Span, traits: Traits) -> bool:
        if name == around.block.role or name in traits.kinds:
            return True
        return any(
            traits.has(where, regex)
            if where in WHOLE_PASSAGE
            else (text := around.part(where, match)) and compiled(regex).search(text)
            for where, regex in self._regexes[name].items()
        )

    def ceiling(self, rule: Rule, wording: Wording, kinds: Collection[str]) -> int:
        """The highest confidence that a wording can reach in a passage of these kinds."""
        best = (
            factor
            for name, factor in self._factors(rule, wording).items()
            if name in kinds or (factor > 1 and name not in KINDS)
        )
        return _confidence(wording.weight, prod(best))

    def by_kinds(self, rule: Rule, wording: Wording, kinds: Collection[str]) -> int:
        """For a claim that is heard by its parts, whose mood is known by then."""
        factors = self._factors(rule, wording)
        return _confidence(wording.weight, prod(factors.get(kind, 1) for kind in kinds))

    def _present(self, heeded: _Heeded, around: Surroundings, match: Span, traits: Traits) -> Iterator[str]:
        """The cheapest first, since a mood makes the rest needless."""
        yield around.block.role
        yield from self._under(around.labels, heeded.names)
        for bit in set_bits(self._candidates(around.sentence) & heeded.in_sentence):
            for name, where, regex in self._in_sentence[bit]:
                if compiled(regex).search(around.part(where, match)):
                    yield name
        for name, where, regex in heeded.beside:
            if compiled(regex).search(getattr(around, where)):
                yield name
        yield from traits.kinds
        for name, where, regex in heeded.whole:
            if traits.has(where, regex):
                yield name

    def _signals_under(self, labels: Labels, names: frozenset[str]) -> list[str]:
        texts = labels_of(labels)
        return [
            name
            for name, where, regex in self._tests
            if name in names and texts.get(where) and compiled(regex).search(texts[where])
        ]

    def _factors(self, rule: Rule, wording: Wording) -> Mapping[str, float]:
        return {**(self._moods if rule.version == 1 else self._usual), **wording.signals}

    def _heeded_by(self, rule: Rule, wording: Wording) -> _Heeded:
        factors = {name: factor for name, factor in self._factors(rule, wording).items() if factor != 1}
        tests = [test for test in self._tests if test[0] in factors]
        heeded = self._heeded[id(wording)] = _Heeded(
            factors,
            frozenset(factors),
            sum({1 << self._prefilter.numbers[regex] for _, where, regex in tests if where in IN_SENTENCE}),
            [test for test in tests if test[1] in _BESIDE_SENTENCE],
            [test for test in tests if test[1] in WHOLE_PASSAGE],
        )
        return heeded


def _confidence(weight: float, factor: float) -> int:
    return round(100 * weight * factor / (weight * factor + 1 - weight)) if factor else 0
