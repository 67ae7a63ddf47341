"""The one wall-clock limit of a run."""

import time


class Unavailable(Exception):
    """A service gave no usable answer. The message says why, and is safe to print."""


class Deadline:
    def __init__(self, seconds: float) -> None:
        self._end = time.monotonic() + seconds

    @property
    def left(self) -> float:
        """In seconds."""
        return max(self._end - time.monotonic(), 0)

    def end(self) -> None:
        """Tells whatever still works on a thread to stop."""
        self._end = time.monotonic()

    def check(self) -> None:
        if not self.left:
            raise OutOfTime


class OutOfTime(Unavailable):
    def __str__(self) -> str:
        return "the time budget ran out"


def reason_for(error: Exception) -> str:
    """Safe to print. Any other exception is a bug, which must not cost the run its findings."""
    if isinstance(error, Unavailable):
        return str(error)
    return f"a bug in overclaim ({type(error).__name__}); please report it"
