"""The log of a running session, which the client writes a little after the fact."""

import os
import time
from collections.abc import Callable, Sequence

from overclaim.hook.countdown import Countdown
from overclaim.hook.payload import Payload
from overclaim.model.errors import InputError
from overclaim.model.log import Event, History
from overclaim.model.settings import HookSettings

# Seconds, from the start of the hook.
RESULT_WAIT = 2.0  # for the result of a call that the log shows
FLUSH_WAIT = 0.15  # for lines that are not there at all; a client may write only every 0.1
_POLL = 0.01
_TAIL_BYTES = 512 * 1024
_UNKNOWN = History((), is_whole=False)


class Transcript:
    def __init__(self, payload: Payload, settings: HookSettings, countdown: Countdown) -> None:
        self.fault = ""  # why the log could not be read, once something has needed it
        self._payload, self._countdown = payload, countdown
        self._look_back = int(settings.look_back * (1 << 20))
        self._message = payload.message or ""
        self._history: History | None = None
        self._size, self._read_at = 0, 0.0  # of the last reading
        self._patience = 0.0

    def final_message(self) -> str:
        """From the payload; from the log if the client sends none, or a tool hands the report back."""
        payload = self._payload
        if payload.report_in and (report := payload.report_in(self._read(_TAIL_BYTES).events)):
            self._message = report
        elif payload.message is None:
            events = self._read(_TAIL_BYTES).events
            if self.fault:
                raise InputError(self.fault)
            self._message = "\n".join(event.output for event in events[_before_last_words(events) :])
        return self._message

    def history(self) -> History:
        """What happened before the message or the call. Read on first need."""
        if self._history is None:
            events, is_whole = self._read(self._look_back)
            end = self._own_start(events)
            self._patience = _patience(events, end, self._payload) if self._payload.log else 0
            self._history = History(events[:end], is_whole)
            if self._payload.event == "PreToolUse" and self._payload.subagent:  # it may rest on what that ran
                self._history = _after_gap(events[:end], "the parent agent's work is in another log")
            elif is_whole and not events:
                self._history = _after_gap((), "the log is empty")
        return self._history

    def has_grown(self) -> bool:
        """Waits while the log lags behind the agent. After True, `history` reads it again."""
        countdown = self._countdown
        while self._read_at < self._patience and countdown.remaining > countdown.elapsed:
            if _size_of(self._payload.log) != self._size:
                self._history, self._patience = None, 0
                return True
            self._read_at = countdown.elapsed
            time.sleep(_POLL)
        return False

    def _read(self, look_back: int) -> History:
        from overclaim.read.logs import read_history

        path = self._payload.log
        self.fault, self._size, self._read_at = "", _size_of(path), self._countdown.elapsed
        try:
            if not os.path.isfile(path):
                raise InputError("no such file" if path else "the client named no transcript", path or None)
            return read_history(path, look_back)
        except InputError as error:
            self.fault = str(error)
            return _UNKNOWN

    def _own_start(self, events: Sequence[Event]) -> int:
        """Where the log holds the very message or call that is being checked; its end if nowhere."""
        if self._payload.event == "PreToolUse":
            command = self._payload.command
            return _last_in_turn(events, lambda event: event.is_pending and event.command == command)
        start = len(events)
        while start > _before_last_words(events) and events[start - 1].output.strip() in self._message:
            start -= 1
        return start


def _after_gap(events: Sequence[Event], cause: str) -> History:
    return History([Event("gap", "", 0, output=cause), *events], is_whole=False)


def _size_of(path: str) -> int:
    return os.path.getsize(path) if os.path.isfile(path) else 0


def _before_last_words(events: Sequence[Event]) -> int:
    start = len(events)
    while start and events[start - 1].kind == "message":
        start -= 1
    return start


def _last_in_turn(events: Sequence[Event], fits: Callable[[Event], bool]) -> int:
    for index in reversed(range(len(events))):
        if fits(events[index]):
            return index
        if events[index].kind == "prompt":
            break
    return len(events)


def _patience(events: Sequence[Event], own_start: int, payload: Payload) -> float:
    is_caught_up = own_start < len(events)
    # Lines are written in order, so a result that the final message follows is lost for good.
    if is_caught_up and payload.event != "PreToolUse":
        return 0
    if _last_in_turn(events[:own_start], lambda event: event.is_pending and not event.subagent) < own_start:
        return RESULT_WAIT
    return 0 if is_caught_up else FLUSH_WAIT
