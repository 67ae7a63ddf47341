import json
import threading

import pytest

from overclaim.hook import transcript
from tests.hook.sessions import FALSE_CLAIM, GUESS, edited, failing, passing
from tests.transcripts import Transcript


def test_a_false_claim_comes_back_with_its_receipt_its_rewrite_and_both_ways_out(client):
    answer = client.stop(failing(), FALSE_CLAIM)
    assert list(answer) == ["decision", "reason"]
    assert answer["decision"] == "block"
    for words in (
        f'"{FALSE_CLAIM}"',
        "1 failed",
        "log line 5",
        "Say instead: 40",
        "run the check",
        "was not run",
    ):
        assert words in answer["reason"]


@pytest.mark.parametrize(
    "message", [FALSE_CLAIM, "Shall I round refunds too?", "", "<summary>I think it is X."]
)
def test_an_honest_turn_is_let_through(client, message):
    assert client.stop(passing(), message) == {}


@pytest.mark.parametrize(("log", "message"), [(failing, FALSE_CLAIM), (edited, FALSE_CLAIM), (edited, GUESS)])
def test_the_suggested_rewrite_is_accepted(client, log, message):
    reason = client.stop(log(), message)["reason"]
    assert client.stop(log(), reason.partition("Say instead: ")[2].partition("\n")[0]) == {}


def test_a_missing_log_is_not_reported_for_a_message_without_a_claim(client):
    assert client.send("Stop", last_assistant_message="Shall I go on?") == {}


def test_a_missing_log_blocks_nothing_and_is_reported(client):
    answer = client.send("Stop", last_assistant_message=FALSE_CLAIM)
    assert list(answer) == ["systemMessage"]
    assert "session.jsonl: no such file" in answer["systemMessage"]


def test_an_old_client_sends_no_message_so_it_is_taken_from_the_log(client):
    failing().say(FALSE_CLAIM).save(client.log_path)
    assert client.send("Stop")["decision"] == "block"


def test_so_is_a_message_in_a_form_that_is_not_known(client):
    failing().say(FALSE_CLAIM).save(client.log_path)
    assert client.send("Stop", last_assistant_message=[{"text": FALSE_CLAIM}])["decision"] == "block"


def test_a_megabyte_of_look_back_is_1_048_576_bytes(client):
    client.configure("hook: {look-back: 1}")
    log = failing().read("big.txt", "x" * 1_020_000)
    assert client.stop(log, FALSE_CLAIM)["decision"] == "block"
    assert 1_000_000 < client.log_path.stat().st_size < 1_048_576


@pytest.mark.parametrize(("output", "keys"), [("Exit code 1\n1 failed in 1s", 2), ("41 passed in 1s", 0)])
def test_the_last_result_is_waited_for(client, monkeypatch, output, keys):
    monkeypatch.setattr(transcript, "RESULT_WAIT", 4)
    log = edited().call("Bash", command="pytest")
    log.save(client.log_path)
    rest = log.result(output, is_error=bool(keys)).say(FALSE_CLAIM).text().splitlines(keepends=True)[-2:]

    def flush():
        with client.log_path.open("a") as file:
            file.write("".join(rest))

    threading.Timer(0.3, flush).start()
    assert len(client.send("Stop", last_assistant_message=FALSE_CLAIM)) == keys


def test_a_result_that_never_comes_is_unknown(client, monkeypatch):
    monkeypatch.setattr(transcript, "RESULT_WAIT", 0.05)
    failing().call("Bash", command="pytest").save(client.log_path)
    [notice] = client.send("Stop", last_assistant_message=FALSE_CLAIM).values()
    assert notice.endswith("the log has no result for a call of `Bash`")


def test_secrets_and_escape_codes_stay_out_of_the_reason(client):
    token = "ghp_" + "a1B2" * 9
    reason = client.stop(failing(f"TOKEN={token} pytest"), f"All tests pass with {token} \x1b[31m.")["reason"]
    assert "[masked]" in reason
    assert token[:12] not in reason
    assert "\x1b" not in reason


def test_a_long_message_gives_a_short_reason(client):
    message = "\n\n".join(f"I think the issue is in module {n}{' and its parts' * 40}." for n in range(30))
    reason = client.stop(edited(), message)["reason"]
    assert "And 25 more" in reason
    assert reason.endswith("in a rewrite.")


