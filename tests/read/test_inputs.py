import io
import json
import os
import sys

import pytest

from overclaim.model.errors import InputError, UnrecognisedInput
from overclaim.model.settings import Settings
from overclaim.read import inputs, source
from overclaim.read.inputs import document_from_text, read_document
from tests.transcripts import Transcript

LOG = Transcript().say("Done.").text()
PR = {"title": "Round totals", "body": 'A "quote".\r\n\r\nAll tests pass.'}


def read(folder, name, content, **settings):
    (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return read_document(str(folder / name), Settings(**settings))


def piped(monkeypatch, text, **settings):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    return read_document("-", Settings(**settings))


@pytest.mark.parametrize(
    ("name", "content", "kind", "syntax"),
    [
        ("A.MD", "Hi", "markdown", "markdown"),
        ("a.mdx", "Hi", "markdown", "mdx"),
        ("a.txt", "Hi", "text", "text"),
        ("COMMIT_EDITMSG", "Hi", "commit-msg", "commit-editor"),
        ("session.out", LOG, "log", "markdown"),
        ("event.json", json.dumps(PR), "pr", "text"),
    ],
)
def test_the_kind_goes_by_name_and_then_by_content(tmp_path, name, content, kind, syntax):
    document = read(tmp_path, name, content)
    assert (document.input, next(iter(document.passages)).syntax) == (kind, syntax)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        (LOG, "log"),
        (json.dumps(PR), "pr"),
        ("Hi", "markdown"),
        ('{"a" is a set}', "markdown"),
        ("", "markdown"),
    ],
)
def test_standard_input_goes_by_content(monkeypatch, text, kind):
    document = piped(monkeypatch, text)
    assert (document.path, document.input) == ("<stdin>", kind)


def test_standard_input_takes_the_name_it_is_given(monkeypatch):
    document = piped(monkeypatch, "Hi", stdin_filename="notes.txt")
    assert (document.path, document.input) == ("notes.txt", "text")


def test_a_piped_log_may_be_larger_than_prose(monkeypatch):
    monkeypatch.setattr(source, "MAX_TEXT_BYTES", 100)
    assert [passage.text for passage in piped(monkeypatch, LOG).passages] == ["Done."]
    with pytest.raises(InputError, match="too large"):
        piped(monkeypatch, "word " * 30)


def test_a_file_beyond_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(inputs, "MAX_TEXT_BYTES", source.MB)
    with pytest.raises(InputError, match=r"a\.md: too large: .* 1 MB"):
        read(tmp_path, "a.md", "x" * (source.MB + 1))


@pytest.mark.parametrize("payload", [PR, {"action": "opened", "pull_request": {"user": {"body": "x"}, **PR}}])
@pytest.mark.parametrize("indent", [None, 2])
def test_a_pull_requests_words_have_their_place_in_the_payload(payload, indent):
    text = json.dumps(payload, indent=indent)
    title, body = document_from_text(text, "auto").passages
    line, column = body.locate(body.text.index("All"))
    assert [(title.part, title.text), (body.part, body.text)] == list(PR.items())
    assert text.split("\n")[line - 1][column - 1 :].startswith("All tests pass.")


def test_a_pull_request_without_a_body():
    [title] = document_from_text('{"pull_request": {"title": "Fix", "body": null}}', "auto").passages
    assert title.text == "Fix"


def test_a_pull_request_as_markdown():
    document = document_from_text("## Summary", "pr")
    assert (document.input, document.passages[0].syntax) == ("pr", "markdown")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.jsonl", "\n", "empty, where an agent log"),
        ("a.py", "pass", "--input markdown"),
        ("a.json", '{"title": "Schema", "type": "object"}', "no agent log and no pull request"),
        ("a.json", '{\n"title": "Fix",\n"body": }', r"a\.json:3: not valid JSON"),
    ],
)
def test_a_file_of_no_known_kind_says_what_to_do(tmp_path, name, content, cause):
    with pytest.raises(UnrecognisedInput, match=cause):
        read(tmp_path, name, content)


def test_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(InputError, match=r"none\.md: no such file"):
        read_document(str(tmp_path / "none.md"), Settings())
    with pytest.raises(InputError, match="a folder"):
        read_document(str(tmp_path), Settings())


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_named_pipe_is_refused_rather_than_waited_for(tmp_path):
    os.mkfifo(tmp_path / "a.md")
    with pytest.raises(InputError, match="a pipe, socket or device"):
        read_document(str(tmp_path / "a.md"), Settings())


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_lines_and_columns_count_code_points(line_end):
    [passage] = document_from_text(f"\ufeffOne.{line_end}🧾\tTwo.", "markdown").passages
    assert passage.locate(passage.text.index("Two")) == (2, 3)
