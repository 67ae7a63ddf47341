import json
import threading
from datetime import UTC, datetime

import pytest

from overclaim.hook.agents import copilot
from overclaim.hook.reply import LINE_BEFORE
from tests.hook.sessions import FALSE_CLAIM
from tests.read.logs.samples import lines

COMMIT = f"git commit -m Round -m '{FALSE_CLAIM}'"


class Session:
    def __init__(self, home, folder):
        self.log, self.folder = home / ".copilot/session-state/s1/events.jsonl", folder
        self.log.parent.mkdir(parents=True)
        self.records, self.now = [], 1_790_000_000_123
        self.add("session.start", sessionId="s1").add("user.message", content="Fix it.")

    def add(self, kind, **data):
        self.records.append({"type": kind, "data": data})
        return self

    def call(self, command):
        self.now += 1000
        arguments = {"command": command}
        return self.add(
            "tool.execution_start", toolCallId=str(self.now), toolName="bash", arguments=arguments
        )

    def pytest(self, exit_code):
        result = {"content": "1 failed, 40 passed in 0.1s" if exit_code else "41 passed in 0.1s"}
        ending = {"success": True, "result": result, "shellExecution": {"exitCode": exit_code}}
        return self.call("pytest").add("tool.execution_complete", toolCallId=str(self.now), **ending)

    def say(self, text):
        self.now += 1000
        self.add("assistant.message", content=text)
        return self.add("hook.start", hookType="agentStop", input={"timestamp": self.now})

    def flush(self):
        self.log.write_text(lines(self.records))
        return self

    def payload(self, **fields):
        return {"sessionId": "s1", "timestamp": self.now, "cwd": str(self.folder)} | fields

    def stop(self, **fields):
        return self.payload(transcriptPath=str(self.log), stopReason="end_turn", **fields)

    def stop_in_claudes_form(self):
        return {
            "hook_event_name": "Stop",
            "session_id": "s1",
            "timestamp": datetime.fromtimestamp(self.now / 1000, UTC).isoformat(timespec="milliseconds"),
            "cwd": str(self.folder),
            "transcript_path": str(self.log),
            "stop_reason": "end_turn",
        }


@pytest.fixture
def session(home, tmp_path):
    return Session(home, tmp_path)


@pytest.mark.parametrize("order", [1, -1])
def test_installed_in_both_places_it_answers_once(session, send, order):
    session.pytest(1).say(FALSE_CLAIM).flush()
    first, second = map(send, [session.stop(), session.stop_in_claudes_form()][::order])
    assert (first["decision"], second) == ("block", {})


@pytest.mark.parametrize(("exit_code", "decision"), [(0, None), (1, "block")])
def test_it_waits_for_the_end_of_the_turn_to_reach_the_log(session, send, exit_code, decision):
    session.pytest(1 - exit_code).say(FALSE_CLAIM).flush()
    session.add("user.message", content="Again.").pytest(exit_code).say(FALSE_CLAIM)
    threading.Timer(0.2, session.flush).start()
    assert send(session.stop()).get("decision") == decision


def test_a_log_that_never_catches_up_is_reported(session, send, monkeypatch):
    monkeypatch.setattr(copilot, "LOG_WAIT", 0.05)
    session.pytest(1).flush().say(FALSE_CLAIM)
    [notice] = send(session.stop()).values()
    assert "the final message was not in the log" in notice["message"]


def test_a_notice_is_a_line_of_progress_before_the_answer(session, overclaim):
    (session.folder / ".overclaim.yaml").write_text("hook: {mode: warn}")
    session.pytest(1).say(FALSE_CLAIM).flush()
    progress, answer = map(
        json.loads, overclaim("hook", stdin=json.dumps(session.stop())).stdout.splitlines()
    )
    assert (progress["type"], FALSE_CLAIM in progress["message"], answer) == ("progress", True, {})


def test_a_repeated_claim_goes_through_with_a_notice(session, send):
    send(session.pytest(1).say(FALSE_CLAIM).flush().stop())
    session.add("user.message", content="overclaim: no.").say(FALSE_CLAIM).flush()
    assert list(send(session.stop(stop_hook_active=True))) == [LINE_BEFORE]


def test_a_subagents_stop_is_not_taken_for_the_agents(session, send):
    assert send(session.pytest(1).say(FALSE_CLAIM).flush().stop(agentId="a1", parentAgentId="s1")) == {}


@pytest.mark.parametrize(("exit_code", "decision"), [(0, None), (1, "deny")])
def test_a_commit_is_held_against_a_run_that_reaches_the_log_late(session, send, exit_code, decision):
    session.pytest(1 - exit_code).flush().pytest(exit_code).call(COMMIT)
    threading.Timer(0.4, session.flush).start()
    answer = send(session.payload(toolName="bash", toolArgs={"command": COMMIT}))
    assert answer.get("permissionDecision") == decision


def test_it_is_briefed(session, send):
    assert "overclaim compares" in send(session.payload(source="new"))["additionalContext"]
