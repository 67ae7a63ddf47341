"""Gemini CLI's chats: one object with `messages`, or JSON Lines that are replayed."""

import os
import re
from contextlib import suppress

from overclaim.config.places import folders_up_from
from overclaim.read.json_text import Json, KeyPath, Record, elements, mapping, string
from overclaim.read.logs.places import Place, client_folder
from overclaim.read.logs.records import feed, line_records
from overclaim.read.logs.session import Session
from overclaim.read.logs.side_files import file_inside
from overclaim.read.logs.tools import Outcome, describe_call, exited, text_of, text_pieces
from overclaim.read.source import open_source

_MAX_HELD = 200  # messages that a later line may still replace
_SHELL_FIELD = r"\n(?:Error|Exit Code|Signal|Background PIDs|Process Group PGID): "
_CLIENTS_WORDS = r"(?s)<(session_context|hook_context)>.*?(?:</\1>|\Z)"
_MAX_NESTING = 8


class Gemini:
    agent = "gemini"

    def __init__(self, session: Session, parents: tuple[str, ...] = ()) -> None:
        """`parents` are the ids of the subagents that lead to this chat, its own last."""
        self._session, self._parents = session, parents
        self._chats = (
            os.path.join(os.path.dirname(session.source.path), os.curdir) if session.source.path else ""
        )
        if not parents:
            session.cwd = _project_of(session.source.path)
        self._held: dict[str, Record] = {}
        self._slots: dict[str, int] = {}  # of the messages that were passed on

    @staticmethod
    def recognises(record: Json) -> bool:
        return ("sessionId" in record and "projectHash" in record) or record.get("type") == "gemini"

    @staticmethod
    def places() -> list[Place]:
        folder = client_folder("GEMINI_CLI_HOME", "~", ".gemini", "tmp")
        return [Place(folder, "*/chats/session-*.jsonl", "*/chats/session-*.json")]

    def read(self, record: Record) -> None:
        fields = record.value
        if "$rewindTo" in fields:
            self._rewind(fields["$rewindTo"])
        elif "messages" in mapping(fields.get("$set")):
            self._replace(record, ("$set", "messages"))
        elif "messages" in fields:
            self._replace(record, ("messages",))
        elif "type" in fields:
            self._hold(record)

    def finish(self) -> None:
        while self._held:
            self._release()

    def _replace(self, record: Record, path: KeyPath) -> None:
        # The list is also replaced when the chat is compressed; what was done before still happened.
        for message in elements(record, path):
            feed(self._hold, message, self._session)

    def _hold(self, record: Record) -> None:
        message_id = string(record.value.get("id")) or f"{record.line}:{record.start}"
        if message_id not in self._slots:
            self._held[message_id] = record
        if len(self._held) > _MAX_HELD:
            self._release()

    def _release(self) -> None:
        message_id = next(iter(self._held))
        self._slots[message_id] = self._session.timeline.next_slot
        feed(self._message, self._held.pop(message_id), self._session)

    def _rewind(self, message_id: str) -> None:
        if message_id in self._slots:
            self._held.clear()
            self._session.rewind(self._slots[message_id])
        while message_id in self._held:
            self._held.popitem()

    def _message(self, record: Record) -> None:
        session, fields = self._session, record.value
        session.time = string(fields.get("timestamp"))
        if fields.get("type") == "user" and (text := typed_words(text_of(fields.get("content")))):
            session.prompt(record, text)
        if fields.get("type") != "gemini":
            return
        if not session.subagent:
            session.model = string(fields.get("model"))
        session.say(record, text_pieces(fields.get("content"), ("content",)))
        for place in elements(record, ("toolCalls",)) if fields.get("toolCalls") else ():
            call_id = string(place.value.get("id"))
            call = describe_call(string(place.value.get("name")), mapping(place.value.get("args")))
            session.call(place, call_id, call)
            if place.value.get("status") in ("success", "error", "cancelled"):
                is_known = self._read_subagent(string(place.value.get("agentId")))
                session.result(place, call_id, _outcome(place.value, is_shell=call.kind == "shell"))
                if call.kind == "agent" and not is_known:
                    session.gap(place, "a subagent's log is missing")

    def _read_subagent(self, agent: str) -> bool:
        """Its chat is `<parent's id>/<its id>.jsonl`, beside the main one."""
        if not self._chats or not re.fullmatch(r"[\w-]+", agent) or agent in self._parents:
            return False
        import glob

        names = glob.iglob(f"*/{agent}.jsonl", root_dir=self._chats)
        path = next(filter(None, (file_inside(self._chats, name) for name in names)), "")
        if not path or len(self._parents) >= _MAX_NESTING:
            return False
        session, reader = self._session, Gemini(self._session, (*self._parents, agent))
        outer = session.log, session.time, session.subagent
        session.log, session.subagent = os.path.normpath(path).replace(os.sep, "/"), agent
        try:
            for record in line_records(open_source(path, path)):
                feed(reader.read, record, session)
            reader.finish()
        except OSError:
            return False
        finally:
            session.log, session.time, session.subagent = outer
        return True


