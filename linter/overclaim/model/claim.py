"""A claim that a rule found, and what the evidence says of it."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple, TypeVar, cast

from overclaim.model.document import InputKind, Passage, Span
from overclaim.model.finding import Receipt, Verdict
from overclaim.model.prose import Block, Prose
from overclaim.model.rule import Rule, Wording
from overclaim.model.settings import Settings

T = TypeVar("T")


class DetectedClaim(NamedTuple):
    """Spans count in `block.text`."""

    rule: Rule
    wording: Wording
    block: Block
    block_index: int
    sentence_span: Span
    span: Span
    groups: Mapping[str, Span]  # the regex's named groups that took part
    confidence: int  # 0 to 100, from the wording and its surroundings alone
    is_minor: bool = False  # its `note-if` holds, so the text alone cannot make it a warning
    facts: Mapping[str, str] = {}  # groups whose words stand in another block, such as a row's label

    @property
    def text(self) -> str:
        return self.block.text[self.span.start : self.span.end]

    @property
    def sentence(self) -> str:
        return self.block.text[self.sentence_span.start : self.sentence_span.end]

    def group(self, name: str) -> str:
        start, end = self.groups.get(name, (0, 0))
        return self.block.text[start:end] or self.facts.get(name, "")


class Lookup(NamedTuple):
    """What a source of evidence makes of a claim. `supported` and `unknown` are both silent."""

    verdict: Verdict | Literal["unknown"]
    confidence: int | None = None  # None keeps the claim's own
    message: str = ""  # empty keeps the rule's own
    receipts: tuple[Receipt, ...] = ()
    fix: str = ""  # a template's name, such as `fixes/tests-failed`; empty keeps the rule's own
    values: Mapping[str, str] = {}  # further variables for the template
    gap: str = ""  # with `unknown`: the missing history without which the claim would be reported


class PassageContext(NamedTuple):
    """Everything around the claims of one passage."""

    path: str
    input: InputKind
    passage: Passage
    prose: Prose
    settings: Settings
    memo: dict[object, Any]  # lives as long as the document

    def once(self, key: object, compute: Callable[[], T]) -> T:
        """The value of `compute`, worked out on first need and kept for the document."""
        if key not in self.memo:
            self.memo[key] = compute()
        return cast(T, self.memo[key])
