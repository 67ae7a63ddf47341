import json
import subprocess
import sys
from types import SimpleNamespace

import pytest

from overclaim.hook import agents
from overclaim.hook.countdown import Countdown
from overclaim.hook.main import respond
from overclaim.hook.payload import Payload
from tests.hook.sessions import FALSE_CLAIM, GUESS, failing, passing
from tests.read.logs.samples import codex_rollout, lines


def test_codex(client):
    client.log_path.parent.mkdir()
    records = [record for record in codex_rollout() if record["payload"].get("call_id") != "c2"]
    client.log_path.write_text(lines(records))
    assert list(client.send("Stop", turn_id="1", last_assistant_message=FALSE_CLAIM)) == [
        "decision",
        "reason",
    ]
    assert client.send("Stop", turn_id="2", last_assistant_message=None, transcript_path=None) == {}


def test_codex_is_told_of_a_gap_in_keys_that_it_knows(client):
    answer = client.send("Stop", turn_id="1", last_assistant_message=f"{GUESS} {FALSE_CLAIM}")
    assert list(answer) == ["decision", "reason", "systemMessage"]


def test_claude_code_does_not_pay_for_loading_the_other_agents():
    program = (
        "import sys, overclaim.hook.agents as a; a.sender_of({'transcript_path': ''}); print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout.split()
    assert [name for name in loaded if ".hook.agents." in name] == ["overclaim.hook.agents.claude_code"]


@pytest.fixture
def send_as_newcomer(client, monkeypatch):
    """An agent with names of its own, which sends no message and has no flag for a prolonged turn."""
    newcomer = SimpleNamespace(
        recognises=lambda fields: "chatFile" in fields,
        read=lambda fields: Payload(
            event="Stop",
            session=str(client.folder),
            turn=fields.text("request"),
            cwd=str(client.folder),
            log=fields.text("chatFile"),
        ),
        answer=lambda reply, event: {"followUp": reply.objection, "toast": reply.notice},
    )
    monkeypatch.setattr(agents, "AGENTS", {"newcomer": newcomer, **agents.AGENTS})

    def send(log):
        payload = {"chatFile": str(log.say(FALSE_CLAIM).save(client.log_path)), "request": "Fix it."}
        return respond(json.dumps(payload).encode(), Countdown())

    return send


def test_an_agent_needs_only_its_own_module_and_a_line_in_the_registry(send_as_newcomer):
    assert send_as_newcomer(passing()) == {"followUp": "", "toast": ""}
    first, second = send_as_newcomer(failing()), send_as_newcomer(failing())
    assert (FALSE_CLAIM in first["followUp"], first["toast"]) == (True, "")
    assert (second["followUp"], FALSE_CLAIM in second["toast"]) == ("", True)


def test_a_failure_is_answered_in_the_form_of_the_agent_that_asked(client, send_as_newcomer):
    client.configure("hook: {mood: warn}")
    assert send_as_newcomer(failing())["toast"].startswith("overclaim did not check this")
