"""Telling log formats apart by their content."""

import itertools
import re
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import import_module
from typing import ClassVar, NamedTuple, Protocol

from overclaim.model.errors import InputError
from overclaim.read.json_text import Json, Record, elements, string
from overclaim.read.logs.records import MalformedJson, line_records, whole_values
from overclaim.read.logs.session import Session
from overclaim.read.sniffing import opens_as_json
from overclaim.read.source import MAX_TEXT_BYTES, InputBytes


class LogReader(Protocol):
    """Turns one format's records into calls on a Session.

    That of the logs which a client saves also has `places()`, which says where they are: see `places.py`.
    """

    agent: ClassVar[str]  # as `overclaim install` names it; empty if any may write the format

    def __init__(self, session: Session) -> None: ...
    @staticmethod
    def recognises(record: Json) -> bool: ...
    def read(self, record: Record) -> None: ...
    def finish(self) -> None: ...


# To the reader's module and class, and what a record must have for that module to be loaded: all the keys
# between two bars, where `=x` stands for the `type` x. The first reader that recognises a record wins.
FORMATS = {
    "Claude Code": (
        "claude_code.ClaudeCode",
        "type message | type sessionId | type session_id | parentUuid | leafUuid | =file-history-snapshot",
    ),
    "Codex": ("codex_rollout.CodexRollout", "type payload | record_type"),
    "codex exec --json": ("codex_exec.CodexExec", "type item | =thread.started"),
    "GitHub Copilot CLI": ("copilot.Copilot", "type data"),
    "Gemini CLI": ("gemini.Gemini", "projectHash | =gemini"),
    "gemini -o stream-json": ("gemini_stream.GeminiStream", "=init | =message timestamp | tool_id"),
    "OpenCode": ("opencode.OpenCode", "info | sessionID"),
    "Cursor": ("cursor.Cursor", "role message"),
    "the hook's record of Cursor": ("cursor.CursorRecord", "cursor_event"),
    "ATIF": ("atif.Atif", "schema_version"),
    "OpenAI or Anthropic messages": ("messages.Messages", "role"),
}
_KEYS = [(name, set(keys.split())) for name, (_, sets) in FORMATS.items() for keys in sets.split("|")]
_BARE_MESSAGES = "OpenAI or Anthropic messages"  # which other formats hold too
NOT_A_LOG = f"not an agent log of a known format. Logs that can be read: {', '.join(FORMATS)}"

_WRAPPER_KEYS = ("messages", "history", "conversation", "input", "items")
_RECORDS_TRIED = 200  # bookkeeping comes before the conversation
_HEAD_BYTES = 256 * 1024
# A file with none of these near its start is turned down without being parsed.
_SIGNS = (
    '"sessionId"', '"session_id"', '"sessionID"', '"parentUuid"', '"leafUuid"', '"messageId"', '"assistant"',
    '"session_meta"', '"response_item"', '"record_type"', '"thread.started"', '"item.completed"',
    '"trajectory"', '"role"', '"ATIF-', '"toolCallId"', '"assistant.message"', '"cursor_event"',
)  # fmt: skip


class Log(NamedTuple):
    source: InputBytes
    reader: type[LogReader]
    records: Iterable[Record] | None  # None for JSON Lines, which are streamed from the source


@cache
def reader_for(format: str) -> type[LogReader]:
    module, _, name = FORMATS[format][0].partition(".")
    reader: type[LogReader] = getattr(import_module(f"overclaim.read.logs.{module}"), name)
    return reader


def head_of(source: InputBytes) -> str:
    """Enough to tell a log by, even if it starts in the middle of a long line, such as an image's."""
    head = source.head(_HEAD_BYTES)
    return head if "\n" in head or opens_as_json(head) else source.head(MAX_TEXT_BYTES)


def find_log(source: InputBytes, *, is_expected: bool) -> Log | None:
    head = head_of(source)
    if not is_expected and not any(sign in head for sign in _SIGNS):
        return None
    if "{" not in head:
        return None
    if head.startswith('{"') or not re.match(r"\s*(?:\[\s*(?:\{|\Z)|\{\s*\n)", head):
        sample = itertools.islice(line_records(source), _RECORDS_TRIED)
        if reader := _reader_of(sample):
            return Log(source, reader, None)
        if re.match(r'\s*\{.*\}\s*\n\s*\{"', head):
            return None  # JSON Lines of something else
    return _find_in_whole(source)


def _find_in_whole(source: InputBytes) -> Log | None:
    values = whole_values(source, open_array=True)
    seen = []
    for record in itertools.islice(values, _RECORDS_TRIED):
        seen.append(record)
        if reader := _reader_of([record]):
            return Log(source, reader, itertools.chain(seen, _to_the_end(values, record)))
    wrapper = seen[0].value if len(seen) == 1 and isinstance(seen[0].value, dict) else {}
    for key in _WRAPPER_KEYS:
        if isinstance(wrapper.get(key), list):
            sample = itertools.islice(elements(seen[0], (key,)), _RECORDS_TRIED)
            if reader := _reader_of(sample):
                return Log(source, reader, elements(seen[0]._replace(value=None), (key,)))
    return None


def _to_the_end(values: Iterator[Record], last: Record) -> Iterator[Record]:
    """Raises MalformedJson where an array breaks off, and where more follows it."""
    for last in values:
        yield last
    if more := re.compile(r"[\s,]*+\][\s\0\x1a]*+(?=\S)").match(last.source, last.end):
        cause = "more follows the log's closing bracket; pass each log as a file of its own"
        raise MalformedJson(cause, line=last.position(more.end()).line)


def of_one_format(records: Iterable[Record], reader: type[LogReader]) -> Iterator[Record]:
    """A reader passes over what it does not know, and would so pass over a whole log that was appended."""
    for record in records:
        if isinstance(fields := record.value, dict) and not reader.recognises(fields):
            name = _format_of(fields)
            if name and name != _BARE_MESSAGES:
                cause = f"a log of {name} starts here; pass each log as a file of its own"
                raise InputError(cause, line=record.line)
        yield record


def _reader_of(records: Iterable[Record]) -> type[LogReader] | None:
    names = (_format_of(record.value) for record in records if isinstance(record.value, dict))
    return next(map(reader_for, filter(None, names)), None)


def _format_of(record: Json) -> str:
    own = {*record, f"={string(record.get('type'))}"}
    return next((name for name, keys in _KEYS if own >= keys and reader_for(name).recognises(record)), "")
