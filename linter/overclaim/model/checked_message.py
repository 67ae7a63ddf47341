"""What the HTML report shows of a passage, beside its findings."""

from typing import Literal, NamedTuple

from overclaim.model.document import Part, Span
from overclaim.model.finding import Receipt

StepKind = Literal["prompt", "edit", "run", "call", "gap", "skipped"]


class SupportedClaim(NamedTuple):
    """A claim that is no finding: the evidence supports it, or an agent's log cannot decide it."""

    rule: str
    kind: str  # the rule's category
    span: Span
    line: int
    receipts: tuple[Receipt, ...]
    verdict: Literal["supported", "undecided"] = "supported"


class Step(NamedTuple):
    """A row of a timeline. Its texts are short, and their secrets are masked."""

    kind: StepKind
    text: str  # the prompt, the files or the command
    outcome: Literal["", "passed", "failed", "unknown"] = ""
    detail: str = ""
    log: str = ""
    line: int = 0
    time: str = ""  # ISO 8601
    is_subagent: bool = False


class CheckedMessage(NamedTuple):
    text: str  # the passage, with `masking.COVER` over its secrets
    part: Part | None
    line: int  # where it starts in its file
    time: str = ""  # ISO 8601
    fingerprints: tuple[str, ...] = ()  # of its findings, some of which may be hidden later
    supported: tuple[SupportedClaim, ...] = ()
    steps: tuple[Step, ...] = ()  # what led up to it, oldest first
    turn: int = 0  # its number in a log
