"""Consent, cost and failure."""

import json
import subprocess
import sys

import pytest

import overclaim as api
from tests import servers
from tests.review.samples import REPORT, unbacked
from tests.transcripts import Transcript

GUESS = "# Report\n\nI think the issue is in the config.\n"


def write_reports(folder, count):
    for number in range(count):
        (folder / f"{number}.md").write_text(f"{GUESS}\nPart {number} is stored on disk.\n")


def test_it_is_off_by_default_and_then_loads_nothing(model, tmp_path):
    (tmp_path / "notes.md").write_text(GUESS)
    program = (
        "import sys; from overclaim.__main__ import main; main(['check', 'notes.md', '--format', 'json']);"
        "print([name for name in sys.modules if name.endswith('.review') or '.llm' in name], file=sys.stderr)"
    )
    done = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True)
    assert (done.stderr, model.asked, "reviewed" in done.stdout) == ("[]\n", [], False)


@pytest.mark.parametrize("setting", ["enabled: true", "dry-run: false", "max-requests: 5000"])
def test_a_project_cannot_turn_it_on_or_raise_its_cost(model, overclaim, tmp_path, setting):
    (tmp_path / ".overclaim.yaml").write_text(f"review:\n  {setting}\n")
    write_reports(tmp_path, 1)
    done = overclaim("check")
    assert (done.returncode, model.asked) == (2, [])
    assert "a project's file may not set it" in done.stderr


@pytest.mark.parametrize("options", [["--review-dry-run"], ["--review", "--verify-dry-run"]])
def test_a_dry_run_shows_the_request_and_sends_nothing(model, overclaim, review, options):
    review(GUESS)
    [request] = model.server.requests
    instructions, data = (message["content"] for message in request.body["messages"])
    done = overclaim("check", "notes.md", "--rewrite", *options)
    assert f"notes.md:1: the review would send: {data}\n" in done.stderr
    assert " ".join(instructions.split()) in done.stderr
    assert len(model.server.requests) == 1


def test_a_dry_run_says_why_it_would_send_nothing(overclaim):
    done = overclaim("check", "-", "--review-dry-run", stdin="Shall I go on?")
    assert "nothing to review: it holds only questions" in done.stderr


def test_the_cap_counts_what_it_left_out_and_cached_answers_are_free(model, overclaim, tmp_path, monkeypatch):
    monkeypatch.delenv("OVERCLAIM_NO_CACHE")
    write_reports(tmp_path, 5)
    first, second = (overclaim("check", "--review", "--review-max-requests", "2") for _ in range(2))
    assert "A model reviewed 2 of 5 texts; 3 left out." in first.stdout
    assert first.stderr == "note: not reviewed: the run reached its cap of 2 requests (review.max-requests)\n"
    assert "A model reviewed 4 of 5 texts; 1 left out." in second.stdout
    assert len({each["text"] for each in model.asked}) == len(model.asked) == 4


def test_the_newest_turns_of_a_long_log_get_the_requests(model, review):
    log = Transcript()
    for number in range(5):
        log.prompt("Go on.").edit("/repo/a.py").say(f"Part {number} is stored on disk.")
    summary = review(log, "--review-max-requests", "2")["summary"]
    assert sorted(each["text"][:6] for each in model.asked) == ["Part 3", "Part 4"]
    assert (summary["reviewed"], summary["unreviewed"]) == (2, 3)


def test_the_same_text_is_sent_once(model, overclaim, tmp_path):
    model.finds(unbacked())
    for name in ("a.md", "b.md"):
        (tmp_path / name).write_text(REPORT)
    findings = json.loads(overclaim("check", "--review", "--format", "json", "--jobs", "2").stdout)[
        "findings"
    ]
    assert ([each["path"] for each in findings], len(model.asked)) == (["a.md", "b.md"], 1)


def said(content):
    return {"choices": [{"message": {"content": content}, "finish_reason": "stop"}]}


FAILURES = {
    "bad key": (servers.Reply({}, 401), "refused the key"),
    "rate limit": servers.FAULTS["rate limit"],
    "timeout": (servers.hang, "the time budget ran out (review.budget)"),
    "not json": servers.FAULTS["not json"],
    "prose": (said("Looks fine to me."), "not in the form asked for"),
    "another shape": (said('{"faults": [{"quote": 7}]}'), "not in the form asked for"),
}


@pytest.mark.parametrize(("reply", "reason"), FAILURES.values(), ids=FAILURES)
def test_a_failure_changes_no_finding_and_is_told_once(model, overclaim, tmp_path, reply, reason):
    model.server.answer = lambda _: reply
    write_reports(tmp_path, 3)
    budget = "0.5" if reply is servers.hang else "60"
    plain = overclaim("check", "--format", "json")
    done = overclaim("check", "--format", "json", "--review", "--review-budget", budget)
    assert json.loads(done.stdout)["findings"] == json.loads(plain.stdout)["findings"] != []
    assert (done.returncode, json.loads(done.stdout)["summary"]["unreviewed"]) == (plain.returncode, 3)
    [told] = done.stderr.splitlines()
    assert told.startswith("note: not reviewed: ")
    assert reason in told


def test_with_no_llm_a_clean_text_still_passes_and_the_user_is_told(overclaim):
    done = overclaim("check", "-", "--review", stdin="Rows are read once.\n")
    assert (done.returncode, "no LLM is set up" in done.stderr) == (0, True)
    assert "A model reviewed 0 of 1 text; 1 left out." in done.stdout


def test_a_program_gets_the_findings_or_the_reason_why_not(model):
    model.finds(unbacked())
    report = api.check_text(REPORT, config={"review.enabled": True})
    assert ([each.found_by for each in report.findings], report.unreviewed) == (["llm"], ())
    model.reply = "Fine."
    report = api.check_text(REPORT, config={"review.enabled": True})
    assert (report.findings, report.unreviewed) == ((), ("the LLM's answer was not in the form asked for",))


def test_fix_sends_nothing(model, overclaim, tmp_path):
    write_reports(tmp_path, 1)
    assert overclaim("fix", "--diff", ".", env={"OVERCLAIM_REVIEW_ENABLED": "1"}).returncode != 2
    assert model.asked == []
