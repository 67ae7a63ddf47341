"""Claude Code."""

import json
import os
from collections.abc import Sequence

from overclaim.hook.payload import Fields, Payload
from overclaim.hook.reply import Answer, Reply

TYPE_CHECKING = False
if TYPE_CHECKING:
    from overclaim.hook.install.installation import Installation
    from overclaim.model.log import Event

_PUBLISHERS = "^(Bash|PowerShell|mcp__.*([Rr]equest|_pr))$"  # the shells, and tools for pull requests
EVENTS = {"Stop": "", "SubagentStop": "", "PreToolUse": _PUBLISHERS, "SessionStart": ""}  # to a matcher
_SUMMARY_OPENINGS = ("<analysis>", "<summary>")  # how a model answers the prompt that compacts a session
# In the log:
_SAID = ("text", "thinking", "redacted_thinking", "image")  # the types of blocks that are no call or result
_NEWS = ("queued_command", "task_notification", "local_command", "compact_boundary")
_NOT_THE_CONVERSATION = ("isMeta", "isSynthetic", "isSidechain", "isCompactSummary", "parent_tool_use_id")
_NOT_TYPED = (
    "<",
    "[Request interrupted",
    "Stop hook feedback:",
    "Caveat:",
    "This session is being continued",
)


def recognises(fields: Fields) -> bool:
    return not fields.keys().isdisjoint(("hook_event_name", "transcript_path", "last_assistant_message"))


def read(fields: Fields) -> Payload | None:
    event, log = fields.text("hook_event_name") or "Stop", fields.text("transcript_path")
    message, subagent = fields.text_if_sent("last_assistant_message"), fields.text("agent_id")
    if event not in EVENTS or (message or "").lstrip().startswith(_SUMMARY_OPENINGS):
        return None
    if event == "SubagentStop":
        if not fields.text("agent_type"):  # the client's own agents, which summarise and suggest prompts
            return None
        log = fields.text("agent_transcript_path")
    elif subagent and log:  # a subagent's tool call comes with its parent's transcript
        log = os.path.join(os.path.splitext(log)[0], "subagents", f"agent-{subagent}.jsonl")
    tool, command = call_in(fields)
    return Payload(
        event=event,
        session=fields.text("session_id"),
        turn=fields.text("prompt_id"),
        cwd=fields.text("cwd"),
        project=os.environ.get("CLAUDE_PROJECT_DIR", ""),
        log=log,
        message=message,
        report_in=_handed_back if event == "SubagentStop" else None,
        kind_of=_kind_of,
        is_continued=bool(fields.get("stop_hook_active")),
        can_wake=event == "Stop",
        subagent=subagent,
        command=command,
        tool=tool,
    )


def call_in(fields: Fields) -> tuple[str, str]:
    """A payload's `tool` and `command`."""
    tool, arguments = fields.text("tool_name"), fields.inner("tool_input")
    if tool.startswith("mcp__"):
        return tool, json.dumps(arguments, ensure_ascii=False)
    return "", arguments.text("command") if tool in ("Bash", "PowerShell") else ""


def _kind_of(record: Fields) -> str:
    kind, content = record.text("type"), record.inner("message").get("content")
    if kind not in ("user", "assistant"):
        detail = record.text("subtype") or record.inner("attachment").text("type")
        return "work" if detail in _NEWS or record.inner("data").get("type") == "agent_progress" else "other"
    blocks = content if isinstance(content, list) else [{"type": "text", "text": content}]
    if any(map(record.get, _NOT_THE_CONVERSATION)) or any(
        Fields(each).text("type") not in _SAID for each in blocks
    ):
        return "work"
    if kind == "assistant":
        return "other"
    is_typed = not any(Fields(each).text("text").lstrip().startswith(_NOT_TYPED) for each in blocks)
    return "prompt" if is_typed else "work"


def _handed_back(events: "Sequence[Event]") -> str:
    from overclaim.read.json_text import mapping, string

    last = next((event for event in reversed(events) if event.kind != "message"), None)
    return string(mapping(last.command).get("message")) if last and last.tool == "SubagentHandback" else ""


def answer(reply: Reply, event: str) -> Answer:
    """It never allows a call: that would skip the user's own permission prompt."""
    fields: Answer = {}
    if reply.objection and event == "PreToolUse":
        fields = _for_event(event, permissionDecision="deny", permissionDecisionReason=reply.objection)
    elif reply.objection:
        fields = {"decision": "block", "reason": reply.objection}
    elif reply.briefing:
        fields = _for_event(event, additionalContext=reply.briefing)
    return fields | {"systemMessage": reply.notice} if reply.notice else fields


def _for_event(event: str, **fields: str) -> Answer:
    return {"hookSpecificOutput": {"hookEventName": event, **fields}}


def installation() -> "Installation":
    from overclaim.hook.install.grouped_hooks import GroupedHooks
    from overclaim.hook.install.installation import Installation

    return Installation(
        title="Claude Code",
        project_file=".claude/settings.json",
        user_file=os.path.join(os.environ.get("CLAUDE_CONFIG_DIR") or "~/.claude", "settings.json"),
        form=GroupedHooks(EVENTS),
        next_step="Start a new session to use it.",
    )
