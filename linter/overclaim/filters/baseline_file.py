"""The baseline as it is stored. Every later release must open every earlier version of it."""

import json
import os
import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from overclaim.model.errors import ConfigError, InputError
from overclaim.storage import write_atomically
from overclaim.text.encoding import decode_unless_binary
from overclaim.text.masking import mask_secrets

_LARGEST = 64 << 20  # bytes
_LOCK = ".overclaim-baseline.lock"  # not named after the baseline, whose name a stranger may choose
_LOCK_SECONDS = 30
VERSION = 1
_REMEDY = "fix it, or delete it and run with --update-baseline"


class BaselineEntry(NamedTuple):
    path: str  # from the root of the baseline's repository, with forward slashes
    rule: str
    sentence: str  # as `plain` gives it


def plain(text: str) -> str:
    """The words alone, whatever their wrapping. Secrets are masked, since the file is committed."""
    unwrapped = " ".join(re.sub(r"[\r\n][ \t>]*", " ", text).split())
    return unicodedata.normalize("NFC", mask_secrets(unwrapped))


def read_baseline(path: str) -> Counter[BaselineEntry]:
    """How many findings each entry stands for. An empty file holds none."""
    stored = _json_in(path)
    version = stored.get("version") if isinstance(stored, dict) else None
    if type(version) is int and version > VERSION:
        raise ConfigError(f"this baseline has version {version}, from a later overclaim; upgrade", path)
    if version != VERSION or set(stored) != {"version", "entries"} or not isinstance(stored["entries"], list):
        raise ConfigError(
            'not a baseline, which is {"version": 1, "entries": [...]}; name another file', path
        )
    entries: Counter[BaselineEntry] = Counter()
    for number, item in enumerate(stored["entries"], 1):
        if fault := _fault_in(item):
            raise ConfigError(f"entry {number} of this baseline {fault}; {_REMEDY}", path)
        name = unicodedata.normalize("NFC", item["path"].strip())
        entries[BaselineEntry(name, item["rule"].strip(), plain(item["sentence"]))] += item.get("count", 1)
    return entries


def update_baseline(path: str, counts: Mapping[BaselineEntry, int]) -> Counter[BaselineEntry]:
    """Sets these counts and gives all entries. What another run has written meanwhile is kept."""
    from filelock import SoftFileLock, Timeout

    folder = os.path.dirname(os.path.realpath(path))
    lock = os.path.join(folder, _LOCK)
    try:
        os.makedirs(folder, exist_ok=True)
        with SoftFileLock(lock, timeout=_LOCK_SECONDS):
            stored = read_baseline(path) if os.path.exists(path) else {}
            entries = +Counter({**stored, **counts})
            write_atomically(path, _text_of(entries).encode("utf-8", "backslashreplace"))
    except Timeout:
        raise ConfigError(f"another run is updating it; if none is, delete {lock}", path) from None
    except OSError as error:
        raise ConfigError(f"cannot write the baseline: {error.strerror or error}", path) from None
    return entries


def _text_of(entries: Counter[BaselineEntry]) -> str:
    """Sorted, one entry a line and without line numbers, so that its diffs are small and merge well."""
    items = (
        entry._asdict() | ({"count": count} if count > 1 else {}) for entry, count in sorted(entries.items())
    )
    rows = ",".join(f"\n    {json.dumps(item, ensure_ascii=False)}" for item in items)
    return f'{{\n  "version": {VERSION},\n  "entries": [{rows}\n  ]\n}}\n'


def _json_in(path: str) -> Any:
    if not os.path.exists(path):
        raise ConfigError("no such baseline; create it with --update-baseline", path)
    if not os.path.isfile(path):
        raise ConfigError("is not a regular file; name a file for the baseline", path)
    if os.path.getsize(path) > _LARGEST:
        raise ConfigError(f"too large: the limit for a baseline is {_LARGEST >> 20} MB", path)
    try:
        with open(path, "rb") as file:
            text = decode_unless_binary(file.read())
    except OSError as error:
        raise ConfigError(f"cannot read the baseline: {error.strerror or error}", path) from None
    except InputError:
        raise ConfigError("a binary file, not a baseline; name another file", path) from None
    if not text.strip():
        return {"version": VERSION, "entries": []}
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if conflict := re.search(r"(?m)^<{7} ", text):
            cause = "this baseline holds a merge conflict; keep either side, then run with --update-baseline"
            raise ConfigError(cause, path, text.count("\n", 0, conflict.start()) + 1) from None
        cause = f"not a baseline, or a damaged one: invalid JSON ({error.msg})"
        raise ConfigError(f"{cause}; fix it, or name another file", path, error.lineno) from None
    except (ValueError, RecursionError):
        raise ConfigError("not a baseline; name another file", path) from None


def _fault_in(item: object) -> str | None:
    if not isinstance(item, dict):
        return "is not an object"
    if unknown := sorted(item.keys() - {*BaselineEntry._fields, "count"}):
        return f"has the unknown key `{unknown[0]}`"
    for key in BaselineEntry._fields:
        if not isinstance(item.get(key), str) or not item[key].strip():
            return f"needs text for `{key}`"
    if "\0" in item["path"]:
        return "has a `path` that can name no file"
    count = item.get("count", 1)
    return None if type(count) is int and count > 0 else "needs a whole number from 1 for `count`"
