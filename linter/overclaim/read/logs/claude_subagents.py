"""The logs that Claude Code keeps apart: of subagents, forked skills and the agents of a workflow."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import chain

from overclaim.read.json_text import Json, Record, mapping, string
from overclaim.read.logs.claude_files import subagent_files
from overclaim.read.logs.look_back import window_start
from overclaim.read.logs.records import feed, line_records
from overclaim.read.logs.session import Session
from overclaim.read.logs.side_files import file_inside
from overclaim.read.source import open_source

_MAX_NESTING = 8
_MAX_AT_ONCE = 128  # open files


class Subagents:
    """Each method passes the records that are new to `read`, and says whether it found them all."""

    def __init__(self, session: Session, folder: str, read: Callable[[Record], None]) -> None:
        self.speaker = ""  # the subagent whose record is being read
        self._session, self._folder, self._read = session, folder, read
        self._lines_read: dict[str, int] = {}  # by file; a subagent may be resumed
        self._starts: dict[str, str] = {}  # by file, the time of its first record
        self._open: list[Sequence[str]] = []

    def read_agent(self, agent: str) -> bool:
        if not self._folder or not re.fullmatch(r"[\w-]+", agent):
            return False
        name = f"agent-{agent}.jsonl"
        path = (
            file_inside(self._folder, "subagents", name)
            or next((each for each in subagent_files(self._folder) if os.path.basename(each) == name), "")
            or file_inside(os.path.join(os.path.dirname(self._folder), "."), name)  # where 2.0 kept them
        )
        return bool(path) and self._read_files([path])

    def read_workflow(self, run: str) -> bool:
        is_name = re.fullmatch(r"[\w-]+", run)
        return bool(is_name) and self._read_files(list(subagent_files(self._folder, "workflows", run)))

    def read_started_since(self, time: str) -> bool:
        """No record names the agent of a forked skill that the user started."""
        unread = (path for path in subagent_files(self._folder) if path not in self._lines_read)
        return self._read_files(
            [p for p in unread if time and time <= self._start_of(p) <= self._session.time]
        )

    def _start_of(self, path: str) -> str:
        if path not in self._starts:
            try:
                self._starts[path] = next(map(_time_of, line_records(open_source(path, path))), "")
            except OSError:
                return ""
        return self._starts[path]

    def _read_files(self, paths: Sequence[str]) -> bool:
        is_open = any(path in others for others in self._open for path in paths)
        if not 0 < len(paths) <= _MAX_AT_ONCE or is_open or len(self._open) >= _MAX_NESTING:
            return False
        import heapq

        session = self._session
        outer = session.log, session.cwd, session.time, session.subagent, self.speaker
        self._open.append(paths)
        try:
            # Agents that work side by side change and test the same files, so their order is that of time.
            streams = [self._new_records(path, session.time) for path in paths]
            for path, record in heapq.merge(*streams, key=lambda pair: _time_of(pair[1])):
                session.log = path.replace(os.sep, "/")
                self.speaker = os.path.basename(path).removeprefix("agent-").removesuffix(".jsonl")
                feed(self._read, record, session)
        except OSError:
            return False
        finally:
            self._open.pop()
            session.log, session.cwd, session.time, session.subagent, self.speaker = outer
        return True

    def _new_records(self, path: str, now: str) -> Iterator[tuple[str, Record]]:
        source, done = open_source(path, path), self._lines_read.setdefault(path, 0)
        start = window_start(source, self._session.look_back)
        records = (record for record in line_records(source, start) if not 0 < record.line <= done)
        first = next(records, None)
        if start and (first.line != done + 1 if first else not done):
            place = first or Record(None, 1, "", 0, 0)
            self._session.gap(place, "the start of a subagent's log lies beyond the look-back window")
        for record in chain([first], records) if first else ():
            if record is not first and _is_later_brief(mapping(record.value), now):
                break
            self._lines_read[path] = record.line
            yield path, record


def _time_of(record: Record) -> str:
    return string(mapping(record.value).get("timestamp"))


def _is_later_brief(fields: Json, now: str) -> bool:
    """Whether the subagent was resumed here, after the moment that is being read."""
    is_brief = fields.get("type") == "user" and isinstance(mapping(fields.get("message")).get("content"), str)
    return is_brief and bool(now) and string(fields.get("timestamp")) > now
