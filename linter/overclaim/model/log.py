"""What an agent did, in terms that no one log format owns."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

EventKind = Literal[
    "prompt",  # a person's words; starts a turn
    "message",  # the agent's words
    "shell",
    "edit",  # a file written, patched or deleted by a tool
    "read",
    "search",  # of the tree: grep, glob, a listing
    "agent",  # a subagent's brief (`command`) and its report (`output`)
    "web",
    "context",  # text that the client gave the agent, which may hold the output of commands it does not name
    "other",
    "gap",  # history that the log lacks: compaction, a damaged line, a subagent's missing file
]
# `unknown`: no result yet, still running, interrupted, or a format with no error flag.
# `refused`: denied or invalid, so it never ran.
Status = Literal["ok", "failed", "unknown", "refused"]


class FileChange(NamedTuple):
    """One file's part in an edit. `old` is empty when the tool wrote the whole file."""

    path: str
    action: Literal["write", "patch", "delete"]
    old: str = ""
    new: str = ""


class Event(NamedTuple):
    """A tool call together with its result, or something that was said."""

    kind: EventKind
    log: str  # the file that holds it; a subagent may have its own
    line: int  # of the result, or of the call while there is none
    tool: str = ""
    command: str = ""  # the shell line, pattern, URL, brief or compaction's summary; else JSON arguments
    paths: tuple[str, ...] = ()  # read, or searched under
    changes: tuple[FileChange, ...] = ()
    output: str = ""  # the result without the client's wrapping, or the words said
    status: Status = "ok"
    exit_code: int | None = None
    is_cut: bool = False  # the log holds only part of the output
    is_background: bool = False
    is_pending: bool = False  # the call is in the log and its result is not; `status` is `unknown`
    subagent: str = ""  # empty for the main agent
    cwd: str = ""
    time: str = ""  # ISO 8601
    is_opaque: bool = False  # the call may have run anything: its tool is unknown, or its command not shown


class History(NamedTuple):
    """What happened before a passage was written, oldest first, subagents' events included."""

    events: Sequence[Event]
    is_whole: bool  # False when earlier events lie beyond the look-back window or the file's start
