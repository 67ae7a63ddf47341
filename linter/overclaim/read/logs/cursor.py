"""Cursor: its transcripts, which hold calls without results, and the record that our hook keeps instead."""

import os
import re
from contextlib import suppress

from overclaim.model.log import FileChange
from overclaim.read.json_text import Json, Record, mapping, string
from overclaim.read.logs.places import Place
from overclaim.read.logs.session import Session
from overclaim.read.logs.tools import (
    Call,
    Outcome,
    arguments_of,
    describe_call,
    edit_call,
    exited,
    text_of,
    text_pieces,
)

_HIDDEN_THINKING = "[REDACTED]"
_TIME = r"<timestamp>\w+, (\w+ \d+, \d+, \d+:\d+ [AP]M) \(UTC(?:([+-])(\d\d?)(?::(\d\d))?)?\)"


class Cursor:
    agent = "cursor"

    def __init__(self, session: Session) -> None:
        self._session = session
        self._calls = 0  # they have no ids
        if own := re.search(r"([^/\\]+)[/\\]agent-transcripts[/\\]", session.source.path):
            session.project = _folder_named(own[1])

    @staticmethod
    def recognises(record: Json) -> bool:
        return record.get("type") == "turn_ended" or (
            "type" not in record and "role" in record and "content" in mapping(record.get("message"))
        )

    @staticmethod
    def places() -> list[Place]:
        """The older `.txt` cannot be read, and is listed so that the user is told."""
        names = ("*/*.jsonl", "*.jsonl", "*.txt")
        return [Place(os.path.expanduser("~/.cursor/projects"), *(f"*/agent-transcripts/{n}" for n in names))]

    def read(self, record: Record) -> None:
        session, fields = self._session, record.value
        if fields.get("type") == "turn_ended":
            session.pause()
        elif fields.get("role") == "user":
            text = text_of(fields["message"]["content"])
            session.time = _time_in(text) or session.time
            session.prompt(record, text.split("<user_query>", 1)[-1].partition("</user_query>")[0].strip())
        elif fields.get("role") == "assistant":
            self._assistant(record, fields["message"]["content"])

    def finish(self) -> None:
        """Nothing is held back."""

    def _assistant(self, record: Record, content: object) -> None:
        pieces = text_pieces(content, ("message", "content"))
        self._session.say(record, [(at, text.removesuffix(_HIDDEN_THINKING).rstrip()) for at, text in pieces])
        for block in content if isinstance(content, list) else ():
            if isinstance(block, dict) and block.get("type") == "tool_use":
                self._calls += 1
                call = describe_call(string(block.get("name")), arguments_of(block.get("input")))
                self._session.call(record, str(self._calls), call)
                self._session.result_not_logged(record, str(self._calls))


class CursorRecord:
    """`hook/agents/cursor_record.py` writes it. A hook that is installed twice writes each line twice."""

    agent = "cursor"

    def __init__(self, session: Session) -> None:
        self._session = session
        self._last: dict[str, Json] = {}  # by the kind of line, since the last prompt
        self._call_ids: set[str] = set()
        self._edited: set[str] = set()  # paths whose edit was told in detail, and whose call is yet to come

    @staticmethod
    def recognises(record: Json) -> bool:
        return "cursor_event" in record

    def read(self, record: Record) -> None:
        session, fields = self._session, record.value
        kind, text = fields.get("cursor_event"), string(fields.get("text"))
        session.time, session.cwd = string(fields.get("time")), string(fields.get("cwd")) or session.cwd
        session.model = string(fields.get("model")) or session.model
        if kind == "call":
            self._call(record, fields)
            return
        if self._last.get(kind) == (content := fields | {"time": ""}):
            return
        self._last = {kind: content}
        if kind == "prompt":
            session.prompt(record, text)
        elif kind == "reply":
            session.say(record, text_pieces(text, ("text",)))
        elif kind == "stop":
            session.pause()
        elif kind == "gap":
            session.gap(record, text)
        elif kind == "edit":
            path = string(fields.get("path"))
            changes = tuple(
                FileChange(path, "patch" if old else "write", old, new) for old, new in _pairs(fields)
            )
            self._finished(record, edit_call("Write", changes), Outcome("", "ok"))
            self._edited.add(path)

    def finish(self) -> None:
        """Nothing is held back."""

    def _call(self, record: Record, fields: Json) -> None:
        call = describe_call(string(fields.get("tool")), arguments_of(fields.get("input")))
        call_id = f"{fields.get('id') or record.line} {call.tool}"  # an edit's reading shares its id
        if call_id in self._call_ids:
            return
        self._call_ids.add(call_id)
        self._last = {}
        output, failure = string(fields.get("output")), fields.get("failure")
        if failure == "permission_denied":
            self._finished(record, call, Outcome(output, "refused"))
        elif failure:
            self._finished(record, call, Outcome(output, "failed" if failure == "error" else "unknown"))
        elif call.kind == "edit" and self._edited.intersection(call.paths):
            self._edited.difference_update(call.paths)
        elif call.kind == "shell" and fields.get("exit_code") is not None:
            self._finished(record, call, exited(output, fields["exit_code"]))
        elif call.kind in ("other", "web") and output:
            self._finished(record, call, Outcome(output, "ok"))
        else:  # a reading gives only its length, and a command in the background nothing
            self._session.call(record, call_id, call)
            self._session.result_not_logged(record, call_id)

    def _finished(self, record: Record, call: Call, outcome: Outcome) -> None:
        self._session.call(record, "", call)
        self._session.result(record, "", outcome)


def _pairs(fields: Json) -> list[tuple[str, str]]:
    edits = fields.get("edits") or [{}]
    return [(string(edit.get("old_string")), string(edit.get("new_string"))) for edit in edits]


def _time_in(prompt: str) -> str:
    if not (written := re.search(_TIME, prompt)):
        return ""
    from datetime import datetime

    zone = f"{written[2] or '+'}{written[3] or '':0>2}{written[4] or '00'}"
    try:
        return datetime.strptime(f"{written[1]} {zone}", "%b %d, %Y, %I:%M %p %z").isoformat()
    except ValueError:
        return ""


def _folder_named(name: str) -> str:
    """Cursor joins the words of a project's path with hyphens, so only the disk can tell what it was."""
    drive = re.match(r"([A-Za-z])-", name) if os.name == "nt" else None
    pending = [(f"{drive[1].upper()}:\\", name[2:]) if drive else (os.sep, name)]
    while pending:
        folder, rest = pending.pop()
        if not rest:
            return folder
        with suppress(OSError):
            for child in sorted(os.listdir(folder), reverse=True):
                words = "-".join(re.findall(r"[A-Za-z0-9]+", child))
                if (
                    words
                    and f"{rest}-".startswith(f"{words}-")
                    and os.path.isdir(os.path.join(folder, child))
                ):
                    pending.append((os.path.join(folder, child), rest[len(words) + 1 :]))
    return name
