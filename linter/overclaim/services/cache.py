"""What outside services answered, kept in private files. A run never depends on it."""

import json
import os
import time
from contextlib import suppress
from hashlib import sha256
from typing import Any

from overclaim.storage import cache_dir, read_entry, write_entry

DAY = 24 * 3600  # seconds


class CacheEntry:
    def __init__(self, folder: str, key: object, lifetime: float) -> None:
        """`key` is all that the answer depends on, as JSON data. It is hashed, so it may hold a token."""
        name = sha256(json.dumps(key).encode()).hexdigest()
        self._path = os.path.join(cache_dir(), folder, f"{name[:32]}.json")
        self._lifetime = lifetime

    def read(self) -> dict[str, Any]:
        """Empty if there is none, or it is too old or damaged."""
        with suppress(OSError):
            if abs(time.time() - os.path.getmtime(self._path)) < self._lifetime:
                return read_entry(self._path)
        return {}

    def write(self, answer: dict[str, Any]) -> None:
        with suppress(OSError):
            write_entry(self._path, json.dumps(answer).encode())
