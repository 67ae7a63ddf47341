"""GitHub Copilot CLI. It also runs the hooks in Claude Code's settings, and gives those other key names."""

import json
import os

from overclaim.hook.agents.log_tail import last_records, wait_until
from overclaim.hook.payload import Fields, Payload
from overclaim.hook.reply import LINE_BEFORE, Answer, Reply
from overclaim.model.errors import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from overclaim.hook.install.installation import Installation

EVENTS = {"agentStop": "", "preToolUse": "bash|powershell|.*([Rr]equest|_pr)", "sessionStart": ""}
LOG_WAIT = 5.0  # seconds
_TAIL_BYTES = 1 << 20


def recognises(fields: Fields) -> bool:
    if "sessionId" in fields or "stop_reason" in fields:
        return "timestamp" in fields
    return "timestamp" in fields and "COPILOT_CLI" in os.environ and "transcript_path" not in fields


def read(fields: Fields) -> Payload | None:
    fields = Fields({key.replace("_", "").lower(): value for key, value in fields.items()})
    event, parent = _event(fields), fields.text("parentagentid")
    if not event or (event != "PreToolUse" and fields.get("agentid")):  # a subagent's start or end
        return None
    session, instant = fields.text("sessionid"), _milliseconds(fields.get("timestamp"))
    tool, command = _call_in(fields)
    own_log = os.path.join(_home(), "session-state", parent or session, "events.jsonl")
    payload = Payload(
        event=event,
        session=parent or session,
        cwd=fields.text("cwd"),
        project=os.environ.get("COPILOT_PROJECT_DIR", ""),
        log=fields.text("transcriptpath") or own_log,
        is_continued=bool(fields.get("stophookactive")),
        command=command,
        tool=tool,
        occasion=str(instant),
    )
    if event == "Stop" and not wait_until(lambda: _has_stopped(payload.log, instant), LOG_WAIT):
        raise InputError(f"the final message was not in the log after {LOG_WAIT:g} s", payload.log)
    if payload.may_publish and not wait_until(lambda: _has_call(payload), LOG_WAIT):
        raise InputError(f"the call was not in the log after {LOG_WAIT:g} s", payload.log)
    return payload


def _event(fields: Fields) -> str:
    """In its own form, a payload does not name its event."""
    if name := fields.text("hookeventname"):
        return name if name in ("Stop", "PreToolUse", "SessionStart") else ""
    if "toolname" in fields:
        return "" if "toolresult" in fields or "error" in fields else "PreToolUse"
    return "Stop" if "stopreason" in fields else "SessionStart" if "source" in fields else ""


def _milliseconds(timestamp: object) -> object:
    if not isinstance(timestamp, str):
        return timestamp
    from datetime import datetime

    try:
        return round(datetime.fromisoformat(timestamp).timestamp() * 1000)
    except ValueError:
        raise InputError("the payload's `timestamp` is not a time") from None


def _call_in(fields: Fields) -> tuple[str, str]:
    return _call(fields.text("toolname"), fields.inner("toolargs") or fields.inner("toolinput"))


def _call(tool: str, arguments: Fields) -> tuple[str, str]:
    if tool.endswith(("equest", "_pr")):
        return tool, json.dumps(arguments, ensure_ascii=False)
    return "", arguments.text("command") if tool.lower() in ("bash", "powershell") else ""


def _has_stopped(log: str, instant: object) -> bool:
    """The record of this very event follows the final message."""
    starts = last_records(log, b'"hook.start"', _TAIL_BYTES)
    return any(record.inner("data").inner("input").get("timestamp") == instant for record in starts)


def _has_call(payload: Payload) -> bool:
    """Until it has, the log may lack the run that a commit message speaks of."""
    ended = set()
    for record in last_records(payload.log, b'"tool.execution_', _TAIL_BYTES):
        data = record.inner("data")
        if record.get("type") == "tool.execution_complete":
            ended.add(data.text("toolCallId"))
        elif _call(data.text("toolName"), data.inner("arguments"))[1] == payload.command:
            return data.text("toolCallId") not in ended
    return False


def _home() -> str:
    return os.environ.get("COPILOT_HOME") or "~/.copilot"


def answer(reply: Reply, event: str) -> Answer:
    """It has no field for a notice, but shows a line of progress, which stays on the screen."""
    fields: Answer = {}
    if reply.objection and event == "PreToolUse":
        fields = {"permissionDecision": "deny", "permissionDecisionReason": reply.objection}
    elif reply.objection:
        fields = {"decision": "block", "reason": reply.objection}
    elif reply.briefing:
        fields = {"additionalContext": reply.briefing}
    return fields | {LINE_BEFORE: {"type": "progress", "message": reply.notice}} if reply.notice else fields


def installation() -> "Installation":
    from overclaim.hook.install.command import OR_TELL_COPILOT
    from overclaim.hook.install.installation import Installation
    from overclaim.hook.install.listed_hooks import ListedHooks

    return Installation(
        title="Copilot CLI",
        project_file=".github/hooks/overclaim.json",
        user_file=os.path.join(_home(), "hooks", "overclaim.json"),
        form=ListedHooks(EVENTS, {"type": "command", "timeoutSec": 30}, {"sessionStart": OR_TELL_COPILOT}),
        next_step="Start a new session to use it. A project's hooks run only in a folder that you trust.",
    )
