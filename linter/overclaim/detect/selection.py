"""The regexes that are worth running on one kind of passage, arranged for the prefilter."""

from collections.abc import Callable, Sequence

from overclaim.detect.prefilter import Prefilter, set_bits
from overclaim.model.rule import Rule, Wording

PROSE = ("paragraph", "item", "heading", "cell")
ROLES = {"prose": PROSE, "code": PROSE, "cell": ("cell",), "link": ("link",)}  # that each scope reads

_MOST_REMEMBERED = 20_000

Entry = tuple[Rule, Wording]


def wordings_for(rule: Rule, sources: frozenset[str]) -> Sequence[Wording]:
    """Where a record decides, hearing by parts takes the place of the rule's regexes."""
    is_decided = "log" in sources or ("junit" in sources and rule.backed_by == "tests")
    return rule.heard if rule.heard and is_decided else rule.wordings


class Selection:
    def __init__(
        self,
        rules: Sequence[Rule],
        sources: frozenset[str],
        prefilter: Prefilter,
        is_of_use: Callable[[Rule, Wording], bool],
    ) -> None:
        self.heard: dict[str, list[Entry]] = {}  # by `hears`
        self.wanted = dict.fromkeys((*PROSE, "link"), 0)  # by a block's role, the prefilter's bits
        self._by_number: dict[int, list[Entry]] = {}
        self._entries: dict[int, list[Entry]] = {}
        self._places: dict[
            int, int
        ] = {}  # by a wording's identity; among equals, the first makes the finding
        for rule in rules:
            for wording in wordings_for(rule, sources):
                if wording.hears:
                    self.heard.setdefault(wording.hears, []).append((rule, wording))
                # In version 1, the repository may lift the claim of a rule that has no `needs`.
                elif rule.needs or (rule.version == 1 and rule.backed_by) or is_of_use(rule, wording):
                    number = prefilter.numbers[wording.regex]
                    self._by_number.setdefault(number, []).append((rule, wording))
                    if rule.version == 1:  # these run last, in the order of their files
                        self._places[id(wording)] = len(self._places) + 1
                    for role in ROLES[wording.scope]:
                        self.wanted[role] |= 1 << number

    def entries(self, candidates: int) -> list[Entry]:
        if candidates not in self._entries:
            if len(self._entries) > _MOST_REMEMBERED:
                self._entries.clear()
            found = [entry for bit in set_bits(candidates) for entry in self._by_number[bit]]
            self._entries[candidates] = sorted(found, key=lambda entry: self._places.get(id(entry[1]), 0))
        return self._entries[candidates]
