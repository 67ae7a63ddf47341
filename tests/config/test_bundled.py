"""The build's own step, run on a copy of the source."""

import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PLACES = {"linter/overclaim": "", **{name: f"bundled_{name}" for name in ("rules", "schemas", "templates")}}
BUILD = "from overclaim.config.bundled import write_compiled; write_compiled('overclaim', is_editable={})"
LINT = (
    "import overclaim; print(overclaim.check_text('I think the issue is in the config.').findings[0].message)"
)
RULE = "overclaim/bundled_rules/speculation_language/guessed-diagnosis.yaml"


def run(folder, code):
    """What it prints, and the top names of the modules that it loads."""
    code = f"import sys; old = set(sys.modules); {code}; print(*set(sys.modules) - old)"
    environment = {**os.environ, "OVERCLAIM_CACHE_DIR": str(folder / "cache")}
    output = subprocess.check_output([sys.executable, "-c", code], cwd=folder, env=environment, text=True)
    *lines, modules = output.splitlines()
    return lines, {name.partition(".")[0] for name in modules.split()}


@pytest.fixture
def copy(tmp_path):
    for source, target in PLACES.items():
        left_out = shutil.ignore_patterns("compiled")
        shutil.copytree(ROOT / source, tmp_path / "overclaim" / target, ignore=left_out)
    return tmp_path


def test_a_first_run_parses_no_yaml(copy):
    (copy / "overclaim/evidence/new.yaml").write_text("words: [a, b]\n")
    run(copy, BUILD.format(False))
    read = "from overclaim.config.bundled import bundled_data; print(bundled_data('evidence/new.yaml'))"
    lines, modules = run(copy, f"{LINT}; {read}")
    assert lines[1] == "{'words': ['a', 'b']}"
    assert not modules & {"ruamel", "fastjsonschema"}
    rules = (copy / "overclaim/compiled/rules.data").read_text("ascii")
    assert json.dumps(str(copy))[1:-1] not in rules


def test_an_editable_install_picks_up_an_edited_rule(copy):
    run(copy, BUILD.format(True))
    assert "ruamel" not in run(copy, LINT)[1]
    text = (copy / RULE).read_text("utf-8")
    (copy / RULE).write_text(re.sub(r"(?m)^message: .*", "message: Edited.", text), "utf-8")
    first, later = run(copy, LINT), run(copy, LINT)
    assert first[0] == later[0] == ["Edited."]
    assert "ruamel" not in later[1]


def test_the_build_imports_only_what_it_asks_for(copy):
    asked = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["build-system"]["requires"]
    imported = run(copy, BUILD.format(False))[1] - sys.stdlib_module_names - {"overclaim"}
    assert {name for name in imported if name[0] != "_"} <= {re.match(r"\w+", name)[0] for name in asked}


def test_no_module_parses_bundled_yaml_by_itself():
    package = ROOT / "linter/overclaim"
    parsers = {file.name for file in package.rglob("*.py") if "load_yaml" in file.read_text("utf-8")}
    for_users_files = {"yaml_files.py", "config_files.py", "validation.py"}
    assert parsers <= {"bundled.py", "compiler.py", *for_users_files}, "call `bundled_data`"
