"""Asks each source of evidence about a claim and settles their answers.

A source is a module with `look_up(claim, context) -> Lookup | None`. It goes by the rule's
`backed_by`, and answers None for a kind of claim that is not among its `KINDS`.
"""

from collections.abc import Callable, Collection
from functools import cache
from importlib import import_module
from typing import get_args

from overclaim.evidence.repo import forget
from overclaim.evidence.repo.root import tree_of
from overclaim.model.claim import DetectedClaim, Lookup, PassageContext
from overclaim.model.document import InputKind
from overclaim.model.settings import Settings

EvidenceSource = Callable[[DetectedClaim, PassageContext], Lookup | None]

_ABOUT_A_CHANGE = ("pr", "commit-msg")
# Records of what happened, with the test of whether each is at hand.
_RECORDS: dict[str, Callable[[PassageContext], object]] = {
    "log": lambda context: (
        context.passage.history or (context.settings.log and context.input in _ABOUT_A_CHANGE)
    ),
    "junit": lambda context: context.settings.junit and context.input in _ABOUT_A_CHANGE,
    "diff": lambda context: context.settings.base and context.input in _ABOUT_A_CHANGE,
    "repo": lambda context: context.once("tree", lambda: tree_of(context)),
}
INPUTS_OF = {  # the kinds of input that each can be at hand for
    "log": ("log", *_ABOUT_A_CHANGE),
    "junit": _ABOUT_A_CHANGE,
    "diff": _ABOUT_A_CHANGE,
    "repo": get_args(InputKind),
}
_PRECEDENCE = ("contradicted", "supported", "unknown", "unsupported")


def prepare_sources(settings: Settings) -> None:
    """At the start of a run: forgets earlier runs, and refuses evidence that cannot be read."""
    forget()
    for name, is_given in (("junit", settings.junit), ("diff", settings.base)):
        if is_given:
            import_module(f"overclaim.evidence.{name}").check(settings)


def sources_at_hand(context: PassageContext) -> frozenset[str]:
    return frozenset([name for name, is_at_hand in _RECORDS.items() if is_at_hand(context)])


def look_up(claim: DetectedClaim, context: PassageContext, sources: frozenset[str]) -> Lookup | None:
    """Records outrank the text, which anyone can write. None when nothing bears on the claim."""
    if not claim.rule.backed_by:
        return None
    answers = [answer for name in sorted(sources) if (answer := _source(name)(claim, context))]
    if answers:
        return min(answers, key=lambda answer: _PRECEDENCE.index(answer.verdict))
    if claim.rule.needs or claim.confidence < context.settings.min_confidence:
        return None
    return _source("text")(claim, context)


def kinds_decided_by(source: str) -> Collection[str]:
    """Values of `backed-by`."""
    kinds: Collection[str] = import_module(f"overclaim.evidence.{source}").KINDS
    return kinds


@cache
def _source(name: str) -> EvidenceSource:
    source: EvidenceSource = import_module(f"overclaim.evidence.{name}").look_up
    return source
