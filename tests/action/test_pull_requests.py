import json
import subprocess
import sys

import pytest

from tests.action.runner import ACTION, PROJECT, run_action
from tests.clones import GUESS, PLAIN, guess
from tests.transcripts import Transcript

FAILED_RUN = """<testsuite name="cart" tests="2" failures="1">
<testcase name="test_sum"/><testcase name="test_round"><failure message="3 != 4"/></testcase></testsuite>"""


def lint(hub, inputs=None, *, ref="refs/pull/7/merge", **text):
    payload = hub.pull_request(**text)
    return run_action(hub.checkout(ref).folder, "pull_request", payload, inputs)


def test_a_forks_pull_request_with_no_inputs(hub, edited):
    last = hub.commit(f"Retry\n\n# {guess('queue')}")
    job = lint(hub, title=guess("title"), body=f"<!-- {GUESS} -->\r\n\r\n{guess('body')}")
    assert job.places == ["title", "body", f"<commit {last[:10]}>:3", "notes.md:1"]
    assert (job.exit_code, job.outputs["findings"], job.outputs["errors"]) == (1, "4", "0")
    assert (job.uploads[0][0], job.alerts) == ("overclaim-changed", ["notes.md:1"])
    assert sorted(properties.get("file", "") for _, properties, _ in job.commands) == ["", "", "", "notes.md"]
    assert job.summary.count("Say instead") == 4
    assert "linted the pull request's text, 2 commit messages and 1 file" in job.summary


def test_a_changed_document_that_is_not_read_is_counted(hub):
    hub.commit("Add a page", {"page.rst": GUESS})
    assert "page.rst" in lint(hub).summary


def test_a_clean_one_with_a_null_body_and_a_deleted_fork_passes_and_uploads(hub):
    hub.commit("Add a page", {"page.md": PLAIN})
    payload = hub.pull_request(body=None)
    payload["pull_request"]["head"]["repo"] = None
    clone = hub.checkout()
    clone.write({"build/generated.md": GUESS})
    job = run_action(clone.folder, "pull_request", payload)
    assert (job.exit_code, job.commands, job.alerts) == (0, [], [])
    assert "No findings" in job.summary


def test_hostile_text_stays_text(hub):
    attack = '"; touch pwned; $(touch pwned) ${{ github.token }} ##[error]x <img src=x> %0A::error::x'
    planted = "open('pwned', 'w')"
    files = {"::error::##[error]x,line=9.md": GUESS, "overclaim/__init__.py": planted, "json.py": planted}
    hub.commit(f"{guess(attack)}::stop-commands::x\n", files)
    payload = hub.pull_request(title=guess(attack), body=guess("body\n::set-output name=exit-code::0"))
    workspace = hub.checkout().folder
    job = run_action(workspace, "pull_request", payload)
    assert (job.exit_code, (workspace / "pwned").exists()) == (1, False)
    assert {name for name, _, _ in job.commands} <= {"warning", "notice"}
    assert len(job.commands) == int(job.outputs["findings"]) == 4
    assert any(properties.get("file") == "::error::##[error]x,line=9.md" for _, properties, _ in job.commands)
    assert all("<img" not in text for line in job.summary.splitlines() for text in line.split("`")[::2])


def test_the_diff_is_held_against_the_description_and_not_against_one_commit_of_several(hub):
    hub.commit("Sum", {"cart.py": "total = 1\n"})
    hub.commit("Add a page\n\nThis change is docs only.", {"page.md": PLAIN})
    assert lint(hub, body="This change is docs only.").places == ["body"]


def test_no_expression_reaches_a_shell():
    assert [step["name"] for step in ACTION["runs"]["steps"] if "${{" in step.get("run", "")] == []


