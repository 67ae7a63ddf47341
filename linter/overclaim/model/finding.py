"""What a run found."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from overclaim.model.document import InputKind, Part, Position, Unread

if TYPE_CHECKING:
    from overclaim.model.checked_message import CheckedMessage
    from overclaim.model.review import ReviewOutcome, Subject
    from overclaim.model.turn import Turn

Verdict = Literal["supported", "unsupported", "contradicted"]
Severity = Literal["error", "warning", "note"]

SEVERITY_RANK: dict[str, int] = {"note": 1, "warning": 2, "error": 3, "never": 4}
WARNING_CONFIDENCE = 70
NOTE_CONFIDENCE = 60  # of a claim that would be a warning, but is no reason to stop a commit
DRY_RUN = "this is a dry run"  # why a claim that would have been sent is unchecked


def severity_of(verdict: Verdict, confidence: int) -> Severity:
    if verdict == "contradicted":
        return "error"
    return "warning" if confidence >= WARNING_CONFIDENCE else "note"


class Receipt(NamedTuple):
    """Why a verdict holds, and where to see it. It has a `path` or a `url`."""

    message: str
    path: str | None = None
    line: int | None = None
    url: str | None = None


class Sentence(NamedTuple):
    """The source text that a rewrite replaces."""

    text: str
    offset: int
    start: Position
    end: Position


class Rewrite(NamedTuple):
    text: str
    safe_text: str = ""  # a version with no blank that asserts nothing new, to apply unasked; may be `text`
    by: Literal["template", "llm"] = "template"


class Finding(NamedTuple):
    path: str
    rule: str
    kind: str  # the rule's category
    verdict: Verdict
    severity: Severity
    confidence: int
    message: str
    evidence: str  # the matched source text; it lies inside `sentence`
    offset: int
    start: Position
    end: Position  # exclusive
    sentence: Sentence
    rewrite: Rewrite
    fingerprint: str  # from content, not position, so it survives moved text
    related: tuple[Receipt, ...] = ()
    part: Part | None = None
    neighbours: tuple[str, str] | None = None  # the text before and after `sentence`, for `--rewrite`
    found_by: Literal["llm"] | None = None  # set where `--review` made it, or raised it from a note

    @property
    def suggested_by(self) -> str | None:
        """None unless an LLM was asked."""
        return self.rewrite.by if self.neighbours or self.rewrite.by == "llm" else None

    def lies_on(self, lines: frozenset[int] | None) -> bool:
        """Whether the marked words touch one of these lines. None stands for all lines."""
        return lines is None or not lines.isdisjoint(range(self.start.line, self.end.line + 1))


class Statement(NamedTuple):
    """A statement about the outside world that waits to be looked up."""

    claim: str  # it stands by itself, with its subject and without markup
    draft: Finding  # what is reported if no source settles it, but for the rewrite
    rank: int = 0  # the higher, the sooner it gets a place under the cap
    is_markdown: bool = False
    is_raw: bool = False  # a whole sentence, from which an LLM has yet to pick the claims


class SourceQuote(NamedTuple):
    url: str
    title: str
    quote: str


class CheckedClaim(NamedTuple):
    """A statement about the outside world, and what `--verify` made of it."""

    path: str
    line: int
    claim: str
    verdict: Verdict | Literal["unchecked"]
    confidence: int = 0
    sources: tuple[SourceQuote, ...] = ()
    reason: str | None = None  # why it is unchecked


class Failure(NamedTuple):
    """An input that could not be read."""

    path: str
    message: str


class Result(NamedTuple):
    """All that came of one input."""

    path: str
    input: InputKind | None = None  # None when it could not be read
    findings: tuple[Finding, ...] = ()
    claims: tuple[CheckedClaim, ...] = ()
    errors: tuple[Failure, ...] = ()
    suppressed: int = 0  # findings hidden by an ignore comment, a baseline or a changed-lines filter
    damaged_lines: int = 0  # of a log, skipped
    notices: tuple[str, ...] = ()  # for stderr
    statements: tuple[Statement, ...] = ()  # `--verify` turns them into claims and findings
    is_claim_list: bool = False  # the input was the claims themselves
    messages: tuple["CheckedMessage", ...] = ()  # gathered only for the HTML report
    skipped: Literal["generated file", "test fixture"] | None = None
    unread: Unread | None = None  # set for a file in a folder that was passed over
    is_empty: bool = False  # it was read, and holds no text that could make a claim
    undecided: tuple[CheckedClaim, ...] = ()  # claims that only missing history keeps from being findings
    to_review: tuple["Subject", ...] = ()  # `--review` turns them into reviews and findings
    reviews: tuple["ReviewOutcome", ...] = ()
    supported_count: int = 0  # claims that an agent's log bears out
    undecided_count: int = 0  # and those that it can neither bear out nor fault
    turns: tuple["Turn", ...] = ()  # of a log

    @property
    def listed_claims(self) -> tuple[CheckedClaim, ...]:
        return (*self.undecided, *self.claims)
