import json

import pytest

from tests.read.logs.samples import atif_step as step
from tests.read.logs.samples import events_of, passages_of, saved, trajectory

PYTEST = {"command": "pytest"}
TESTED = trajectory(step("user", "Test it."), step("agent", "Tested.", ("bash", PYTEST, "3 passed")))


def at(second):
    return {"timestamp": f"2026-01-05T10:00:{second:02}Z"}


def hands_over(reference=None, **fields):
    result = {"content": "Tested.", "subagent_trajectory_ref": [reference] if reference else None}
    return step("agent", "", ("Task", {"prompt": "Test it."}, result), **fields)


def kinds(tmp_path, run):
    return [
        event.kind + "*" * bool(event.subagent) for event in events_of(tmp_path, json.dumps(run, indent=1))
    ]


@pytest.mark.parametrize(
    ("result", "output", "status"),
    [
        ("2 failed", "2 failed", "unknown"),
        ({"content": "ok\n\n[stdout]\nok", "extra": {"tool_result_is_error": False}}, "ok", "ok"),
        ({"content": "no", "extra": {"tool_result_is_error": True}}, "no", "failed"),
        ("Wall time: 1 s\nProcess exited with code 2\nOutput:\nno", "no", "failed"),
        ('{"returncode": 0, "output": "ok"}', "ok", "ok"),
        ("<returncode>1</returncode>\nno", "no", "failed"),
        ("no\n[The command completed with exit code 1.]\n[Current working directory: /app]", "no", "failed"),
        ("slow\n[Command finished with exit code -1]", "slow", "unknown"),
        ({"content": [{"type": "text", "text": "ok"}, {"type": "image", "source": {}}]}, "ok", "unknown"),
    ],
)
def test_an_exit_code_in_each_agents_wrapping(tmp_path, result, output, status):
    [run] = events_of(tmp_path, [trajectory(step("agent", "", ("bash", PYTEST, result)))])
    assert (run.output, run.status) == (output, status)


@pytest.mark.parametrize(
    "result",
    [
        {"content": None},
        {
            "content": "reworded",
            "extra": {
                "tool_result_metadata": {
                    "raw_tool_result": {"content": "Started."},
                    "tool_use_result": {"backgroundTaskId": "b1"},
                }
            },
        },
    ],
)
def test_a_command_whose_end_is_not_shown_has_no_result(tmp_path, result):
    assert events_of(tmp_path, [trajectory(step("agent", "", ("Bash", PYTEST, result)))])[0].is_pending


def test_keystrokes_that_share_a_screen_are_one_call(tmp_path):
    typed = step(
        "agent", "", *[("bash_command", {"keystrokes": keys}, "") for keys in ("cd app\n", "pytest\n")]
    )
    typed["observation"] = {"results": [{"content": "1 failed"}]}
    [run] = events_of(tmp_path, [trajectory(typed)])
    assert (run.command, run.output) == ("cd app\npytest", "1 failed")


def test_an_action_that_is_no_tool_call_may_have_run_anything(tmp_path):
    acted = step("agent", observation={"results": [{"content": "done"}]})
    assert events_of(tmp_path, [trajectory(acted)])[0].is_opaque


@pytest.mark.parametrize(
    "last",
    [
        step("agent", "All tests pass.", ("mark_task_complete", {}, "")),
        step("agent", "", ("finish", {"message": "All tests pass."}, "")),
        step("agent", "All tests pass.", ("finish", {"message": "All tests pass."}, "")),
    ],
)
def test_the_call_that_ends_a_run_leaves_its_message_final(tmp_path, last):
    [passage] = passages_of(tmp_path, [trajectory(last)])
    assert (passage.text, passage.is_interim) == ("All tests pass.", False)


def test_an_embedded_subagent(tmp_path):
    run = trajectory(
        hands_over({"trajectory_id": "t"}), subagent_trajectories=[TESTED | {"trajectory_id": "t"}]
    )
    assert kinds(tmp_path, run) == ["agent", "shell*"]


@pytest.mark.parametrize("path", ["sub.json", "/logs/agent/sub.json"])
def test_a_subagent_in_a_file_beside_it(tmp_path, path):
    saved(tmp_path, [TESTED], "sub.json")
    assert kinds(tmp_path, trajectory(hands_over({"trajectory_path": path}))) == ["agent", "shell*"]


@pytest.mark.parametrize(
    "reference",
    [None, {"trajectory_id": "t"}, {"trajectory_path": "../sub.json"}, {"trajectory_path": "log.jsonl"}],
)
def test_a_subagent_that_is_absent_elsewhere_or_itself_is_a_gap(tmp_path, reference):
    saved(tmp_path, [TESTED], "sub.json")
    (tmp_path / "run").mkdir()
    assert kinds(tmp_path / "run", trajectory(hands_over(reference))) == ["agent", "gap"]


def test_a_subagent_that_works_beside_its_parent_is_placed_by_time(tmp_path):
    child = trajectory(step("agent", "", ("bash", PYTEST, "3 passed"), **at(3)), trajectory_id="t")
    edit = step("agent", "", ("write", {"path": "a.py", "content": ""}, "Written."), **at(2))
    run = trajectory(
        hands_over(**at(1)), edit, step("agent", "Done.", **at(4)), subagent_trajectories=[child]
    )
    assert kinds(tmp_path, run) == ["agent", "edit", "shell*", "message"]


def test_a_subagent_that_cannot_be_placed_is_a_gap(tmp_path):
    run = trajectory(step("agent", "All tests pass."), subagent_trajectories=[TESTED])
    assert kinds(tmp_path, run)[:2] == ["gap", "message"]


def test_a_subagent_among_its_parents_steps(tmp_path):
    inline = [each | {"extra": {"is_sidechain": True}} for each in TESTED["steps"]]
    assert kinds(tmp_path, trajectory(hands_over(), *inline)) == ["agent", "shell*"]


def test_copied_context_is_not_linted_again(tmp_path):
    run = trajectory(step("agent", "All tests pass.", is_copied_context=True), step("agent", "Done."))
    assert kinds(tmp_path, run) == ["gap", "message"]
