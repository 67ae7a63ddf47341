"""OpenCode, through our plugin: `install/opencode_plugin.js` sends the payload and acts on the answer."""

import json
import os

from overclaim.hook.agents.log_tail import current_turn, last_records
from overclaim.hook.payload import Fields, Payload
from overclaim.hook.reply import Answer, Reply
from overclaim.model.feedback import as_feedback

TYPE_CHECKING = False
if TYPE_CHECKING:
    from overclaim.hook.install.installation import Installation


def recognises(fields: Fields) -> bool:
    return "opencode_plugin" in fields


def read(fields: Fields) -> Payload | None:
    event, log, tool = fields.text("event"), fields.text("log"), fields.text("tool")
    turn, is_continued, occasion = "", False, fields.text("call")
    if event == "Stop":
        last = next(last_records(log), Fields()).inner("info")
        # A session also goes idle when the user interrupts it, runs a command or compacts it.
        is_answer = last.get("role") == "assistant" and last.get("finish") and not last.get("error")
        if last and (not is_answer or last.get("summary")):
            return None
        (turn, is_continued), occasion = current_turn(log, _prompt_in), last.text("id")
    elif event not in ("PreToolUse", "SessionStart"):
        return None
    arguments, is_shell = fields.inner("arguments"), tool in ("", "bash")
    return Payload(
        event=event,
        session=fields.text("session"),
        turn=turn,
        cwd=os.path.join(fields.text("cwd"), arguments.text("workdir")),
        project=fields.text("cwd"),
        log=log,
        is_continued=is_continued,
        subagent=fields.text("session") if fields.get("parent") else "",
        command=arguments.text("command") if is_shell else json.dumps(arguments, ensure_ascii=False),
        tool="" if is_shell else tool,
        occasion=occasion,
    )


def _prompt_in(record: Fields) -> tuple[str, str]:
    """Of what OpenCode or a plugin says in the user's place, only our own feedback counts."""
    info, parts = record.inner("info"), record.get("parts")
    own = parts if info.get("role") == "user" and isinstance(parts, list) else []
    texts = (
        part.text("text")
        for part in (Fields(each) for each in own if isinstance(each, dict))
        if not part.get("synthetic") or part.inner("metadata").get("overclaim")
    )
    return info.text("id"), "\n".join(filter(None, texts))


def answer(reply: Reply, event: str) -> Answer:
    objection = reply.objection and as_feedback(reply.objection)
    fields = {"objection": objection, "briefing": reply.briefing, "systemMessage": reply.notice}
    return {key: text for key, text in fields.items() if text}


def installation() -> "Installation":
    from overclaim.hook.install.installation import Installation
    from overclaim.hook.install.plugin_file import PluginFile

    settings = os.path.join(os.environ.get("XDG_CONFIG_HOME") or "~/.config", "opencode")
    return Installation(
        title="OpenCode",
        project_file=".opencode/plugins/overclaim.js",
        user_file=os.path.join(settings, "plugins", "overclaim.js"),
        form=PluginFile("opencode_plugin.js"),
        next_step="Restart OpenCode to use it.",
    )
