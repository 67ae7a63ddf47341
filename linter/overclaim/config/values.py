"""The types that a setting can have: each one's JSON Schema, and how it is read from a variable."""

import json
import os
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

_TRUTH = dict.fromkeys(("true", "1", "yes", "on"), True) | dict.fromkeys(("false", "0", "no", "off"), False)


class Type(NamedTuple):
    schema: Mapping[str, Any]
    from_text: Callable[[str], Any] = str  # may raise ValueError
    stored: Callable[[Any], Any] = str  # from a value that fits the schema to what the settings hold


def text(title: str = "text", start: str = "[^\\x00]", **more: str) -> Type:
    """`title` completes "must be" in an error. `start` is a regex."""
    return Type({"title": title, "type": "string", "pattern": f"^{start}[^\\x00]*$", **more})


def choice(*names: str) -> Type:
    return Type({"type": "string", "enum": list(names)})


def number(least: float, most: float, *, is_whole: bool = False) -> Type:
    name, kind = ("integer", int) if is_whole else ("number", float)
    return Type({"type": name, "minimum": least, "maximum": most}, kind, kind)


def list_of(item: Type, separator: str = ",") -> Type:
    """A lone value stands for a list of one."""
    return Type(
        {"if": {"type": "array"}, "then": {"items": item.schema}, "else": item.schema},
        lambda words: [word.strip() for word in words.split(separator) if word.strip()],
        lambda value: value if isinstance(value, list) else [value],
    )


def map_of(item: Type, what: str = "rules or categories to values") -> Type:
    title = f"a map from {what}"
    return Type(
        {"title": title, "type": "object", "additionalProperties": item.schema},
        json.loads,
        lambda value: {name: item.stored(each) for name, each in value.items()},
    )


BOOLEAN = Type({"type": "boolean"}, lambda word: _TRUTH.get(word.lower(), word), bool)
PATH = text("a path", format="path")
PATHS = list_of(PATH, os.pathsep)
NAMES = list_of(text("the name of a rule or category"))
PERCENT = number(0, 100, is_whole=True)
SECONDS = number(0.01, 3600)
# git would take a leading hyphen for an option.
REVISION = text("a git revision, as text that does not start with `-`", "[^\\x00-]")
URL = text("an http or https URL", "https?://")
