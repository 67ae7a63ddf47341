"""Commit messages and pull request texts that the agent published, from its shell or with a tool."""

import re
from itertools import islice

from overclaim.model.document import Passage, Syntax
from overclaim.model.log import Event, FileChange, History
from overclaim.read.json_text import Record
from overclaim.read.logs.pull_request_tools import is_pull_request_tool, pull_request_text
from overclaim.read.logs.timeline import Timeline
from overclaim.read.logs.tools import Call
from overclaim.text.paths import spelling

_PUBLISHES = r"\bgit\b[^\n;&|]{0,300}?\bcommit\b|\bgh\b[^\n;&|]{0,300}?\bpr +(?:create|edit|new)\b"
# What shows that a text went out, though a later command of the line failed.
_RECEIPTS = {"commit-msg": r"(?m)^\[[^\]\n]+ [0-9a-f]{7,}\]", "pr": r"(?m)^https?://\S+/pull/\d+\s*$"}
_REFUSALS = {
    "commit-msg": r"nothing (?:added )?to commit|no changes added to commit|Aborting commit",
    "pr": r"pull request create failed|a pull request for branch .* already exists",
}
_LOOK_BACK = 300  # events, for the file that holds a text; it keeps a whole log in linear time
_OTHER_WORK = r"(?:\A|&&|;|\n)\s*+(?!(?:git|gh|cd|cat|echo|export)\b)[\w./]"


def may_publish(call: Call) -> bool:
    if call.kind != "shell":
        return is_pull_request_tool(call.tool)
    return ("commit" in call.command or "gh " in call.command) and bool(re.search(_PUBLISHES, call.command))


def published_passages(record: Record, timeline: Timeline, slot: int) -> list[Passage]:
    """The texts of the call at `slot`, which `record` holds."""
    event = timeline.get(slot)
    if event is None or event.status == "refused":
        return []
    from overclaim.read.logs.quoted_text import QuotedText

    if event.kind != "shell":
        text, history = pull_request_text(event.command), timeline.history(before=slot)
        locate = QuotedText(record, text).locate
        passage = Passage(text, "markdown", locate, "pr", lambda: history, time=event.time)
        return [passage] if text and event.status != "failed" else []
    from overclaim.read.shell.published import published_texts

    # In `pytest && git commit`, the call itself is the evidence.
    is_own_evidence = re.search(_OTHER_WORK, re.split(_PUBLISHES, event.command, maxsplit=1)[0])
    history = timeline.history(before=slot + bool(is_own_evidence))
    passages = []
    for found in published_texts(event.command, lambda path: written_text(path, history)):
        if found.text.strip() and _went_out(found.part, event):
            syntax: Syntax = "commit-msg" if found.part == "commit-msg" else "markdown"
            locate = QuotedText(record, found.text).locate
            passages.append(Passage(found.text, syntax, locate, found.part, lambda: history, time=event.time))
    return passages


def written_text(path: str, history: History) -> str | None:
    """A file's content, if the log shows it being written whole, and every edit since."""
    patches: list[FileChange] = []
    for event in islice(reversed(history.events), _LOOK_BACK):
        if event.kind == "shell" and path in event.command and ">" in event.command:
            return _heredoc_to(path, event.command) if not patches else None
        for change in reversed(event.changes if event.status in ("ok", "unknown") else ()):
            written, wanted = (spelling(each, event.cwd or change.path) for each in (change.path, path))
            if written != wanted and not written.endswith(f"/{wanted}"):
                continue
            if change.action == "patch":
                patches.append(change)
                continue
            text = change.new
            for patch in reversed(patches):
                if not patch.old or patch.old not in text:
                    return None
                text = text.replace(patch.old, patch.new, 1)
            return text if change.action == "write" else None
    return None


def _heredoc_to(path: str, command: str) -> str | None:
    redirect = rf"""(?=[^\n]*(?<!>)> *["']?{re.escape(path)}["']?\s)"""
    found = re.search(
        rf"""(?ms)^[^\n]{{0,200}}?\bcat {redirect}[^\n]*?<< *["']?(\w+)["']?[^\n]*\n(.*?)^\1$""", command
    )
    return found[2] if found else None


def _went_out(part: str, event: Event) -> bool:
    if re.search(_REFUSALS[part], event.output):
        return False
    return event.status != "failed" or bool(re.search(_RECEIPTS[part], event.output))
