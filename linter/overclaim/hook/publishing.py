"""The commit messages and pull request texts in a call that has yet to run."""

import os
from collections.abc import Callable

from overclaim.hook.payload import Payload
from overclaim.model.document import Passage, Syntax
from overclaim.model.errors import InputError
from overclaim.model.log import History
from overclaim.read.logs.pull_request_tools import is_pull_request_tool, pull_request_text
from overclaim.read.positions import LineIndex
from overclaim.read.shell.published import Published, published_texts
from overclaim.read.source import MB, open_source
from overclaim.text.encoding import decode_unless_binary

_CLERICAL = frozenset(
    {"git", "gh", "cd", "cat", "echo", "printf", "tee", "export", "set", "mkdir", "ls", "pwd"}
)
_SYNTAXES: dict[str, Syntax] = {"commit-msg": "commit-msg", "pr": "markdown"}


def passages_about_to_go_out(payload: Payload, history: Callable[[], History]) -> list[Passage]:
    if payload.tool:
        text = pull_request_text(payload.command) if is_pull_request_tool(payload.tool) else ""
        return [Passage(text, "markdown", LineIndex(text).locate, "pr", history)] if text else []
    return [
        Passage(found.text, _SYNTAXES[found.part], LineIndex(found.text).locate, found.part, history)
        for found in published_texts(payload.command, lambda path: _file_text(payload.cwd, path))
        if not _follows_work(found)
    ]


def _follows_work(found: Published) -> bool:
    """In `pytest && git commit`, the evidence does not exist yet."""
    return any(command.argv[0] not in _CLERICAL for command in found.preceding)


def _file_text(folder: str, written: str) -> str | None:
    path = os.path.join(folder, os.path.expanduser(written))
    try:
        return decode_unless_binary(open_source(path, path).read(MB)) if os.path.isfile(path) else None
    except (InputError, OSError):
        return None
