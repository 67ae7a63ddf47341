import pytest

from tests.read.logs.samples import copilot, copilot_call, events_of, passages_of
from tests.read.logs.samples import copilot_event as event

PYTEST = {"command": "pytest"}


@pytest.mark.parametrize(
    ("content", "fields", "expected"),
    [
        ("ok\n<shellId: 3 completed with exit code 0>", {}, ("ok", "ok", False)),
        ("boom\n<exited with exit code 2>", {}, ("boom", "failed", False)),
        ("boom", {"shellExecution": {"exitCode": 1}}, ("boom", "failed", False)),
        ("a wording that is new", {}, ("a wording that is new", "unknown", False)),
        (
            "Output too large to read at once (90 KB). Saved to: /tmp/x\n\nPreview (first 500 chars):\n"
            "start\n<shellId: 0 completed with exit code 1>",
            {},
            ("start", "failed", True),
        ),
        (None, {"error": {"message": "No.", "code": "denied"}}, ("No.", "refused", False)),
        (None, {"error": {"message": "Lost.", "code": "failure"}}, ("Lost.", "unknown", False)),
    ],
)
def test_the_outcome_of_a_command(tmp_path, content, fields, expected):
    [run] = events_of(tmp_path, copilot_call("bash", PYTEST, content, **fields))
    assert (run.output, run.status, run.is_cut) == expected


def test_a_job_in_the_background_gets_its_status_and_its_output(tmp_path):
    log = copilot_call("bash", PYTEST, "<command started in background with shellId: t>")
    assert events_of(tmp_path, log)[0].status == "unknown"
    log.append(event("system.notification", kind={"type": "shell_completed", "shellId": "t", "exitCode": 1}))
    assert (events_of(tmp_path, log)[0].status, events_of(tmp_path, log)[0].is_cut) == ("failed", True)
    log += copilot_call("read_bash", {"shellId": "t"}, "2 failed\n<shellId: t completed with exit code 1>")
    job, look = events_of(tmp_path, log)
    assert (job.output, job.is_cut, look.output) == ("2 failed", False, "")


def test_a_subagent_gives_evidence_and_makes_no_claims(tmp_path):
    start, end = copilot_call("task", {"prompt": "Test it."}, "Tested.")
    inner = [
        event("user.message", "a1", content="Test it."),
        *copilot_call("bash", PYTEST, "3 passed\n<exited with exit code 0>", "a1", parentToolCallId="task"),
        event("assistant.message", "a1", content="Tested."),
    ]
    assert [(e.kind, e.subagent) for e in events_of(tmp_path, [start, *inner, end])] == [
        ("agent", ""),
        ("shell", "a1"),
    ]
    assert [e.kind for e in events_of(tmp_path, [start, end])] == ["agent", "gap"]


def test_any_hooks_reason_is_no_prompt(tmp_path):
    later = [
        event("hook.end", hookType="agentStop", output={"decision": "block", "reason": "Look again."}),
        event("user.message", content="Look again."),
        event("assistant.message", content="One fails."),
        event("user.message", content="Look again."),
        event("assistant.message", content="It still does."),
    ]
    passages = passages_of(tmp_path, copilot() + later)
    assert [(each.turn, each.is_interim) for each in passages] == [(1, False), (1, False), (2, False)]


def test_on_autopilot_the_summary_is_the_final_message(tmp_path):
    log = copilot_call("task_complete", {"summary": "All tests pass."}, "Done.")
    [passage] = passages_of(tmp_path, log)
    assert (passage.text, passage.is_interim, list(passage.history().events)) == (
        "All tests pass.",
        False,
        [],
    )


def test_a_patch_is_given_as_text(tmp_path):
    patch = "*** Begin Patch\n*** Add File: a.py\n+x\n*** End Patch"
    assert events_of(tmp_path, copilot_call("apply_patch", patch, "Added."))[0].paths == ("a.py",)
