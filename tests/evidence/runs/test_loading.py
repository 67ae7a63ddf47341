import json
import re
from pathlib import Path

import jsonschema
import pytest

from overclaim.config.yaml_files import load_yaml
from overclaim.evidence.runs import load_runners, runs_in, validation
from overclaim.evidence.runs.run import KINDS
from overclaim.evidence.runs.table import Pattern, Runner, Summary
from overclaim.model.errors import ConfigError
from overclaim.model.log import Event

ROOT = Path(__file__).parents[3]
SCHEMA = json.loads((ROOT / "schemas/runners.schema.json").read_text(encoding="utf-8"))


def loaded(tmp_path, text):
    (tmp_path / "runners.yaml").write_text(text, encoding="utf-8")
    return load_runners([str(tmp_path / "runners.yaml")])


def test_the_documented_example_works(tmp_path):
    example = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/logs.md").read_text(encoding="utf-8"), re.S)[-1]
    event = Event("shell", "log", 1, command="acme verify --only io | tail", output="RESULT good=7 bad=1")
    (run,) = runs_in(event, loaded(tmp_path, example))
    assert (run.outcome, run.passed, run.failed, run.selection) == ("failed", 7, 1, ("--only io",))


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("- a", 1, "must be a map with `runners`"),
        ("version: 2", 1, "must be 1"),
        ("runners:\n  a:\n    comands: a", 3, "did you mean `commands`"),
        ("runners:\n  a: {commands: a}", 2, "`kind` is missing"),
        ("runners:\n  a: {commands: [1], kind: test}", 2, "`commands` must be text, not 1"),
        ("runners:\n  a: {commands: a, kind: tests}", 2, "must be one of .* did you mean `test`"),
        ("runners:\n  a: {commands: a, kind: test, summaries: b}", 2, "names `b`"),
        ("summaries:\n  a:\n    kind: test\n    lines:\n    - {has: a, regex: (}", 5, "invalid regex"),
        ("summaries:\n  a:\n    kind: test\n    lines:\n    - {has: a, regex: a}", 5, "needs a group"),
    ],
)
def test_a_broken_file_names_its_line(tmp_path, text, line, cause):
    with pytest.raises(ConfigError, match=cause) as caught:
        loaded(tmp_path, text)
    assert caught.value.line == line


def test_a_slow_regex_is_stopped(tmp_path):
    runners = loaded(
        tmp_path, "summaries: {a: {kind: test, lines: [{has: a, regex: '^(a|aa)+$', says: passed}]}}"
    )
    with pytest.raises(ConfigError, match="too slow"):
        runs_in(Event("shell", "log", 1, command="npm test", output="a" * 80 + "b"), runners)


@pytest.mark.parametrize("name", ["runners.yaml", "summaries.yaml"])
def test_the_bundled_tables_fit_the_schema(name):
    jsonschema.validate(load_yaml(str(Path(validation.__file__).with_name(name))), SCHEMA)


@pytest.mark.parametrize("record", [Runner, Summary, Pattern])
def test_the_schema_has_the_keys_that_are_read(record):
    keys = {name.replace("_", "-") for name in record._fields} - {"name", "origin"}
    assert SCHEMA["definitions"][record.__name__.lower()]["properties"].keys() == keys


def test_the_schema_has_the_kinds_of_run():
    assert sorted(SCHEMA["definitions"]["kind"]["enum"]) == sorted(KINDS)
    assert sorted(SCHEMA["properties"]["tasks"]["properties"]) == sorted([*KINDS, "none"])


def test_no_bundled_pattern_is_broken_or_fits_an_empty_line():
    patterns = [pattern for summary in load_runners().summaries.values() for pattern in summary.lines]
    assert {pattern.groups("") for pattern in patterns} == {None}


def test_a_folded_regex_of_the_bundled_table_is_joined():
    patterns = [line for summary in load_runners().summaries.values() for line in summary.lines]
    assert not any("\n" in pattern.regex for pattern in patterns)


@pytest.mark.parametrize(
    ("keys", "outcome"),
    [
        ("summaries: pytest", "failed"),
        ("summaries: pytest, wraps: true", "unknown"),
        ("quiet: false", "unknown"),
    ],
)
def test_only_a_runner_with_summaries_of_its_own_is_outranked_by_its_status(tmp_path, keys, outcome):
    runners = loaded(tmp_path, f"runners: {{a: {{kind: test, commands: acme, {keys}}}}}")
    event = Event("shell", "log", 1, command="acme", output="3 passed in 1s", status="failed", exit_code=1)
    assert runs_in(event, runners)[0].outcome == outcome
