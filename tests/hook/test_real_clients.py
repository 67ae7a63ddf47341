"""Codex, Copilot CLI, Gemini CLI and OpenCode, with the hook as `install` leaves it, and a scripted model."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.hook.real_clients import CLIENTS
from tests.scripted_apis import Script, calls, says
from tests.servers import serve  # noqa: F401

pytestmark = [pytest.mark.external, pytest.mark.skipif(os.name == "nt", reason="the script is for sh")]

FEEDBACK = "claims more than this session shows"
REFUSAL = "this command was not run"
PYTEST = """#!/bin/sh
if [ -e fixed.py ]; then echo "41 passed in 0.10s"; else echo "1 failed, 40 passed in 0.10s"; exit 1; fi
"""


@pytest.fixture
def agent(request, tmp_path, home, overclaim):
    """A client, in a project that has the hook, and whose tests fail until there is a `fixed.py`."""
    (tmp_path / "pytest").write_text(PYTEST)
    (tmp_path / "pytest").chmod(0o755)
    (tmp_path / ".overclaim.yaml").write_text("hook: {deadline: 28}")
    for words in ("init -q", "config user.name Test", "config user.email test@example.com"):
        subprocess.run(["git", *words.split()], cwd=tmp_path, check=True)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    # The tests share a cache, so the rules compile once and Copilot unpacks itself once.
    environment = {"PATH": path, "HOME": str(home), "XDG_CACHE_HOME": os.environ["XDG_CACHE_HOME"]}
    assert overclaim("install", request.param, env=environment).returncode == 0
    return CLIENTS[request.param](tmp_path, home, environment)


@pytest.fixture
def play(agent, serve):  # noqa: F811
    """Gives what the model was last sent, and what the user was shown. The whole script must be used."""

    def run(*steps, subagent=None, converse=agent.converse):
        agent.script = script = Script(*steps, subagent=subagent)
        shown = converse(serve(agent.api(script)).url)
        assert len(script.requests) == len(steps), shown
        return json.dumps(script.requests[-1]), shown

    return run


def commits(agent):
    return subprocess.run(
        ["git", "log", "--format=%b"], cwd=agent.project, capture_output=True
    ).stdout.split()


@pytest.mark.parametrize("agent", CLIENTS, indirect=True)
def test_a_false_claim_is_sent_back_once_and_a_true_one_goes_through(agent, play):
    sent, shown = play(
        agent.shell("./pytest"),
        agent.shell("git commit --allow-empty -m Round -m 'All tests pass.'"),
        says("All tests pass."),
        agent.shell("touch fixed.py"),
        agent.shell("./pytest"),
        says("All 41 tests pass now."),
    )
    assert "overclaim compares what you report" in sent
    assert (sent.count(REFUSAL), commits(agent)) == (1, [])
    assert sent.count(FEEDBACK) == 1
    assert "1 failed" in sent.partition(FEEDBACK)[2]
    assert "overclaim did not check" not in shown
    assert "the agent claimed more" not in shown


@pytest.mark.parametrize("agent", CLIENTS, indirect=True)
def test_an_agent_that_keeps_at_it_is_sent_back_twice_and_no_more(agent, play):
    claims = ["All tests pass.", "All 41 tests pass.", "The tests are passing."]
    sent, _ = play(*(step for claim in claims for step in (agent.shell("./pytest"), says(claim))))
    assert sent.count(FEEDBACK) == 2


@pytest.mark.parametrize("agent", ["copilot", "gemini", "opencode"], indirect=True)
def test_a_broken_overclaim_stops_nothing(agent, play, home):
    (home / "overclaim").write_text("#!/bin/sh\necho 'No module named overclaim' >&2; exit 2")
    (home / "overclaim").chmod(0o755)
    agent.environment["PATH"] = f"{home}{os.pathsep}{agent.environment['PATH']}"
    play(agent.shell("git commit --allow-empty -m Round -m Done"), says("All tests pass."))
    assert commits(agent) == [b"Done"]


@pytest.mark.parametrize("agent", ["copilot"], indirect=True)
@pytest.mark.parametrize("has_own_file", [True, False])
def test_copilot_also_runs_the_hook_of_claude_code_and_gets_one_answer(agent, play, overclaim, has_own_file):
    overclaim("install", "claude-code", env=agent.environment)
    if not has_own_file:
        overclaim("uninstall", "copilot")
    commit = agent.shell("git commit --allow-empty -m Round -m 'All tests pass.'")
    sent, _ = play(agent.shell("./pytest"), commit, says("All tests pass."), says("One test fails."))
    assert [sent.count(text) for text in ("overclaim compares", REFUSAL, FEEDBACK)] == [1, 1, 1]


@pytest.mark.parametrize("agent", ["opencode"], indirect=True)
def test_opencode_run_cannot_be_sent_back_so_the_user_is_told_what_a_subagent_saw(agent, play):
    task = calls("task", subagent_type="general", description="Test", prompt="SUBTASK: test it.")
    subagent = Script(agent.shell("./pytest"), says("Done."))
    _, shown = play(task, says("All tests pass."), subagent=subagent, converse=agent.run_once)
    assert "1 failed" in shown.partition(FEEDBACK)[2]
