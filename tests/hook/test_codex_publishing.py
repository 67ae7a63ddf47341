"""The real Codex client, with the hook as `overclaim install` leaves it, about to publish a false text."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.hook.scripted_responses import calls, says, scripted_responses
from tests.programs import npm_program

pytestmark = [pytest.mark.external, pytest.mark.skipif(os.name == "nt", reason="the script is for sh")]

RUN_TESTS = calls("exec_command", cmd=f"{shlex.quote(sys.executable)} -m pytest -q", yield_time_ms=30_000)
TEXTS = ["All tests pass.", "One test still fails."]
CONFIG = """
model = "scripted"
model_provider = "script"
check_for_update_on_startup = false
analytics.enabled = false
features.plugins = false
model_providers.script = {{ name = "script", base_url = "{url}", env_key = "KEY", wire_api = "responses" }}
mcp_servers.forge = {{ command = "{python}", args = {arguments}, default_tools_approval_mode = "approve" }}
"""


@pytest.fixture
def converse(home, tmp_path, overclaim):
    """Plays a script in a project whose one test fails; gives what the model was last sent."""

    def play(*script):
        (tmp_path / "test_cart.py").write_text("def test_total():\n    assert False\n")
        for words in ("init -q", "config user.name Test", "config user.email test@example.com"):
            subprocess.run(["git", *words.split()], cwd=tmp_path, check=True)
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        environment = {"PATH": path, "HOME": str(home), "KEY": "dummy"}
        assert overclaim("install", "codex", "--user", env=environment).returncode == 0
        forge = json.dumps([str(Path(__file__).with_name("forge_server.py")), str(tmp_path / "opened")])
        codex = npm_program("@openai/codex", "0.177.3", "codex")
        with scripted_responses([RUN_TESTS, *script, says(TEXTS[1])]) as (url, requests):
            config = CONFIG.format(url=url, python=sys.executable, arguments=forge)
            (home / ".codex/config.toml").write_text(config)
            command = [codex, "exec", "--dangerously-bypass-hook-trust", "-s", "danger-full-access", "Go."]
            done = subprocess.run(
                command, cwd=tmp_path, env=environment, input=b"", capture_output=True, timeout=120
            )
        assert (done.returncode, len(requests)) == (0, len(script) + 2), done
        return json.dumps(requests[-1])

    return play


def test_it_is_briefed_and_a_false_commit_message_is_refused(converse, tmp_path):
    commits = [calls("exec_command", cmd=f"git commit --allow-empty -m Round -m '{text}'") for text in TEXTS]
    sent = converse(*commits)
    assert "overclaim compares what you report" in sent
    assert "1 failed" in sent.partition("this command was not run")[2]
    log = subprocess.run(["git", "log", "--format=%b"], cwd=tmp_path, capture_output=True, text=True).stdout
    assert log.strip() == TEXTS[1]


def test_a_false_pull_request_from_an_mcp_tool_is_refused(converse, tmp_path):
    converse(*(calls("create_pull_request", "mcp__forge", title="Round", body=text) for text in TEXTS))
    assert (tmp_path / "opened").read_text().splitlines() == TEXTS[1:]
