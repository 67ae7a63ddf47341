"""Evidence as numbered entries that fit a given room. Whatever is cut or left out is marked."""

import json
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from overclaim.model.finding import Receipt
from overclaim.review.excerpts import Excerpt, Terms

_LEAST_SHARE = 140  # characters of each text in an entry; rather than go below, entries are left out
_SHARES = range(_LEAST_SHARE, 12_000, 10)
_MOST_ENTRIES = 200  # in one list; no room holds more

Shown = list[dict[str, object]]


class Entry(NamedTuple):
    """An event of a log, a file of a diff, or a case of a test report."""

    kind: str
    texts: Mapping[str, str]  # by label; not yet masked or cut
    receipt: Callable[[], Receipt | None]  # how a finding shows it
    weight: float = 1  # of its share of the room
    rank: int = 0  # the lowest are left out first, and among equals the oldest
    status: str = ""


def size_of(data: object) -> int:
    """In characters, as it is sent. For one client, an `@` is written as an escape."""
    text = json.dumps(data, ensure_ascii=False)
    return len(text) + 5 * text.count("@")


def candidates(entries: Sequence[Entry]) -> list[int]:
    """The indexes of those that may get a place, the most wanted first."""
    return sorted(range(len(entries)), key=lambda index: (-entries[index].rank, -index))[:_MOST_ENTRIES]


class Digest:
    """Numbers run on from one list to the next."""

    def __init__(self, terms: Terms, mask: Callable[[str], str]) -> None:
        self._terms, self._mask = terms, mask
        self._excerpts: dict[tuple[str, bool], Excerpt] = {}
        self.numbered: list[Entry] = []  # entry 1 comes first

    def add(self, entries: Sequence[Entry], room: int) -> Shown:
        shown, kept = self._fitted(entries, room)
        self.numbered += kept
        return shown

    def size_within(self, entries: Sequence[Entry], room: int) -> int:
        return size_of(self._fitted(entries, room)[0])

    def excerpt(self, text: str, room: int, *, is_output: bool = False) -> str:
        if (text, is_output) not in self._excerpts:
            self._excerpts[text, is_output] = Excerpt(self._mask(text), self._terms, is_output=is_output)
        return self._excerpts[text, is_output].within(room)

    def _fitted(self, entries: Sequence[Entry], room: int) -> tuple[Shown, list[Entry]]:
        """As many entries as fit at the least share, and then the largest share at which they do."""
        wanted = candidates(entries)

        def overflows(count: int, share: int) -> bool:
            return size_of(self._shown(entries, set(wanted[:count]), share)) > room

        count = bisect_left(range(1, len(wanted) + 1), True, key=lambda each: overflows(each, _LEAST_SHARE))
        share = _SHARES[bisect_left(_SHARES[1:], True, key=lambda each: overflows(count, each))]
        kept = wanted[:count]
        return self._shown(entries, set(kept), share), [entries[index] for index in sorted(kept)]

    def _shown(self, entries: Sequence[Entry], kept: set[int], share: int) -> Shown:
        shown: Shown = []
        number = len(self.numbered)
        for is_kept, indexes in groupby(range(len(entries)), kept.__contains__):
            if not is_kept:
                kinds = Counter(entries[index].kind for index in indexes)
                shown.append({"left_out": ", ".join(f"{count} {kind}" for kind, count in kinds.items())})
                continue
            for entry in (entries[index] for index in indexes):
                number += 1
                room = max(int(share * entry.weight), _LEAST_SHARE)
                texts = {
                    label: self.excerpt(text, room, is_output=label == "output")
                    for label, text in entry.texts.items()
                    if text
                }
                status = {"status": entry.status} if entry.status else {}
                shown.append({"n": number, "kind": entry.kind, **status, **texts})
        return shown
