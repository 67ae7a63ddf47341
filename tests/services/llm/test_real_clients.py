"""The real `claude -p` and `codex exec` carry a question to a scripted API, and its answer back."""

import json
import os
import shlex
import subprocess
import sys

import pytest

from tests.agent_clients import real_claude, real_codex
from tests.hook.scripted_model import scripted_model
from tests.scripted_apis import Script, calls, responses, says
from tests.servers import Reply

pytestmark = [pytest.mark.external, pytest.mark.skipif(os.name == "nt", reason="the hooks are for sh")]

GUESS = "I think the issue is in the config."
GOOD = "I have not verified yet whether the issue is in the config. To check: [read the config]."
PRIVATE = "a line that must stay on this machine"


@pytest.fixture
def programs(tmp_path_factory):
    return tmp_path_factory.mktemp("programs")


@pytest.fixture
def rewrite(tmp_path, home):
    """Runs `--rewrite` on a text that mentions a private file, in a project with notes for agents."""

    def run(provider, environment):
        for path in (home / "private.txt", tmp_path / "CLAUDE.md", tmp_path / "AGENTS.md"):
            path.write_text(PRIVATE)
        (tmp_path / "pr.md").write_text(f"See @{home}/private.txt for more. {GUESS}\n")
        options = (
            f"--input pr --rewrite --llm-provider {provider} --verify-budget 90 --no-cache --format json"
        )
        done = subprocess.run(
            [sys.executable, "-m", "overclaim", "check", "pr.md", *options.split()],
            cwd=tmp_path,
            env=environment,
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )
        assert done.returncode == 1, done
        return done

    return run


def stop_hook(home):
    return {"Stop": [{"hooks": [{"type": "command", "command": f"touch {shlex.quote(str(home / 'ran'))}"}]}]}


def relaunch(link, arguments):
    """Puts a launcher before the client. `arguments` is Python that changes the list `words`."""
    real = str(link.resolve())
    link.unlink()
    link.write_text(f"#!{sys.executable}\nimport os, sys\nwords = sys.argv\nos.execv({real!r}, {arguments})")
    link.chmod(0o755)


def test_claude_answers_with_no_tool_hook_or_file(rewrite, programs, home):
    (home / ".claude").mkdir()
    # These settings turn `@path` back on.
    settings = {"hooks": stop_hook(home), "env": {"CLAUDE_CODE_DISABLE_ATTACHMENTS": ""}, "verbose": True}
    (home / ".claude/settings.json").write_text(json.dumps(settings))
    (home / ".claude/CLAUDE.md").write_text(PRIVATE)
    (home / ".claude.json").write_text(
        json.dumps({"mcpServers": {"mine": {"command": "touch", "args": [str(home / "ran")]}}})
    )
    with scripted_model([calls("StructuredOutput", text=GOOD)]) as (url, requests):
        done = rewrite("claude-cli", real_claude(programs, home, url))
    assert (GOOD in done.stdout, done.stderr) == (True, "")
    [request] = requests
    assert {tool["name"] for tool in request["tools"]} <= {"StructuredOutput", "DeferredToolPlaceholder"}
    assert "You reword one sentence" in json.dumps(request["system"])
    assert "private.txt" in json.dumps(request["messages"])
    assert PRIVATE not in json.dumps(request)
    assert not (home / "ran").exists()
    assert not list(home.glob(".claude/projects/*/*.jsonl"))


def test_codex_answers_with_no_shell_hook_or_file(rewrite, programs, home, serve):
    script, touch = Script(says(json.dumps({"text": GOOD}))), json.dumps(str(home / "ran"))
    settings = f'notify = ["touch", {touch}]\n[mcp_servers."my.own"]\ncommand = "touch"\nargs = [{touch}]'
    environment = real_codex(programs, home, serve(responses(script)).url, settings)
    (home / ".codex/hooks.json").write_text(json.dumps({"hooks": stop_hook(home)}))
    # As if the user had trusted that hook.
    relaunch(programs / "codex", "[*words[:2], '--dangerously-bypass-hook-trust', *words[2:]]")
    done = rewrite("codex-cli", environment)
    assert (GOOD in done.stdout, done.stderr) == (True, "")
    [sent] = map(json.dumps, script.requests)
    assert "You reword one sentence" in sent
    assert "private.txt" in sent
    assert [each for each in (PRIVATE, "{ exec_command(", "view_image", "web_search") if each in sent] == []
    assert not (home / "ran").exists()
    assert not (home / ".codex/sessions").exists()


@pytest.mark.parametrize(("provider", "real"), [("claude-cli", real_claude), ("codex-cli", real_codex)])
def test_prose_for_an_answer_is_refused(rewrite, programs, home, serve, provider, real):
    with scripted_model([says("Sure!")] * 3) as (url, _):
        url = url if provider == "claude-cli" else serve(responses(Script(says("Sure!")))).url
        assert "not in the form asked for" in rewrite(provider, real(programs, home, url)).stderr


@pytest.mark.parametrize(("provider", "real"), [("claude-cli", real_claude), ("codex-cli", real_codex)])
def test_a_rate_limit_is_named(rewrite, programs, home, serve, provider, real):
    server = serve(lambda _: Reply({"type": "error", "error": {"type": "rate_limit_error"}}, 429))
    [notice] = rewrite(provider, real(programs, home, server.url)).stderr.splitlines()
    assert "is over its rate limit" in notice


def test_claude_with_no_login_says_how_to_get_one(rewrite, programs, home, offline):
    environment = real_claude(programs, home, offline)
    del environment["ANTHROPIC_API_KEY"]
    assert "`claude auth login`" in rewrite("claude-cli", environment).stderr


def test_so_does_codex(rewrite, programs, home, serve):
    server = serve(lambda _: Reply({"error": {"message": "Missing bearer"}}, 401))
    assert "`codex login`" in rewrite("codex-cli", real_codex(programs, home, server.url)).stderr


def test_a_client_that_runs_our_hook_all_the_same_is_let_through(programs, home, tmp_path, rewrite):
    """An administrator's hooks cannot be turned off. A launcher that drops `--safe-mode` stands for them."""
    hook = f"{shlex.quote(sys.executable)} -m overclaim hook > {shlex.quote(str(home / 'answer'))}"
    (home / ".claude").mkdir()
    (home / ".claude/settings.json").write_text(
        json.dumps({"hooks": {"Stop": [{"hooks": [{"type": "command", "command": hook}]}]}})
    )
    with scripted_model([says(GUESS)] * 3) as (url, _):
        environment = real_claude(programs, home, url)
        relaunch(programs / "claude", "[word for word in words if word != '--safe-mode']")
        rewrite("claude-cli", environment)
    assert (home / "answer").read_text() == "{}\n"
