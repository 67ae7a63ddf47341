import re
import subprocess
import sys

import pytest

from overclaim import check_paths
from tests.clones import GUESS, PLAIN, Repository, guess
from tests.transcripts import Transcript

OLD = f"{PLAIN}\n{GUESS}"
NEW = f"{guess('cache')}\n{OLD}"


@pytest.fixture(autouse=True)
def _history(repository):
    repository.commit("Start", {"notes.md": OLD, "old.md": guess("router")})
    repository.git("switch", "--create", "topic")


def test_only_changed_lines_are_reported_and_the_rest_is_counted(repository, check):
    repository.commit("Edit", {"notes.md": NEW})
    done = check("--changed-since", "main")
    assert (done.code, done.places) == (1, ["notes.md:1"])
    assert (done.summary["files"], done.summary["suppressed"]) == (1, 1)
    assert "skipped 1 file with no new lines since main" in done.stderr


def test_what_the_base_changed_meanwhile_is_not_new(repository, check):
    repository.git("switch", "main")
    repository.commit("Mend", {"old.md": PLAIN})
    repository.git("switch", "topic")
    assert check("--changed-since", "main").code == 0


def test_uncommitted_and_untracked_text_is_new(repository, check):
    repository.write({"notes.md": NEW, "docs/né w.md": GUESS})
    assert check("--changed-since", "main").places == ["docs/né w.md:1", "notes.md:1"]


def test_a_renamed_file_keeps_its_old_lines(repository, check):
    repository.git("mv", "notes.md", "moved.md")
    repository.commit("Move", {"moved.md": NEW})
    assert check("--changed-since", "main").places == ["moved.md:1"]


@pytest.mark.parametrize(
    "saved", [NEW.replace("\n", "\r\n").encode(), NEW.replace("\n", "\r").encode(), NEW.encode("utf-16")]
)
def test_new_line_ends_or_a_new_encoding_change_no_line(repository, check, saved):
    repository.commit("Save", {"notes.md": saved, ".gitattributes": "*.md -diff\n"})
    assert check("--changed-since", "main").places == ["notes.md:1"]


def test_from_a_subfolder_and_from_outside(repository, check, monkeypatch):
    repository.commit("Edit", {"notes.md": NEW, "docs/a.txt": ""})
    repository.git("config", "diff.relative", "true")
    monkeypatch.chdir("docs")
    assert check("--changed-since", "main", "..").places == ["../notes.md:1"]
    monkeypatch.chdir("../..")
    assert check("--changed-since", "main", "project").places == ["project/notes.md:1"]


def test_a_repository_within_the_folder_is_not_this_ones_change(repository, check):
    Repository(repository.folder / "vendor").commit("Start", {"a.md": GUESS})
    assert check("--changed-since", "main").code == 0


def test_only_the_new_messages_of_a_log(repository, check):
    log = Transcript().prompt("Why?").say(GUESS)
    repository.commit("Log", {"run.jsonl": log.text()})
    repository.write({"run.jsonl": log.prompt("And?").say(guess("cache")).text()})
    assert check("--changed-since", "HEAD").places == ["run.jsonl:4"]


def test_a_missing_file_is_still_an_error(check):
    assert check("--changed-since", "main", "absent.md").code == 2


@pytest.mark.parametrize(
    ("base", "advice"),
    [("origin/main", "git fetch origin main:"), ("HEAD~9", "not that long"), ("a..b", "one commit")],
)
def test_a_missing_base_is_an_error(check, base, advice):
    done = check("--changed-since", base)
    assert (done.code, done.summary) == (2, {})
    assert advice in done.stderr


@pytest.mark.parametrize("base", ["origin/main", "main", "HEAD~1"])
def test_the_advice_for_a_shallow_clone_works(repository, check, monkeypatch, base):
    repository.commit("Edit", {"notes.md": NEW})
    repository.git("clone", "--depth=1", repository.folder.as_uri(), "../shallow")
    monkeypatch.chdir("../shallow")
    done = check("--changed-since", base)
    assert done.code == 2
    subprocess.run(re.search("`(git fetch.*?)`", done.stderr)[1].split(), check=True, capture_output=True)
    assert check("--changed-since", base).places == ["notes.md:1"]


