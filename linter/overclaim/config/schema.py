"""The JSON Schema of a config file. `python -m overclaim.config.schema` prints it."""

import json
from typing import Any

from overclaim.config.keys import KEYS
from overclaim.model.settings import Settings


def config_schema() -> dict[str, Any]:
    schema = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "overclaim settings",
        **_closed_object(),
    }
    for key in KEYS.values():
        section, _, name = key.name.rpartition(".")
        parent = schema["properties"].setdefault(section, _closed_object()) if section else schema
        default = key.value_in(Settings())
        parent["properties"][name] = {"description": key.help, **key.type.schema}
        if default is not None:
            parent["properties"][name]["default"] = list(default) if isinstance(default, tuple) else default
    return schema


def _closed_object() -> dict[str, Any]:
    return {"type": "object", "additionalProperties": False, "properties": {}}


if __name__ == "__main__":
    print(json.dumps(config_schema(), indent=2))
