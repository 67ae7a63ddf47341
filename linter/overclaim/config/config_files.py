"""Finds config files and reads them, from the cache where it can: their parsers are slow to load."""

import os
import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from overclaim.config import keys, registry
from overclaim.config.entries import ConfigEntry, from_mapping
from overclaim.config.places import MISSPELT_FILE, PROJECT_FILE, PYPROJECT_FILE
from overclaim.config.yaml_files import (
    MAX_BYTES,
    MAX_DEPTH,
    Trail,
    line_in,
    load_yaml,
    odd_space_hint,
    read_config_text,
)
from overclaim.model.errors import ConfigError
from overclaim.storage import cached_json
from overclaim.text.encoding import decode

_TABLE = ("tool", "overclaim")
# tomllib's time and memory grow with the square of a key's parts.
_KEY_PART = r"""\.[ \t]*+(?:[\w-]++|"(?>[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""


def walk(top: str, *, follows_links: bool = False) -> Iterator[tuple[str, list[str], list[str]]]:
    """`os.walk` for a folder that a setting names. Before Python 3.12 a deep one overflows the stack."""
    for step in os.walk(top, followlinks=follows_links):
        if step[0][len(top) :].lstrip(os.sep).count(os.sep) >= MAX_DEPTH:
            raise ConfigError(f"its folders are nested more than {MAX_DEPTH} deep; flatten them", top)
        yield step


def project_file_in(folder: str) -> str | None:
    if os.path.lexists(path := os.path.join(folder, PROJECT_FILE)):
        return path
    if os.path.lexists(path := os.path.join(folder, MISSPELT_FILE)):
        raise ConfigError(f"settings are not read from this name; rename it to {PROJECT_FILE}", path)
    path = os.path.join(folder, PYPROJECT_FILE)
    return path if _may_hold_table(path) and _stored(path)["has_settings"] else None


def read_entries(path: str) -> list[ConfigEntry]:
    stored = _stored(path)
    if not stored["has_settings"]:
        raise ConfigError("has no [tool.overclaim] table", path)
    if stored["entries"] is None:
        return _parse(path) or []
    return [ConfigEntry(name, value, path, line) for name, value, line in stored["entries"]]


def _stored(path: str) -> dict[str, Any]:
    def build() -> dict[str, Any]:
        entries = _parse(path)
        rows = [(entry.name, entry.value, entry.line) for entry in entries or ()]
        has_secret = any(keys.KEYS[name].is_secret for name, _, _ in rows)
        return {"has_settings": entries is not None, "entries": None if has_secret else rows}

    return cached_json("config", [path, keys.__file__, registry.__file__], build)


def _may_hold_table(path: str) -> bool:
    """So that a pyproject.toml which is not about us costs no parser, and may even be broken."""
    if not os.path.isfile(path):
        return False
    try:
        with open(path, "rb") as file:
            text = decode(file.read(MAX_BYTES))
    except OSError:
        return False
    return "overclaim" in text and bool(re.search(r"""overclaim["']?[ \t]*(?:\]|\.|=[ \t]*\{)""", text))


def _parse(path: str) -> list[ConfigEntry] | None:
    if path.lower().endswith(".toml"):
        return _parse_toml(path)
    tree = load_yaml(path)
    return [] if tree is None else list(from_mapping(tree, path, partial(line_in, tree)))


def _parse_toml(path: str) -> list[ConfigEntry] | None:
    import tomllib

    text = read_config_text(path)
    too_deep = f"nested more than {MAX_DEPTH} levels deep"
    if long_key := re.search(f"(?:{_KEY_PART}){{{MAX_DEPTH}}}", text):
        raise ConfigError(too_deep, path, text.count("\n", 0, long_key.start()) + 1)
    try:
        tree: Any = tomllib.loads(text)
    except RecursionError:
        raise ConfigError(too_deep, path) from None
    except ValueError as error:
        place = re.search(r" \(at line (\d+), column \d+\)$", str(error))
        cause = str(error).removesuffix(place[0] if place else "")
        cause += odd_space_hint(text, int(place[1])) if place else ""
        raise ConfigError(f"invalid TOML: {cause}", path, int(place[1]) if place else None) from None
    for name in _TABLE:
        if not isinstance(tree, dict) or name not in tree:
            return None
        tree = tree[name]
    return list(from_mapping(tree, path, partial(_toml_line, _toml_lines(text))))


def _toml_lines(text: str) -> dict[Trail, int]:
    """The line of each table and key, by sight: tomllib keeps no positions."""
    lines: dict[Trail, int] = {}
    table: Trail = ()
    for number, line in enumerate(text.split("\n"), 1):
        if match := re.match(r"""(\[*)([\w.\-"' \t]+)[\]=]""", line.lstrip()):
            names = tuple(name.strip("\"' \t") for name in match[2].split("."))
            trail = names if match[1] else (*table, *names)
            table = trail if match[1] else table
            for length in range(1, min(len(trail), len(_TABLE) + 2) + 1):
                lines.setdefault(trail[:length], number)
    return lines


def _toml_line(lines: dict[Trail, int], trail: Trail) -> int | None:
    trail = (*_TABLE, *trail)
    return next(
        (lines[trail[:length]] for length in range(len(trail), 0, -1) if trail[:length] in lines), None
    )
