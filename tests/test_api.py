import dataclasses
import json
import re
import subprocess
import sys

import pytest

from overclaim import OverclaimError, check_paths, check_text

GUESS = "I think the issue is in the config.\n"


def test_findings_mirror_the_json(overclaim, tmp_path):
    path = tmp_path / "notes.md"
    path.write_text(GUESS)
    (item,) = json.loads(overclaim("check", path, "--format", "json").stdout)["findings"]
    report = check_paths([path, tmp_path / "absent.md"], config={})
    fields = json.loads(json.dumps(dataclasses.asdict(report.findings[0])))
    assert fields == dict.fromkeys(("part", "suggested_by", "found_by")) | {
        re.sub("([A-Z])", r"_\1", key).lower(): value for key, value in item.items()
    }
    assert [error.path for error in report.errors] == [(tmp_path / "absent.md").as_posix()]


def test_config_is_found_named_or_given(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert check_text(GUESS).findings
    (tmp_path / ".overclaim.yaml").write_text("ignore: speculation_language\n")
    assert not check_text(GUESS).findings
    assert not check_text(GUESS, config=tmp_path / ".overclaim.yaml").findings
    assert check_text(GUESS, config={"min-confidence": 10}).findings


@pytest.mark.parametrize(
    "arguments", [{"config": {"selct": "a"}}, {"input": "pdf"}, {"config": "absent.yaml"}]
)
def test_a_bad_setting_raises(arguments):
    with pytest.raises(OverclaimError):
        check_text(GUESS, **arguments)


def test_no_paths_are_no_work(tmp_path, monkeypatch):
    (tmp_path / "notes.md").write_text(GUESS)
    monkeypatch.chdir(tmp_path)
    assert check_paths([]).findings == ()
    assert check_paths("notes.md").findings


def test_importing_the_package_loads_nothing_else():
    code = "import sys; old = set(sys.modules); import overclaim; print(*set(sys.modules) - old)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["overclaim"]
