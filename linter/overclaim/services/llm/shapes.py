"""The part of JSON Schema that every provider accepts. Not all enforce it, so answers are checked here."""

from collections.abc import Mapping
from typing import Any

TEXT = {"type": "string"}
WHOLE = {"type": "integer"}

_TYPES = {"object": dict, "array": list, "string": str, "integer": int}


def record(**fields: Mapping[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


def fits(value: Any, schema: Mapping[str, Any]) -> bool:
    if type(value) is not _TYPES[schema["type"]]:
        return False
    if isinstance(value, dict):
        return all(fits(value.get(name), field) for name, field in schema["properties"].items())
    if isinstance(value, list):
        return all(fits(item, schema["items"]) for item in value)
    return "enum" not in schema or value in schema["enum"]
