"""docs/writing-a-rule.md has every name that a rule can use and the code reads."""

import ast
import json
import re
from pathlib import Path

from overclaim.evidence.sources import INPUTS_OF, kinds_decided_by
from overclaim.model.rule import EVIDENCE_VARIABLES, RENAMED_GROUPS, VARIABLES

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/writing-a-rule.md").read_text("utf-8")


def table(header):
    """From each name in the first column to the rest of its row."""
    rows = PAGE.split(f"\n| {header} |")[1].split("\n\n")[0].splitlines()[2:]
    cells = [row.strip("| ").split(" | ") for row in rows]
    return {name: rest for first, *rest in cells for name in re.findall(r"`([^`]+)`", first)}


KINDS, GROUPS = table("`backed-by` | Decided by"), table("Group")


def groups_read_in(file):
    """A name that is not written where it is read is sought in the tuples of that file."""
    source = file.read_text("utf-8")
    read = r"""claim\.group(?:\(|s\[|s\.get\()["'](\w+)|"(\w+)" (?:not )?in claim\.groups"""
    yield from map("".join, re.findall(read, source))
    if re.search(r"claim\.group\(\w", source):
        tuples = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Tuple)]
        yield from (item.value for node in tuples for item in node.elts if isinstance(item, ast.Constant))


def test_it_has_each_value_of_backed_by_with_its_sources():
    decided = {(kind, source) for source in ("text", *INPUTS_OF) for kind in kinds_decided_by(source)}
    assert {(kind, source) for kind, row in KINDS.items() for source in row[0].split(", ")} == decided


def test_it_has_each_group_that_the_code_reads():
    read = {name for file in (ROOT / "linter").rglob("*.py") for name in groups_read_in(file)}
    assert set(GROUPS) == {"evidence", *read}
    assert all(f"`{old}`" in GROUPS[new][1] for old, new in RENAMED_GROUPS.items())


def test_it_has_each_key_and_variable():
    schema = json.loads((ROOT / "schemas/rule.schema.json").read_text("utf-8"))
    assert set(table("Key")) == set(schema["properties"])
    variables = {*VARIABLES, *(name for names in EVIDENCE_VARIABLES.values() for name in names)}
    assert set(table("Variable")) == variables - {"blanks"}  # which has a paragraph
