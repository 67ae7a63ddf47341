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
        self, rules: Sequence[Rule], prefilter: Prefilter, is_of_use: Callable[[Rule, Wording], bool]
    ) -> None:
        self.wanted = dict.fromkeys((*PROSE, "link"), 0)  # by a block's role, the prefilter's bits
        self._by_number: dict[int, list[Entry]] = {}
        self._entries: dict[int, list[Entry]] = {}
        for rule in rules:
            for wording in rule.wordings:
                # In version 1, the repository may lift the claim of a rule that has no `needs`.
                if rule.needs or (rule.version == 1 and rule.backed_by) or is_of_use(rule, wording):
                    number = prefilter.numbers[wording.regex]
                    self._by_number.setdefault(number, []).append((rule, wording))
                    for role in ROLES[wording.scope]:
                        self.wanted[role] |= 1 << number

    def entries(self, candidates: int) -> list[Entry]:
        if candidates not in self._entries:
            if len(self._entries) > _MOST_REMEMBERED:
                self._entries.clear()
            self._entries[candidates] = [
                entry for bit in set_bits(candidates) for entry in self._by_number[bit]
            ]
        return self._entries[candidates]
