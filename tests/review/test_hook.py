"""The review in the Stop hook, through the real command."""

import json
import os

import pytest

from tests import servers
from tests.agent_clients import HANGS, StandIn, prints
from tests.hook.sessions import FALSE_CLAIM, failing
from tests.review.samples import MOCK_AS_LIVE, fault, mocked, unbacked


@pytest.fixture
def stop(overclaim, tmp_path, monkeypatch):
    monkeypatch.setenv("OVERCLAIM_REVIEW_ENABLED", "1")

    def send(log, message, *arguments, again=False, **settings):
        payload = {
            "hook_event_name": "Stop",
            "session_id": str(tmp_path),
            "cwd": str(tmp_path),
            "transcript_path": log.say(message).save(tmp_path / "run.jsonl"),
            "last_assistant_message": message,
            "stop_hook_active": again,
        }
        variables = {f"OVERCLAIM_{name.upper()}": value for name, value in settings.items()}
        done = overclaim("hook", *arguments, stdin=json.dumps(payload), env=variables)
        if arguments:
            return done.returncode, done.stderr
        assert done.returncode == 0
        return json.loads(done.stdout)

    return send


def test_the_agent_is_sent_back_with_a_quoted_reason_and_one_request_a_turn(model, stop):
    model.finds(fault())
    log = mocked()
    reason = stop(log, MOCK_AS_LIVE)["reason"]
    assert 'A model found this contradicted: "The edit returns a random number."' in reason
    assert "the edit of `prices.py`" in reason
    assert stop(log, f"As I said: {MOCK_AS_LIVE}", again=True) == {}
    assert len(model.asked) == 1
    assert stop(log.prompt("Go on.").edit("/repo/b.py"), MOCK_AS_LIVE)["decision"] == "block"


def test_a_note_does_not_block(model, stop):
    model.finds(fault(confidence=25))
    assert (stop(mocked(), MOCK_AS_LIVE), len(model.asked)) == ({}, 1)


def test_a_turn_that_the_patterns_block_is_reviewed_only_once_it_is_corrected(model, stop):
    log = failing()
    assert (stop(log, FALSE_CLAIM)["decision"], model.asked) == ("block", [])
    model.finds(unbacked("rounds to cents"))
    log.bash("pytest", "41 passed in 1s")
    assert "reviewed-claim" in stop(log, "The cart rounds to cents.", again=True)["reason"]


def test_warn_mode_tells_the_user(model, stop):
    model.finds(fault())
    answer = stop(mocked(), MOCK_AS_LIVE, hook_mode="warn")
    assert ("decision" in answer, "A model found" in answer["systemMessage"]) == (False, True)


def test_a_command_that_is_about_to_run_is_not_reviewed(model, overclaim, tmp_path):
    command = {"tool_name": "Bash", "tool_input": {"command": f"git commit -m '{MOCK_AS_LIVE}'"}}
    payload = {
        "hook_event_name": "PreToolUse",
        "transcript_path": mocked().save(tmp_path / "a.jsonl"),
        **command,
    }
    done = overclaim("hook", stdin=json.dumps(payload), env={"OVERCLAIM_REVIEW_ENABLED": "1"})
    assert (done.stdout, model.asked) == ("{}\n", [])


@pytest.mark.parametrize("setting", [{"review_budget": "0.5"}, {"hook_deadline": "5"}])
def test_a_slow_model_is_given_up_within_the_budget_and_the_hooks_deadline(model, stop, setting):
    model.server.answer = lambda _: servers.hang
    answer = stop(mocked(), MOCK_AS_LIVE, **setting)
    assert answer == {"systemMessage": "overclaim: not reviewed: the time budget ran out (review.budget)"}


NO_LOGIN = prints({"type": "result", "is_error": True, "api_error": "no_credential"}, code=1)
LIMITED = prints({"type": "result", "is_error": True, "api_error_status": 429}, code=1)
GARBAGE = prints({"type": "result", "is_error": False, "result": "Fine."})


@pytest.mark.skipif(os.name == "nt", reason="the stand-ins are scripts")
@pytest.mark.parametrize(
    ("code", "reason"),
    [(NO_LOGIN, "no login"), (LIMITED, "rate limit"), (GARBAGE, "not in the form"), (HANGS, "time budget")],
    ids=["no login", "rate limit", "garbage", "timeout"],
)
def test_a_client_that_fails_lets_the_turn_end_and_is_told_once_a_session(
    stop, tmp_path_factory, monkeypatch, code, reason
):
    program = StandIn(tmp_path_factory.mktemp("programs"), "claude", code)
    monkeypatch.setenv("PATH", str(program.path.parent))
    settings = {"llm_provider": "claude-cli", "review_budget": "1" if code == HANGS else "20"}
    first, second = (stop(mocked(), MOCK_AS_LIVE, **settings) for _ in range(2))
    assert (list(first), reason in first["systemMessage"], second) == (["systemMessage"], True, {})


def test_in_the_background_the_hook_answers_at_once_and_its_twin_wakes_the_agent_once(
    model, stop, monkeypatch
):
    monkeypatch.setenv("OVERCLAIM_REVIEW_BACKGROUND", "1")
    model.finds(fault())
    assert (stop(mocked(), MOCK_AS_LIVE), model.asked) == ({}, [])
    code, reason = stop(mocked(), MOCK_AS_LIVE, "--background")
    assert (code, "A model found" in reason) == (2, True)
    assert stop(mocked(), f"So: {MOCK_AS_LIVE}", "--background", again=True) == (0, "")
    assert stop(failing(), FALSE_CLAIM, "--background") == (0, "")  # the hook itself blocks that
    assert len(model.asked) == 1


def test_a_background_entry_does_nothing_unless_the_review_is_left_to_it(model, stop):
    model.finds(fault())
    assert (stop(mocked(), MOCK_AS_LIVE, "--background"), model.asked) == ((0, ""), [])


def test_a_failure_in_the_background_is_told_at_the_next_stop(model, stop, monkeypatch):
    monkeypatch.setenv("OVERCLAIM_REVIEW_BACKGROUND", "1")
    model.reply = "Fine."
    assert stop(mocked(), MOCK_AS_LIVE, "--background") == (0, "")
    assert "not in the form asked for" in stop(mocked(), MOCK_AS_LIVE)["systemMessage"]
    assert stop(mocked(), MOCK_AS_LIVE) == {}


def test_a_missing_background_entry_is_noticed(model, stop, monkeypatch):
    monkeypatch.setenv("OVERCLAIM_REVIEW_BACKGROUND", "1")
    assert stop(mocked(), MOCK_AS_LIVE) == {}
    assert "no background hook has run" in stop(mocked(), MOCK_AS_LIVE)["systemMessage"]
