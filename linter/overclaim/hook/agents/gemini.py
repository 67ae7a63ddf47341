"""Gemini CLI. Its SessionStart is Claude Code's in all that matters here, and passes for that."""

import json
import os
import zlib

from overclaim.hook.agents.log_tail import current_turn
from overclaim.hook.payload import Fields, Payload
from overclaim.hook.reply import Answer, Reply
from overclaim.model.feedback import as_feedback

TYPE_CHECKING = False
if TYPE_CHECKING:
    from overclaim.hook.install.installation import Installation

_SHELL = "run_shell_command"
EVENTS = {"AfterAgent": "", "BeforeTool": f"^({_SHELL}|mcp_.*([Rr]equest|_pr))$", "SessionStart": ""}


def recognises(fields: Fields) -> bool:
    return fields.text("hook_event_name") in ("AfterAgent", "BeforeTool")


def read(fields: Fields) -> Payload:
    """The message comes from the log, since `prompt_response` still holds an answer that was sent back."""
    log, session, tool = fields.text("transcript_path"), fields.text("session_id"), fields.text("tool_name")
    is_stop, arguments = fields.get("hook_event_name") == "AfterAgent", fields.inner("tool_input")
    turn, is_continued, subagent = "", False, ""
    if is_stop:  # `stop_hook_active` is false again once the agent has called a tool
        turn, is_continued = current_turn(log, _prompt_in)
        turn = turn or str(zlib.crc32(fields.text("prompt").encode(errors="replace")))
    elif subagent := _working_subagent(log, session):
        log = subagent
    is_mcp = tool.startswith("mcp_")
    command = arguments.text("command") if tool == _SHELL else ""
    return Payload(
        event="Stop" if is_stop else "PreToolUse",
        session=session,
        turn=turn,
        cwd=fields.text("cwd"),
        project=os.environ.get("GEMINI_PROJECT_DIR", ""),
        log=log,
        is_continued=is_continued or bool(fields.get("stop_hook_active")),
        subagent=subagent,
        command=json.dumps(arguments, ensure_ascii=False) if is_mcp else command,
        tool=tool if is_mcp else "",
        occasion=fields.text("timestamp"),
    )


def _prompt_in(record: Fields) -> tuple[str, str]:
    content = record.get("content") if record.get("type") == "user" else ""
    parts = content if isinstance(content, list) else [{"text": content}]
    texts = (Fields(part).text("text") for part in parts if isinstance(part, dict))
    return record.text("id"), "\n".join(filter(None, texts))


def _working_subagent(log: str, session: str) -> str:
    """Its chat, if one was written after the parent's. The payload does not say whose call it is."""
    folder = os.path.join(os.path.dirname(log), session)
    try:
        chats = [os.path.join(folder, name) for name in os.listdir(folder)] if session else []
        newest = max([log, *chats], key=os.path.getmtime)
    except OSError:
        return ""
    return "" if newest == log else newest


def answer(reply: Reply, event: str) -> Answer:
    fields: Answer = {"decision": "deny", "reason": as_feedback(reply.objection)} if reply.objection else {}
    return fields | {"systemMessage": reply.notice} if reply.notice else fields


def installation() -> "Installation":
    from overclaim.hook.install.grouped_hooks import GroupedHooks
    from overclaim.hook.install.installation import Installation

    return Installation(
        title="Gemini CLI",
        project_file=".gemini/settings.json",
        user_file=os.path.join(os.environ.get("GEMINI_CLI_HOME") or "~", ".gemini", "settings.json"),
        form=GroupedHooks(EVENTS, timeout=30_000),
        next_step="Start a new session to use it. A project's hooks run only in a folder that you trust.",
    )
