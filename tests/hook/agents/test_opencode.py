import pytest

from tests.hook.sessions import FALSE_CLAIM
from tests.read.logs.samples import lines


class Session:
    def __init__(self, folder):
        self.log, self.messages = folder / "session", []

    def add(self, role, part, **info):
        info = {"id": f"msg_{len(self.messages)}", "sessionID": "ses_1", "role": role} | info
        self.messages.append({"info": info, "parts": [part]})
        self.log.write_text(lines(self.messages))
        return self

    def prompt(self, text="Fix it.", **fields):
        return self.add("user", {"type": "text", "text": text} | fields)

    def send_back(self, answer):
        return self.prompt(answer["objection"], synthetic=True, metadata={"overclaim": True})

    def pytest(self):
        ending = {"status": "completed", "output": "1 failed, 40 passed in 0.1s", "metadata": {"exit": 1}}
        state = {"input": {"command": "pytest"}} | ending
        return self.add("assistant", {"type": "tool", "tool": "bash", "callID": "c", "state": state})

    def event(self, name, **fields):
        common = {"opencode_plugin": 1, "session": "ses_1", "cwd": str(self.log.parent), "log": str(self.log)}
        return common | {"event": name} | fields

    def stop(self, text, **info):
        return self.add("assistant", {"type": "text", "text": text}, **{"finish": "stop"} | info).event(
            "Stop"
        )


@pytest.fixture
def session(tmp_path):
    return Session(tmp_path).prompt().pytest()


def test_it_is_sent_back_twice_in_a_turn_whoever_else_prolongs_that(session, send):
    for claim in (FALSE_CLAIM, "All 41 tests pass."):
        session.send_back(send(session.stop(claim))).prompt("Go on.", synthetic=True).pytest()
    assert list(send(session.stop("The tests are passing."))) == ["systemMessage"]
    assert "objection" in send(session.prompt().pytest().stop(FALSE_CLAIM))


def test_without_a_place_for_the_count_it_is_sent_back_once(session, send, without_ledger):
    session.send_back(send(session.stop(FALSE_CLAIM))).pytest()
    assert "objection" not in send(session.stop("All 41 tests pass."))


@pytest.mark.parametrize(
    "info", [{"error": {"name": "MessageAbortedError"}}, {"finish": None}, {"summary": True}]
)
def test_a_turn_that_did_not_end_in_an_answer_is_not_prolonged(session, send, info):
    assert send(session.stop(FALSE_CLAIM, **info)) == {}


def test_installed_twice_it_answers_once(session, send):
    payload = session.stop(FALSE_CLAIM)
    assert (list(send(payload)), send(payload)) == (["objection"], {})


def test_a_false_pull_request_is_refused(session, send):
    call = {"tool": "forge_create_pull_request", "arguments": {"title": "Round", "body": FALSE_CLAIM}}
    assert "1 failed" in send(session.event("PreToolUse", **call))["objection"]


def test_a_missing_log_is_reported(session, send):
    assert "no such file" in send(session.event("Stop", log="gone"))["systemMessage"]
