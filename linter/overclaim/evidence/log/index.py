"""Searches of a history that do not start afresh for each claim.

A long log has thousands of claims, and each asks much the same of a history that has grown by a few
events. Walking back through it each time would take quadratic time.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from operator import indexOf

from overclaim.model.log import Event

LOOK_BACK = 1500  # events; no search goes further back
_MOST_REMEMBERED = 100 * LOOK_BACK  # events, after which the index starts again


class EventIndex:
    """It follows one log as that grows. Positions count from the start of the history."""

    def __init__(self) -> None:
        self.events: list[Event] = []  # the last LOOK_BACK, oldest first
        self._first = self._first_known = 0  # the position of `events[0]`, now and at the last fresh start
        # By question: from where a search began, to the next position that it has not ruled out.
        self._jumps: dict[Hashable, dict[int, int]] = {}
        self._gathered: dict[Hashable, set[int]] = {}

    def move_to(self, history: Sequence[Event]) -> None:
        """What it has learnt is kept if this history only adds to the last one."""
        first = max(len(history) - LOOK_BACK, 0)
        events, shared = list(history[first:]), self.events[first - self._first :]
        is_grown = first >= self._first and shared == events[: len(shared)]
        if not is_grown or first > self._first_known + _MOST_REMEMBERED:
            self._jumps, self._gathered, self._first_known = {}, {}, first
        self.events, self._first = events, first

    def where(
        self, test: Callable[[Event], object], question: Hashable = None, start: Event | None = None
    ) -> Iterator[Event]:
        """The events that pass, from the newest or from `start` back. One that fails is not tested again.

        So `test` must depend on the event alone. A test that is made anew for each search needs a
        `question` to be known by.
        """
        jumps = self._jumps.setdefault(question or test, {})
        events, first = self.events, self._first
        age = indexOf(map(id, reversed(events)), id(start)) if start else 0
        origin = at = first + len(events) - 1 - age
        while at >= first:
            if at in jumps:
                at = jumps[origin] = jumps[at]
            elif test(events[at - first]):
                yield events[at - first]
                origin = at = at - 1
            else:
                at = jumps[origin] = at - 1

    def may_have(self, keys_of: Callable[[Event], Iterable[Hashable]], key: Hashable) -> bool:
        """False if no event has the key. It spares a search for what differs from claim to claim."""
        hashes = self._gathered.setdefault(keys_of, set())
        for _ in self.where(lambda event: hashes.update(map(hash, keys_of(event))), keys_of):
            pass  # none passes, so each is visited once
        return hash(key) in hashes
