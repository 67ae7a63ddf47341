"""Runs that no `Bash` or `Agent` call shows. Each backs a true claim, and contradicts a false one."""

import pytest

from tests.sessions import GREEN, RED, edited, red
from tests.transcripts import Transcript

CLAIM = "All tests pass."


def helper(name, output, delay=0):
    log = Transcript(agent_id=name)
    log.delay = delay
    return log.prompt("Test it.").bash("pytest -q", output, exit_code=int(output == RED))


def resumed_subagent(log, output, folder):
    own = Transcript(agent_id="a1").prompt("Look.").read("/repo/src/tax.py").say("Looked.")
    log.subagent(own).edit("/repo/src/tax.py")
    own.delay = 60
    own.prompt("Now test it.", isMeta=True).bash("pytest -q", output, exit_code=int(output == RED))
    log.call("SendMessage", to="a1", message="Now test it.").result("Resuming", resumedAgentId="a1")
    log.delay = 120
    return log.notified("a1")


def stopped_subagent(log, output, folder):
    log.subagents.append(helper("a1", output))
    log.call("Agent", prompt="Test it.").result("Async agent launched", isAsync=True, agentId="a1")
    return log.notified("a1", "killed")


def forked_skill(log, output, folder):
    log.subagents.append(helper("a1", output))
    return log.call("Skill", skill="check").result("Done.", status="forked", agentId="a1")


def forked_skill_of_the_user(log, output, folder):
    log.subagents.append(helper("a1", output, delay=30))
    log.prompt("/check").delay = 60
    answer = "<local-command-stdout>Done.</local-command-stdout>"
    return log.record("system", subtype="local_command", content=answer).prompt("And?")


def workflow(log, output, folder, *others):
    for agent in (helper("a1", output, delay=10), *others):
        agent.save(folder / f"run/subagents/workflows/wf_1/agent-{agent.agent_id}.jsonl")
    log.call("Workflow", script="agent('Test it.')").result("Launched", taskId="w1", runId="wf_1").delay = 99
    return log.notified("w1")


def monitor(log, output, folder):
    log.call("Monitor", command="pytest -q | tail").result("Monitor started", taskId="m1")
    for line in output.splitlines():
        log.notified("m1", status="", event=line)
    return log.notified("m1")


def users_own_command(log, output, folder):
    log.prompt("<bash-input>pytest -q</bash-input>")
    return log.prompt(f"<bash-stdout>{output}</bash-stdout><bash-stderr></bash-stderr>").prompt("And?")


ROUTES = [
    *(resumed_subagent, stopped_subagent, forked_skill, forked_skill_of_the_user),
    *(workflow, monitor, users_own_command),
]


@pytest.mark.parametrize("route", ROUTES)
def test_a_pass_backs_the_claim(linted, tmp_path, route):
    result = linted(route(red().edit("/repo/src/tax.py"), GREEN, tmp_path), CLAIM)
    assert (result.findings, result.undecided) == ((), ())


@pytest.mark.parametrize("route", ROUTES)
def test_a_failure_contradicts_it(findings, tmp_path, route):
    [finding] = findings(route(edited(), RED, tmp_path), CLAIM)
    assert finding.verdict == "contradicted"
    assert "1 failed, 40 passed" in finding.related[0].message


@pytest.mark.parametrize("route", [resumed_subagent, forked_skill, forked_skill_of_the_user, workflow])
def test_without_the_subagents_file_the_claim_is_undecided(linted, tmp_path, route):
    log = route(red(), GREEN, tmp_path / "elsewhere")
    log.subagents = []
    result = linted(log, CLAIM)
    assert not result.findings
    assert [claim.reason for claim in result.undecided] == ["a subagent's log is missing"]


@pytest.mark.parametrize(("delay", "count"), [(5, 0), (20, 1)])
def test_a_workflows_agents_are_read_in_the_order_of_time(findings, tmp_path, delay, count):
    editor = Transcript(agent_id="a2").prompt("Mend it.")
    editor.delay = delay
    editor.edit("/repo/src/tax.py").delay = 50
    assert len(findings(workflow(edited(), GREEN, tmp_path, editor.say("Mended.")), CLAIM)) == count


def test_a_workflow_cannot_name_a_folder_outside_the_session(linted, tmp_path):
    helper("a1", RED).save(tmp_path / "private/agent-a1.jsonl")
    (tmp_path / "run/subagents/workflows").mkdir(parents=True)
    log = edited().call("Workflow").result("Launched", taskId="w1", runId="../../../private")
    assert not linted(log.notified("w1"), CLAIM).findings


def test_a_watcher_that_reports_after_the_edit_is_not_stale(findings):
    log = edited().call("Monitor", command="ptw").result("Monitor started", taskId="m1")
    log.notified("m1", status="", event=RED).edit("/repo/src/tax.py")
    assert findings(log.notified("m1", status="", event=GREEN), CLAIM) == []


def test_a_monitors_exit_status_counts(findings):
    log = edited().call("Monitor", command="cargo build").result("Monitor started", taskId="m1")
    log.notified("m1", "failed", summary='Monitor "build" script failed (exit 101)')
    [finding] = findings(log, "The build passes.")
    assert "exit status 101" in finding.related[0].message


def slash_command(log, text):
    return log.prompt("<command-name>/check</command-name>").prompt(text, isMeta=True)


def skill(log, text):
    return log.call("Skill", skill="check").result("Launching skill: check").prompt(text, isMeta=True)


def hook_output(log, text):
    attachment = {"type": "hook_additional_context", "hookEvent": "PostToolUse", "content": [text]}
    return log.record("attachment", attachment=attachment)


@pytest.mark.parametrize("route", [slash_command, skill, hook_output])
@pytest.mark.parametrize(
    ("text", "claim"),
    [
        (f"Results:\n{GREEN}\nReport them.", CLAIM),
        ("Types:\n(Bash completed with no output)\nReport them.", "The type check passes."),
    ],
)
def test_expanded_text_may_hold_a_run(linted, route, text, claim):
    result = linted(route(red(), text), claim)
    assert not result.findings
    assert "does not name the commands" in result.undecided[0].reason


@pytest.mark.parametrize("route", [slash_command, skill, hook_output])
def test_instructions_about_tests_are_no_run(findings, route):
    text = "Run the tests. Commit only if they have passed.\n✓ Expected: PASS"
    assert [finding.verdict for finding in findings(route(red(), text), CLAIM)] == ["contradicted"]
