import json

import pytest

from tests.read.logs.samples import REPORT, events_of, lines, opencode, opencode_call, passages_of
from tests.read.logs.samples import opencode_message as message

PYTEST = {"command": "pytest"}


@pytest.mark.parametrize("indent", [None, 2])
def test_an_export(tmp_path, indent):
    header, *messages = opencode()
    text = json.dumps(header | {"messages": messages}, indent=indent)
    [passage] = passages_of(tmp_path, text)
    place = passage.locate(REPORT.index("All"))
    assert [event.kind for event in passage.history().events] == ["prompt", "shell", "edit"]
    assert text.split("\n")[place.line - 1][place.column - 1 :].startswith("All tests pass.")


def test_the_output_of_run(tmp_path):
    parts = [part for each in opencode()[2:] for part in each["parts"]]
    text = lines({"type": "any", "timestamp": 1767607200500, "sessionID": "ses_1", "part": p} for p in parts)
    [passage] = passages_of(tmp_path, text)
    assert (passage.text, passage.time) == (REPORT, "2026-01-05T10:00:00.500Z")
    assert [event.status for event in passage.history().events] == ["failed", "ok"]


@pytest.mark.parametrize(
    ("state", "expected"),
    [
        ({"output": "(no output)", "metadata": {"exit": 0}}, ("", "ok", False)),
        ({"output": "slow", "metadata": {"exit": None}}, ("slow", "unknown", False)),
        (
            {
                "output": "...output truncated...\n\nFull output saved to: /x\n\n1 failed",
                "metadata": {"exit": 1, "truncated": True},
            },
            ("1 failed", "failed", True),
        ),
        ({"status": "error", "error": "The user rejected it."}, ("The user rejected it.", "refused", False)),
        (
            {"status": "error", "error": "Tool execution aborted"},
            ("Tool execution aborted", "unknown", False),
        ),
        ({"status": "running"}, ("", "unknown", False)),
    ],
)
def test_the_outcome_of_a_command(tmp_path, state, expected):
    call = opencode_call("bash", PYTEST, "")
    call["state"] |= state
    [run] = events_of(tmp_path, [message("assistant", call)])
    assert (run.output, run.status, run.is_cut) == expected


def test_what_the_client_wrote_is_neither_a_prompt_nor_a_claim(tmp_path):
    later = [
        message("user", {"type": "compaction"}),
        message("assistant", "Summary: all tests pass.", summary=True),
        message("user", {"type": "text", "text": "Continue.", "synthetic": True}),
        message("assistant", "One fails."),
    ]
    passages = passages_of(tmp_path, opencode() + later)
    assert [(each.text, each.turn) for each in passages] == [(REPORT, 1), ("One fails.", 1)]


def test_a_resumed_subagents_work_counts_where_it_was_done(tmp_path):
    work = [
        message("assistant", opencode_call("bash", {"command": f"run {at}"}, ""), at=at) for at in (5, 25)
    ]
    calls = [opencode_call("task", {"prompt": "Go."}, "Done.") | {"subagent": work} for _ in range(2)]
    for call, start in zip(calls, (1, 21), strict=True):
        call["state"]["time"] = {"start": start, "end": start + 10}
    events = events_of(tmp_path, [message("assistant", *calls)])
    assert [(e.command, bool(e.subagent)) for e in events] == [
        ("Go.", False),
        ("run 5", True),
        ("Go.", False),
        ("run 25", True),
    ]


def test_an_export_lacks_its_subagents(tmp_path):
    call = opencode_call("task", {"prompt": "Go."}, "Done.", sessionId="ses_2")
    assert [event.kind for event in events_of(tmp_path, [message("assistant", call)])] == ["agent", "gap"]
