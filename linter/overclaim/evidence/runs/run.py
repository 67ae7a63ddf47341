"""One check, as the log shows it."""

from typing import Literal, NamedTuple

from overclaim.read.shell.commands import Command
from overclaim.text.masking import mask_secrets, one_line

CHECKS = ("test", "build", "lint", "types", "format", "ci")
ACTIONS = ("commit", "push", "pull-request", "merge", "deploy")
KINDS = (*CHECKS, "benchmark", "audit", *ACTIONS)
Outcome = Literal["passed", "failed", "unknown"]
# `masked`: a pipe, `;` or `||` hid the status. `shared`: the result may be another command's.
# `unexplained`: a passing summary and a failing status, whose cause may lie in output that is not shown.
Why = Literal["", "masked", "running", "cut", "never-started", "zero-tests", "shared", "unexplained"]
# `implied`: by another check that passed, as types are by a Rust build. `log`: a saved log was read.
Source = Literal["command", "implied", "wrapper", "hook", "log"]

_MAX_COMMAND = 80  # characters, in a receipt
_EXPLANATIONS = {
    "masked": "showed no result, and the line hid its exit status",
    "running": "had not finished",
    "cut": "showed no result in the part of its output that the log holds",
    "never-started": "never started",
    "zero-tests": "ran no tests",
    "shared": "has no result that can be told from those of the commands beside it",
    "unexplained": "showed a passing summary and a failing exit status",
}


class Counts(NamedTuple):
    """None where the runner does not say."""

    passed: int | None = None
    failed: int | None = None
    skipped: int | None = None
    total: int | None = None
    apart: int | None = None  # went well, but are not in `passed`: subtests, expected failures, flaky tests

    @property
    def most_passed(self) -> int:
        return (self.passed or 0) + (self.apart or 0)

    def allows(self, passed: int) -> bool:
        """Whether a person could fairly say that so many passed."""
        return self.passed is not None and self.passed <= passed <= self.most_passed


class Run(NamedTuple):
    kind: str  # one of KINDS
    runner: str
    command: Command
    outcome: Outcome = "unknown"
    why: Why = ""  # the outcome is unknown
    passed: int | None = None
    failed: int | None = None  # tests, or a linter's errors
    skipped: int | None = None
    total: int | None = None
    suites: Counts = Counts()  # of files, suites or packages
    parts: tuple[Counts, ...] = ()  # each summary that went into the counts
    has_all_counts: bool = True  # False when further summaries may have been filtered or cut away
    failed_tests: tuple[str, ...] = ()
    selection: tuple[str, ...] = ()  # the paths, filters and packages that it was limited to
    source: Source = "command"
    detail: str = ""  # what decided the outcome
    apart: int | None = None  # as in `Counts`

    @property
    def counts(self) -> Counts:
        return Counts(self.passed, self.failed, self.skipped, self.total, self.apart)

    @property
    def is_partial(self) -> bool:
        return bool(self.selection)

    @property
    def position(self) -> int:
        """In the line; a `Write` with a higher one came after this run."""
        return self.command.position

    @property
    def summary(self) -> str:
        """One line for a receipt."""
        text = one_line(self.command.text, _MAX_COMMAND, self.command.line, "...")
        detail = mask_secrets(self.detail, self.command.line)
        result = _EXPLANATIONS.get(self.why, self.outcome)
        return f"`{text}` {result}: {detail}" if detail else f"`{text}` {result}"


def test_name(name: str) -> str:
    """Without its file, its class and its parameters."""
    return name.rpartition("::")[2].rpartition(" > ")[2].rpartition(" › ")[2].partition("[")[0].strip()
