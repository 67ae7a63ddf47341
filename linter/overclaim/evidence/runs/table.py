"""The table of runners and their summaries, ready for use."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from overclaim.model.errors import ConfigError

_TIMEOUT = 0.25  # seconds, for a user's regex on one line


class Pattern(NamedTuple):
    """One kind of line in a runner's output."""

    has: Sequence[str]  # the regex is tried only on lines that hold one of these
    regex: str
    says: str = "counts"
    identifies: bool = False  # no other program prints this, so it shows a run under any wrapper
    origin: str = ""  # the user's file; empty when bundled

    def groups(self, line: str) -> dict[str, str] | None:
        if not self.origin:
            match = _compiled(self.regex).search(line)
        else:
            import regex

            try:
                match = regex.search(self.regex, line, timeout=_TIMEOUT)  # type: ignore[assignment]
            except TimeoutError:
                cause = f"the regex {self.regex!r} is too slow; remove its nested repetition"
                raise ConfigError(cause, self.origin) from None
        return {name: text for name, text in match.groupdict().items() if text} if match else None


class Summary(NamedTuple):
    name: str
    kind: str
    lines: Sequence[Pattern]
    repeats: bool = False  # printed for each package, so one that passed does not end the run
    nested: bool = False  # printed for each level of suite, so only the last holds the whole count


class Runner(NamedTuple):
    name: str
    commands: Sequence[str]
    kind: str = ""
    summaries: Sequence[str] = ()  # empty for every summary of its kind
    tasks: str = ""  # `first` or `all`: which operands name a task
    paths: bool = True  # its operands limit what it checks
    also: Sequence[str] = ()
    only_with: Sequence[str] = ()
    not_with: Sequence[str] = ()
    selectors: Sequence[str] = ()
    valued: Sequence[str] = ()
    quiet: bool = False
    wraps: bool | None = None

    @property
    def runs_others(self) -> bool:
        """Whether a failing exit status may be that of another step than the one whose summary shows."""
        return bool(self.tasks) or (not self.summaries if self.wraps is None else self.wraps)


class Runners:
    """Later tables take precedence over earlier ones."""

    def __init__(self, tables: Sequence[Mapping[str, Any]]) -> None:
        self.by_program: dict[str, list[tuple[list[str], Runner]]] = {}
        self.summaries: dict[str, Summary] = {}
        self.task_kinds: dict[str, str] = {}
        for table in tables:
            for name, row in table.get("summaries", {}).items():
                lines = [Pattern(**line) for line in row["lines"]]
                self.summaries[name] = Summary(name, **{**row, "lines": lines})
            for kind, words in table.get("tasks", {}).items():
                self.task_kinds.update(dict.fromkeys(words, kind))
            for name, row in reversed(table.get("runners", {}).items()):
                runner = Runner(name, **row)
                for command in reversed(runner.commands):
                    program, *verbs = command.split()
                    self.by_program.setdefault(program, []).insert(0, (verbs, runner))


@cache
def _compiled(regex: str) -> re.Pattern[str]:
    return re.compile(regex)
