"""`--changed-in-hook`, with the variables that git and pre-commit set."""

import pytest

from tests.clones import GUESS, PLAIN, guess

IN_HOOK = ("--changed-in-hook", "a.md")


@pytest.fixture(autouse=True)
def start(repository, monkeypatch):
    monkeypatch.delenv("PRE_COMMIT_FROM_REF", raising=False)
    commit = repository.commit("Start", {"a.md": GUESS, "b.md": PLAIN})
    repository.stage({"a.md": f"{GUESS}\n{guess('router')}"})
    return commit


def test_outside_a_hook_every_line_counts(check):
    assert check(*IN_HOOK).places == ["a.md:1", "a.md:3"]


def test_in_a_commit_only_its_lines_count(check, monkeypatch):
    monkeypatch.setenv("GIT_INDEX_FILE", ".git/index")
    assert check(*IN_HOOK).places == ["a.md:3"]


def test_a_hook_that_asks_for_all_files_gets_every_line(check, monkeypatch):
    monkeypatch.setenv("GIT_INDEX_FILE", ".git/index")
    assert check(*IN_HOOK, "b.md").places == ["a.md:1", "a.md:3"]


def test_in_a_push_only_its_lines_count(repository, check, monkeypatch, start):
    repository.commit("Go on")
    monkeypatch.setenv("PRE_COMMIT_FROM_REF", start)
    assert check(*IN_HOOK).places == ["a.md:3"]
