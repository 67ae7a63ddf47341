"""What Cursor's events tell of a conversation, masked and bounded. `read/logs/cursor.py` reads it."""

import json
import os
import re
import time

from overclaim.hook.agents.log_tail import last_records
from overclaim.hook.ledger import hook_folder, make_room_for
from overclaim.hook.payload import Fields
from overclaim.storage import write_atomically

EVENTS = (
    "beforeSubmitPrompt",
    "postToolUse",
    "postToolUseFailure",
    "afterFileEdit",
    "subagentStop",
    "afterAgentResponse",
)
MAX_BYTES = 8 << 20  # of a record; then its older half goes
MAX_LINE_BYTES = 512 << 10
_HEAD, _TAIL = 8000, 24_000  # characters that are kept of a long text
_READERS = ("Read", "ReadFile", "Grep", "Glob")  # whose output is the user's files

Line = dict[str, object]


def path_of(conversation: str) -> str:
    name = re.sub(r"[^A-Za-z0-9-]", "_", conversation)[:100]
    return os.path.join(hook_folder(), "cursor", f"{name}.jsonl")


def begin(path: str) -> None:
    _append(path, b"")


def add_event(path: str, fields: Fields, project: str) -> None:
    if not os.path.exists(path) and not _is_first_prompt(fields):
        add_line(path, _gap("the conversation began before the hook's record of it"))
    add_line(path, _line_for(fields) | {"cwd": fields.text("cwd") or project, "model": fields.text("model")})


def add_line(path: str, line: Line) -> None:
    now = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
    data = _encoded(line | {"time": now})
    if len(data) > MAX_LINE_BYTES:
        data = _encoded(_gap("a call was too large for the hook's record"))
    _append(path, data)
    if os.path.getsize(path) > MAX_BYTES:
        with open(path, "rb") as file:
            file.seek(-MAX_BYTES // 2, os.SEEK_END)
            newer = file.read().partition(b"\n")[2]
        write_atomically(path, _encoded(_gap("the hook's record no longer holds the earlier work")) + newer)


def _is_first_prompt(fields: Fields) -> bool:
    """`sessionStart` makes the record, but Cursor does not wait for that hook."""
    transcript = fields.text("transcript_path")
    if fields.get("hook_event_name") != "beforeSubmitPrompt" or not transcript:
        return False
    return not any(record.get("role") == "assistant" for record in last_records(transcript, b'"assistant"'))


def _line_for(fields: Fields) -> Line:
    """Field by field, since a payload also holds the user's email address."""
    event = fields.get("hook_event_name")
    if event == "beforeSubmitPrompt":
        return {"cursor_event": "prompt", "text": _kept(fields.text("prompt"))}
    if event == "afterAgentResponse":
        return {"cursor_event": "reply", "text": _kept(fields.text("text"))}
    if event == "afterFileEdit":
        return {"cursor_event": "edit", "path": fields.text("file_path"), "edits": _kept(fields.get("edits"))}
    if event == "subagentStop":
        return _gap("a subagent's work is not in the hook's record")
    tool, arguments = fields.text("tool_name"), fields.get("tool_input")
    line: Line = {"cursor_event": "call", "id": fields.text("tool_use_id"), "tool": tool}
    line["input"] = _kept(arguments, source=json.dumps(arguments))
    if event == "postToolUseFailure":
        failure = "interrupt" if fields.get("is_interrupt") else fields.text("failure_type") or "unknown"
        return line | {"failure": failure, "output": _kept(fields.text("error_message"))}
    output, exit_code = _result(fields.get("tool_output"))
    return line | {"output": "" if tool in _READERS else _kept(output), "exit_code": exit_code}


def _result(given: object) -> tuple[str, object]:
    """It comes as JSON in a string."""
    text = given if isinstance(given, str) else json.dumps(given or {})
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return text, None
    if not isinstance(value, dict) or "exitCode" not in value:
        return text, None
    streams = map(Fields(value).text, ("output", "stdout", "stderr"))
    return "\n".join(filter(None, streams)), value["exitCode"]


def _kept(value: object, source: str = "") -> object:
    """Each text in it masked, and then cut: half a secret could not be told."""
    from overclaim.text.masking import mask_secrets

    if isinstance(value, dict):
        return {key: _kept(each, source) for key, each in value.items()}
    if isinstance(value, list):
        return [_kept(each, source) for each in value]
    if not isinstance(value, str):
        return value
    text = mask_secrets(value, source)
    return text if len(text) <= _HEAD + _TAIL else f"{text[:_HEAD]}\n[...]\n{text[-_TAIL:]}"


def _gap(cause: str) -> Line:
    return {"cursor_event": "gap", "text": cause}


def _encoded(line: Line) -> bytes:
    return f"{json.dumps(line)}\n".encode()


def _append(path: str, data: bytes) -> None:
    """In one write, so that the lines of calls that end together do not mix."""
    make_room_for(path)
    with open(path, "ab", buffering=0, opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(data)
