"""The real pre-commit and prek install the hooks from this repository's last commit, and git runs them."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from tests.clones import GUESS, PLAIN, Repository
from tests.programs import python_program

PROJECT = Path(__file__).parents[1]
MANAGERS = {"pre-commit": "4.7.0", "prek": "0.5.10"}
CONFIG = """\
default_install_hook_types: [pre-commit, commit-msg]
repos:
  - repo: {url}
    rev: {revision}
    hooks:
      - id: overclaim-changed
      - id: overclaim-commit-msg
"""


def test_the_project_runs_the_hooks_that_it_publishes():
    published = YAML(typ="safe").load(PROJECT / ".pre-commit-hooks.yaml")
    (own,) = YAML(typ="safe").load(PROJECT / ".pre-commit-config.yaml")["repos"]
    for used in own["hooks"]:
        [hook] = (each for each in published if each["id"] == used["id"])
        assert (used | {"language": "python"}).items() <= hook.items()


@pytest.fixture(scope="module", params=MANAGERS)
def manager(request, tmp_path_factory):
    """The program, and a store in which it keeps the hooks' environment for all these tests."""
    store = str(tmp_path_factory.mktemp("store"))
    # prek installs with uv. Given uv and a Python, it downloads neither.
    folders = [python_program("uv", "0.13.8").parent] if request.param == "prek" else []
    path = os.pathsep.join(map(str, [*folders, Path(sys.executable).parent, os.environ["PATH"]]))
    variables = {"PRE_COMMIT_HOME": store, "PREK_HOME": store, "PATH": path}
    return python_program(request.param, MANAGERS[request.param]), variables


@pytest.fixture
def project(manager, tmp_path, monkeypatch):
    program, variables = manager
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    project = Repository(tmp_path)
    revision = project.git("-C", PROJECT, "rev-parse", "HEAD")
    config = CONFIG.format(url=PROJECT.as_uri(), revision=revision)
    project.commit("Start", {".pre-commit-config.yaml": config, ".overclaim.yaml": "exclude: [vendor/]\n"})
    monkeypatch.chdir(tmp_path)
    assert run(program, "install").returncode == 0
    return project


def run(*command, **variables):
    return subprocess.run(
        command,
        env=os.environ | variables,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )


@pytest.mark.external
class TestWithGit:
    def test_the_manifest_is_valid(self, manager):
        assert run(manager[0], "validate-manifest", PROJECT / ".pre-commit-hooks.yaml").returncode == 0

    def test_bad_files_stop_the_commit_in_one_run(self, project):
        project.stage({f"{number}.md": GUESS for number in range(18)} | {"a.mdx": GUESS, "-b.md": GUESS})
        done = run("git", "commit", "-m", "Add notes")
        assert (done.returncode, "20 warnings in 20 files" in done.stdout) == (1, True), done.stdout

    def test_old_lines_stop_no_commit_and_show_with_all_files(self, manager, project):
        project.stage({"a.md": GUESS})
        project.git("commit", "--no-verify", "-m", "Add notes")
        project.stage({"a.md": f"{GUESS}\n{PLAIN}"})
        done = run(manager[0], "run", "--all-files")
        assert (done.returncode, "a.md:1:1" in done.stdout) == (1, True), done.stdout
        done = run("git", "commit", "-m", "Add a line")
        assert done.returncode == 0, done.stdout

    def test_the_hook_for_whole_files(self, project):
        config = project.folder / ".pre-commit-config.yaml"
        project.stage({"a.md": GUESS, config.name: config.read_text().replace("-changed", "")})
        project.git("commit", "--no-verify", "-m", "Add notes")
        project.stage({"a.md": f"{GUESS}\n{PLAIN}"})
        assert "a.md:1:1" in run("git", "commit", "-m", "Add a line").stdout

    def test_a_bad_message_stops_the_commit(self, project):
        project.stage({"a.md": PLAIN})
        done = run("git", "commit", "-m", "Add notes", "-m", GUESS)
        assert (done.returncode, "COMMIT_EDITMSG:3:1" in done.stdout) == (1, True), done.stdout

    def test_a_clean_commit_passes_beside_excluded_unstaged_and_quoted_text(self, project):
        project.stage({"a.md": PLAIN, "vendor/b.md": GUESS, "c.py": f"# {GUESS}"})
        project.write({"a.md": GUESS})
        done = run("git", "commit", "--verbose", "--edit", "-m", "Add notes", GIT_EDITOR="true")
        assert (done.returncode, done.stdout.count("Passed")) == (0, 2), done.stdout
        assert project.git("log", "-1", "--format=%s") == "Add notes"
