"""The output of a shell call: its summary lines, and which stretch of it each command printed."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from overclaim.evidence.runs.table import Pattern, Summary
from overclaim.read.shell.commands import Command
from overclaim.read.shell.syntax import printed_by
from overclaim.text.masking import masked_start
from overclaim.text.patterns import lazy

_KEPT = 100_000  # characters at each end of a long output
_MAX_LINE = 400  # characters
_MAX_HITS = 1000  # lines for each literal, counted from the end
_COLOUR = lazy(r"\x1b\[[\d;?]*[A-Za-z]")
# What CI logs, monorepo tools and containers put before each line.
_PREFIX = r"(?:.*\t\S{0,1}\d{4}-\S+Z|\[[\w:@/. -]+\]|[\w@/.-]+[: ][\w:-]+:|[\w.-]+ +\||remote:) "
_STATUS = ("$?", "$LASTEXITCODE", "${PIPESTATUS[0]}", "${pipestatus[1]}")


class Hit(NamedTuple):
    offset: int
    line: str
    summary: Summary
    pattern: Pattern
    groups: dict[str, str]


class Stretch(NamedTuple):
    start: int
    end: int


class Output:
    def __init__(self, text: str, commands: Sequence[Command], *, is_cut: bool) -> None:
        self.is_cut = is_cut or len(text) > 2 * _KEPT
        if len(text) > 2 * _KEPT:  # at white space, since half a secret cannot be masked
            text = "\n".join([*text[:_KEPT].rsplit(None, 1)[:-1], *text[-_KEPT:].split(None, 1)[1:]])
        text = _COLOUR().sub("", text) if "\x1b" in text else text
        self.text = "\n" + text.replace("\r\n", "\n").replace("\r", "\n") + "\n"
        self.markers: dict[int, Stretch] = {}  # by position: the lines that an `echo` printed
        self.statuses: dict[int, int] = {}  # by position: exit statuses that the line printed
        self._hits: dict[str, list[Hit]] = {}
        at = 0
        for command in commands:
            if command.argv[0] in ("echo", "printf", "Write-Host", "Write-Output"):
                at = self._find_marker(command, commands, at)

    def stretch(self, position: int) -> Stretch:
        """From the last `echo` before the command to the first one after it."""
        start = max((each.end for at, each in self.markers.items() if at < position), default=0)
        end = min((each.start for at, each in self.markers.items() if at > position), default=len(self.text))
        return Stretch(start, end)

    def lines(self, stretch: Stretch) -> list[str]:
        return [line for line in self.text[stretch.start : stretch.end].split("\n") if line.strip()]

    def may_identify(self, summary: Summary) -> bool:
        return any(literal in self.text for each in summary.lines if each.identifies for literal in each.has)

    def hits(self, summary: Summary, stretch: Stretch) -> list[Hit]:
        if summary.name not in self._hits:
            found: dict[int, Hit] = {}
            for pattern in summary.lines:
                for literal in pattern.has:
                    if literal in self.text:
                        self._scan(summary, pattern, literal, found)
            self._hits[summary.name] = [found[offset] for offset in sorted(found)]
        hits = [hit for hit in self._hits[summary.name] if stretch.start <= hit.offset < stretch.end]
        return hits[
            max((at + 1 for at, hit in enumerate(hits) if hit.pattern.says == "restart"), default=0) :
        ]

    def _scan(self, summary: Summary, pattern: Pattern, literal: str, found: dict[int, Hit]) -> None:
        start = len(self.text)
        for _ in range(_MAX_HITS):
            if (at := self.text.rfind(literal, 0, start)) < 0:
                return
            start = self.text.rfind("\n", 0, at) + 1
            if start in found:
                continue
            line = masked_start(self.text[start : self.text.find("\n", at)], _MAX_LINE).rstrip()
            groups = pattern.groups(line)
            if groups is None and (prefix := re.match(_PREFIX, line)):
                line = line[prefix.end() :]
                groups = pattern.groups(line)
            if groups is not None:
                found[start] = Hit(start, line.strip(), summary, pattern, groups)
        self.is_cut = self.is_cut or pattern.says == "test"  # the earlier tests go uncounted

    def _find_marker(self, command: Command, commands: Sequence[Command], at: int) -> int:
        if command.filters or command.output_to or command.is_looped:
            return at
        text = (printed_by(command.argv, None) or "").strip().rpartition("\n")[2]
        variable = next((each for each in _STATUS if each in text), None)
        if variable is None:
            found = self.text.find(f"\n{text}\n", max(at - 1, 0)) if text else -1
            if found < 0:
                return at
            self.markers[command.position] = Stretch(found + 1, found + len(text) + 2)
            return found + len(text) + 2
        before, _, after = text.partition(variable)
        pattern = rf"^{re.escape(before)}(-?\d{{1,10}}){re.escape(after.partition('$')[0])}"
        matches = [*re.compile(pattern + ("" if "$" in after else "$"), re.MULTILINE).finditer(self.text, at)]
        if not matches:
            return at
        match = matches[-1 if command is commands[-1] else 0]  # a test may print a bare number too
        owner = command.position - 1
        while variable != "$?" and owner > 0 and commands[owner].is_filter:
            owner -= 1
        self.statuses[owner] = int(match[1])
        self.markers[command.position] = Stretch(match.start(), match.end() + 1)
        return match.end() + 1
