"""The providers `claude-cli` and `codex-cli`, with stand-ins for the programs."""

import json
import os
import select
import signal
import subprocess
import sys

import pytest

from overclaim.model.settings import LlmSettings, Settings
from overclaim.services.http.client import Client
from overclaim.services.http.deadline import Deadline, Unavailable
from overclaim.services.http.threads import Threads
from overclaim.services.llm import Llm
from overclaim.services.llm.shapes import TEXT, record
from tests import servers
from tests.agent_clients import HANGS, StandIn, answers, prints, wait_until
from tests.hook.sessions import FALSE_CLAIM, failing

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-ins are scripts")

GUESS = "I think the issue is in the config."
GOOD = "I have not verified yet whether the issue is in the config. To check: [read the config]."
FACT = "React 19 was released in March 2024."


@pytest.fixture(params=["claude", "codex"])
def name(request):
    return request.param


@pytest.fixture(autouse=True)
def programs(tmp_path_factory, tmp_path, monkeypatch):
    """The one folder on PATH. The working directory is another."""
    folder = tmp_path_factory.mktemp("programs")
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.delenv("CODEX_HOME", raising=False)
    monkeypatch.chdir(tmp_path)
    return folder


def ask(name, text="?", seconds=60, **llm):
    settings = Settings(llm=LlmSettings(f"{name}-cli", **llm), no_cache=True)
    with Client(Deadline(seconds)) as client:
        return Llm(settings, client).ask("rewrite", {"text": text}, record(text=TEXT))


def test_the_question_goes_on_standard_input_in_an_empty_folder_that_is_then_removed(name, programs):
    program = StandIn(programs, name, answers(name, {"text": "é"}))
    assert ask(name, "/clear the é", model="small") == {"text": "é"}
    [call] = program.calls
    assert (call["prompt"], call["files"]) == ('{"text": "/clear the é"}', [])
    assert "/clear" not in " ".join(call["arguments"])
    assert "--model small" in " ".join(call["arguments"])
    assert not os.path.exists(os.path.dirname(call["folder"]))


def test_claude_sees_no_at_sign_and_a_copied_escape_is_undone(programs):
    program = StandIn(programs, "claude", answers("claude", {"text": "see \\u0040notes"}))
    assert ask("claude", "see @notes") == {"text": "see @notes"}
    assert "@" not in program.calls[0]["prompt"]
    assert json.loads(program.calls[0]["prompt"]) == {"text": "see @notes"}


def test_claude_may_be_set_to_print_all_its_messages(programs):
    result = {"type": "result", "is_error": False, "structured_output": {"text": "yes"}}
    StandIn(programs, "claude", prints([{"type": "system"}, result]))
    assert ask("claude") == {"text": "yes"}


def test_codex_is_not_started_if_its_mcp_servers_are_unknown(programs, home):
    program = StandIn(programs, "codex", answers("codex", {"text": ""}))
    (home / ".codex").mkdir()
    (home / ".codex/config.toml").write_text("[mcp_servers")
    with pytest.raises(Unavailable, match=r"config\.toml cannot be read"):
        ask("codex")
    assert not program.calls


def test_a_client_is_used_only_when_named(name, programs, overclaim):
    program = StandIn(programs, name, answers(name, {"text": GOOD}))
    assert "no LLM is set up" in overclaim("check", "-", "--rewrite", stdin=GUESS).stderr
    assert not program.calls


def test_a_projects_file_cannot_name_one(name, programs, overclaim, tmp_path):
    program = StandIn(programs, name, answers(name, {"text": GOOD}))
    (tmp_path / ".overclaim.yaml").write_text(f"llm: {{provider: {name}-cli}}")
    done = overclaim("check", "-", "--rewrite", stdin=GUESS)
    assert (done.returncode, program.calls) == (2, [])
    assert "a project's file may not set it" in done.stderr


@pytest.mark.parametrize("entry", ["", ".", "bin", "{project}", "{project}/bin"])
def test_a_program_in_the_working_directory_is_never_started(entry, programs, tmp_path, monkeypatch):
    planted = [StandIn(folder, "claude", "") for folder in (tmp_path, tmp_path / "bin")]
    monkeypatch.setenv("PATH", os.pathsep.join([entry.format(project=tmp_path), str(programs)]))
    with pytest.raises(Unavailable, match="it lies in the project"):
        ask("claude")
    own = StandIn(programs, "claude", answers("claude", {"text": "own"}))
    assert ask("claude") == {"text": "own"}
    assert own.calls[0]["env"]["PATH"] == str(programs)  # nor can it find its interpreter there
    assert not any(program.calls for program in planted)


