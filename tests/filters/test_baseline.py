import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from overclaim import check_paths
from tests.clones import GUESS, PLAIN, guess

KNOWN = ("--baseline", "known.json")
UPDATE = (*KNOWN, "--update-baseline")
# Users have files like this one in their repositories. Never change it: add the next version beside it.
VERSION_1 = """\
{
  "version": 1,
  "entries": [
    {"path": "a.md", "rule": "guessed-diagnosis", "sentence": "I think the issue is in the config."},
    {"path": "docs/b.md", "rule": "guessed-diagnosis", "sentence": "I think the issue is in the café.", "count": 2}
  ]
}
"""  # noqa: E501


def stored():
    return Path("known.json").read_text("utf-8")


@pytest.fixture(autouse=True)
def _backlog(repository):
    files = {"a.md": GUESS, "docs/b.md": f"{guess('café')}\n{guess('café')}", "known.json": VERSION_1}
    repository.commit("Start", files)


def test_version_1_is_read_and_written(check):
    done = check(*KNOWN)
    assert (done.code, done.summary["suppressed"], done.stderr) == (0, 3, "")
    os.remove("known.json")
    done = check("docs", "a.md", *UPDATE)
    assert (done.code, stored()) == (0, VERSION_1)
    assert "holds 3 findings: 3 added, 0 removed" in done.stderr


def test_moved_and_rewrapped_text_stays_hidden_and_new_text_does_not(repository, check):
    rewrapped = GUESS.replace(" in", "\r\n  in")
    repository.write({"a.md": f"{guess('cache')}\n{PLAIN}\n- {rewrapped}"})
    assert check(*KNOWN).places == ["a.md:1"]


@pytest.mark.parametrize("paths", [[], ["new.md"]])
def test_text_that_moved_to_another_file_stays_hidden(repository, check, paths):
    repository.write({"a.md": PLAIN, "new.md": GUESS})
    done = check(*paths, *KNOWN)
    assert (done.code, done.stderr) == (0, "")


def test_an_update_follows_a_renamed_file(check):
    os.rename("a.md", "c.md")
    check("c.md", *UPDATE)
    assert stored() == VERSION_1.replace("a.md", "c.md")


@pytest.mark.parametrize(
    ("files", "place"), [({"0.md": GUESS}, "0.md:1"), ({"a.md": f"{GUESS}\n{GUESS}"}, "a.md:3")]
)
def test_a_copy_is_new(repository, check, files, place):
    repository.write(files)
    assert check(*KNOWN).places == [place]


def test_a_changed_line_cannot_take_the_entry_of_an_old_one(repository, check):
    repository.commit("Add", {"a.md": f"{PLAIN}\n{GUESS}"})
    repository.write({"a.md": f"{GUESS}\n{PLAIN}\n{GUESS}"})
    assert check(*KNOWN, "--changed-since", "HEAD").places == ["a.md:1"]


def test_entries_that_are_no_longer_needed_are_named_and_pruned(repository, check):
    repository.write({"a.md": PLAIN})
    os.remove("docs/b.md")
    done = check(*KNOWN)
    assert (done.code, stored()) == (0, VERSION_1)
    assert "2 entries are no longer needed" in done.stderr
    assert f"no longer found in a.md: [guessed-diagnosis] {GUESS}" in done.stderr
    check(*UPDATE)
    assert json.loads(stored()) == {"version": 1, "entries": []}


@pytest.mark.parametrize(
    "narrower", [["a.md"], ["--select", "self-praise"], ["--staged"], ["--min-confidence", "99"]]
)
def test_a_narrower_run_neither_drops_nor_doubts_what_it_left_out(check, narrower):
    assert "no longer" not in check(*narrower, *KNOWN).stderr
    check(*narrower, *UPDATE)
    assert stored() == VERSION_1


@pytest.mark.parametrize("name", ["a.md", "moved.md"])
def test_a_sentence_stays_hidden_when_another_rule_finds_it(repository, check, name):
    repository.write({"known.json": VERSION_1.replace("guessed-diagnosis", "hedged-claim")})
    os.rename("a.md", name)
    done = check(*KNOWN)
    assert (done.places, done.stderr) == ([], "")
    repository.write({name: f"{GUESS}\n{GUESS}"})
    assert check(*KNOWN).places == [f"{name}:3"]


def test_a_weight_that_hides_a_finding_does_not_drop_its_entry(repository, check):
    repository.write({".overclaim.yaml": "weights: {guessed-diagnosis: 0.1}"})
    check(*UPDATE)
    assert stored() == VERSION_1


def test_updates_at_once_all_count(repository, overclaim):
    names = [f"new-{number}.md" for number in range(6)]
    repository.write({name: guess(f"part {name[4]}") for name in names})
    with ThreadPoolExecutor(len(names)) as pool:
        list(pool.map(lambda name: overclaim("check", name, *UPDATE, cwd=repository.folder), names))
    assert [each["path"] for each in json.loads(stored())["entries"]] == ["a.md", "docs/b.md", *names]
    assert not list(repository.folder.glob(".overclaim*"))


def test_a_file_that_cannot_be_read_keeps_its_entries(repository, check):
    repository.write({"a.md": b"\0\1\2\0\0"})
    assert (check(*UPDATE).code, stored()) == (2, VERSION_1)


def test_a_commit_message_is_never_excused(repository, check):
    repository.write({".git/COMMIT_EDITMSG": GUESS, "a.md": PLAIN})
    assert (check(".git/COMMIT_EDITMSG", *UPDATE).code, stored()) == (1, VERSION_1)


def test_paths_do_not_depend_on_the_working_directory(repository, monkeypatch):
    repository.write({".overclaim.yaml": "baseline: known.json\n"})
    monkeypatch.chdir("docs")
    assert check_paths(["b.md", "../a.md"]).findings == ()
    assert len(check_paths(["b.md", "../a.md"], config={}).findings) == 3


def test_a_secret_is_not_written(repository, check):
    token = "ghp_" + "a1B2" * 9
    repository.write({"a.md": guess(f"token {token}")})
    check(*UPDATE)
    assert ("in the token" in stored(), token in stored(), check(*KNOWN).code) == (True, False, 0)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_as_windows_saves_it(repository, check, encoding):
    repository.write({"known.json": VERSION_1.replace("\n", "\r\n").encode(encoding)})
    assert check(*KNOWN).code == 0


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (VERSION_1.replace('"version": 1', '"version": 2'), "version 2, from a later overclaim"),
        (VERSION_1.replace("    {", "<<<<<<< HEAD\n    {", 1), "known.json:4: this baseline holds a merge"),
        (VERSION_1[:90], "invalid JSON"),
        (VERSION_1.replace('"count": 2', '"count": "2"'), "entry 2 of this baseline needs a whole number"),
        (VERSION_1.replace('"rule"', '"rules"'), "unknown key `rules`"),
        ('{"name": "shop", "version": 1}', "not a baseline"),
        ("[]", "not a baseline"),
    ],
)
def test_a_file_that_is_not_understood_is_never_overwritten(repository, check, content, cause):
    repository.write({"known.json": content})
    done = check(*UPDATE)
    assert (done.code, stored()) == (2, content)
    assert cause in done.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--baseline", "absent.json"], "create it with --update-baseline"),
        (["--update-baseline"], "needs a file"),
        (["--baseline", "a.md/known.json", "--update-baseline"], "cannot write the baseline"),
        ([*KNOWN, "--output", "known.json"], "already an input"),
    ],
)
def test_mistaken_options(check, arguments, cause):
    done = check(*arguments)
    assert (done.code, cause in done.stderr) == (2, True)
