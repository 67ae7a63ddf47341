"""Cursor. Its transcript has no results, so the hook checks against a record that it keeps of the events.

No command is refused: Cursor may take a hook that fails before a call as a denial.
"""

import os

from overclaim.hook.agents import cursor_record
from overclaim.hook.agents.log_tail import last_records, wait_until
from overclaim.hook.payload import Fields, Payload
from overclaim.hook.reply import Answer, Reply
from overclaim.model.errors import InputError
from overclaim.model.feedback import as_feedback

TYPE_CHECKING = False
if TYPE_CHECKING:
    from overclaim.hook.install.installation import Installation

# One name that Cursor does not know would void the whole file.
EVENTS = dict.fromkeys(("sessionStart", *cursor_record.EVENTS, "stop"), "")
REPLY_WAIT = 2.0  # seconds, for the hook that records the reply


def recognises(fields: Fields) -> bool:
    return "cursor_version" in fields


def read(fields: Fields) -> Payload | None:
    event, session = fields.text("hook_event_name"), fields.text("conversation_id")
    if event not in EVENTS or not session:
        return None
    log, project = cursor_record.path_of(session), _project_of(fields)
    if event == "sessionStart":
        cursor_record.begin(log)
        return Payload(event="SessionStart", session=session, cwd=project, log=log, occasion="start")
    if event != "stop":
        cursor_record.add_event(log, fields, project)
        return None
    if fields.get("status") != "completed":
        return None
    occasion = f"{fields.text('generation_id')} {fields.get('loop_count')}"
    if not os.path.exists(log) or not os.path.getsize(log):  # as when it runs Claude Code's hooks
        raise InputError("there is no record of this conversation; run `overclaim install cursor`")
    if not wait_until(lambda: _has_reply(log, occasion), REPLY_WAIT):
        raise InputError("Cursor did not send the final message")
    cursor_record.add_line(log, {"cursor_event": "stop", "occasion": occasion})
    is_continued = bool(fields.get("loop_count"))
    return Payload(
        event="Stop", session=session, cwd=project, log=log, is_continued=is_continued, occasion=occasion
    )


def _project_of(fields: Fields) -> str:
    roots = fields.get("workspace_roots")
    root = str(roots[0]) if isinstance(roots, list) and roots else os.environ.get("CURSOR_PROJECT_DIR", "")
    return root[1:] if root[:1] == "/" and root[2:3] == ":" else root  # `/c:/work`, on Windows


def _has_reply(log: str, occasion: str) -> bool:
    """A second copy of the hook finds that the first has noted this stop."""
    last = next(last_records(log, most_bytes=2 * cursor_record.MAX_LINE_BYTES), Fields())
    return last.get("cursor_event") == "reply" or last.get("occasion") == occasion


def answer(reply: Reply, event: str) -> Answer:
    """Cursor has no place for a notice but its log of the hooks' answers."""
    fields = {
        "followup_message": reply.objection and as_feedback(reply.objection),
        "additional_context": reply.briefing,
        "user_message": reply.notice,
    }
    return {key: text for key, text in fields.items() if text}


def installation() -> "Installation":
    from overclaim.hook.install.installation import Installation
    from overclaim.hook.install.listed_hooks import ListedHooks

    return Installation(
        title="Cursor",
        project_file=".cursor/hooks.json",
        user_file="~/.cursor/hooks.json",
        form=ListedHooks(EVENTS, {"timeout": 30}),
        next_step="Start a new conversation to use it.",
    )
