"""What the end of a log says of the turn, for the clients whose payloads do not."""

import json
import time
from collections.abc import Callable, Iterator

from overclaim.hook.payload import Fields
from overclaim.hook.quiet import last_lines
from overclaim.model.feedback import is_feedback

_LONGEST_TURN = 32 << 20  # bytes of log
_POLL = 0.02  # seconds


def last_records(path: str, holding: bytes = b"", most_bytes: int = _LONGEST_TURN) -> Iterator[Fields]:
    """The newest first. Only the lines with `holding` in them are parsed."""
    for line in last_lines(path, most_bytes):
        try:
            record = json.loads(line) if holding in line else None
        except (ValueError, RecursionError):  # cut, or still being written
            continue
        if isinstance(record, dict):
            yield Fields(record)


def current_turn(path: str, prompt_in: Callable[[Fields], tuple[str, str]]) -> tuple[str, bool]:
    """The id of the last prompt, and whether the hook has sent the agent back since.

    `prompt_in` gives a record's id and what the user's side says in it, which may be nothing.
    """
    is_continued = False
    for name, text in map(prompt_in, last_records(path, b'"user"')):
        if any(map(is_feedback, text.splitlines())):  # another hook's reason may come first
            is_continued = True
        elif text:
            return name, is_continued
    return "", is_continued


def wait_until(is_written: Callable[[], bool], seconds: float) -> bool:
    end = time.monotonic() + seconds
    while not is_written():
        if time.monotonic() > end:
            return False
        time.sleep(_POLL)
    return True