def test_nor_is_one_elsewhere_in_the_repository_or_a_link_to_it(programs, tmp_path, monkeypatch):
    for folder in (".git/objects", ".git/refs", "docs"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / ".git/HEAD").write_text("ref: refs/heads/main\n")
    planted = StandIn(tmp_path / "node_modules/.bin", "claude", "")
    (programs / "claude").symlink_to(planted.path)
    monkeypatch.setenv("PATH", f"{planted.path.parent}{os.pathsep}{programs}")
    monkeypatch.chdir(tmp_path / "docs")
    with pytest.raises(Unavailable, match="it lies in the project"):
        ask("claude")


def test_the_home_folder_is_no_project(home, monkeypatch):
    StandIn(home / ".local/bin", "claude", answers("claude", {"text": "own"}))
    monkeypatch.setenv("PATH", str(home / ".local/bin"))
    monkeypatch.chdir(home)
    assert ask("claude") == {"text": "own"}


def test_it_serves_rewrite_and_verify(name, programs, overclaim, serve):
    options = ["--llm-provider", f"{name}-cli", "--verify-budget", 60, "--no-cache"]
    StandIn(programs, name, answers(name, {"text": GOOD}))
    assert "worded by an LLM" in overclaim("check", "-", "--rewrite", *options, stdin=GUESS).stdout
    StandIn(programs, name, answers(name, servers.FALSE_DATE))
    options += [
        "--verify-judge",
        "llm",
        "--verify-backend",
        "custom",
        "--verify-url",
        serve(servers.custom()).url,
    ]
    assert overclaim("verify", FACT, *options).stdout.startswith("contradicted")


def claude_fails(**fields):
    return prints({"type": "result", "subtype": "success", "is_error": True, **fields}, code=1)


def codex_fails(message):
    return prints({"type": "turn.failed", "error": {"message": message}}, code=1)


RETRY = {"type": "error", "message": "Reconnecting... 1/5 (unexpected status 401 Unauthorized)"}
UNKNOWN_OPTION = "sys.exit('WARNING: old\\nerror: unknown option --new\\nSee --help')"
FAILURES = [
    ("claude", claude_fails(api_error="no_credential"), "`claude auth login`"),
    (
        "claude",
        claude_fails(api_error_status=429, result="Try at 5pm"),
        'rate limit (HTTP 429): "Try at 5pm"',
    ),
    ("claude", claude_fails(api_error_status=401, result=f"Bad {servers.KEY}"), '"Bad [masked]"'),
    ("claude", claude_fails(errors=["Too many turns"]), '`claude` failed: "Too many turns"'),
    ("claude", prints({"type": "result", "is_error": False, "result": "Sure!"}), "not in the form"),
    ("claude", answers("claude", {"text": 5}), "not in the form"),
    ("claude", "sys.stdout.buffer.write(b'\\xff[[[')", "printed no answer"),
    ("claude", "print('x' * 5_000_000, flush=True); time.sleep(100)", "more than 4 MB"),
    ("claude", UNKNOWN_OPTION, 'exit code 1: "error: unknown option --new"'),
    ("claude", None, "`claude` is not on PATH"),
    ("codex", f"print({json.dumps(RETRY)!r}, flush=True); time.sleep(100)", "`codex login`"),
    ("codex", codex_fails("exceeded retry limit, last status: 429 Too Many Requests"), "rate limit"),
    ("codex", codex_fails("unexpected status 404: No such model, url: http://host/token"), 'such model"'),
    ("codex", answers("codex", "Sure!"), "not in the form"),
    ("codex", prints({"type": "item.completed", "item": 5}, [7]), "printed no answer"),
    ("codex", UNKNOWN_OPTION, "unknown option"),
    ("claude", "time.sleep(100)", "the time budget ran out"),
    ("codex", "time.sleep(100)", "the time budget ran out"),
]


@pytest.mark.parametrize(("name", "code", "reason"), FAILURES, ids=lambda value: str(value)[:30])
def test_a_failure_changes_no_finding_and_is_told_once(name, code, reason, programs, overclaim, tmp_path):
    if code:
        StandIn(programs, name, code)
    for file in ("a.md", "b.md"):
        (tmp_path / file).write_text(f"{GUESS}\n\nThe root cause is probably the cache in {file}.\n")
    command = ["check", "a.md", "b.md", "--input", "pr"]
    options = [
        "--rewrite",
        "--llm-provider",
        f"{name}-cli",
        "--verify-budget",
        2 if "budget" in reason else 60,
    ]
    plain, failed = overclaim(*command), overclaim(*command, *options, env={"ANTHROPIC_API_KEY": servers.KEY})
    assert (failed.returncode, failed.stdout) == (1, plain.stdout)
    [notice] = failed.stderr.splitlines()
    assert reason in notice


