"""Codex."""

import os

from overclaim.hook.agents import claude_code
from overclaim.hook.payload import Fields, Payload
from overclaim.hook.reply import Answer, Reply

TYPE_CHECKING = False
if TYPE_CHECKING:
    from overclaim.hook.install.installation import Installation

EVENTS = claude_code.EVENTS
_LOG_FIELDS = {
    "Stop": "transcript_path",
    "SubagentStop": "agent_transcript_path",
    "PreToolUse": "transcript_path",
}
_SAID = ("UserMessage", "AgentMessage", "Reasoning")  # the items that are no call


def recognises(fields: Fields) -> bool:
    """Its SessionStart names no turn, and so passes for Claude Code's."""
    return "turn_id" in fields


def read(fields: Fields) -> Payload | None:
    event = fields.text("hook_event_name") or "Stop"
    if event not in _LOG_FIELDS:
        return None
    tool, command = claude_code.call_in(fields)
    return Payload(
        event=event,
        session=fields.text("session_id"),
        turn=fields.text("turn_id"),
        cwd=fields.text("cwd"),
        log=fields.text(_LOG_FIELDS[event]),
        message=fields.text_if_sent("last_assistant_message"),
        kind_of=_kind_of,
        is_continued=bool(fields.get("stop_hook_active")),
        subagent=fields.text("agent_id"),
        command=command,
        tool=tool,
    )


def _kind_of(record: Fields) -> str:
    item = record.inner("payload")
    kind = item.text("type")
    if record.get("type") == "event_msg":  # most repeat an item, or count tokens
        is_work = kind == "item_completed" and item.inner("item").text("type") not in _SAID
        return "work" if is_work else "prompt" if kind == "task_started" else "other"
    return "other" if kind in ("message", "reasoning") or record.get("type") == "turn_context" else "work"


def answer(reply: Reply, event: str) -> Answer:
    """Codex rejects an answer with a key that it does not know."""
    if event == "PreToolUse":
        return claude_code.answer(reply, event)
    fields: Answer = {"decision": "block", "reason": reply.objection} if reply.objection else {}
    return fields | {"systemMessage": reply.notice} if reply.notice else fields


def installation() -> "Installation":
    from overclaim.hook.install.grouped_hooks import GroupedHooks
    from overclaim.hook.install.installation import Installation

    return Installation(
        title="Codex",
        project_file=".codex/hooks.json",
        user_file=os.path.join(os.environ.get("CODEX_HOME") or "~/.codex", "hooks.json"),
        form=GroupedHooks(EVENTS),
        next_step="Codex skips a new hook until you trust it: run /hooks there.",
    )
