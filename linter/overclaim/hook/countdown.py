"""One answer, in time, whatever the work is stuck on."""

import json
import os
import sys
import time
from collections.abc import Callable
from itertools import count

from overclaim.hook.agents import UNKNOWN_SENDER
from overclaim.hook.reply import LINE_BEFORE, Answer, Reply, not_checked

_DEFAULT_SECONDS = 10  # until the settings are read


class Countdown:
    """Counts from its creation. It holds what an answer needs, should the rest of the work fail."""

    def __init__(self) -> None:
        self.agent, self.event = UNKNOWN_SENDER, ""
        self.is_background = False  # the client does not wait; it wakes the agent on exit code 2
        self.fallback: Callable[[], Reply] | None = None  # replies with what is known so far
        self._start, self._seconds = time.monotonic(), float(_DEFAULT_SECONDS)

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._start

    @property
    def remaining(self) -> float:
        return self._seconds - self.elapsed

    def allow(self, seconds: float) -> None:
        self._seconds = seconds

    def cut_short(self, cause: str) -> Answer:
        try:
            reply = self.fallback().with_gap(cause) if self.fallback else not_checked(cause)
        except Exception:  # the user is told of the first cause
            reply = not_checked(cause)
        return self.agent.answer(reply, self.event)


class Watchdog(Countdown):
    """A countdown that is enforced: when it ends, an answer is printed and the process ends."""

    def __init__(self) -> None:
        super().__init__()
        self._answers = count()  # one step of it cannot be interrupted, so only one caller gets 0
        if sys.platform == "win32":
            from threading import Thread

            Thread(target=self._watch, daemon=True).start()
        self.allow(_DEFAULT_SECONDS)

    def allow(self, seconds: float) -> None:
        super().allow(seconds)
        if sys.platform != "win32":
            # A signal also interrupts a regex, which would keep a thread from running.
            import signal

            signal.signal(signal.SIGALRM, lambda *_: self._expire())
            signal.setitimer(signal.ITIMER_REAL, max(self.remaining, 0.001))

    def answer(self, answer: Answer) -> None:
        """Prints the answer and ends the process, without waiting for threads or freeing a log's events."""
        if next(self._answers):
            return
        wakes = self.is_background and "reason" in answer
        try:
            lines = [answer.pop(LINE_BEFORE), answer] if LINE_BEFORE in answer else [answer]
            data = "".join(f"{json.dumps(line)}\n" for line in lines).encode()
            if self.is_background:  # a notice would reach the agent, and not the user
                data = f"{answer.get('reason', {})}\n".encode("utf-8", "replace")
            while data:
                data = data[os.write(2 if wakes else 1, data) :]
        finally:
            os._exit(2 if wakes else 0)

    def _watch(self) -> None:
        while self.remaining > 0:
            time.sleep(0.05)
        self._expire()

    def _expire(self) -> None:
        self.answer(self.cut_short(f"it reached its deadline (`hook.deadline`) of {self._seconds:g} s"))
