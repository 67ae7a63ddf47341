"""The review in the hook: once in a turn, here or in the background, with each failure told once."""

import json
import os
import zlib
from contextlib import suppress

from overclaim.engine.outside import with_review
from overclaim.hook.countdown import Countdown
from overclaim.hook.ledger import hook_folder, make_room_for, session_name
from overclaim.hook.payload import Payload
from overclaim.model.finding import Result
from overclaim.model.settings import Settings
from overclaim.storage import read_entry, write_entry

_DEADLINE = 28  # seconds; clients end the hook at 30
_SPARE_SECONDS = 0.5  # to end the model's client, and word the answer
_NO_ENTRY = (
    "not reviewed: `review.background` is set, but no background hook has run; "
    "`overclaim install claude-code --review --background` adds it"
)


def _is_left_to_background(payload: Payload, settings: Settings) -> bool:
    """What a background hook prints reaches the agent alone, so it is of use only for blocking."""
    return settings.review.background and payload.can_wake and settings.hook.mode == "block"


def has_background_work(payload: Payload, settings: Settings) -> bool:
    return settings.review.enabled and _is_left_to_background(payload, settings)


def deadline_with_review(payload: Payload, settings: Settings, countdown: Countdown) -> float:
    """The usual deadline is too short for a model. One that the user chose holds while they wait."""
    if countdown.is_background:
        return settings.hook.deadline + settings.review.budget
    is_fixed = "hook.deadline" in settings.origins or _is_left_to_background(payload, settings)
    return settings.hook.deadline if is_fixed else _DEADLINE


class TurnReview:
    def __init__(self, payload: Payload, settings: Settings, countdown: Countdown) -> None:
        self._payload, self._settings, self._countdown = payload, settings, countdown
        self._name = os.path.join(hook_folder(), "reviews", session_name(payload))

    def added_to(self, result: Result) -> Result:
        """Its notices are those that are news to the user."""
        if self._countdown.is_background:
            self._write("background", "started")
            result = self._reviewed(result)
            self._write("failure", " ".join(result.notices))
            return result
        if _is_left_to_background(self._payload, self._settings):
            is_missing = self._read("deferred") and not self._read("background")
            self._write("deferred", "yes")
            result = result._replace(notices=(_NO_ENTRY if is_missing else self._read("failure"),))
        else:
            result = self._reviewed(result)
        return result._replace(notices=tuple(filter(self._is_news, filter(None, result.notices))))

    def _reviewed(self, result: Result) -> Result:
        """In a prolonged turn of which there is no record, the review may be what prolonged it."""
        is_due = not self._payload.is_continued or self._read("review") == "due"
        self._write("review", "due" if is_due and not result.to_review else "done")
        if not is_due or not result.to_review:
            return result
        seconds = min(self._settings.review.budget, self._countdown.remaining - _SPARE_SECONDS)
        [result] = with_review([result], self._settings, seconds)
        return result

    def _is_news(self, notice: str) -> bool:
        mark, told = f"{zlib.crc32(notice.encode('utf-8', 'replace')):08x}", self._read("told")
        if is_new := mark not in told.split():
            self._write("told", f"{told} {mark}")
        return is_new

    # Each fact of a session has its own file, since the hook and its background twin write at the same time.
    def _read(self, fact: str) -> str:
        return str(read_entry(f"{self._name}-{fact}.json").get(fact, ""))

    def _write(self, fact: str, value: str) -> None:
        with suppress(OSError):
            make_room_for(path := f"{self._name}-{fact}.json")
            write_entry(path, json.dumps({fact: value}).encode())
