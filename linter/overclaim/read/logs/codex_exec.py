"""The output of `codex exec --json`."""

from overclaim.read.json_text import Json, Record, mapping, string
from overclaim.read.logs.codex_results import command_item, file_change_item, status_of
from overclaim.read.logs.session import Session
from overclaim.read.logs.tools import Call, Outcome, describe_call, text_of, text_pieces

_WORDS_ONLY = ("agent_message", "assistant_message", "user_message", "reasoning", "error", "todo_list")


class CodexExec:
    agent = "codex"

    def __init__(self, session: Session) -> None:
        self._session = session

    @staticmethod
    def recognises(record: Json) -> bool:
        kind = record.get("type")
        return kind == "thread.started" or (kind in ("item.started", "item.completed") and "item" in record)

    def read(self, record: Record) -> None:
        session, stage = self._session, record.value.get("type")
        if stage == "turn.started":
            session.prompt(record, "")  # its words are not in the output
        if stage not in ("item.started", "item.completed"):
            return
        item = record.value["item"]
        kind, item_id = item.get("type") or item.get("item_type"), string(item.get("id"))
        if kind in ("agent_message", "assistant_message") and stage == "item.completed":
            session.say(record, text_pieces(item["text"], ("item", "text")))
        elif done := _tool_item(kind, item):
            if not session.pending(item_id):
                session.call(record, item_id, done[0])
            if stage == "item.completed":
                session.result(record, item_id, done[1])
                if done[0].kind == "agent":
                    session.gap(record, "a subagent's log is missing")

    def finish(self) -> None:
        """Nothing is held back."""


def _tool_item(kind: str, item: Json) -> tuple[Call, Outcome] | None:
    if kind == "command_execution":
        return command_item(item)
    if kind == "file_change":
        return file_change_item(item)
    if kind == "web_search":
        return Call("web", kind, string(item.get("query"))), Outcome("", "ok", is_cut=True)
    if kind in ("mcp_tool_call", "collab_tool_call"):
        call = describe_call(string(item.get("tool")), mapping(item.get("arguments")) or item)
        return call, Outcome(text_of(mapping(item.get("result")).get("content")), status_of(item))
    if kind in _WORDS_ONLY:
        return None
    return Call("other", string(kind)), Outcome("", status_of(item))
