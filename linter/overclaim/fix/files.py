"""Opens a linted file for editing, and saves it if nobody else changed it meanwhile."""

import os
import stat
import sys
from codecs import BOM_UTF8
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from overclaim.fix.edit.layout import Layout
from overclaim.fix.edit.revision import Revision, TextReader
from overclaim.model.document import Document
from overclaim.model.errors import InputError
from overclaim.model.finding import Finding, Result
from overclaim.model.settings import Settings
from overclaim.read.blocks import read_prose
from overclaim.read.inputs import JSON_SUFFIXES, document_from_text
from overclaim.read.source import unreadable
from overclaim.storage import write_atomically
from overclaim.text.encoding import Encoding, decode_unless_binary, encoding_of
from overclaim.text.masked_results import without_secrets

Check = Callable[[Document, Settings], Result]  # lints the text again after each edit

_CHANGED = "changed while it was being fixed, so it is left alone; run the command again"


class Opened(NamedTuple):
    path: str
    data: bytes
    encoding: Encoding | None  # None for a file that mixes UTF-8 with other bytes
    revision: Revision

    def bytes_of(self, revision: Revision) -> bytes:
        if self.encoding:
            return self.encoding.encode(revision.text)
        text = _with_stray_bytes(self.data)
        for edits in revision.history:
            text = edits.applied_to(text)
        mark = BOM_UTF8 if self.data.startswith(BOM_UTF8) else b""
        return mark + text.encode("utf-8", "surrogateescape")


def _with_stray_bytes(data: bytes) -> str:
    """Each stays one character, as in the text that was linted, so the same edits fit."""
    return data.decode("utf-8-sig", "surrogateescape")


def is_editable(result: Result) -> bool:
    """A log is a record, and a PR payload only a copy of text that lives elsewhere."""
    if result.input == "log" or result.path.lower().endswith(JSON_SUFFIXES):  # whatever `--input` says
        return False
    return all(finding.part is None for finding in result.findings)


def open_result(result: Result, settings: Settings, check: Check, data: bytes | None = None) -> Opened:
    """`data` stands for the file when the text came from standard input. Raises InputError."""
    data = _read(result.path) if data is None else data
    text, encoding = decode_unless_binary(data), encoding_of(data)
    if not encoding and len(_with_stray_bytes(data)) != len(text):
        raise InputError("is damaged UTF-16 or UTF-32, so it is left alone; save it again", result.path)
    for finding in result.findings:
        if not text.startswith(finding.sentence.text, finding.sentence.offset):
            raise InputError(_CHANGED, result.path)
    revision = Revision.of(text, without_secrets(result).findings, _reader(result, encoding, settings, check))
    return Opened(result.path, data, encoding, revision)


def save(opened: Opened, revision: Revision) -> None:
    """Raises InputError, and then the file is as it was."""
    path, data = opened.path, opened.bytes_of(revision)
    if data == opened.data:
        return
    try:
        status = os.stat(path)
        if not status.st_mode & 0o222 or not os.access(path, os.W_OK):
            raise InputError("is read-only, so it is left alone", path)
        if _read(path) != opened.data:
            raise InputError(_CHANGED, path)
        write_atomically(path, data)
    except OSError as error:
        raise InputError(f"cannot be written: {(error.strerror or str(error)).lower()}", path) from None
    if sys.platform != "win32":
        with suppress(OSError):  # root, as in a container, would otherwise take the file from its owner
            os.chown(path, status.st_uid, status.st_gid)


def _read(path: str) -> bytes:
    try:
        if not stat.S_ISREG(os.stat(path).st_mode):
            raise InputError("a pipe or device cannot be rewritten; pipe it to `-`", path)
        with open(path, "rb") as file:
            return file.read()
    except OSError as error:
        raise unreadable(error, path) from None


def _reader(result: Result, encoding: Encoding | None, settings: Settings, check: Check) -> TextReader:
    # Each edit is linted again, which must cost no search and no request to a model.
    offline = settings._replace(
        verify=settings.verify._replace(enabled=False), rewrite=False, format="text", report=()
    )

    def document(text: str) -> Document:
        # The mark is taken off again, and so spares a second one that is part of the text.
        return document_from_text("\ufeff" + text, result.input or "auto", result.path, offline)

    def lay_out(text: str) -> Layout:
        [passage] = document(text).passages
        return Layout(text, passage.syntax, read_prose(passage))

    def lint(text: str) -> Sequence[Finding]:
        return without_secrets(check(document(text), offline)).findings

    def can_hold(text: str) -> bool:
        try:
            text.encode(encoding.codec if encoding else "ascii")  # which all of a mixed file agrees on
        except UnicodeEncodeError:
            return False
        return True

    return TextReader(lay_out, lint, can_hold)
