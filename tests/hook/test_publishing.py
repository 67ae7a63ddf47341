import pytest

from tests.hook.sessions import FALSE_CLAIM, GUESS, edited, failing, passing
from tests.transcripts import Transcript

COMMIT = f"git add -A && git commit -m 'Round totals' -m '{FALSE_CLAIM}'"


@pytest.mark.parametrize(
    "command",
    [
        COMMIT,
        f"git commit -F - <<'EOF'\nRound totals\n\n{FALSE_CLAIM}\nEOF",
        f'gh pr create --title "Round totals" --body "{FALSE_CLAIM}"',
        "gh pr edit 7 --body-file body.md",
    ],
)
def test_a_text_that_the_log_contradicts_is_refused(client, command):
    (client.folder / "body.md").write_text(FALSE_CLAIM)
    output = client.run(failing(), command)["hookSpecificOutput"]
    assert (output["hookEventName"], output["permissionDecision"]) == ("PreToolUse", "deny")
    assert "1 failed" in output["permissionDecisionReason"]


@pytest.mark.parametrize(
    ("log", "command"),
    [
        (passing, COMMIT),
        (edited, COMMIT),
        (failing, f"git commit -m '{GUESS}'"),
        (failing, f"pytest && {COMMIT}"),
        (failing, f"echo 'git commit: {FALSE_CLAIM}'"),
        (failing, "gh pr create --body-file missing.md"),
    ],
)
def test_anything_else_is_left_to_the_users_own_permissions(client, log, command):
    assert client.run(log(), command) == {}


def test_the_same_text_is_refused_once_a_turn(client):
    log = failing()
    assert list(client.run(log, COMMIT)) == ["hookSpecificOutput"]
    assert list(client.run(log, COMMIT)) == ["systemMessage"]
    client.stop(log, "Hello.")
    assert list(client.run(log, COMMIT)) == ["hookSpecificOutput"]


def test_a_refusal_does_not_excuse_the_final_message(client):
    log = failing()
    client.run(log, COMMIT, prompt_id="p1")
    assert "decision" in client.stop(log, FALSE_CLAIM, prompt_id="p1")


def test_a_subagents_commit_is_held_against_its_own_log(client):
    own = (
        Transcript(agent_id="a1").prompt("Go.").bash("pytest", "3 passed in 1s").call("Bash", command=COMMIT)
    )
    own.save(client.folder / "logs/session/subagents/agent-a1.jsonl")
    assert client.run(failing(), COMMIT, agent_id="a1") == {}


def test_it_can_be_turned_off(client):
    client.configure("hook: {pre-tool-use: false}")
    assert client.run(failing(), COMMIT) == {}


@pytest.mark.parametrize(
    ("tool", "field", "is_refused"),
    [
        ("mcp__github__create_pull_request", "body", True),
        ("mcp__gitlab__update_merge_request", "description", True),
        ("mcp__forge__createPullRequest", "body", True),
        ("mcp__github__get_pull_request", "body", False),
        ("mcp__web__send_request", "body", False),
    ],
)
def test_a_pull_request_from_an_mcp_tool_is_checked_too(client, tool, field, is_refused):
    arguments = {"title": "Round totals", field: FALSE_CLAIM}
    failing().call(tool, **arguments).save(client.log_path)
    assert bool(client.send("PreToolUse", tool_name=tool, tool_input=arguments)) == is_refused