def test_a_base_whose_history_is_cut_off_is_an_error(repository, check, monkeypatch):
    repository.commit("Edit", {"notes.md": NEW})
    repository.git("clone", "--depth=1", "--no-single-branch", repository.folder.as_uri(), "../shallow")
    monkeypatch.chdir("../shallow")
    done = check("--changed-since", "origin/main")
    assert (done.code, "git fetch --unshallow" in done.stderr) == (2, True)


def test_a_folder_in_no_repository_is_an_error(check, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    done = check("--staged")
    assert (done.code, "no git repository" in done.stderr) == (2, True)


def test_without_git_the_error_says_so(check, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "git is needed" in check("--staged").stderr


def test_the_api_filters_too(repository):
    repository.commit("Edit", {"notes.md": NEW})
    report = check_paths(".", config={"changed-since": "main"})
    assert [(finding.path, finding.line) for finding in report.findings] == [("notes.md", 1)]


class TestStaged:
    def test_unstaged_and_untracked_text_is_left_alone(self, repository, check):
        repository.write({"notes.md": NEW, "draft.md": GUESS})
        assert check("--staged").code == 0

    @pytest.mark.parametrize("on_disk", [NEW, OLD, f"{guess('index')}\n\n\n{NEW}", b"\0\1"])
    def test_the_index_is_linted_whatever_the_work_tree_holds(self, repository, check, on_disk):
        repository.stage({"notes.md": NEW})
        repository.write({"notes.md": on_disk})
        assert check("--staged").places == ["notes.md:1"]

    @pytest.mark.parametrize("paths", [[], ["docs"], ["docs/a.md"], [".", "docs/a.md"]])
    def test_a_file_that_was_deleted_after_staging(self, repository, check, paths):
        repository.stage({"docs/a.md": GUESS})
        (repository.folder / "docs/a.md").unlink()
        assert check("--staged", *paths).places == ["docs/a.md:1"]

    def test_json_that_is_no_log_is_passed_over(self, repository, check):
        repository.stage({"tsconfig.json": f"// {GUESS}{{}}"})
        repository.write({"tsconfig.json": "{}"})
        assert check("--staged")[:2] == (0, [])

    def test_the_first_commit(self, repository, check):
        repository.git("switch", "--orphan", "fresh")
        repository.stage({"a.md": GUESS})
        assert check("--staged").places == ["a.md:1"]

    def test_a_merge_answers_only_for_its_own_lines(self, repository, check):
        repository.commit("Edit", {"notes.md": NEW, "theirs.md": GUESS})
        repository.git("switch", "main")
        repository.git("merge", "--no-ff", "--no-commit", "topic")
        repository.stage({"notes.md": f"{NEW}\n{guess('merge')}"})
        assert check("--staged").places == ["notes.md:7"]

    def test_a_commit_message_is_all_new_and_never_excluded(self, repository, check):
        repository.write({".git/COMMIT_EDITMSG": GUESS, ".overclaim.yaml": "staged: true\nexclude: ['.*']\n"})
        assert check(".git/COMMIT_EDITMSG").places == [".git/COMMIT_EDITMSG:1"]

    @pytest.mark.skipif(sys.platform == "win32", reason="needs a shell script")
    def test_as_a_plain_git_hook_under_commit_all(self, repository):
        repository.write(
            {".git/hooks/pre-commit": f'#!/bin/sh\n"{sys.executable}" -m overclaim check --staged\n'}
        )
        (repository.folder / ".git/hooks/pre-commit").chmod(0o755)
        repository.write({"notes.md": NEW})
        done = subprocess.run(["git", "commit", "--all", "-m", "Edit"], capture_output=True, text=True)
        assert (done.returncode, "notes.md:1:1" in done.stderr) == (1, True)
