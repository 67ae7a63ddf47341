"""What an agent has been stopped for in its current turn, so that the hook never loops.

The client's own cap is no help: every tool call resets it.
"""

import json
import os
import time
import zlib
from collections.abc import Sequence

from overclaim.hook.payload import Payload
from overclaim.storage import cache_dir, discard, write_atomically

TYPE_CHECKING = False
if TYPE_CHECKING:
    from overclaim.model.finding import Finding

MAX_BLOCKS = 2  # in a turn
_DAY = 24 * 3600  # seconds
_KEPT_SECONDS = 7 * _DAY

Blocks = list[list[int]]  # for each block, checksums of its claims; no text is kept


def hook_folder() -> str:
    return os.path.join(cache_dir(), "hook")


def session_name(payload: Payload) -> str:
    """How the names of a session's files begin."""
    return f"{_checksum(payload.session, payload.subagent):08x}"


class Ledger:
    """Creating one notes the start of a turn."""

    def __init__(self, payload: Payload) -> None:
        self._turn, self._is_call = payload.turn, payload.event == "PreToolUse"
        name = os.path.join(hook_folder(), "turns", session_name(payload))
        self._path = f"{name}-calls.json" if self._is_call else f"{name}.json"
        turn, blocks = _read(self._path)
        is_same_turn = turn == self._turn and (self._is_call or bool(turn))
        # In a prolonged turn of which there is no record, nothing shows that a block would be the last.
        self._is_blind = payload.is_continued and turn is None
        self._blocks = blocks if payload.is_continued or is_same_turn else []
        if not payload.is_continued and (turn, blocks) != (self._turn, self._blocks):
            self._save()
        if not self._is_call and not payload.is_continued:
            discard(f"{name}-calls.json")

    def unheard(self, findings: "Sequence[Finding]") -> "list[Finding]":
        """Those that the agent may still be stopped for."""
        if self._is_blind or len(self._blocks) >= MAX_BLOCKS:
            return []
        heard = {mark for block in self._blocks for mark in block}
        return [finding for finding in findings if heard.isdisjoint(_marks(finding))]

    def enter(self, findings: "Sequence[Finding]") -> bool:
        """Records a block. False if it must not be made, as it could not be counted."""
        self._blocks = [*self._blocks, [mark for finding in findings for mark in _marks(finding)]]
        return self._save() or not (self._is_call or len(self._blocks) > 1)

    def _save(self) -> bool:
        try:
            make_room_for(self._path)
            discard(self._path)  # replacing a file would wait for the disk
            write_atomically(self._path, json.dumps([self._turn, self._blocks]).encode(), mode=0o600)
        except OSError:
            return False
        return True


def is_repeat(payload: Payload) -> bool:
    """Whether another copy of the hook has taken this event. They may run at the same time."""
    name = _checksum(payload.session, payload.event, payload.occasion, payload.command)
    path = os.path.join(hook_folder(), "turns", f"{_checksum(payload.session):08x}-{name:08x}.taken")
    try:
        make_room_for(path)
        open(path, "x").close()
    except OSError:
        return os.path.exists(path)
    return False


def make_room_for(path: str) -> None:
    """For a file in a folder of `hook_folder()`, where it is kept for a week. Raises OSError."""
    folder = os.path.dirname(path)
    if not os.path.isabs(folder):
        raise OSError("there is no home folder")
    if not os.path.exists(path):
        os.makedirs(hook_folder(), mode=0o700, exist_ok=True)
        os.makedirs(folder, exist_ok=True)
        _forget_old(folder)


def _marks(finding: "Finding") -> list[int]:
    """A claim is the same if its words are, or if it breaks the same rule against the same receipts."""
    words = "".join(filter(str.isalnum, finding.sentence.text.lower()))
    receipts = [f"{receipt.line} {receipt.message}" for receipt in finding.related]
    return [_checksum(words), *([_checksum(finding.rule, *receipts)] if receipts else [])]


def _checksum(*texts: str) -> int:
    return zlib.crc32("\0".join(texts).encode("utf-8", "replace"))


def _read(path: str) -> tuple[str | None, Blocks]:
    try:
        with open(path, "rb") as file:
            turn, blocks = json.load(file)
        return str(turn), [[int(mark) for mark in block] for block in blocks]
    except (OSError, ValueError, TypeError):
        return None, []


def _forget_old(folder: str) -> None:
    """Once a day, since a busy week leaves thousands of files to look at."""
    now, mark = time.time(), f"{folder}.swept"
    try:
        if os.path.exists(mark) and abs(now - os.path.getmtime(mark)) < _DAY:
            return
        with open(mark, "w"), os.scandir(folder) as listing:
            for entry in listing:
                if entry.stat().st_mtime < now - _KEPT_SECONDS:
                    discard(entry.path)
    except OSError:
        pass  # as when two sessions sweep at once; it must not cost this one its record
