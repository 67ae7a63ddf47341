import pytest

from tests.read.logs.samples import events_of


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
