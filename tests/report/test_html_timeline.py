import json

from overclaim.model.claim import PassageContext
from overclaim.model.finding import Receipt
from overclaim.model.settings import Settings
from overclaim.read.blocks import read_prose
from overclaim.read.inputs import document_from_text
from overclaim.report.html.timeline import MOST_RECENT, steps_before
from tests.transcripts import Transcript


def timeline(log, *cited_lines, write=Transcript.text):
    document = document_from_text(write(log.say("Done.")), "log", "run.jsonl")
    *_, passage = document.passages
    context = PassageContext(document.path, "log", passage, read_prose(passage), Settings(), {})
    steps = steps_before(context, [Receipt("why", "run.jsonl", line) for line in cited_lines])
    return [" ".join(filter(None, step[:4])) for step in steps]


def test_it_shows_prompts_edits_and_checks_in_order():
    log = Transcript().prompt("Fix the\ncart.").read("/repo/cart.py").bash("ls")
    log.bash("pytest -q", "1 failed, 40 passed in 2.0s", exit_code=1).edit("/repo/cart.py")
    assert timeline(log.bash("pytest -q", "41 passed in 2.0s")) == [
        "prompt Fix the cart.",
        "run pytest -q failed 1 failed, 40 passed",
        "edit cart.py",
        "run pytest -q passed 41 passed",
    ]


def test_one_line_of_shell_may_both_run_and_edit():
    log = Transcript().bash("pytest > /tmp/out.txt && sed -i s/a/b/ cart.py")
    assert [step.split()[0] for step in timeline(log)] == ["run", "edit"]


def test_edits_in_a_row_are_one_step_and_a_failed_one_is_none():
    log = Transcript().edit("a.py").edit("b.py").edit("a.py")
    log.call("Edit", file_path="c.py", old_string="x", new_string="y").result("No match.", is_error=True)
    assert timeline(log) == ["edit a.py, b.py"]


def test_a_cited_edit_keeps_its_own_line_among_others():
    log = Transcript().edit("a.py").edit("b.py").edit("c.py")
    assert timeline(log, 4) == ["edit a.py", "edit b.py", "edit c.py"]


def test_what_a_receipt_cites_is_shown_however_old_it_is():
    log = Transcript().grep("old_name", "a.py:3")
    for _ in range(MOST_RECENT):
        log.edit("a.py").bash("ruff check", "All checks passed!")
    first, gap, *recent = timeline(log, 2)
    assert (first, gap, len(recent)) == ("call Grep old_name", "skipped", MOST_RECENT)


def test_a_log_that_is_all_one_line_does_not_have_every_event_cited():
    log = Transcript().read("a.py").edit("a.py").edit("b.py")
    assert timeline(log, 1, write=lambda log: json.dumps(log.records)) == ["edit b.py, a.py"]


def test_a_secret_is_masked_before_a_long_text_is_cut():
    key = "ghp_" + "a1B2" * 9
    log = Transcript().prompt("word " * 21 + key).bash(f"pytest --token {key}", "1 passed in 0.1s")
    assert "a1B2" not in "".join(timeline(log))
