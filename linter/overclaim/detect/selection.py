"""The regexes that are worth running on one kind of passage, arranged for the prefilter."""

from collections.abc import Callable, Sequence

from overclaim.detect.prefilter import Prefilter, set_bits
from overclaim.model.rule import Rule, Wording

PROSE = ("paragraph", "item", "heading", "cell")
ROLES = {"prose": PROSE, "code": PROSE, "cell": ("cell",), "link": ("link",)}  # that each scope reads

_MOST_REMEMBERED = 20_000

Entry = tuple[Rule, Wording]


class Selection:
    def __init__(
        self, rules: Sequence[Rule], prefilter: Prefilter, is_of_use: Callable[[Wording], bool]
    ) -> None:
        self.unfiltered: list[Entry] = []  # users' regexes, whose syntax the prefilter does not know
        self.wanted = dict.fromkeys((*PROSE, "link"), 0)  # by a block's role, the prefilter's bits
        self._filtered: dict[int, list[Entry]] = {}
        self._entries: dict[int, list[Entry]] = {}
        for rule in rules:
            for wording in rule.wordings:
                if not rule.is_bundled:
                    self.unfiltered.append((rule, wording))
                elif rule.needs or is_of_use(wording):
                    number = prefilter.numbers[wording.regex]
                    self._filtered.setdefault(number, []).append((rule, wording))
                    for role in ROLES[wording.scope]:
                        self.wanted[role] |= 1 << number

    def entries(self, candidates: int) -> list[Entry]:
        if candidates not in self._entries:
            if len(self._entries) > _MOST_REMEMBERED:
                self._entries.clear()
            found = [entry for bit in set_bits(candidates) for entry in self._filtered[bit]]
            self._entries[candidates] = found + self.unfiltered
        return self._entries[candidates]