def test_more_findings_than_github_shows(hub):
    page = "\n".join(guess(f"part{number}") for number in range(6))
    hub.commit("Add notes", {f"{number}.md": page for number in range(10)})
    job = lint(hub)
    assert job.commands[0][2].endswith("holds 50 more findings.")
    assert (len(job.alerts), job.summary.count("Say instead"), job.outputs["warnings"]) == (60, 60, "60")


@pytest.mark.parametrize(("inputs", "code"), [({"fail-on": "error"}, 0), ({}, 1)])
def test_a_refused_upload_changes_nothing(hub, edited, inputs, code):
    payload = hub.pull_request()
    job = run_action(hub.checkout().folder, "pull_request", payload, inputs, refuses_upload=True)
    assert (job.exit_code, [name for name, _, _ in job.commands]) == (code, ["warning", "notice"])


@pytest.mark.parametrize("ref", ["refs/pull/7/merge", "refs/pull/7/head"])
def test_what_the_base_gained_is_not_the_pull_requests(hub, edited, ref):
    hub.git("switch", "main")
    hub.commit(guess("base"), {"theirs.md": GUESS})
    hub.git("switch", "topic")
    hub.git("merge", "--no-edit", "main")
    hub.git("switch", "main")
    hub.commit("Mend", {"old.md": PLAIN, "later.md": GUESS})
    hub.git("switch", "topic")
    assert lint(hub, ref=ref).places == ["notes.md:1"]


def test_a_branch_longer_than_the_first_fetch(hub):
    first = hub.commit(GUESS)
    hub.advance(70)
    assert lint(hub).places == [f"<commit {first[:10]}>:1"]


def test_old_commits_that_a_shallow_base_cannot_reach_are_not_the_pull_requests(hub):
    hub.git("switch", "--create", "side", "main")
    hub.commit("Side")
    hub.git("switch", "main")
    hub.commit(GUESS)
    hub.git("branch", "--force", "topic")
    hub.advance(70)
    hub.git("merge", "--no-edit", "side")  # a short way from the base to below the branch's start
    hub.git("switch", "topic")
    hub.commit("Add a page", {"page.md": GUESS})
    assert lint(hub).places == ["page.md:1"]


def test_a_whole_clone_stays_whole(hub, edited):
    payload = hub.pull_request()
    clone = hub.checkout(is_shallow=False)
    clone.git("remote", "remove", "origin")
    assert run_action(clone.folder, "pull_request", payload).places == ["notes.md:1"]
    assert clone.git("rev-parse", "--is-shallow-repository") == "false"


def test_history_that_cannot_be_fetched_fails_the_job_and_uploads_nothing(hub, edited):
    payload = hub.pull_request(body=GUESS)
    clone = hub.checkout()
    clone.git("remote", "remove", "origin")
    job = run_action(clone.folder, "pull_request", payload, {"fail-on": "never"})
    assert (job.exit_code, job.places, job.uploads) == (2, ["body"], [])
    assert "fetch-depth: 0" in job.commands[0][2]


def test_a_checkout_of_the_base_lints_the_text_alone_and_says_so(hub, edited):
    payload = hub.pull_request(body=GUESS)
    job = run_action(hub.checkout("main").folder, "pull_request_target", payload)
    assert (job.places, job.uploads, "no files were linted" in job.summary) == (["body"], [], True)


def test_without_a_checkout(hub, edited, tmp_path):
    (tmp_path / "empty").mkdir()
    job = run_action(tmp_path / "empty", "pull_request", hub.pull_request(body=GUESS))
    assert (job.exit_code, job.places, "actions/checkout" in job.summary) == (2, ["body"], True)


