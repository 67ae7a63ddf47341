"""What a JSON file holds: an agent log, a pull request, a notebook, or nothing that we lint."""

import re

from overclaim.model.document import Document, InputKind
from overclaim.model.errors import UnreadableLog, UnrecognisedInput
from overclaim.read.json_text import Record
from overclaim.read.logs import log_document
from overclaim.read.logs.formats import NOT_A_LOG, find_log, head_of
from overclaim.read.logs.records import MalformedJson, whole_values
from overclaim.read.notebook import notebook_passages
from overclaim.read.pull_request import pull_request_passages
from overclaim.read.sniffing import looks_like_log, opens_as_json
from overclaim.read.source import MB, InputBytes

_MAX_PAYLOAD_BYTES = MB  # unless named as a PR; GitHub caps a body at 65,536 characters
_NOTEBOOK_START = r'\s*\{\s*"(?:cells|nbformat(?:_minor)?|metadata)"(?s:.*)"cell_type"'
_TAKE_TEXT_OUT = "pipe in the text that it holds: `jq -r .FIELD FILE | overclaim check -`"
_NO_PULL_REQUEST = (
    "JSON without a pull request; pass a `pull_request` event or `gh pr view --json title,body`"
)
_NOT_PLAIN = (
    "an agent log that is not plain JSON; remove what stands before its records or around them, "
    "such as a banner, colour codes or a prefix on each line"
)


def read_json_document(source: InputBytes, kind: InputKind | None, *, last_turn: bool) -> Document:
    """`kind` is what the user says that it is."""
    head = head_of(source)
    if source.size < 16 and not head.strip():
        raise UnrecognisedInput("empty, where an agent log or a pull request was expected", source.name)
    try:
        return _read(source, kind, head, last_turn)
    except UnrecognisedInput as error:
        if not looks_like_log(head):
            raise
        is_wrapped = isinstance(error, MalformedJson) and not opens_as_json(head)
        raise UnreadableLog(_NOT_PLAIN if is_wrapped else error.cause, source.name, error.line) from None


def _read(source: InputBytes, kind: InputKind | None, head: str, last_turn: bool) -> Document:
    is_notebook = kind in (None, "markdown", "text") and re.match(_NOTEBOOK_START, head)
    if is_notebook and (record := _only_value(source)) and (cells := notebook_passages(record)) is not None:
        return Document(source.name, "markdown", cells)
    if kind in (None, "log") and (log := find_log(source, is_expected=kind == "log")):
        return log_document(log, last_turn=last_turn)
    if kind == "pr" or (kind is None and source.size <= _MAX_PAYLOAD_BYTES):
        record = _only_value(source)
        passages = record and pull_request_passages(
            record, is_expected=kind == "pr", is_piped=not source.path
        )
        if passages is not None:
            return Document(source.name, "pr", passages)
    if kind == "log" or (kind is None and looks_like_log(head)):
        cause = NOT_A_LOG
    elif kind == "pr":
        cause = _NO_PULL_REQUEST
    elif kind:
        cause = (
            f"JSON, not prose; for a log or a pull request drop `--input {kind}`, or else {_TAKE_TEXT_OUT}"
        )
    else:
        cause = f"JSON that is no agent log and no pull request; pass `--input pr`, or {_TAKE_TEXT_OUT}"
    raise UnrecognisedInput(cause, source.name)


def _only_value(source: InputBytes) -> Record | None:
    values = whole_values(source, open_array=False)
    first = next(values, None)
    return first if next(values, None) is None else None
