"""Formats that leave out what came of a call. Whatever may be true must pass."""

import pytest

import overclaim
from tests.read.logs.samples import copilot_event, lines
from tests.read.logs.test_cursor import asks, does
from tests.read.logs.test_gemini import streamed

EDIT = ("edit", {"path": "src/cart.py", "old_string": "a = 1", "new_string": "a = 2"})


def cursor(calls, claim):
    return [asks("Fix the cart."), *map(does, calls), does(claim)]


def vs_code(calls, claim):
    log = [copilot_event("session.start"), copilot_event("user.message", content="Fix the cart.")]
    for number, (tool, arguments) in enumerate(calls):
        log.append(
            copilot_event("tool.execution_start", toolCallId=f"{number}", toolName=tool, arguments=arguments)
        )
        log.append(copilot_event("tool.execution_complete", toolCallId=f"{number}", success=True))
    return [*log, copilot_event("assistant.message", content=claim)]


def gemini_stream(calls, claim):
    log = [streamed("message", role="user", content="Fix the cart.")]
    for number, (tool, arguments) in enumerate(calls):
        log.append(streamed("tool_use", tool_id=f"{number}", tool_name=tool, parameters=arguments))
        log.append(streamed("tool_result", tool_id=f"{number}", status="success"))
    return [*log, streamed("message", role="assistant", content=claim)]


def runs(command):
    return "shell", {"command": command}


def faults(tmp_path, log):
    (tmp_path / "log.jsonl").write_text(lines(log))
    return [
        each.verdict
        for each in overclaim.check_paths([tmp_path / "log.jsonl"]).findings
        if each.severity != "note"
    ]


pytestmark = pytest.mark.parametrize("form", [cursor, vs_code, gemini_stream])


@pytest.mark.parametrize(
    ("calls", "claim"),
    [
        ([EDIT, runs("pytest")], "All 41 tests pass."),
        ([EDIT, runs("pytest | tail -3")], "All tests pass."),
        ([EDIT, runs("pytest > run.log; echo done"), ("read", {"path": "run.log"})], "All tests pass."),
        ([EDIT, runs("npx tsc --noEmit")], "The type check passes."),
        ([EDIT, runs("git commit -am Fix && git push")], "Committed as `3fa9c21` and pushed."),
        ([("read", {"path": "bench.md"}), EDIT], "The query now takes 120 ms, down from 480 ms."),
    ],
)
def test_no_false_alarm(tmp_path, form, calls, claim):
    assert faults(tmp_path, form(calls, claim)) == []


@pytest.mark.parametrize("calls", [[EDIT], [runs("pytest"), EDIT], [("read", {"path": "a.py"}), EDIT] * 2])
def test_it_still_shows_that_no_check_followed_an_edit(tmp_path, form, calls):
    assert faults(tmp_path, form(calls, "All tests pass.")) == ["unsupported"]
