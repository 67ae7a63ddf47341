"""An agent's JSON settings, changed without loss and written back in the layout that they had."""

import json
import math
import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from overclaim.hook.install.layout import respelt
from overclaim.model.errors import ConfigError
from overclaim.storage import write_atomically
from overclaim.text.encoding import decode, encoding_of

Json = dict[str, Any]


def change_settings(path: str, events: Iterable[str], change: Callable[[Json], Json]) -> bool:
    """False if there was nothing to change. A file that is left with nothing in it is removed."""
    data = read_file(path)
    encoding = encoding_of(data)
    if not encoding or encoding.codec != "utf-8":  # the agent could not read it
        raise _refusal("not UTF-8", path)
    text = decode(data) if decode(data).strip() else "{}\n"
    settings = _parse(text, path)
    _check_shape(settings, events, path)
    changed = change(settings)
    if changed == settings:
        return False
    if not changed and not os.path.islink(path):
        remove_file(path)
    else:
        write_file(path, encoding.encode(respelt(text, changed), "backslashreplace"))
    return True


def remove_file(path: str) -> None:
    os.unlink(path)
    if not os.path.isabs(path):  # a project's folder; the user's own was made by them or their agent
        with suppress(OSError):
            os.removedirs(os.path.dirname(path))


def write_file(path: str, data: bytes) -> None:
    try:
        os.makedirs(os.path.dirname(path), exist_ok=True)
        write_atomically(path, data)
    except OSError as error:
        raise ConfigError(f"cannot be written: {(error.strerror or str(error)).lower()}", path) from None


def read_file(path: str) -> bytes:
    if not os.path.exists(path):
        return b""
    if not os.path.isfile(path):
        raise _refusal("not a file", path)
    with open(path, "rb") as file:
        return file.read()


def _parse(text: str, path: str) -> Json:
    try:
        settings = json.loads(text, object_pairs_hook=_unique, parse_float=_finite, parse_constant=_finite)
    except json.JSONDecodeError as error:
        raise _refusal(f"not valid JSON ({error.msg.lower()})", path, error.lineno) from None
    except (ValueError, RecursionError) as error:
        raise _refusal(str(error), path) from None
    if not isinstance(settings, dict):
        raise _refusal("not a JSON object", path)
    return settings


def _unique(pairs: list[tuple[str, Any]]) -> Json:
    fields: Json = {}
    for key, value in pairs:
        if key in fields:
            raise ValueError(f"the key `{key}` occurs twice, and one would be lost")
        fields[key] = value
    return fields


def _finite(written: str) -> float:
    if not math.isfinite(number := float(written)):
        raise ValueError(f"`{written}` is not a number that JSON can hold")
    return number


def _check_shape(settings: Json, events: Iterable[str], path: str) -> None:
    table = settings.get("hooks", {})
    if not isinstance(table, dict):
        raise _refusal("`hooks` is not an object", path)
    for event in events:
        if not isinstance(table.get(event, []), list):
            raise _refusal(f"`hooks.{event}` is not a list", path)


def _refusal(cause: str, path: str, line: int | None = None) -> ConfigError:
    return ConfigError(f"{cause}, so it was left as it is; fix it and run this again", path, line)
