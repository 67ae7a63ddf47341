import json
from typing import NamedTuple

import pytest

from overclaim.__main__ import main
from tests.clones import Repository
from tests.servers import offline, serve  # noqa: F401


class Checked(NamedTuple):
    code: int
    places: list[str]
    summary: dict
    stderr: str


@pytest.fixture
def repository(tmp_path, monkeypatch):
    repository = Repository(tmp_path / "project")
    monkeypatch.chdir(repository.folder)
    return repository


@pytest.fixture
def check(capsys):
    def run(*arguments):
        code = main(["check", "--format", "json", *arguments])
        stdout, stderr = capsys.readouterr()
        report = json.loads(stdout) if stdout else {"findings": [], "summary": {}}
        places = [f"{finding['path']}:{finding['line']}" for finding in report["findings"]]
        return Checked(code, places, report["summary"], stderr)

    return run
