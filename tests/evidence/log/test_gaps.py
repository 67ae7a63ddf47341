"""What the log cannot show is no fault, and no pass either: the claim is listed as not checked."""

import json

import pytest

from overclaim.evidence.log import index
from tests.read.logs.samples import codex_call, codex_item, codex_says, lines
from tests.sessions import RED, edited, green, red

CLAIM = "All tests pass."


@pytest.mark.parametrize("tool", ["mcp__box__execute", "mcp__ci__find_and_run", "Gradle", "mcp__x__run_plan"])
@pytest.mark.parametrize("claim", [CLAIM, "The linter is clean.", "I committed the change."])
def test_an_unknown_tool_may_have_run_anything(linted, tool, claim):
    result = linted(red().call(tool, id=7).result("Finished."), claim)
    assert not result.findings
    assert [(each.claim, each.line, each.reason) for each in result.undecided] == [
        (claim, 8, f"the log does not show what the tool `{tool}` ran")
    ]


@pytest.mark.parametrize(
    "tool",
    [
        *("TodoWrite", "TaskUpdate", "AskUserQuestion", "ExitPlanMode", "ToolSearch", "update_plan"),
        *("mcp__github__get_job_logs", "mcp__github__create_pull_request", "mcp__runner__searchDocs"),
        *("mcp__playwright__browser_take_screenshot", "mcp__files__list_directory"),
    ],
)
def test_a_tool_that_runs_nothing_hides_nothing(findings, tool):
    assert [each.verdict for each in findings(red().call(tool).result("Done."), CLAIM)] == ["contradicted"]


def test_nor_does_one_that_was_refused_or_came_before_the_run(findings):
    refused = red().call("Gradle").result("The user doesn't want to proceed.", is_error=True)
    earlier = edited().call("Gradle").result("Finished.").bash("pytest -q", RED, exit_code=1)
    assert len(findings(refused, CLAIM)) == len(findings(earlier, CLAIM)) == 1


def messages(call):
    asked = {"role": "assistant", "tool_calls": [{"id": "c", "function": call}]}
    answered = {"role": "tool", "tool_call_id": "c", "content": "Finished."}
    return [asked, answered, {"role": "assistant", "content": CLAIM}]


def codex_exec(kind):
    items = [{"id": "1", "type": kind, "status": "completed"}, {"type": "agent_message", "text": CLAIM}]
    return [{"type": "item.completed", "item": item} for item in items]


def gemini(tool):
    call = {"id": "c", "name": tool, "status": "success", "result": "Finished."}
    return [
        {"sessionId": "s", "projectHash": "p"},
        {"id": "1", "type": "gemini", "toolCalls": [call]},
        {"id": "2", "type": "gemini", "content": CLAIM},
    ]


def codex(*records):
    return [*records, codex_says("assistant", CLAIM)]


@pytest.mark.parametrize(
    "records",
    [
        messages({"name": "sandbox", "arguments": "{}"}),
        messages({"name": "run_command", "arguments": '{"CommandLine": "make"}'}),
        codex_exec("sandbox_call"),
        gemini("sandbox"),
        codex(*codex_call("c", "Finished.", "sandbox")),
        codex(*codex_call("c", "Output:\n", "write_stdin", chars="make\n")),
        codex(codex_item("code_interpreter_call", code="run()")),
    ],
)
def test_in_every_format(overclaim, records):
    report = json.loads(overclaim("check", "--format", "json", "-", stdin=lines(records)).stdout)
    assert (report["findings"], report["summary"]["unchecked"]) == ([], 1)
    assert (report["claims"][0]["claim"], report["claims"][0]["verdict"]) == (CLAIM, "unchecked")


def test_the_summary_says_so(overclaim, tmp_path):
    done = overclaim("check", red().subagent().say(CLAIM).save(tmp_path / "run.jsonl"))
    assert done.returncode == 0
    assert "1 claim not checked: a subagent's log is missing." in done.stdout


def test_a_subagent_that_is_still_at_work(linted):
    log = red().call("Agent", prompt="Mend it.").result("Async agent launched", isAsync=True, agentId="a1")
    assert linted(log, CLAIM).undecided[0].reason == "a subagent had not finished"


def test_a_result_that_was_cut_from_the_output(linted):
    log = edited().bash("pytest -q | tee out.txt", "....\n[...]\n....")
    assert linted(log, CLAIM).undecided[0].reason == "the log holds only part of a check's output"


def test_a_run_that_lies_too_many_events_back(linted):
    log = red()
    for _ in range(index.LOOK_BACK):
        log.read("/repo/src/tax.py")
    assert "further back" in linted(log, CLAIM).undecided[0].reason


@pytest.mark.parametrize(
    ("log", "message"),
    [
        (lambda: green().subagent(), CLAIM),
        (lambda: red().subagent(), "40 tests pass and 1 fails."),
        (lambda: edited().call("mcp__web__evaluate").result("20"), "Fixed the rounding bug."),
    ],
)
def test_a_gap_that_decides_nothing_is_not_mentioned(linted, log, message):
    result = linted(log(), message)
    assert (result.findings, result.undecided) == ((), ())
