"""What passes between the search for sources and the judges."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from overclaim.model.finding import SourceQuote, Verdict


class Page(NamedTuple):
    """One result of a search."""

    url: str
    title: str
    text: str
    published: str = ""  # ISO 8601, where the backend gives it


class Judgement(NamedTuple):
    verdict: Verdict
    confidence: int  # 0 to 100
    sources: tuple[SourceQuote, ...] = ()  # the one that decided comes first
    corrected: str = ""  # a contradicted claim with the source's value put in
    wrong: str = ""  # the words of the claim that the source contradicts
    right: str = ""  # what the source has in their place
    is_disputed: bool = False  # it is unsupported, and the first source speaks against it


class Judge(Protocol):
    def __call__(self, claim: str, pages: Sequence[Page]) -> Judgement: ...


class Unchecked(Exception):
    """A claim could not be checked. The message is the reason, and holds no key."""
