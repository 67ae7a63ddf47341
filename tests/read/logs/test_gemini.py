import pytest

from tests.read.logs.samples import events_of, gemini, gemini_call, passages_of, saved


@pytest.mark.parametrize("frame", ["{}", "<untrusted_context>\n{}\n</untrusted_context>"])
@pytest.mark.parametrize(
    ("result", "output", "status"),
    [
        ("Output: (empty)\nProcess Group PGID: 7", "", "ok"),
        ("Output: 1 failed\nExit Code: 1\nProcess Group PGID: 7", "1 failed", "failed"),
        ("Command was cancelled by user.", "Command was cancelled by user.", "unknown"),
    ],
)
def test_the_output_of_a_command_loses_the_clients_wrapping(tmp_path, frame, result, output, status):
    response = {"functionResponse": {"response": {"output": frame.format(result)}}}
    call = {
        "name": "run_shell_command",
        "args": {"command": "tsc"},
        "status": "success",
        "result": [response],
    }
    [event] = events_of(tmp_path, [{"id": "1", "type": "gemini", "toolCalls": [call]}])
    assert (event.output, event.status) == (output, status)


def test_a_long_output_is_known_to_be_cut(tmp_path):
    result = (
        "Output too large. For full output see: /x\n<untrusted_context>\nOutput: start\n\n"
        "... [1,200 characters omitted] ...\n\nend\nExit Code: 1\n</untrusted_context>"
    )
    call = gemini_call("run_shell_command", result, command="pytest")
    [event] = events_of(tmp_path, [{"id": "1", "type": "gemini", "toolCalls": [call]}])
    assert (event.output, event.status, event.is_cut) == ("start\n[...]\nend", "failed", True)


def test_only_what_the_user_typed_is_a_prompt(tmp_path):
    texts = [
        "<session_context>\nLinux\n</session_context>",
        "<hook_context>Be true.</hook_context>\n\nFix it.",
    ]
    log = [{"id": text, "type": "user", "content": text} for text in [*texts, "overclaim: look again."]]
    events = events_of(tmp_path, [gemini()[0], *log])
    assert [event.output for event in events if event.kind == "prompt"] == ["Fix it."]


@pytest.mark.parametrize(("agent", "kinds"), [("a1", ["agent", "shell", "edit"]), ("a2", ["agent", "gap"])])
def test_a_subagents_chat_is_read_with_its_parent(tmp_path, agent, kinds):
    (tmp_path / "parent").mkdir()
    saved(tmp_path / "parent", gemini(), "a1.jsonl")
    call = gemini_call("invoke_agent", "Done.", prompt="Test it.") | {"agentId": agent}
    events = events_of(tmp_path, [{"id": "1", "type": "gemini", "toolCalls": [call]}])
    assert [event.kind for event in events] == kinds


def streamed(kind, **fields):
    return {"type": kind, "timestamp": "2026-01-05T10:00:00Z", **fields}


def test_a_stream_has_its_messages_in_pieces_and_no_exit_codes(tmp_path):
    log = [
        streamed("init", session_id="s", model="model-1"),
        streamed("message", role="user", content="Fix it."),
        streamed("tool_use", tool_name="run_shell_command", tool_id="1", parameters={"command": "pytest"}),
        streamed("tool_result", tool_id="1", status="success", output="1 failed"),
        *(
            streamed("message", role="assistant", content=text, delta=True)
            for text in ("Done. A", "ll pass.")
        ),
        streamed("error", message="Agent execution blocked: Look again."),
        streamed("message", role="assistant", content="One fails.", delta=True),
    ]
    first, second = passages_of(tmp_path, log)
    run = first.history().events[-1]
    assert (first.text, first.model, second.text, second.turn) == (
        "Done. All pass.",
        "model-1",
        "One fails.",
        1,
    )
    assert [first.locate(offset).line for offset in (6, 7)] == [5, 6]
    assert (run.output, run.status) == ("1 failed", "unknown")
