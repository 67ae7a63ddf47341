import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import overclaim
from overclaim.model.errors import InputError, UnrecognisedInput
from overclaim.model.settings import Settings
from overclaim.read.inputs import document_from_text, read_document
from overclaim.read.logs.formats import reader_for
from tests.read.logs import samples
from tests.read.logs.samples import FORMATS, OUTPUT, REPORT, events_of, lines, passages_of, saved

LAYOUTS = {
    "lines": lines,
    "lines, not escaped": lambda records: lines(records, ensure_ascii=False, separators=(",", ":")),
    "CRLF": lambda records: lines(records).replace("\n", "\r\n"),
    "CR": lambda records: lines(records).replace("\n", "\r"),
    "commas": lambda records: lines(records).replace("\n", ",\n"),
    "no last line end": lambda records: lines(records).rstrip(),
    "blank lines": lambda records: "\n" + lines(records).replace("\n", "\n \n"),
    "array": json.dumps,
    "indented array": lambda records: json.dumps(records, indent=2),
    "indented values, as from jq": lambda records: lines(records, indent=2),
}


def source_at(text, position):
    return text.split("\n")[position.line - 1][position.column - 1 :]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("records", FORMATS)
def test_every_format_gives_the_same_story(tmp_path, records, layout):
    text = LAYOUTS[layout](records())
    [passage] = passages_of(tmp_path, text)
    prompt, run, edit = passage.history().events

    assert (passage.text, passage.part, passage.is_interim) == (REPORT, "message", False)
    assert prompt.kind == "prompt"
    assert (run.kind, run.command, run.output) == ("shell", "pytest", OUTPUT)
    assert (run.status, run.exit_code) == ("failed", 1)
    assert (edit.kind, edit.paths) == ("edit", ("cart.py",))
    assert source_at(text, passage.locate(REPORT.index("All"))).startswith("All tests pass.")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("layout", ["lines, not escaped", "indented array"])
def test_the_encoding_changes_neither_text_nor_position(tmp_path, encoding, layout):
    text = LAYOUTS[layout](samples.claude_code())
    [plain], [other] = passages_of(tmp_path, text), passages_of(tmp_path, text.encode(encoding))
    assert (other.text, other.locate(30)) == (plain.text, plain.locate(30))


def test_a_log_in_cp1252(tmp_path):
    text = lines([{"role": "assistant", "content": "It’s the café."}], ensure_ascii=False)
    assert passages_of(tmp_path, text.encode("cp1252"))[0].text == "It’s the café."


@pytest.mark.parametrize("key", ["messages", "history", "input"])
def test_messages_inside_a_request(tmp_path, key):
    [passage] = passages_of(tmp_path, json.dumps({"model": "m", key: samples.openai()}))
    assert passage.text == REPORT


def test_a_whole_gemini_chat(tmp_path):
    header, *messages = samples.gemini()
    [passage] = passages_of(tmp_path, json.dumps(header | {"messages": messages}, indent=1))
    assert [event.kind for event in passage.history().events] == ["prompt", "shell", "edit"]


@pytest.mark.parametrize("text", ["# Notes\n", '{"level": "info"}\n{"level": "warn"}\n', "[1, 2]"])
def test_what_is_no_log_is_refused_as_one(tmp_path, text):
    with pytest.raises(UnrecognisedInput, match="not an agent log of a known format"):
        passages_of(tmp_path, text, input="log")


def test_a_compressed_log_says_how_to_read_it(tmp_path):
    with pytest.raises(UnrecognisedInput, match="zcat"):
        read_document(saved(tmp_path, b"\x1f\x8b", "rollout.jsonl.gz"), Settings())


@pytest.mark.parametrize("records", FORMATS)
def test_one_format_loads_no_other_agents_reader(tmp_path, records):
    """The hook pays for each."""
    script = (
        "import sys; from overclaim.read.logs import formats, read_history; read_history(sys.argv[1]); "
        "print(*(name for name, (reader, _) in formats.FORMATS.items() "
        "if f'overclaim.read.logs.{reader.partition(chr(46))[0]}' in sys.modules), sep='\\n')"
    )
    done = subprocess.run([sys.executable, "-c", script, saved(tmp_path, records())], capture_output=True)
    assert len({reader_for(name).agent for name in done.stdout.decode().splitlines()} - {""}) <= 1
    assert done.stdout.strip()


def test_a_result_without_an_error_flag_is_not_a_pass(tmp_path):
    records = samples.openai()
    records[3]["content"] = "some output"
    assert events_of(tmp_path, records)[1].status == "unknown"


@pytest.mark.parametrize(("written", "code"), [(1.0, 1), ("1", 1), ("0", 0), (False, None), ("none", None)])
def test_an_exit_code_that_a_converter_respelt(tmp_path, written, code):
    records = samples.codex_exec()
    records[3]["item"]["exit_code"] = written
    assert events_of(tmp_path, records)[1].exit_code == code


def test_gemini_replays_replacements_and_rewinds(tmp_path):
    later = [
        {"id": "3", "type": "gemini", "content": "Replaced."},
        {"id": "4", "type": "user", "content": "Go on."},
        {"id": "5", "type": "gemini", "content": "Abandoned."},
        {"$rewindTo": "4"},
    ]
    assert [passage.text for passage in passages_of(tmp_path, samples.gemini() + later)] == ["Replaced."]


@given(st.text(st.characters(), min_size=1).filter(str.strip), st.booleans())
@settings(derandomize=True, max_examples=60, deadline=None)
def test_a_position_is_where_the_rest_of_the_text_is_written(message, is_ascii):
    text = json.dumps({"role": "assistant", "content": message}, ensure_ascii=is_ascii)
    [passage] = document_from_text(text, "log").passages
    for offset in range(len(passage.text) + 1):
        assert json.loads('"' + source_at(text, passage.locate(offset))[:-1]) == passage.text[offset:]


def _places(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from _places(value[key])


@pytest.mark.parametrize("records", FORMATS)
def test_no_field_of_an_unexpected_type_breaks_a_reader(records):
    log, read = records(), 0
    for parent, key in list(_places(log)):
        kept = parent[key]
        for parent[key] in (None, 7, "x", [], [[]], {"type": {}}):
            try:
                for passage in document_from_text(lines(log), "log").passages:
                    read += passage.locate(len(passage.text)).line > 0
            except InputError:
                pass
        parent[key] = kept
    assert read > 100


@pytest.mark.parametrize(("steps", "rules"), [(20, []), (1, ["tests-pass"])])
def test_a_result_alone_says_nothing_of_the_work_unless_it_took_one_step(steps, rules):
    result = {"type": "result", "session_id": "s", "num_turns": steps, "result": "All 41 tests pass."}
    report = overclaim.check_text(lines([result]), input="log")
    assert [finding.rule for finding in report.findings] == rules
    assert len(report.claims) == (not rules)
