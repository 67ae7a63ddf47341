import os

import pytest

from tests.hook.sessions import FALSE_CLAIM
from tests.read.logs.samples import lines

COMMIT = {"tool_name": "run_shell_command", "tool_input": {"command": f"git commit -m '{FALSE_CLAIM}'"}}


class Chat:
    def __init__(self, log):
        self.log, self.records = log, [{"sessionId": "s1", "projectHash": "h"}]

    def add(self, kind, content, **fields):
        self.records.append({"id": str(len(self.records)), "type": kind, "content": content} | fields)
        self.log.parent.mkdir(parents=True, exist_ok=True)
        self.log.write_text(lines(self.records))
        return self

    def prompt(self, text="Fix it."):
        return self.add("user", [{"text": text}])

    def pytest(self, output="1 failed, 40 passed in 0.1s\nExit Code: 1"):
        result = [{"functionResponse": {"response": {"output": f"Output: {output}"}}}]
        call = {"id": f"c{len(self.records)}", "name": "run_shell_command", "args": {"command": "pytest"}}
        self.add("gemini", "", toolCalls=[call | {"status": "success", "result": result}])
        return self.add("user", result)

    def event(self, name, **fields):
        common = {"session_id": "s1", "transcript_path": str(self.log), "cwd": str(self.log.parent)}
        return common | {"hook_event_name": name, "timestamp": str(len(self.records))} | fields

    def stop(self, text):
        """The flag is false, as it is after any tool call."""
        said = [each["content"] for each in self.add("gemini", text).records if each.get("type") == "gemini"]
        return self.event(
            "AfterAgent", prompt="Fix it.", prompt_response="\n".join(said), stop_hook_active=False
        )


@pytest.fixture
def chat(tmp_path):
    return Chat(tmp_path / "chats/session-1.jsonl").prompt().pytest()


def test_a_corrected_reply_is_not_held_to_the_one_that_was_sent_back(chat, send):
    chat.prompt(send(chat.stop(FALSE_CLAIM))["reason"])
    assert send(chat.stop("One test fails.")) == {}


def test_the_count_outlasts_the_clients_flag_and_ends_with_the_turn(chat, send):
    for claim in (FALSE_CLAIM, "All 41 tests pass."):
        chat.prompt(send(chat.stop(claim))["reason"]).pytest()
    assert list(send(chat.stop("The tests are passing."))) == ["systemMessage"]
    assert send(chat.prompt().pytest().stop(FALSE_CLAIM))["decision"] == "deny"


def test_feedback_in_the_users_own_words_starts_no_turn(chat, send, tmp_path):
    (tmp_path / "chats/.overclaim.yaml").write_text("templates: {hook/stop: Look again.}")
    chat.prompt(send(chat.stop(FALSE_CLAIM))["reason"]).pytest()
    assert "decision" not in send(chat.stop(FALSE_CLAIM))


def test_without_a_place_for_the_count_it_is_sent_back_once(chat, send, without_ledger):
    chat.prompt(send(chat.stop(FALSE_CLAIM))["reason"]).pytest()
    assert "decision" not in send(chat.stop("All 41 tests pass."))


def test_installed_twice_it_answers_once(chat, send):
    payload = chat.stop(FALSE_CLAIM)
    assert (send(payload)["decision"], send(payload)) == ("deny", {})


def test_a_false_pull_request_is_refused(chat, send):
    call = {
        "tool_name": "mcp_forge_create_pull_request",
        "tool_input": {"title": "Round", "body": FALSE_CLAIM},
    }
    assert send(chat.event("BeforeTool", **call))["decision"] == "deny"


@pytest.mark.parametrize(("age", "decision"), [(-10, None), (10, "deny")])
def test_the_commit_of_a_subagent_at_work_is_held_against_its_own_runs(chat, send, age, decision):
    own = Chat(chat.log.parent / "s1/a1.jsonl").prompt().pytest("41 passed in 0.1s")
    os.utime(own.log, (0, chat.log.stat().st_mtime - age))
    assert send(chat.event("BeforeTool", **COMMIT)).get("decision") == decision
