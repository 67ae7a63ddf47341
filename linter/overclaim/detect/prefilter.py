"""Which regexes may match a text, told from its words alone. Most blocks end here."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, reduce
from itertools import compress, count
from operator import not_, or_

from overclaim.model.rule import LANES, Triggers
from overclaim.text.words import Words, words_of

_MOST_WORDS = 200_000  # remembered at one time
_KEY = 3  # letters by which the starts of words are indexed


class Prefilter:
    """Each word is looked up among the literals once. From then on it costs a probe of a set."""

    def __init__(self, triggers: Triggers) -> None:
        self._triggers = triggers
        # Each regex's bit. Matches come in this order, so a copy of a bundled regex keeps the first place.
        self.numbers = {regex: at * LANES for at, regex in reversed(list(enumerate(triggers.regexes)))}
        self._seen: set[bytes] = set()
        self._met: dict[bytes, int] = {}  # the conditions that a word meets, if any
        self._rare: dict[int, set[bytes]] = {}  # for some regexes, the words that meet a first condition
        self._bits_of = cache(lambda literal: sum({1 << bit for bit in triggers.bits[literal]}))
        self._inner = [
            each for each in triggers.bits if each[0] != " " or (len(each) <= _KEY and each[-1] != " ")
        ]
        self._openings = {literal[: _KEY + 1] for literal in triggers.bits}
        self._longest = max(map(len, triggers.bits), default=0)

    def screen(self, texts: Sequence[Words], wanted: int) -> Iterator[tuple[int, int]]:
        """The index and candidates of each text that one of the `wanted` regexes may match."""
        self._learn(texts)
        indexes: Iterable[int] = range(len(texts))
        if not wanted & self._triggers.always:
            indexes = compress(count(), map(not_, map(self._rare_words(wanted).isdisjoint, texts)))
        for index in indexes:
            if candidates := self._candidates(texts[index]) & wanted:
                yield index, candidates

    def candidates(self, text: str) -> int:
        """A regex may match if its bit in `numbers` is set. The other bits mean nothing."""
        [words] = words_of([text])
        if not self._seen.issuperset(words):
            self._learn([words])
        return self._candidates(words)

    def _candidates(self, words: Words) -> int:
        met = reduce(or_, filter(None, map(self._met.get, words)), self._triggers.always)
        met &= met >> LANES // 2
        return met & met >> 1

    def _rare_words(self, wanted: int) -> set[bytes]:
        if wanted not in self._rare:
            self._rare[wanted] = {word for word, met in self._met.items() if met & wanted}
        return self._rare[wanted]

    def _learn(self, texts: Sequence[Words]) -> None:
        if len(self._seen) > _MOST_WORDS:
            self._seen = set(self._met)
        new = set[bytes]().union(*texts) - self._seen
        self._seen |= new
        learnt: dict[bytes, int] = {}
        for word, literal in self._literals_in(list(new)) if new else ():
            learnt[word] = learnt.get(word, 0) | self._bits_of(literal)
        self._met.update(learnt)
        for wanted, rare in self._rare.items() if learnt else ():
            rare.update([word for word, met in learnt.items() if met & wanted])

    def _literals_in(self, words: Words) -> Iterator[tuple[bytes, str]]:
        """Literals that start a word are looked up. The few others are sought in all words at once."""
        text = (b" " + b" \n ".join(words) + b" ").decode()
        bits, openings = self._triggers.bits, self._openings
        for word, spaced in zip(words, text.split("\n"), strict=True):
            if spaced[: _KEY + 1] in openings:
                for end in range(min(_KEY + 1, len(spaced)), min(self._longest, len(spaced)) + 1):
                    if spaced[:end] in bits:
                        yield word, spaced[:end]
        for literal in filter(text.__contains__, self._inner):
            index = 0
            for before in text.split(literal)[:-1]:
                index += before.count("\n")
                yield words[index], literal


def set_bits(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest
