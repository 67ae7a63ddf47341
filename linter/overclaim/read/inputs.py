"""From a path or a text to a Document: which kind of input it is, by name and then by content."""

import os
import re
from typing import cast

from overclaim.model.document import Document, InputKind, Passage, Syntax
from overclaim.model.errors import InputError, UnreadableLog, UnrecognisedInput
from overclaim.model.settings import Settings
from overclaim.read.positions import LineIndex
from overclaim.read.sniffing import is_mostly_json, opens_as_json
from overclaim.read.source import (
    MAX_TEXT_BYTES,
    PACKED_LOG_SUFFIXES,
    InputBytes,
    is_pipe_name,
    open_source,
    source_of_bytes,
    unpacked_if_log,
    unreadable,
)
from overclaim.text.encoding import decode_unless_binary, is_full_of_controls

MARKDOWN_SUFFIXES = (".md", ".markdown", ".mdown", ".mkd", ".mkdn", ".mdwn", ".mdc", ".mdx", ".qmd", ".rmd")
TEXT_SUFFIXES = (".txt", ".text")
JSON_SUFFIXES = (".json", ".jsonl", ".ndjson", ".traj", ".ipynb")
PACKED_SUFFIXES = (".zst", ".gz", ".xz", ".bz2", ".zip")
KINDS_BY_NAME: dict[str, InputKind] = {
    **dict.fromkeys(("commit_editmsg", "merge_msg", "squash_msg", "tag_editmsg"), "commit-msg"),
    **dict.fromkeys(("readme", "changelog", "changes", "news", "notes", "todo"), "text"),
    "pullreq_editmsg": "pr",
}
_DEFAULTS = Settings()
_NOT_PROSE = {
    "version https://git-lfs.github.com/spec/": "a Git LFS pointer, not the file; run `git lfs pull`",
    "%PDF-": "a PDF file; pipe in its text: `pdftotext FILE - | overclaim check -`",
    "{\\rtf": "an RTF file; save it as plain text",
}
_HEAD_BYTES = 4096


def read_document(path: str, settings: Settings, *, display: str | None = None) -> Document:
    """Read a file, or standard input for `-`. `display` is the name to report it under."""
    return _with_logs(_read(path, settings, display), settings)


def _read(path: str, settings: Settings, display: str | None) -> Document:
    given = settings.stdin_filename if path == "-" else None
    name = (display or given or ("<stdin>" if path == "-" else path)).replace(os.sep, "/")
    typed_name = given or ("" if is_pipe_name(path) else path)
    try:
        source = open_source(path, name)
        if document := _structured(source, typed_name, settings.input, settings):
            return document
        kind = _kind_by_name(typed_name) if settings.input == "auto" else settings.input
        return _prose(decode_unless_binary(source.read(MAX_TEXT_BYTES)), kind, name, typed_name)
    except OSError as error:
        raise unreadable(error, name) from None
    except InputError as error:
        raise type(error)(error.cause, name, error.line) from None


def document_from_text(
    text: str, input: str, path: str = "<text>", settings: Settings = _DEFAULTS
) -> Document:
    """A document of text that is already in memory. With `auto`, unknown text is Markdown."""
    if input not in ("auto", "markdown", "text", "pr", "commit-msg", "log"):
        raise InputError(f"unknown input {input!r}; use auto, markdown, text, pr, commit-msg or log", path)
    text = text.removeprefix("\ufeff")
    kind = _kind_by_name(path) if input == "auto" else cast(InputKind, input)
    if input in ("auto", "pr", "log"):
        # JSON reads the escape of a lone surrogate as that surrogate.
        source = source_of_bytes(text.encode("utf-8", "backslashreplace"), path)
        name = path if _kind_by_name(path) else ""
        if document := _structured(source, name, input, settings):
            return _with_logs(document, settings)
    return _with_logs(_prose(text, kind, path, path), settings)


def _with_logs(document: Document, settings: Settings) -> Document:
    if not settings.log:
        return document
    from overclaim.read.logs.given import given_history

    history = given_history(settings.log)
    if document.input not in ("pr", "commit-msg"):
        return document
    return document._replace(passages=[passage._replace(history=history) for passage in document.passages])


def _kind_by_name(path: str) -> InputKind | None:
    name = os.path.basename(path).lower()
    if name.endswith(MARKDOWN_SUFFIXES):
        return "markdown"
    return "text" if name.endswith(TEXT_SUFFIXES) else KINDS_BY_NAME.get(name)


def _structured(source: InputBytes, name: str, input: str, settings: Settings) -> Document | None:
    """The log, pull request or notebook that the source holds as JSON; None for prose."""
    asked = None if input == "auto" else cast(InputKind, input)
    by_name = _kind_by_name(name)
    kind, name = asked or by_name, name.lower()
    if name.endswith(PACKED_LOG_SUFFIXES) and source.path:
        source, name = unpacked_if_log(source), name.removesuffix(".zst")
    elif name.endswith(PACKED_SUFFIXES) and source.path:
        raise UnrecognisedInput(
            "a compressed file; unpack it, or pipe it in: `zcat FILE | overclaim check -`"
        )
    if by_name == "commit-msg" and kind == by_name:  # whatever it holds, git takes it as the message
        return None
    start = source.head(_HEAD_BYTES)
    for opening, cause in _NOT_PROSE.items():
        if start.startswith(opening):
            raise UnrecognisedInput(cause)
    must_be_json = kind == "log" or (kind in (None, "pr") and name.endswith(JSON_SUFFIXES))
    may_be_json = by_name != "markdown" and not is_full_of_controls(start)  # binary data is slow to decode
    is_json = must_be_json or (may_be_json and is_mostly_json(source.head(MAX_TEXT_BYTES)))
    if is_json or opens_as_json(start):
        from overclaim.read.json_inputs import read_json_document

        try:
            return read_json_document(source, asked, last_turn=settings.last_turn)
        except UnrecognisedInput as error:
            if is_json or _is_all_json(source, error):
                raise
    if kind is None and name:
        raise UnrecognisedInput(
            "not Markdown, text, a commit message, a pull request or an agent log; "
            "to lint it as prose, pass `--input markdown` or `--input text`"
        )
    return None


def _is_all_json(source: InputBytes, error: UnrecognisedInput) -> bool:
    """Prose may open with a brace, and Markdown with front matter in JSON."""
    from overclaim.read.logs.records import whole_values

    try:
        return all(True for _ in whole_values(source, open_array=False))
    except UnrecognisedInput:
        return isinstance(error, UnreadableLog) and is_mostly_json(source.head(MAX_TEXT_BYTES))


def _prose(text: str, kind: InputKind | None, name: str, typed_name: str) -> Document:
    if "commit " in text[:_HEAD_BYTES] and _kind_by_name(typed_name) not in ("markdown", "commit-msg"):
        from overclaim.read.git_log import git_log_passages, is_git_log

        if is_git_log(text):
            return Document(name, "commit-msg", list(git_log_passages(text)))
    syntax: Syntax = "mdx" if typed_name.lower().endswith(".mdx") else "markdown"
    if kind == "text" or (kind != "markdown" and _is_all_indented(text)):
        syntax = "text"
    elif kind == "commit-msg":
        # Git tells its hooks that no editor ran, and then keeps lines that start with `#`.
        syntax = "commit-msg" if os.environ.get("GIT_EDITOR") == ":" else "commit-editor"
    kind = kind or ("text" if syntax == "text" else "markdown")
    return Document(name, kind, [Passage(text, syntax, LineIndex(text).locate)])


def _is_all_indented(text: str) -> bool:
    """As in a script's here-document. Markdown would take it all for code."""
    return bool(text.strip()) and not re.search(r"(?m)^ {0,3}\S", text)
