"""The files in a folder that may hold claims and are not read, so that the summary can count them."""

import os
import re
from contextlib import suppress

from overclaim.model.document import Unread
from overclaim.model.errors import InputError
from overclaim.read.inputs import KINDS_BY_NAME, MARKDOWN_SUFFIXES, PACKED_SUFFIXES, TEXT_SUFFIXES
from overclaim.read.sniffing import is_mostly_json, looks_like_log
from overclaim.read.source import open_source

_DOCUMENT_SUFFIXES = (
    *MARKDOWN_SUFFIXES, *TEXT_SUFFIXES, ".rst", ".rest", ".adoc", ".asciidoc", ".org", ".tex", ".typ",
    ".textile", ".rdoc", ".pod", ".wiki", ".mediawiki", ".ipynb", ".docx", ".doc", ".odt", ".rtf", ".pdf",
)  # fmt: skip
_LOG_SUFFIXES = (".jsonl", ".ndjson", ".json", ".traj")
_MAY_BE_LOGS = (*TEXT_SUFFIXES, ".log", ".out")
_NO_DOCUMENT = r"(?:.*requirements|constraints|cmake|licen[cs]e|copying|notice|robots).*\.txt"
_HEAD_BYTES = 64 * 1024


def may_hold_claims(name: str) -> bool:
    return name.lower().endswith(_MAY_BE_LOGS) or unread_by_name(name) is not None


def unread_by_name(path: str) -> Unread | None:
    name = os.path.basename(path).lower()
    if name.endswith(PACKED_SUFFIXES) and not name.endswith(".zip"):
        name = name.rpartition(".")[0]
        if name.endswith(_LOG_SUFFIXES) or "." not in name:
            return "document" if name in KINDS_BY_NAME else "log"
    is_document = name.endswith(_DOCUMENT_SUFFIXES) or name in KINDS_BY_NAME
    return "document" if is_document and not re.fullmatch(_NO_DOCUMENT, name) else None


def unread_file(path: str) -> Unread | None:
    if path.lower().endswith(_MAY_BE_LOGS):
        with suppress(OSError, InputError):
            head = open_source(path, path).head(_HEAD_BYTES)
            if looks_like_log(head) and is_mostly_json(head):
                return "log"
    return unread_by_name(path)