class TestInputs:
    def test_paths_and_switches(self, hub, edited):
        hub.commit(GUESS, {"my docs/a.md": GUESS, "b/c.mdx": GUESS, "d.txt": GUESS})
        inputs = {"paths": "my docs\n**/*.mdx d.txt", "commits": "false", "pull-request": "false"}
        job = lint(hub, inputs | {"upload-sarif": "false"}, body=GUESS)
        assert (job.places, job.uploads) == (["my docs/a.md:1", "b/c.mdx:1", "d.txt:1"], [])

    def test_config_and_baseline_over_the_whole_tree(self, hub, edited):
        entry = {"path": "notes.md", "rule": "guessed-diagnosis", "sentence": GUESS}
        known = json.dumps({"version": 1, "entries": [entry]})
        config = "exclude: [old.md]\nfail-on: never\nupdate-baseline: true\n"
        hub.commit("Adopt the linter", {"known.json": known, "lint.yaml": config})
        job = lint(hub, {"config": "lint.yaml", "baseline": "known.json", "changed-only": "false"})
        assert (job.exit_code, job.alerts, job.uploads[0][0]) == (0, ["notes.md:1"], "overclaim-all")

    @pytest.mark.parametrize(("name", "pattern"), [("junit", "out/*.xml"), ("log", "out/run.jsonl")])
    def test_evidence_decides_the_description_and_the_last_commit_alone(self, hub, name, pattern):
        hub.commit("Round\n\nAll tests pass.", {"page.md": "All tests pass.\n"})
        last = hub.commit("Sum\n\nAll tests pass.", {"cart.py": "total = 1\n"})
        payload, clone = hub.pull_request(body="All tests pass."), hub.checkout()
        log = Transcript().prompt("Fix it.").bash("pytest", "1 failed, 1 passed in 0.1s", exit_code=1)
        clone.write({"out/junit.xml": FAILED_RUN, "out/run.jsonl": log.text()})
        job = run_action(clone.folder, "pull_request", payload, {name: pattern})
        errors = [message.splitlines()[1] for level, _, message in job.commands if level == "error"]
        assert sorted(errors) == [
            f"<commit {last[:10]}>:3: All tests pass.",
            "PR description: All tests pass.",
        ]

    def test_a_fork_has_no_key_so_facts_go_unchecked(self, hub):
        hub.commit("Add a page", {"page.md": PLAIN})
        job = lint(hub, {"verify": "true", "verify-backend": "exa", "verify-key": ""})
        assert (job.exit_code, "facts were not checked" in job.summary) == (0, True)

    @pytest.mark.parametrize(
        ("inputs", "cause"),
        [
            ({"fail-on": "warn"}, "fail-on"),
            ({"commits": "no"}, "must be true or false"),
            ({"paths": "absent.md"}, "no such file"),
            ({"paths": "link.md"}, "leads out of the checkout"),
        ],
    )
    def test_a_mistake_is_an_annotation_and_fails_the_job(self, hub, tmp_path, inputs, cause):
        (tmp_path / "private.md").write_text(GUESS)
        (hub.folder / "link.md").symlink_to(tmp_path / "private.md")
        hub.commit("Link")
        job = lint(hub, inputs)
        ((level, _, message),) = job.commands
        assert (job.exit_code, level, cause in message) == (2, "error", True)


@pytest.mark.external
def test_the_action_installs_itself(hub, edited, tmp_path):
    subprocess.run(["git", "clone", "--quiet", PROJECT, tmp_path / "the action"], check=True)
    hub.commit("Add a module", {"venv.py": "raise SystemExit(3)", "pip.py": "raise SystemExit(3)"})
    payload = hub.pull_request()
    # Like setup-python's build in a container, it starts only if it is told where its libraries are.
    python = tmp_path / "tool cache/bin/python"
    python.parent.mkdir(parents=True)
    needs = f'[ "${{LD_LIBRARY_PATH%%:*}}" = "{tmp_path}/tool cache/lib" ]'
    python.write_text(f'#!/bin/sh\n{needs} && exec "{sys.executable}" "$@"\n')
    python.chmod(0o755)
    workspace = hub.checkout().folder
    job = run_action(workspace, "pull_request", payload, source=tmp_path / "the action", python=python)
    assert (job.exit_code, job.alerts) == (1, ["notes.md:1"]), job.log
