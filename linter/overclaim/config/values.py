"""The types that a setting can have. Each checks a value, reads a variable and gives its JSON Schema."""

import json
import os
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

_TRUTH = {
    "true": True,
    "1": True,
    "yes": True,
    "on": True,
    "false": False,
    "0": False,
    "no": False,
    "off": False,
}


class Invalid(Exception):
    """A value of the wrong type or range. `item` is its index or name within a list or a map."""

    def __init__(self, expected: str, value: object, item: object = None) -> None:
        super().__init__(expected, value, item)
        self.expected, self.value, self.item = expected, value, item


class Type(NamedTuple):
    check: Callable[[Any], Any]  # gives the value as plain data, or raises Invalid
    schema: Mapping[str, Any]
    from_text: Callable[[str], Any] = str  # may raise ValueError


def _scalar(
    expected: str, accepts: Callable[[Any], object], plain: Callable[[Any], Any]
) -> Callable[[Any], Any]:
    def check(value: Any) -> Any:
        if not accepts(value):
            raise Invalid(expected, value)
        return plain(value)

    return check


def text(expected: str = "text", accepts: Callable[[str], object] = bool, **schema: object) -> Type:
    check = _scalar(
        expected, lambda value: isinstance(value, str) and "\0" not in value and accepts(value), str
    )
    return Type(check, {"type": "string", **(schema or {"minLength": 1})})


def choice(*names: str) -> Type:
    return text(f"one of {', '.join(names)}", names.__contains__, enum=list(names))


def number(least: float, most: float, *, is_whole: bool = False) -> Type:
    def accepts(value: Any) -> bool:
        is_number = isinstance(value, int | float) and not isinstance(value, bool)
        return is_number and least <= value <= most and not (is_whole and value % 1)

    plain = int if is_whole else float
    check = _scalar(f"a {'whole ' if is_whole else ''}number from {least:,} to {most:,}", accepts, plain)
    return Type(
        check, {"type": "integer" if is_whole else "number", "minimum": least, "maximum": most}, plain
    )


def list_of(item: Type, separator: str = ",") -> Type:
    """A lone value stands for a list of one."""

    def check(value: Any) -> list[Any]:
        values = value if isinstance(value, list | tuple) else [value]
        return [_check_item(item, each, index) for index, each in enumerate(values)]

    schema = {"anyOf": [item.schema, {"type": "array", "items": item.schema}]}
    return Type(
        check, schema, lambda words: [word.strip() for word in words.split(separator) if word.strip()]
    )


def map_of(item: Type) -> Type:
    def check(value: Any) -> dict[str, Any]:
        if not isinstance(value, Mapping):
            raise Invalid("a map from rules or categories to values", value)
        return {str(name): _check_item(item, each, name) for name, each in value.items()}

    return Type(check, {"type": "object", "additionalProperties": item.schema}, json.loads)


def _check_item(item: Type, value: Any, name: object) -> Any:
    try:
        return item.check(value)
    except Invalid as fault:
        raise Invalid(fault.expected, value, name) from None


def _check_path(value: Any) -> Any:
    return text("a path", _can_name_a_file).check(
        os.fspath(value) if isinstance(value, os.PathLike) else value
    )


def _can_name_a_file(path: str) -> bool:
    try:
        return bool(os.fsencode(path))
    except UnicodeEncodeError:
        return False


BOOLEAN = Type(
    _scalar("true or false", lambda value: isinstance(value, bool), bool),
    {"type": "boolean"},
    lambda word: _TRUTH.get(word.lower(), word),
)
PATH = Type(_check_path, text().schema)
PATHS = list_of(PATH, os.pathsep)
NAMES = list_of(text("the name of a rule or category"))
PERCENT = number(0, 100, is_whole=True)
SECONDS = number(0.01, 3600)
# git would take a leading hyphen for an option.
REVISION = text(
    "a git revision, as text that does not start with `-`", lambda ref: ref and ref[0] != "-", pattern="^[^-]"
)
URL = text("an http or https URL", lambda url: url.startswith(("http://", "https://")), pattern="^https?://")