def typed_words(prompt: str) -> str:
    return re.sub(_CLIENTS_WORDS, "", prompt).strip() if "_context>" in prompt else prompt


def is_refusal(error: str) -> bool:
    return error.startswith(("Tool execution blocked", "Tool execution denied", "Tool execution for"))


def _project_of(chat: str) -> str:
    """Older versions name a project's folder only by its hash, which can be matched with where we are."""
    own, chats = os.path.split(os.path.dirname(os.path.abspath(chat)))
    if not chat or chats != "chats":
        return ""
    if root := file_inside(os.path.join(own, os.curdir), ".project_root"):
        with suppress(OSError):
            return open_source(root, root).head(4096).strip()
    from hashlib import sha256

    hashed = {sha256(os.fsencode(each)).hexdigest(): each for each in folders_up_from(os.getcwd())}
    return hashed.get(os.path.basename(own), "")


def _outcome(call: Json, *, is_shell: bool) -> Outcome:
    result = call.get("result")
    parts = result if isinstance(result, list) else [result]
    responses = [mapping(mapping(mapping(part).get("functionResponse")).get("response")) for part in parts]
    output = "\n".join(filter(None, [string(r.get("output") or r.get("error")) for r in responses]))
    output = output or text_of(result)
    if output.startswith("Output too large."):  # a line that names the whole, and then its start and its end
        output = re.sub(r"\n+\.\.\. \[[\d,]+ characters omitted\] \.\.\.\n+", "\n[...]\n", output)
        output = output.partition("\n")[2].lstrip("\n")
    if call["status"] == "error" and is_refusal(output):
        return Outcome(output, "refused")
    if output.startswith("<untrusted_context>\n"):
        output = output.removeprefix("<untrusted_context>\n").rstrip().removesuffix("\n</untrusted_context>")
    if call["status"] == "cancelled":
        return Outcome(output, "refused" if re.search("did not allow|denied", output) else "unknown")
    if not is_shell:
        return Outcome(output, "ok" if call["status"] == "success" else "failed")
    codes = re.findall(r"(?m)^Exit Code: (-?\d{1,10})$", output)
    is_unfinished = re.search(r"(?m)\ACommand (?:was|moved|is running)|^Signal: (?!\(none\))", output)
    if opening := re.search(r"(?m)^(?:Output|Stdout): ", output):
        output = output[opening.end() :]
        # The closing fields are short, and the command's own output may hold lines like them.
        output = re.sub(rf"(?:{_SHELL_FIELD}.*){{1,5}}\Z", "", output)
        output = re.sub(r"\A\(empty\)(?:\nStderr: (?:\(empty\))?|\Z)", "", output)
    if codes:
        return exited(output, int(codes[-1]))
    if call["status"] == "error":
        return Outcome(output, "failed")
    is_unfinished = is_unfinished or mapping(call.get("args")).get("is_background")
    return exited(output, None if is_unfinished else 0)
