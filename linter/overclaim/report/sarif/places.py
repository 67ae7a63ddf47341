"""Where a finding is, in SARIF's terms: a URI from the repository's root, and UTF-16 columns."""

import os
import re
from bisect import bisect_left
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from overclaim.fix.blanks import is_complete
from overclaim.model.document import Position
from overclaim.model.finding import Finding, Result
from overclaim.services.git import repository_root
from overclaim.text.encoding import decode_stream


class Placed(NamedTuple):
    """Its columns are in UTF-16 code units."""

    finding: Finding
    uri: str
    evidence: tuple[Position, Position]
    sentence: tuple[Position, Position]
    replacement: str  # what a tool may put in place of the sentence; empty for nothing


class _Line(NamedTuple):
    text: str = ""
    astral: tuple[int, ...] = ()  # indexes of the characters that take two code units


class UriBase:
    def __init__(self, root: str) -> None:
        real = os.path.realpath(root)
        self._root = Path(repository_root(real) or real)
        self._uris: dict[str, str | None] = {}

    def uri(self, path: str) -> str | None:
        """None for what is no file. Outside the tree it is a `file:` URI, which GitHub lets pass."""
        if path not in self._uris:
            self._uris[path] = self._uri_of(Path(path).resolve()) if os.path.isfile(path) else None
        return self._uris[path]

    def place(self, result: Result) -> Iterator[Placed]:
        """The findings that lie in a file. A PR payload only carries text that lives elsewhere."""
        findings = [each for each in result.findings if each.part not in ("title", "body")]
        if not findings or not (uri := self.uri(result.path)):
            return
        numbers = {position.line for finding in findings for position in _positions(finding)}
        lines = _read_lines(result.path, numbers, is_log=result.input == "log")
        for finding in findings:
            start, end, first, last = (_in_utf16(each, lines[each.line]) for each in _positions(finding))
            yield Placed(finding, uri, (start, end), (first, last), _replacement(finding, lines))

    def _uri_of(self, file: Path) -> str | None:
        if ".git" in file.parts:  # COMMIT_EDITMSG
            return None
        if not file.is_relative_to(self._root):
            return file.as_uri()
        return quote(os.fsencode(file.relative_to(self._root).as_posix()))


def _positions(finding: Finding) -> tuple[Position, ...]:
    return finding.start, finding.end, finding.sentence.start, finding.sentence.end


def _in_utf16(position: Position, line: _Line) -> Position:
    return Position(position.line, position.column + bisect_left(line.astral, position.column - 1))


def _replacement(finding: Finding, lines: dict[int, _Line]) -> str:
    if finding.part is not None or not _is_in_file(finding, lines):
        return ""
    may_be_table = "|" in lines[finding.sentence.start.line].text
    for text in (finding.rewrite.safe_text, finding.rewrite.text):
        splits_cell = may_be_table and text.count("|") > finding.sentence.text.count("|")
        if is_complete(text, finding) and not splits_cell:
            return text
    return ""


def _is_in_file(finding: Finding, lines: dict[int, _Line]) -> bool:
    """With `--stdin-filename`, the file may not be what was linted."""
    start, end = finding.sentence.start, finding.sentence.end
    pieces = re.split(r"\r\n?|\n", finding.sentence.text)
    has_start = lines[start.line].text.startswith(pieces[0], start.column - 1)
    return has_start and lines[end.line].text.endswith(pieces[-1], 0, end.column - 1)


def _read_lines(path: str, numbers: set[int], *, is_log: bool) -> dict[int, _Line]:
    """Streams the file, since a log can be huge. A line that cannot be read again counts as empty."""
    lines = dict.fromkeys(numbers, _Line())
    newline = "\n" if is_log else None
    try:
        with open(path, "rb") as data, decode_stream(data, newline) as file:
            for number, text in zip(range(1, max(numbers) + 1), file, strict=False):
                if number in numbers:
                    astral = tuple(match.start() for match in re.finditer("[\U00010000-\U0010ffff]", text))
                    lines[number] = _Line("" if is_log else text, astral)
    except (OSError, UnicodeError):
        pass
    return lines
