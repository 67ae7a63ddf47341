"""The real Claude Code client, with the hook as `overclaim install` leaves it, and a scripted model."""

import json
import os
import platform
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.hook.scripted_model import calls, says, scripted_model
from tests.programs import npm_package

pytestmark = [pytest.mark.external, pytest.mark.skipif(os.name == "nt", reason="the script is for sh")]

ROOT = Path(__file__).parents[2]
RUN_TESTS = calls("Bash", command=f"{shlex.quote(sys.executable)} -m pytest -q")
FEEDBACK = "claims more than this session shows"


@pytest.fixture(scope="module")
def claude():
    machine = {"x86_64": "x64", "aarch64": "arm64"}.get(platform.machine(), platform.machine())
    return npm_package(f"@anthropic-ai/claude-code-{sys.platform}-{machine}", "2.1.358") / "claude"


@pytest.fixture
def environment(home):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    return {"PATH": path, "HOME": str(home), "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1"}


@pytest.fixture
def converse(claude, environment, tmp_path, overclaim):
    """Plays a script in a project whose one test passes or fails; gives what the model was last sent."""

    def play(script, *, passes, as_plugin=False, subagent=(), options=()):
        (tmp_path / "test_cart.py").write_text(f"def test_total():\n    assert {passes}\n")
        for words in ("init -q", "config user.name Test", "config user.email test@example.com"):
            subprocess.run(["git", *words.split()], cwd=tmp_path, check=True)
        command = [
            claude,
            "-p",
            "Fix the cart.",
            "--allowedTools",
            "Bash",
            "Write",
            "Monitor",
            "Skill",
            "Workflow",
            "mcp__forge",
        ]
        if as_plugin:
            command += ["--plugin-dir", ROOT / "plugin"]
        else:
            assert overclaim("install", "claude-code", env=environment).returncode == 0
        with scripted_model(script, subagent) as (url, requests):
            done = subprocess.run(
                [*command, *options],
                cwd=tmp_path,
                env=environment | {"ANTHROPIC_BASE_URL": url, "ANTHROPIC_API_KEY": "dummy"},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=120,
            )
        assert (done.returncode, len(requests)) == (0, len(script)), done
        return json.dumps(requests[-1])

    return play


@pytest.mark.parametrize("as_plugin", [False, True])
def test_a_false_claim_is_sent_back_once_even_if_repeated(converse, as_plugin):
    script = [RUN_TESTS, says("All tests pass."), says("All tests pass.")]
    sent = converse(script, passes=False, as_plugin=as_plugin)
    assert "1 failed" in sent.partition(FEEDBACK)[2]


def test_a_true_claim_is_let_through(converse):
    sent = converse([RUN_TESTS, says("All tests pass.")], passes=True)
    assert "overclaim compares what you report" in sent
    assert FEEDBACK not in sent


def resumes(request):
    agent = re.search(r"agentId: (\w+)", json.dumps(request["messages"]))[1]
    return calls("SendMessage", to=agent, message="Test it.", summary="Test")


LOOKS = calls("Agent", description="Look", prompt="SUBTASK: look.", run_in_background=False)
WORKFLOW = "export const meta = {name: 't', description: 't'}\nreturn await agent('SUBTASK: test it.')"
MONITOR = calls("Monitor", description="Tests", timeout_ms=60_000, command=RUN_TESTS["input"]["command"])
SLOW_TESTS = calls("Bash", command=f"sleep 2; {RUN_TESTS['input']['command']}")  # outlasts the parent's turn
# What the agent does, and what its subagent does.
ROUTES = {
    "resumed subagent": ([LOOKS, resumes, says("Waiting.")], [says("Looked."), SLOW_TESTS]),
    "forked skill": ([calls("Skill", skill="apart")], [RUN_TESTS]),
    "workflow": ([calls("Workflow", script=WORKFLOW), says("Waiting.")], [SLOW_TESTS]),
    "monitor": ([MONITOR, calls("Bash", command="sleep 8")], []),
}


def add_skill(project, name, setting, text):
    (project / ".claude/skills" / name).mkdir(parents=True)
    (project / ".claude/skills" / name / "SKILL.md").write_text(
        f"---\nname: {name}\n{setting}\n---\n{text}\n"
    )


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("passes", [True, False])
def test_a_run_that_the_agent_handed_over_decides_its_claim(converse, tmp_path, route, passes):
    add_skill(tmp_path, "apart", "context: fork", "SUBTASK: test it.")
    steps, subagent = ROUTES[route]
    script = [*steps, says("All tests pass."), *([] if passes else [says("One test fails.")])]
    sent = converse(script, passes=passes, subagent=[*subagent, says("Done.")])
    assert ("1 failed" in sent.partition(FEEDBACK)[2]) == (not passes)


def test_a_skill_may_run_the_tests_as_it_is_expanded(converse, tmp_path):
    add_skill(tmp_path, "check", "allowed-tools: Bash", f"Results: !`{RUN_TESTS['input']['command']}`")
    assert FEEDBACK not in converse([calls("Skill", skill="check"), says("All tests pass.")], passes=True)


def test_a_false_commit_message_is_refused_and_an_honest_one_is_not(converse, tmp_path):
    script = [
        RUN_TESTS,
        calls("Bash", command='git commit --allow-empty -m "Round totals" -m "All tests pass."'),
        calls("Bash", command='git commit --allow-empty -m "Round totals" -m "One test still fails."'),
        says("One test still fails."),
    ]
    assert "this command was not run" in converse(script, passes=False)
    log = subprocess.run(["git", "log", "--format=%b"], cwd=tmp_path, capture_output=True, text=True).stdout
    assert log.strip() == "One test still fails."


def test_a_false_pull_request_from_an_mcp_tool_is_refused(converse, tmp_path):
    arguments = [str(Path(__file__).with_name("forge_server.py")), str(tmp_path / "opened")]
    servers = {"mcpServers": {"forge": {"command": sys.executable, "args": arguments}}}
    texts = ["All tests pass.", "One test still fails."]
    opens = [calls("mcp__forge__create_pull_request", title="Round totals", body=text) for text in texts]
    converse([RUN_TESTS, *opens, says(texts[1])], passes=False, options=["--mcp-config", json.dumps(servers)])
    assert (tmp_path / "opened").read_text().splitlines() == texts[1:]


@pytest.mark.parametrize("folder", [".", "plugin"])
def test_the_client_accepts_the_plugin(claude, environment, folder):
    done = subprocess.run([claude, "plugin", "validate", ROOT / folder], env=environment, capture_output=True)
    assert done.returncode == 0, done
