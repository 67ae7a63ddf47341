"""The steps of an ATIF trajectory and of its subagents, embedded or in files beside it, in one order."""

import os
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import NamedTuple

from overclaim.model.errors import InputError
from overclaim.read.json_text import Json, Record, elements, mapping, string
from overclaim.read.logs.records import whole_values
from overclaim.read.logs.side_files import file_inside
from overclaim.read.logs.tools import KINDS
from overclaim.read.source import InputBytes, open_source

_MAX_NESTING = 8


class Step(NamedTuple):
    record: Record
    log: str
    subagent: str
    time: float | None  # never before that of the step before it
    lacks_subagent: bool  # it handed work over, and the log of that is nowhere


class Steps:
    def __init__(self, trajectory: Record, source: InputBytes) -> None:
        self._folder = os.path.join(os.path.dirname(source.path), os.curdir) if source.path else ""
        self._files_read = {os.path.realpath(source.path)}
        self._has_unnamed = False  # a subagent that no step refers to
        self.in_order = list(self._steps(trajectory, source.name, "", 0))
        # A subagent may work beside its parent. Without times, its steps follow the one that refers to it.
        is_timed = all(step.time is not None for step in self.in_order)
        if is_timed:
            self.in_order.sort(key=lambda step: step.time or 0)
        self.has_unplaced_work = self._has_unnamed and not is_timed

    def _steps(self, trajectory: Record, log: str, subagent: str, depth: int) -> Iterator[Step]:
        unread = _items(trajectory, "subagent_trajectories") if depth < _MAX_NESTING else []
        steps, latest = _items(trajectory, "steps"), 0.0
        has_inline = any(_is_inline(mapping(step.value)) for step in steps)
        read: list[Record] = []
        for record in steps:
            fields, children = mapping(record.value), []
            references = [
                ref for each in results_of(fields) for ref in _objects(each, "subagent_trajectory_ref")
            ]
            is_missing = not references and not has_inline and not unread and _hands_over(fields)
            for reference in references:
                if embedded := next((each for each in (*unread, *read) if _is_meant(each, reference)), None):
                    if any(each is embedded for each in unread):
                        unread = [each for each in unread if each is not embedded]
                        read.append(embedded)
                        children.append((embedded, log))
                elif beside := depth < _MAX_NESTING and self._beside(
                    string(reference.get("trajectory_path"))
                ):
                    children.append(beside)
                else:
                    is_missing = True
            if (time := _seconds(fields.get("timestamp"))) is not None:
                time = latest = max(time, latest)
            yield Step(record, log, subagent or ("sidechain" if _is_inline(fields) else ""), time, is_missing)
            for child, own_log in children:
                yield from self._steps(child, own_log, _name_of(child), depth + 1)
        for child in unread:
            self._has_unnamed = True
            yield from self._steps(child, log, _name_of(child), depth + 1)

    def _beside(self, written: str) -> tuple[Record, str] | None:
        """The path may be that of the machine that ran it."""
        names = (written, os.path.basename(written)) if "\0" not in written else ()
        path = next(filter(None, (file_inside(self._folder, name) for name in names)), "")
        if not path or os.path.realpath(path) in self._files_read:
            return None
        self._files_read.add(os.path.realpath(path))
        name = os.path.normpath(path).replace(os.sep, "/")
        try:
            record = next(whole_values(open_source(path, name), open_array=False), None)
        except (InputError, OSError):
            return None
        return (record, name) if record and _objects(mapping(record.value), "steps") else None


def results_of(step: Json) -> list[Json]:
    return _objects(mapping(step.get("observation")), "results")


def _objects(fields: Json, key: str) -> list[Json]:
    return (
        [each for each in fields[key] if isinstance(each, dict)] if isinstance(fields.get(key), list) else []
    )


def _items(record: Record, key: str) -> list[Record]:
    is_list = isinstance(record.value, dict) and isinstance(record.value.get(key), list)
    return list(elements(record, (key,))) if is_list else []


def _is_meant(trajectory: Record, reference: Json) -> bool:
    own = mapping(trajectory.value).get("trajectory_id")
    return own is not None and own == reference.get("trajectory_id")


def _name_of(trajectory: Record) -> str:
    return string(mapping(trajectory.value).get("trajectory_id")) or "subagent"


def _is_inline(step: Json) -> bool:
    """Claude Code's subagents stay among their parent's steps."""
    return mapping(step.get("extra")).get("is_sidechain") is True


def _hands_over(step: Json) -> bool:
    tools = (string(call.get("function_name")).lower() for call in _objects(step, "tool_calls"))
    return any(KINDS.get(tool) == "agent" for tool in tools)


def _seconds(timestamp: object) -> float | None:
    try:
        time = datetime.fromisoformat(string(timestamp))
        return time.replace(tzinfo=time.tzinfo or UTC).timestamp()
    except (ValueError, OverflowError):
        return None
