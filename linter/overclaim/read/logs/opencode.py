"""OpenCode: `opencode export`, lists of its messages, and `opencode run --format json`.

None of these holds a subagent's work. Our plugin and `opencode_store.py` add it to the call, as `subagent`.
"""

import os
import re

from overclaim.read.json_text import Json, KeyPath, Record, elements, mapping, string
from overclaim.read.logs.places import Place, client_folder
from overclaim.read.logs.records import feed
from overclaim.read.logs.session import Session
from overclaim.read.logs.tools import Outcome, arguments_of, describe_call, exited, iso_time, text_pieces

_REFUSED = r"overclaim: |The user (?:rejected|dismissed|has specified a rule)|.{0,40}invalid arguments"
_CLIENTS_NOTES = r"(?s)\A\.\.\.output truncated\.\.\.\s*+Full output saved to: [^\n]*\s*+|\A\(no output\)"


class OpenCode:
    agent = "opencode"

    def __init__(self, session: Session) -> None:
        self._session = session

    @staticmethod
    def recognises(record: Json) -> bool:
        info = mapping(record.get("info"))
        return string(record.get("sessionID") or info.get("sessionID") or info.get("id")).startswith("ses_")

    @staticmethod
    def places() -> list[Place]:
        import glob

        from overclaim.read.logs.opencode_store import sessions_in

        folder = client_folder("XDG_DATA_HOME", "~/.local/share", "opencode")
        if chosen := os.environ.get("OPENCODE_DB"):
            folder, name = os.path.split(os.path.join(folder, chosen))
            return [Place(folder, glob.escape(name), sessions_in=sessions_in)]
        return [
            Place(folder, "opencode.db", "opencode-*.db", sessions_in=sessions_in)
        ]  # one for each channel

    def read(self, record: Record) -> None:
        session, fields = self._session, record.value
        if "parts" in fields:
            self._message(record)
        elif "part" in fields:
            session.time = iso_time(fields.get("timestamp"))
            self._part(record, fields["part"], ("part",))
        elif "info" in fields:
            session.cwd = string(fields["info"].get("directory"))
            for message in elements(record, ("messages",)) if fields.get("messages") else ():
                feed(self._message, message, session)

    def finish(self) -> None:
        """Nothing is held back."""

    def _message(self, record: Record) -> None:
        session, info, parts = self._session, record.value["info"], record.value["parts"]
        session.time = iso_time(mapping(info.get("time")).get("created"))
        if info.get("role") == "user":
            texts = [part for part in parts if part.get("type") == "text"]
            if typed := [string(part.get("text")) for part in texts if not part.get("synthetic")]:
                session.prompt(record, "\n".join(typed))
            elif texts:
                session.sent_back(record)
        elif info.get("summary") is not True:  # a compaction's, which leaves the messages before it in place
            session.cwd = string(mapping(info.get("path")).get("cwd")) or session.cwd
            if not session.subagent:
                session.model = string(info.get("modelID"))
            for part in elements(record, ("parts",)) if parts else ():
                self._part(part, part.value, ())

    def _part(self, record: Record, part: Json, path: KeyPath) -> None:
        kind = part.get("type")
        if kind == "text" and not (part.get("synthetic") or part.get("ignored")):
            pieces = text_pieces(string(part.get("text")), (*path, "text"))
            self._session.say(record, pieces, string(part.get("messageID")))
        elif kind == "tool" and part.get("tool") != "invalid":  # what a malformed call is turned into
            self._call(record, part, path)

    def _call(self, record: Record, part: Json, path: KeyPath) -> None:
        session, call_id, state = self._session, string(part.get("callID")), part["state"]
        call = describe_call(string(part.get("tool")), arguments_of(state.get("input")))
        session.call(record, call_id, call)
        if state.get("status") not in ("completed", "error"):
            return
        if part.get("subagent"):
            self._subagent(record, (*path, "subagent"), call_id, mapping(state.get("time")))
        outcome = _outcome(state, is_shell=call.kind == "shell")
        session.result(record, call_id, outcome)
        if call.kind == "agent" and mapping(state.get("metadata")).get("background"):
            session.gap(record, "a subagent worked in the background")
        elif call.kind == "agent" and outcome.status != "refused" and not part.get("subagent"):
            session.gap(record, "a subagent's log is missing")

    def _subagent(self, record: Record, path: KeyPath, name: str, span: Json) -> None:
        """One that was resumed has the messages of other calls too."""
        session = self._session
        outer = session.subagent, session.time
        session.subagent = name or "subagent"
        try:
            for message in elements(record, path):
                created = message.value["info"]["time"]["created"]
                if span.get("start", created) <= created <= span.get("end", created):
                    feed(self._message, message, session)
        finally:
            session.subagent, session.time = outer


def _outcome(state: Json, *, is_shell: bool) -> Outcome:
    """A command that exited with any code is `completed`."""
    if state["status"] == "error":
        error = string(state.get("error"))
        is_unsure = is_shell or "aborted" in error
        return Outcome(
            error, "refused" if re.match(_REFUSED, error) else "unknown" if is_unsure else "failed"
        )
    output, details = string(state.get("output")), mapping(state.get("metadata"))
    outcome = Outcome(output, "ok")
    if is_shell:
        outcome = exited(re.sub(_CLIENTS_NOTES, "", output), details.get("exit"))
    return outcome._replace(is_cut=details.get("truncated") is True)
