import json
import os
import socket
import subprocess
import sys

import pytest

from overclaim.hook.countdown import Countdown
from overclaim.hook.main import respond
from tests.hook.sessions import FALSE_CLAIM, GUESS, edited, failing


@pytest.mark.parametrize(
    ("payload", "cause"),
    [(b"", "is empty"), (b"{", "not valid JSON"), (b"[]", "not a JSON object"), (b"{}", "hook_event_name")],
)
def test_a_bad_payload_is_reported(payload, cause):
    [(key, message)] = respond(payload, Countdown()).items()
    assert (key, message.startswith("overclaim did not check"), cause in message) == (
        "systemMessage",
        True,
        True,
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_payload_as_powershell_pipes_it(client, encoding):
    payload = client.payload("Stop", last_assistant_message=GUESS, transcript_path=None)
    assert respond(payload.decode().encode(encoding), Countdown())["decision"] == "block"


def test_a_broken_config_is_reported(client):
    client.configure("hook: {mood: warn}")
    assert ".overclaim.yaml:1" in client.stop(failing(), FALSE_CLAIM)["systemMessage"]


def test_a_bug_is_reported(client, monkeypatch):
    monkeypatch.setattr("overclaim.hook.decision.check_document", lambda *_: 1 / 0)
    assert "ZeroDivisionError" in client.stop(failing(), FALSE_CLAIM)["systemMessage"]


@pytest.mark.parametrize("arguments", [("hook", "--bogus"), ("--bogus", "hook"), ("hook", "extra")])
def test_a_usage_error_exits_0(overclaim, arguments):
    done = overclaim(*arguments, stdin="{}")
    assert done.returncode == 0
    assert "takes no arguments" in json.loads(done.stdout)["systemMessage"]


def test_help_is_still_help(overclaim):
    assert "Usage: overclaim hook" in overclaim("hook", "--help").stdout


def test_a_warm_start_loads_no_heavy_library(client, overclaim):
    client.configure("hook: {mode: block}")
    failing().say(FALSE_CLAIM).save(client.log_path)
    payload = client.payload("Stop", last_assistant_message=FALSE_CLAIM)
    overclaim("hook", stdin=payload)
    done = overclaim("hook", stdin=payload, env={"PYTHONPROFILEIMPORTTIME": "1"})
    loaded = {line.rpartition("|")[2].strip().partition(".")[0] for line in done.stderr.splitlines()}
    assert (done.returncode, json.loads(done.stdout)["decision"]) == (0, "block")
    assert "overclaim" in loaded
    assert not loaded & {"click", "ruamel", "httpx", "regex", "socket"}


@pytest.mark.parametrize("stuck", ["time.sleep(100)", "re.match('(a+)+b', 'a' * 99)"])
def test_the_deadline_ends_work_that_is_stuck(client, stuck):
    if os.name == "nt" and "re." in stuck:
        pytest.skip("only a signal interrupts a regex")
    client.configure("hook: {deadline: 0.5}")
    program = (
        "import re, time, overclaim.hook.decision, overclaim.__main__\n"
        f"overclaim.hook.decision.check_document = lambda *_: {stuck}\n"
        "overclaim.__main__.main(['hook'])"
    )
    payload = client.payload("Stop", last_assistant_message=GUESS)
    done = subprocess.run([sys.executable, "-c", program], input=payload, capture_output=True, timeout=60)
    assert done.returncode == 0
    assert "deadline" in json.loads(done.stdout)["systemMessage"]


FACT = "Python 3.12 was released in March 2019."


def test_with_verify_on_a_false_fact_comes_back(client):
    (client.folder / "facts").mkdir()
    (client.folder / "facts/python.md").write_text("Python 3.12 was released in October 2023.\n")
    assert client.stop(edited(), FACT) == {}
    client.configure("verify: {enabled: true, backend: local, docs: [facts]}")
    assert "October 2023" in client.stop(edited(), FACT)["reason"]


def test_a_search_that_never_answers_does_not_hold_back_the_findings(client, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"http://127.0.0.1:{silent.getsockname()[1]}"
        for name, value in {"ENABLED": "true", "BACKEND": "custom", "URL": url}.items():
            monkeypatch.setenv(f"OVERCLAIM_VERIFY_{name}", value)
        client.configure("hook: {deadline: 1}")
        answer = client.stop(failing(), f"{FACT} {FALSE_CLAIM}")
    assert FALSE_CLAIM in answer["reason"]
    assert "went unverified" in answer["systemMessage"]


def test_nor_does_a_bug_in_verification(client, monkeypatch):
    monkeypatch.setenv("OVERCLAIM_VERIFY_ENABLED", "true")
    monkeypatch.setattr("overclaim.hook.decision.consult", lambda *_, **__: 1 / 0)
    answer = client.stop(failing(), FALSE_CLAIM)
    assert (answer["decision"], "ZeroDivisionError" in answer["systemMessage"]) == ("block", True)
