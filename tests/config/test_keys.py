import json
import re
from pathlib import Path

import jsonschema
import pytest

from overclaim.cli.check import check
from overclaim.cli.options import SettingOption
from overclaim.config import keys
from overclaim.config.schema import config_schema
from overclaim.model.settings import Settings

CHECKOUT = Path(__file__).parents[2]


def test_the_table_has_a_row_for_each_field():
    fields = set(Settings._fields) - {"root", "origins", "from_project", "ignored_here"} - keys.SECTIONS
    fields |= {
        f"{section}.{field}" for section in keys.SECTIONS for field in getattr(Settings(), section)._fields
    }
    assert {name.replace("-", "_") for name in keys.KEYS} == fields


def test_the_published_schema_is_current():
    published = json.loads((CHECKOUT / "schemas/config.schema.json").read_text("utf-8"))
    assert published == config_schema(), "python -m overclaim.config.schema > schemas/config.schema.json"


@pytest.mark.parametrize(
    ("config", "is_valid"),
    [
        ({"select": "a", "hook": {"block-on": ["a", "b"]}, "weights": {"a": 0.5}}, True),
        ({"hook": {"mod": "warn"}}, False),
        ({"min-confidence": 101}, False),
    ],
)
def test_the_schema_tells_good_from_bad(config, is_valid):
    jsonschema.Draft7Validator.check_schema(config_schema())
    assert jsonschema.Draft7Validator(config_schema()).is_valid(config) == is_valid


def keys_in_the_table_under(heading):
    section = (CHECKOUT / "docs/settings.md").read_text("utf-8").split(f"## {heading}\n")[1].split("\n## ")[0]
    rows = "\n".join(line for line in section.splitlines() if line.startswith("|"))
    return set(re.findall(r"`([\w.-]+)[`:]", rows)) & set(keys.KEYS)


def test_the_manual_lists_the_keys_that_have_no_option():
    with_option = {option.key.name for option in check.params if isinstance(option, SettingOption)}
    assert keys_in_the_table_under("Keys") == set(keys.KEYS) - with_option


def test_the_manual_lists_the_keys_that_a_project_may_be_refused():
    guarded = {key.name for key in keys.KEYS.values() if key.needs_trust or key.files}
    assert keys_in_the_table_under("What a project's file cannot do") == {*guarded, "verify.enabled"}
