import json

import pytest

from overclaim.model.errors import InputError
from overclaim.model.settings import Settings
from overclaim.read.inputs import read_document
from overclaim.read.logs import read_history, records, timeline
from tests.read.logs.samples import events_of, lines, passages_of, saved
from tests.transcripts import Transcript


def session():
    return Transcript().prompt("Fix it.").bash("pytest", "3 passed").say("Done.")


def read(folder, text):
    document = read_document(saved(folder, text), Settings())
    return [passage.text for passage in document.passages], document.damaged_lines()


@pytest.mark.parametrize(
    "line", ["not json", '{"type": "user", "mess', "17", '{"type": "user"}', "[" * 200_000]
)
@pytest.mark.parametrize("place", [0, 1, 4])
def test_a_damaged_line_is_skipped_and_counted(tmp_path, line, place):
    rows = session().text().splitlines()
    rows.insert(place, line)
    assert read(tmp_path, "\n".join(rows) + "\n") == (["Done."], 1)


def test_a_damaged_result_leaves_a_gap(tmp_path):
    rows = session().text().splitlines(keepends=True)
    rows[2] = rows[2][:-30] + "\n"
    assert [event.kind for event in events_of(tmp_path, "".join(rows))] == [
        "prompt",
        "shell",
        "gap",
        "message",
    ]


def test_a_line_that_is_still_being_written_leaves_none(tmp_path):
    text = session().call("Bash", command="ls").text()[:-9]
    assert events_of(tmp_path, text)[-1].kind == "message"


def test_an_array_that_breaks_off_is_history_as_far_as_it_goes(tmp_path):
    history = read_history(saved(tmp_path, json.dumps(session().say("Lost.").records)[:-20]))
    assert history.events[-1].output == "Done."


def test_what_follows_a_record_on_its_line_is_counted(tmp_path):
    assert read(tmp_path, session().text().replace("\n", " stray\n", 1)) == (["Done."], 1)


def test_two_records_on_one_line(tmp_path):
    assert read(tmp_path, session().text().replace("\n", "", 3)) == (["Done."], 0)


@pytest.mark.parametrize("text", ["half \ud83d emoji", "line\u2028and\x85paragraph\u2029"])
@pytest.mark.parametrize("is_ascii", [True, False])
def test_lone_surrogates_and_other_line_ends_are_kept(tmp_path, text, is_ascii):
    data = lines(Transcript().say(text).records, ensure_ascii=is_ascii).encode("utf-8", "backslashreplace")
    assert read(tmp_path, data) == ([text], 0)


def test_a_line_beyond_the_limit_is_damaged_and_the_next_keeps_its_number(tmp_path, monkeypatch):
    monkeypatch.setattr(records, "MAX_LINE_BYTES", 1000)
    log = Transcript().prompt("Go.").bash("cat big", "x" * 5000).say("Done.")
    [passage] = passages_of(tmp_path, log)
    assert (passage.locate(0).line, passage.history().events[-1].kind) == (4, "gap")


def test_deep_json_is_refused(tmp_path):
    with pytest.raises(InputError, match="nested too deeply"):
        read(tmp_path, '[{"role": "user", "content": ' + "[" * 200_000)


def test_arguments_may_nest_hundreds_deep(tmp_path):
    log = session().call("Tool", value=json.loads("[" * 500 + "]" * 500))
    assert events_of(tmp_path, log)[-1].tool == "Tool"


@pytest.mark.parametrize("extra", [0, 1, 40])
def test_the_end_of_a_log_keeps_its_line_numbers(tmp_path, extra):
    log = session().bash("ruff check", "ok")
    last_two = sum(map(len, log.text().splitlines(keepends=True)[-2:]))
    history = read_history(log.save(tmp_path / "log.jsonl"), last_two + extra)
    assert [(event.command, event.line) for event in history.events] == [("ruff check", 6)]
    assert not history.is_whole


def test_a_long_log_forgets_its_oldest_events(tmp_path, monkeypatch):
    monkeypatch.setattr(timeline, "WINDOW_BYTES", 20_000)
    log = session()
    for number in range(100):
        log.bash(f"echo {number}")
    first, last = (passage.history() for passage in passages_of(tmp_path, log.say("Last.")))
    assert (first.is_whole, first.events[-1].command) == (True, "pytest")
    assert (last.is_whole, last.events[-1].command) == (False, "echo 99")
    assert len(last.events) < 50
