"""The files that belong to a Claude Code session.

A log's words choose them, and the log may have come with a clone. So they are looked for only in the
session's own folder, and no link is followed out of it.
"""

import os
import re
from collections.abc import Iterator

from overclaim.read.logs.places import client_folder
from overclaim.read.logs.side_files import file_inside


def projects_folder() -> str:
    return client_folder("CLAUDE_CONFIG_DIR", "~/.claude", "projects")


def session_folder(log: str) -> str:
    """`<session>/`, for `<session>.jsonl` and for `<session>/subagents/agent-<id>.jsonl`."""
    inside = re.match(r"(.+)[/\\]subagents[/\\].*agent-[^/\\]*\Z", log) if "subagents" in log else None
    return inside[1] if inside else os.path.splitext(log)[0]


def subagent_files(folder: str, *under: str) -> Iterator[str]:
    top = os.path.join(folder, "subagents")
    if not folder or os.path.islink(folder) or os.path.islink(top):
        return
    for parent, _, names in os.walk(os.path.join(top, *under)):
        logs = (name for name in sorted(names) if name.startswith("agent-") and name.endswith(".jsonl"))
        yield from filter(None, (file_inside(folder, os.path.relpath(parent, folder), name) for name in logs))


def saved_output(written: str, folder: str, session_id: str) -> str:
    """The file that holds a large output: beside the log, or for a saved stream, where the client put it."""
    parts = re.split(r"[/\\]", written)
    if beside := file_inside(folder, "tool-results", parts[-1]):
        return beside
    if parts[-3:-1] != [session_id, "tool-results"] or len(parts) < 4:
        return ""
    if not all(re.fullmatch(r"[\w-]+", name) for name in parts[-4:-2]):
        return ""
    return file_inside(os.path.join(projects_folder(), *parts[-4:-2]), "tool-results", parts[-1])
