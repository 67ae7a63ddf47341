"""Arrays of messages, as OpenAI's and Anthropic's APIs take them."""

import re

from overclaim.model.log import Status
from overclaim.read.json_text import Json, Record, mapping, string
from overclaim.read.logs.codex_results import outcome_of
from overclaim.read.logs.codex_rollout import CodexRollout
from overclaim.read.logs.session import Session
from overclaim.read.logs.tools import Outcome, describe_call, exited, shell_call, text_of, text_pieces

_STATUSES: dict[str, Status] = {"running": "unknown", "completed": "ok", "failed": "failed"}
_UNNAMED = "unnamed"  # the id of a call in a format that has none


class Messages:
    agent = ""  # any

    def __init__(self, session: Session) -> None:
        self._session = session
        self._responses_api = CodexRollout(session)

    @staticmethod
    def recognises(record: Json) -> bool:
        has_body = isinstance(record.get("content"), str | list) or "tool_calls" in record
        return record.get("role") in ("user", "assistant") and has_body

    def read(self, record: Record) -> None:
        session, message = self._session, record.value
        role, content = message.get("role"), message.get("content")
        blocks = [block for block in content if isinstance(block, dict)] if isinstance(content, list) else []
        if message.get("is_demo"):
            return
        if role is None:
            self._responses_api.read_item(record, message, ())
        elif role == "assistant":
            session.say(record, text_pieces(content, ("content",)))
            self._calls(record, message, blocks)
        elif role in ("tool", "function") or (role == "user" and session.pending(_UNNAMED)):
            call_id = message.get("tool_call_id") or (message.get("tool_call_ids") or [_UNNAMED])[0]
            self._result(record, string(call_id), outcome_of(text_of(content), is_command=True))
        elif role == "user" and not any(block.get("type") == "tool_result" for block in blocks):
            session.prompt(record, text_of(content))
        for block in blocks:
            if string(block.get("type")).endswith("tool_result"):
                call_id = string(block.get("tool_use_id"))
                call = session.pending(call_id)
                self._result(record, call_id, _outcome(block, is_shell=bool(call and call.kind == "shell")))

    def finish(self) -> None:
        self._responses_api.finish()

    def _calls(self, record: Record, message: Json, blocks: list[Json]) -> None:
        calls = [(call.get("id"), mapping(call.get("function"))) for call in message.get("tool_calls") or ()]
        calls += [
            (block.get("id"), block) for block in blocks if string(block.get("type")).endswith("tool_use")
        ]
        if message.get("function_call"):
            calls.append((_UNNAMED, message["function_call"]))
        for call_id, fields in calls:
            arguments = mapping(fields.get("arguments") or fields.get("input"))
            self._session.call(record, string(call_id), describe_call(string(fields.get("name")), arguments))
        if not calls and (action := string(message.get("action")).strip()):  # SWE-agent, without tools
            self._session.call(record, _UNNAMED, shell_call("shell", action))

    def _result(self, record: Record, call_id: str, outcome: Outcome) -> None:
        call = self._session.pending(call_id)
        self._session.result(record, call_id, outcome)
        if call and call.kind == "agent":
            self._session.gap(record, "a subagent's log is missing")


def _outcome(block: Json, *, is_shell: bool) -> Outcome:
    output = text_of(block.get("content"))
    if is_shell and (code := re.match(r"Exit code:? (-?\d{1,10})\n?", output)):
        return exited(output[code.end() :], int(code[1]))
    if block.get("is_error"):
        return Outcome(output, "failed")
    # Many harnesses never set the flag, so its absence does not show that a command succeeded.
    default: Status = "unknown" if is_shell and "is_error" not in block else "ok"
    return Outcome(output, _STATUSES.get(string(block.get("status")), default))
