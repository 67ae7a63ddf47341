"""With payloads of the documented shape: Cursor cannot be pointed at a scripted model."""

import json
import os
import threading

import pytest

from overclaim.hook.agents import cursor, cursor_record
from tests.hook.sessions import FALSE_CLAIM

TOKEN = "ghp_" + "a1B2" * 9


class Conversation:
    def __init__(self, folder, send):
        self.folder, self._send, self.count, self.copies = folder, send, 0, 1

    def send(self, event, **fields):
        """Gives the answer of each copy of the hook."""
        common = {"cursor_version": "3.1", "conversation_id": "c1", "user_email": "ann@example.com"}
        common |= {"workspace_roots": [str(self.folder)], "generation_id": f"g{self.count}"}
        return [self._send(common | {"hook_event_name": event} | fields) for _ in range(self.copies)]

    def start(self):
        self.send("sessionStart")
        self.send("beforeSubmitPrompt", prompt="Fix it.")
        return self.edit()

    def edit(self):
        edits = [{"old_string": "a", "new_string": "b"}]
        self.send("afterFileEdit", file_path=str(self.folder / "cart.py"), edits=edits)
        return self

    def shell(self, command="pytest", output="1 failed, 40 passed in 0.1s", exit_code=1):
        self.count += 1
        call = {"tool_name": "Shell", "tool_input": {"command": command}, "tool_use_id": str(self.count)}
        self.send("postToolUse", **call, tool_output=json.dumps({"exitCode": exit_code, "stdout": output}))
        return self

    def stop(self, text, loop_count=0, status="completed"):
        self.count += 1
        if text:
            self.send("afterAgentResponse", text=text)
        first, *others = self.send("stop", status=status, loop_count=loop_count)
        assert not any(others)
        return first


@pytest.fixture
def talk(tmp_path, send):
    return Conversation(tmp_path, send)


@pytest.fixture
def record(hook_folder):
    return hook_folder / "cursor/c1.jsonl"


@pytest.mark.parametrize("copies", [1, 2])
def test_a_false_claim_is_sent_back_and_its_correction_is_not(talk, copies):
    talk.copies = copies
    assert "1 failed" in talk.start().shell().stop(FALSE_CLAIM)["followup_message"]
    assert talk.stop("One test fails.", loop_count=1) == {}


def test_a_true_claim_goes_through_until_the_next_edit(talk):
    assert talk.start().shell(output="41 passed in 0.1s", exit_code=0).stop(FALSE_CLAIM) == {}
    assert "followup_message" in talk.edit().stop(FALSE_CLAIM)


def test_a_failure_may_come_as_an_event_of_its_own(talk):
    call = {"tool_name": "Shell", "tool_input": {"command": "pytest"}, "failure_type": "error"}
    talk.start().send("postToolUseFailure", **call, error_message="1 failed, 40 passed in 0.1s")
    assert "1 failed" in talk.stop(FALSE_CLAIM)["followup_message"]


def test_it_is_sent_back_twice_and_no_more(talk):
    talk.start()
    claims = [FALSE_CLAIM, "All 41 tests pass.", "The tests are passing."]
    answers = [list(talk.shell().stop(claim, loop_count=count)) for count, claim in enumerate(claims)]
    assert answers == [["followup_message"], ["followup_message"], ["user_message"]]


@pytest.mark.parametrize("status", ["aborted", "error"])
def test_a_turn_that_was_cut_off_is_not_prolonged(talk, status):
    assert talk.start().shell().stop(FALSE_CLAIM, status=status) == {}


def test_the_reply_may_be_recorded_after_the_stop_began(talk):
    threading.Timer(0.2, talk.start().shell().send, ["afterAgentResponse"], {"text": FALSE_CLAIM}).start()
    assert "followup_message" in talk.stop(None)


def test_a_reply_that_never_comes_is_reported(talk, monkeypatch):
    monkeypatch.setattr(cursor, "REPLY_WAIT", 0.05)
    talk.start().shell().stop("Done.")
    assert "did not send the final message" in talk.stop(None)["user_message"]


def test_from_the_settings_of_claude_code_alone_it_says_what_to_install(talk):
    assert "overclaim compares" in talk.send("sessionStart")[0]["additional_context"]
    assert talk.send("preToolUse", tool_name="Shell", tool_input={"command": "git commit"}) == [{}]
    assert "overclaim install cursor" in talk.stop(None)["user_message"]


@pytest.mark.parametrize(("role", "has_gap"), [("assistant", True), ("user", False)])
def test_a_conversation_that_began_before_the_record_has_a_gap(talk, tmp_path, role, has_gap):
    (tmp_path / "c1.jsonl").write_text(json.dumps({"role": role, "message": {"content": []}}))
    talk.send("beforeSubmitPrompt", prompt="Do they pass?", transcript_path=str(tmp_path / "c1.jsonl"))
    assert ("began before" in talk.stop(FALSE_CLAIM).get("user_message", "")) == has_gap


def test_nor_is_the_work_of_a_subagent(talk):
    talk.start().send("subagentStop", status="completed")
    assert list(talk.stop(FALSE_CLAIM)) == ["user_message"]


def test_the_record_is_private_and_holds_no_secret_address_or_file(talk, record):
    talk.start().shell(f"deploy {TOKEN}", f"{'.' * 7990} {TOKEN} {'.' * 50_000}")
    talk.send("postToolUse", tool_name="MCP:login", tool_input={"password": "hunter2-Xq"}, tool_output="{}")
    talk.send("postToolUse", tool_name="Read", tool_input={"path": "diary"}, tool_output="Dear diary")
    talk.stop(f"I used {TOKEN}.")
    assert [word for word in ("ghp_", "ann@", "hunter2", "Dear") if word in record.read_text()] == []
    assert os.name == "nt" or record.stat().st_mode & 0o777 == 0o600


def test_the_record_is_bounded_and_keeps_the_end_of_an_output(talk, record, monkeypatch):
    monkeypatch.setattr(cursor_record, "MAX_BYTES", 200_000)
    talk.start()
    for _ in range(10):
        talk.shell(output="collecting\n" * 20_000 + "1 failed, 40 passed in 0.1s")
    assert record.stat().st_size < 200_000
    assert "no longer holds" in record.read_text().splitlines()[0]
    assert "1 failed" in talk.stop(FALSE_CLAIM)["followup_message"]


def test_a_record_that_cannot_be_written_is_reported(talk, without_ledger):
    assert "did not check" in talk.send("beforeSubmitPrompt", prompt="Fix it.")[0]["user_message"]
