import os
import re

import pytest

from overclaim.model.settings import Settings
from overclaim.read.inputs import read_document
from tests.read.logs.samples import PATCH, cursor_record, events_of, passages_of, saved


def asks(text):
    stamp = "<timestamp>Monday, Jan 5, 2026, 3:30 PM (UTC+5:30)</timestamp>"
    return {
        "role": "user",
        "message": {"content": [{"type": "text", "text": f"{stamp}\n<user_query>\n{text}\n</user_query>"}]},
    }


def does(*blocks):
    content = [
        {"type": "text", "text": each}
        if isinstance(each, str)
        else {"type": "tool_use", "name": each[0], "input": each[1]}
        for each in blocks
    ]
    return {"role": "assistant", "message": {"content": content}}


def test_a_transcript(tmp_path):
    log = [
        asks("Fix it."),
        does("Patching.\n\n[REDACTED]", ("ApplyPatch", PATCH), ("Shell", {"command": "pytest"})),
        does("[REDACTED]"),
        does("Fixed."),
        {"type": "turn_ended", "status": "success"},
    ]
    first, last = passages_of(tmp_path, log)
    prompt, _, edit, run = last.history().events
    assert (first.text, first.is_interim, last.text, last.is_interim) == ("Patching.", True, "Fixed.", False)
    assert (prompt.output, last.time) == ("Fix it.", "2026-01-05T15:30:00+05:30")
    assert (edit.paths, run.command, run.is_pending) == (("cart.py",), "pytest", True)


@pytest.mark.skipif(os.name == "nt", reason="the name is made as on POSIX")
def test_the_project_is_found_from_the_name_of_its_folder(tmp_path):
    for name in ("my/app", "my-app.v2"):
        (tmp_path / name).mkdir(parents=True)
    folder = (
        tmp_path / re.sub(r"[^A-Za-z0-9]+", "-", str(tmp_path / "my-app.v2")).strip("-") / "agent-transcripts"
    )
    folder.mkdir(parents=True)
    document = read_document(saved(folder, [does("Hello.")]), Settings())
    assert [document.project() for _ in document.passages] == [str(tmp_path / "my-app.v2")]


def test_lines_that_two_hooks_recorded_count_once(tmp_path):
    record = [line | {"id": "1"} for line in cursor_record()]
    twice = [line | {"time": time} for line in record for time in ("1", "2")]
    assert [event.kind for event in events_of(tmp_path, twice)] == ["prompt", "shell", "edit", "message"]


def test_an_edit_counts_once_and_in_detail(tmp_path):
    call = {"cursor_event": "call", "tool": "Write", "input": {"file_path": "cart.py", "content": "all"}}
    assert [event.changes[0].old for event in events_of(tmp_path, [cursor_record()[2], call])] == ["old"]
    assert [event.changes[0].new for event in events_of(tmp_path, [call])] == ["all"]
