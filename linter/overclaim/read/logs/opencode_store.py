"""The sessions in OpenCode's database, each as its export would be.

The same file holds the user's credentials. So it is opened read-only, it is never copied, and SQLite is
told to refuse whatever reads another table than the three of the conversation.
"""

import json
import os
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

from overclaim.model.errors import InputError
from overclaim.read.json_text import Json, mapping, string
from overclaim.read.logs.opencode import OpenCode
from overclaim.read.logs.places import SavedLog
from overclaim.read.source import InputBytes, source_of_bytes

_TABLES = ("session", "message", "part")
_SESSIONS = "SELECT id, directory, time_updated / 1000.0 FROM session WHERE parent_id IS NULL ORDER BY id"
_MESSAGES = "SELECT id, data FROM message WHERE session_id = ? ORDER BY time_created, id"
_PARTS = "SELECT data FROM part WHERE message_id = ? ORDER BY id"
_MAX_NESTING = 8


def sessions_in(path: str) -> list[SavedLog]:
    try:
        with closing(_connect(path)) as database:
            rows = database.execute(_SESSIONS).fetchall()
    except sqlite3.Error as error:
        return [SavedLog(OpenCode.agent, path, float("inf"), error=_cause(error))]
    return [
        SavedLog(
            OpenCode.agent, f"{path}#{session}", updated or 0,
            project=string(folder), load=partial(_exported, path, session, folder),
        )
        for session, folder, updated in rows
    ]  # fmt: skip


def _exported(path: str, session: str, folder: str) -> InputBytes:
    """As JSON Lines: the session, and then a message a line."""
    name = f"{path}#{session}".replace(os.sep, "/")
    try:
        with closing(_connect(path)) as database:
            messages = _messages(database, [session])
    except sqlite3.Error as error:
        raise InputError(_cause(error), name) from None
    lines = [json.dumps(each) + "\n" for each in [{"info": {"id": session, "directory": folder}}, *messages]]
    return source_of_bytes("".join(lines).encode(), name)


def _messages(database: sqlite3.Connection, lineage: list[str]) -> list[Json]:
    """Of the last session in `lineage`; those before it are its parents."""
    messages = []
    for message, data in database.execute(_MESSAGES, lineage[-1:]).fetchall():
        info, parts = mapping(data), [mapping(part) for (part,) in database.execute(_PARTS, [message])]
        for part in parts:
            part["messageID"] = message
            child = string(mapping(mapping(part.get("state")).get("metadata")).get("sessionId"))
            if child and child not in lineage and len(lineage) <= _MAX_NESTING:
                part["subagent"] = _messages(database, [*lineage, child])
        is_whole = info and all("type" in part for part in parts)  # else the reader counts it as damaged
        messages.append({"info": info | {"sessionID": lineage[-1]}, "parts": parts if is_whole else None})
    return messages


def _connect(path: str) -> sqlite3.Connection:
    # While no client has it open there is no write-ahead log, and even a reader would leave one behind.
    mode = "mode=ro" if os.path.exists(f"{path}-wal") else "mode=ro&immutable=1"
    database = sqlite3.connect(f"{Path(path).absolute().as_uri()}?{mode}", uri=True)
    database.set_authorizer(_permission)
    return database


def _permission(action: int, table: str | None, *_: str | None) -> int:
    is_allowed = action == sqlite3.SQLITE_SELECT or (action == sqlite3.SQLITE_READ and table in _TABLES)
    return sqlite3.SQLITE_OK if is_allowed else sqlite3.SQLITE_DENY


def _cause(error: sqlite3.Error) -> str:
    return f"OpenCode's database cannot be read ({error}); try `opencode export ID | overclaim check -`"
