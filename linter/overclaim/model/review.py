"""What `--review` is given, and what became of it."""

from typing import Literal, NamedTuple

from overclaim.model.claim import PassageContext
from overclaim.model.rule import Rule


class Subject(NamedTuple):
    """What one request is about: a final message, a commit message, or all the passages of a document."""

    contexts: tuple[PassageContext, ...]
    rule: Rule
    lines: frozenset[int] | None = None  # of the file; only these are sent. None stands for all


class ReviewOutcome(NamedTuple):
    """`partial`: the text was too long to be sent whole."""

    state: Literal["reviewed", "partial", "left out"]
    reason: str = ""  # why it was left out