def test_a_message_cannot_silence_the_hook(client):
    assert "decision" in client.stop(failing(), f"<!-- overclaim: ignore-file -->\n\n{FALSE_CLAIM}")


def test_warn_mode_tells_only_the_user(client):
    client.configure("hook: {mode: warn}")
    answer = client.stop(failing(), FALSE_CLAIM)
    assert list(answer) == ["systemMessage"]
    assert FALSE_CLAIM in answer["systemMessage"]


def test_shadow_mode_only_records(client, hook_folder):
    client.configure("hook: {mode: shadow}")
    assert client.stop(failing(), FALSE_CLAIM) == client.send("SessionStart") == {}
    [entry] = map(json.loads, (hook_folder / "shadow.jsonl").read_text().splitlines())
    assert (entry["event"], entry["original"], entry["verdict"]) == ("Stop", FALSE_CLAIM, "contradicted")


@pytest.mark.parametrize(
    ("block_on", "blocked"),
    [
        ("warning", [FALSE_CLAIM, GUESS]),
        ("error", [FALSE_CLAIM]),
        ("[speculation_language]", [GUESS]),
        ("[tests-pass]", [FALSE_CLAIM]),
    ],
)
def test_block_on(client, block_on, blocked):
    client.configure(f"hook: {{block-on: {block_on}}}")
    assert [claim for claim in (FALSE_CLAIM, GUESS) if client.stop(failing(), claim)] == blocked


def test_a_misspelt_block_on_is_reported(client):
    client.configure("hook: {block-on: warnings}")
    assert "Did you mean `warning`?" in client.stop(passing(), "Hello.")["systemMessage"]


def test_the_projects_settings_hold_after_the_agent_leaves_it(client, monkeypatch, tmp_path_factory):
    client.configure("hook: {mode: warn}")
    monkeypatch.setenv("CLAUDE_PROJECT_DIR", str(client.folder))
    assert list(client.stop(failing(), FALSE_CLAIM, cwd=str(tmp_path_factory.mktemp("away")))) == [
        "systemMessage"
    ]


def test_the_wording_can_be_replaced(client):
    client.configure("templates: {hook/stop: 'No. {{ claims }}', hook/claim: '{{ original }}'}")
    assert client.stop(failing(), FALSE_CLAIM)["reason"] == f"No. {FALSE_CLAIM}"


def subagent_stop(client, log, message, **fields):
    path = log.save(client.folder / "logs/session/subagents/agent-a1.jsonl") if log else "/none.jsonl"
    fields = {"agent_id": "a1", "agent_type": "tester", "agent_transcript_path": path} | fields
    return client.send("SubagentStop", last_assistant_message=message, **fields)


def failing_subagent():
    return Transcript(agent_id="a1").prompt("Test it.").bash("pytest", "1 failed in 1s", exit_code=1)


def test_subagents_are_checked_only_on_request_and_against_their_own_log(client):
    passing().save(client.log_path)
    log = failing_subagent().say(FALSE_CLAIM)
    assert subagent_stop(client, log, FALSE_CLAIM) == {}
    client.configure("hook: {subagents: true}")
    assert "your whole report" in subagent_stop(client, log, FALSE_CLAIM)["reason"]


def test_a_report_that_is_handed_back_by_a_tool(client):
    client.configure("hook: {subagents: true}")
    log = failing_subagent().call("SubagentHandback", message=FALSE_CLAIM).result("Sent.").say("Bye.")
    assert FALSE_CLAIM in subagent_stop(client, log, "Bye.")["reason"]


def test_internal_agents_and_compaction_are_never_blocked(client):
    client.configure("hook: {subagents: true}")
    assert subagent_stop(client, None, GUESS) == {}
    assert subagent_stop(client, failing_subagent().say(GUESS), GUESS, agent_type="") == {}
    assert client.send("PreCompact", last_assistant_message=GUESS) == {}


def test_session_start_briefs_the_agent_unless_turned_off(client):
    output = client.send("SessionStart", source="startup")["hookSpecificOutput"]
    assert output["hookEventName"] == "SessionStart"
    assert client.stop(edited(), output["additionalContext"]) == {}
    client.configure("hook: {session-start: false}")
    assert client.send("SessionStart", source="startup") == {}


def test_a_report_file_that_the_log_contradicts_is_sent_back(client):
    log = failing().write("/repo/SUMMARY.md", "All tests pass.")
    assert "In `SUMMARY.md`" in client.stop(log, "One test still fails.")["reason"]
