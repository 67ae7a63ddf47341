import json
import re
from pathlib import Path
from typing import get_args

import jsonschema
import pytest

from overclaim.config.yaml_files import load_yaml
from overclaim.engine.rule_examples import failures_of, wordings_without_example
from overclaim.engine.rule_faults import faults_in
from overclaim.model.document import InputKind
from overclaim.model.rule import CATEGORIES
from overclaim.model.settings import Settings
from overclaim.rules.catalogue import load_catalogue

ROOT = Path(__file__).parents[2]
FILES = sorted(ROOT.glob("rules/*/*.yaml"))
SCHEMA = json.loads((ROOT / "schemas/rule.schema.json").read_text("utf-8"))
each_rule = pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)


@pytest.fixture(scope="module")
def rules():
    return load_catalogue(Settings()).rules


@each_rule
def test_its_examples_hold_and_no_fix_is_itself_flagged(file, rules):
    assert [str(failure) for failure in failures_of(rules[file.stem], Settings())] == []


@each_rule
def test_each_wording_has_an_example_of_its_own(file, rules):
    assert [wording.line for wording in wordings_without_example(rules[file.stem], Settings())] == []


@each_rule
def test_it_is_documented_and_fits_the_schema(file, rules):
    rule = rules[file.stem]
    assert rule.version == 2
    assert faults_in(rule) == []
    assert rule.category == file.parent.name
    assert rule.explanation != rule.message
    assert not rule.wordings or {example.is_flagged for example in rule.examples} == {True, False}
    jsonschema.validate(json.loads(json.dumps(load_yaml(str(file)))), SCHEMA)


@each_rule
def test_its_regexes_are_lower_case_as_the_text_that_they_read(file, rules):
    for wording in rules[file.stem].wordings:
        for regex in (wording.regex, wording.unless, wording.near):
            assert not re.search(r"(?<!\\)(?<!\(\?)[A-Z]", regex), regex


def test_every_category_has_a_rule(rules):
    assert {rule.category for rule in rules.values()} == set(CATEGORIES)


def test_the_schema_knows_the_categories_and_inputs():
    assert tuple(SCHEMA["properties"]["category"]["enum"]) == CATEGORIES
    assert tuple(SCHEMA["definitions"]["input"]["enum"]) == get_args(InputKind)