def test_with_no_login_it_is_not_started_for_every_question(programs):
    program = StandIn(programs, "claude", claude_fails(api_error="no_credential"))
    with Client(Deadline(60)) as client:
        for text in "abc":
            with pytest.raises(Unavailable, match="no login"):
                Llm(Settings(llm=LlmSettings("claude-cli")), client).ask("rewrite", {"": text}, record())
    assert len(program.calls) == 1


def test_a_hook_that_the_client_runs_answers_at_once_and_starts_no_other(name, programs, overclaim, tmp_path):
    failing().say(FALSE_CLAIM).save(tmp_path / "log.jsonl")
    payload = {
        "hook_event_name": "Stop",
        "transcript_path": str(tmp_path / "log.jsonl"),
        "cwd": str(tmp_path),
    }
    payload = json.dumps(payload | {"session_id": str(tmp_path), "last_assistant_message": FALSE_CLAIM})
    program = StandIn(programs, name, answers(name, {"text": GOOD}))
    ask(name)
    inherited = program.calls[0]["env"]
    assert overclaim("hook", stdin=payload, env=inherited).stdout == "{}\n"
    assert "block" in overclaim("hook", stdin=payload).stdout
    nested = overclaim("check", "-", "--rewrite", "--llm-provider", f"{name}-cli", stdin=GUESS, env=inherited)
    assert "was not started" in nested.stderr
    assert len(program.calls) == 1


class Hanging:
    """A client that hangs, with a child."""

    def __init__(self, programs):
        self.program = StandIn(programs, "claude", HANGS)
        os.mkfifo(programs / "alive")
        self.pipe = os.open(programs / "alive", os.O_RDONLY | os.O_NONBLOCK)

    def read(self):
        assert select.select([self.pipe], [], [], 60)[0]
        return os.read(self.pipe, 100)

    def assert_started(self):
        assert self.read() == b"started\n"

    def assert_ended(self):
        assert self.read() == b""
        wait_until(lambda: not os.path.exists(os.path.dirname(self.program.calls[0]["folder"])))


@pytest.fixture
def hanging(programs):
    client = Hanging(programs)
    yield client
    os.close(client.pipe)


def test_the_deadline_ends_the_client_and_its_children(hanging):
    deadline = Deadline(60)
    llm = Llm(Settings(llm=LlmSettings("claude-cli")), Client(deadline))
    task = Threads(1, Deadline(60)).start(lambda: llm.ask("rewrite", {}, record()))
    hanging.assert_started()
    deadline.end()
    with pytest.raises(Unavailable, match="budget ran out"):
        task.result()
    hanging.assert_ended()


@pytest.mark.parametrize("ending", ["SIGALRM", "SIGKILL"], ids=["by its watchdog", "by the agent"])
def test_so_does_the_end_of_the_hook(hanging, ending, serve, tmp_path):
    failing().say(f"{FALSE_CLAIM} {FACT}").save(tmp_path / "log.jsonl")
    payload = {
        "hook_event_name": "Stop",
        "transcript_path": str(tmp_path / "log.jsonl"),
        "cwd": str(tmp_path),
    }
    payload |= {"session_id": str(tmp_path), "last_assistant_message": f"{FALSE_CLAIM} {FACT}"}
    settings = {"ENABLED": "true", "JUDGE": "llm", "BACKEND": "custom", "BUDGET": "100"}
    variables = {f"OVERCLAIM_VERIFY_{key}": value for key, value in settings.items()}
    variables |= {"OVERCLAIM_VERIFY_URL": serve(servers.custom()).url, "OVERCLAIM_HOOK_DEADLINE": "100"}
    with subprocess.Popen(
        [sys.executable, "-m", "overclaim", "hook"],
        env=os.environ | variables | {"OVERCLAIM_LLM_PROVIDER": "claude-cli"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as hook:
        hook.stdin.write(json.dumps(payload).encode())
        hook.stdin.close()
        hanging.assert_started()
        hook.send_signal(getattr(signal, ending))
        assert (FALSE_CLAIM.encode() in hook.stdout.read()) == (ending == "SIGALRM")
    hanging.assert_ended()
