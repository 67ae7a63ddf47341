"""Holds settings, rules and runner files to their JSON Schemas, and says in plain words what is wrong.

The validator is fastjsonschema, which loads in a tenth of the time that jsonschema takes.
"""

import json
import os
from collections.abc import Callable, Mapping
from difflib import get_close_matches
from functools import cache
from typing import Any

import fastjsonschema

from overclaim.config.yaml_files import Trail, line_in, load_yaml, unknown_key
from overclaim.model.errors import ConfigError
from overclaim.storage import bundled_folder

Schema = Mapping[str, Any]

_LONGEST_VALUE = 60  # code points shown in a message
_DEEPEST = 8  # levels; no schema goes further
_TYPES = {"string": "text", "boolean": "true or false", "array": "a list", "object": "a map"}


class Invalid(Exception):
    def __init__(self, cause: str, trail: Trail) -> None:
        super().__init__(cause, trail)
        self.cause, self.trail = cause, trail


def read_checked(path: str, kind: str) -> Any:
    """A YAML file that fits `schemas/KIND.schema.json`, as `load_yaml` gives it."""
    tree = load_yaml(path)
    try:
        checked(tree, _published(kind))
    except Invalid as fault:
        raise ConfigError(fault.cause, path, line_in(tree, fault.trail)) from None
    return tree


def checked(value: Any, schema: Schema, name: str = "", *, is_secret: bool = False) -> Any:
    """The value as JSON would hold it. Raises Invalid. `name` is the key that the value was given for."""
    try:
        return _validator(json.dumps(schema))(_plain(value))
    except fastjsonschema.JsonSchemaValueException as error:
        trail, given = _follow(str(error.name).removeprefix("data"), value) or ((), value)
        if error.rule == "additionalProperties":
            known = error.definition["properties"]
            key = next(key for key in given if key not in known)
            raise Invalid(unknown_key(key, known), (*trail, key)) from None
        if error.rule == "required":
            key = next(key for key in error.definition["required"] if key not in given)
            strangers = [str(name) for name in given if name not in error.definition.get("properties", ())]
            for misspelt in get_close_matches(key, strangers, n=1, cutoff=0.75):
                raise Invalid(
                    f"unknown key `{misspelt}`; did you mean `{key}`?", (*trail, misspelt)
                ) from None
            raise Invalid(f"`{key}` is missing", trail) from None
        keys = [str(step) for step in (name, *trail) if isinstance(step, str) and step]
        subject = f"`{'.'.join(keys if name else keys[-1:])}`" if keys else "the file"
        cause = f"must be {_expected(error.definition)}" if is_secret else _fault(error.definition, given)
        raise Invalid(f"{subject} {cause}", trail) from None


def as_list(value: Any) -> list[Any]:
    """In all our files, a lone value stands for a list of one."""
    return value if isinstance(value, list) else [value]


@cache
def _published(kind: str) -> Any:
    with open(os.path.join(bundled_folder("schemas"), f"{kind}.schema.json"), encoding="utf-8") as file:
        return json.load(file)


@cache
def _validator(schema: str) -> Callable[[Any], Any]:
    formats = {"path": _can_name_a_file}
    validate: Callable[[Any], Any] = fastjsonschema.compile(
        json.loads(schema), formats=formats, use_default=False
    )
    return validate


def _can_name_a_file(path: str) -> bool:
    try:
        return bool(os.fsencode(path))
    except UnicodeEncodeError:
        return False


def _plain(value: Any, depth: int = 0) -> Any:
    if isinstance(value, Mapping) and depth < _DEEPEST:
        return {str(key): _plain(each, depth + 1) for key, each in value.items()}
    if isinstance(value, list | tuple) and depth < _DEEPEST:
        return [_plain(each, depth + 1) for each in value]
    if isinstance(value, float):
        return float(value) if value == value else None  # NaN would pass every bound
    if isinstance(value, os.PathLike):
        value = os.fspath(value)
    return str(value) if isinstance(value, str) else value


def _follow(place: str, value: Any) -> tuple[Trail, Any] | None:
    """From the validator's `.a.b[2]` to the steps and the value. A key may itself hold dots."""
    if not place:
        return (), value
    is_list = isinstance(value, list | tuple)
    for step, item in enumerate(value) if is_list else value.items() if isinstance(value, Mapping) else ():
        spelt = f"[{step}]" if is_list else f".{step}"
        if place.startswith(spelt) and (found := _follow(place[len(spelt) :], item)):
            return (step, *found[0]), found[1]
    return None


def _fault(schema: Schema, given: object) -> str:
    from overclaim.text.masking import mask_secrets

    if isinstance(given, Mapping | list | tuple):
        shown = ("a" if given else "an empty") + (" map" if isinstance(given, Mapping) else " list")
    elif given is None:
        shown = "empty"
    else:
        shown = mask_secrets(json.dumps(given, ensure_ascii=False, default=str))[:_LONGEST_VALUE]
    nearest = get_close_matches(given, schema.get("enum", ()), n=1) if isinstance(given, str) else []
    return f"must be {_expected(schema)}, not {shown}" + "".join(f"; did you mean `{n}`?" for n in nearest)


def _expected(schema: Schema) -> str:
    """A schema's `title` words what its other keys cannot."""
    if "title" in schema:
        return str(schema["title"])
    if "enum" in schema:
        return f"one of {', '.join(schema['enum'])}"
    if "minimum" in schema:
        whole = "whole " if schema["type"] == "integer" else ""
        return f"a {whole}number from {schema['minimum']:,} to {schema['maximum']:,}"
    return "a list of one or more" if "minItems" in schema else _TYPES[schema["type"]]
