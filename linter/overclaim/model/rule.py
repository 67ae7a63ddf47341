"""A rule, as compiled from its file."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

CATEGORIES = (
    "speculation_language",
    "causality_language",
    "pseudo_quantification",
    "completeness_claim",
    "unverified_result",
    "unsupported_absence",
    "evaluative_claim",
    "internal_contradiction",
    "fabricated_source",
    "broken_reference",
    "factual_claim",
)


class Wording(NamedTuple):
    """One wording of a rule's claim, with the rewrite that suits it. Word lists are expanded."""

    regex: str
    weight: float
    fix: str  # template source, or the name of a bundled template, ending in `.j2`
    unless: str  # a regex; a sentence that it matches is no claim. Empty for none
    near: str  # a regex that the sentence, or a heading or table label over it, must match
    signals: Mapping[str, float]  # name to the factor by which it multiplies the odds of a fault
    scope: str  # prose, code (prose with its code spans readable), cell (of a table) or link (a destination)
    line: int  # in the rule's file
    fix_line: int
    is_bundled: bool = True  # or a copy. Its regexes are known to be fast, and run on `re` with no time limit
    note_if: Sequence[Sequence[str]] = ()  # conditions, each of signals that all hold; `not NAME` is one too
    hears: str = ""  # in place of a regex, the thing whose outcome is claimed


class Example(NamedTuple):
    text: str
    is_flagged: bool
    line: int
    fix: str | None = None  # the exact rewrite
    input: str = ""  # empty for the first kind that the rule applies to


class Rule(NamedTuple):
    id: str
    category: str
    message: str
    explanation: str
    wordings: tuple[Wording, ...] = ()
    backed_by: str = ""  # the kind of evidence that decides the claim
    backed_by_line: int = 1
    found_by: str = (
        ""  # in place of wordings, what makes its findings: ignore-comments, log, verify or review
    )
    method: str = ""  # how to check such a claim, as an order: "run the tests"
    inputs: tuple[str, ...] = ()  # empty for all
    needs: tuple[str, ...] = ()  # it runs only with one of these sources: log, junit, diff, repo
    examples: tuple[Example, ...] = ()
    is_default: bool = True
    version: int = 2  # of the file's format; "Version 1" in docs/writing-a-rule.md lists what differs
    is_bundled: bool = True
    path: str = ""
    heard: tuple[Wording, ...] = ()  # one for each value of `hears`
    requires_command: str = ""  # a regex

    @property
    def all_wordings(self) -> tuple[Wording, ...]:
        return self.wordings + self.heard


class Signal(NamedTuple):
    """Something around a match that makes a fault more likely or less."""

    name: str
    regexes: Mapping[str, str]  # by where each looks; any one may match
    factor: float
    is_mood: bool  # the words are no claim at all, so it holds for rules of version 1 too


class Triggers(NamedTuple):
    """The words without which a regex cannot match.

    Each regex has up to LANES conditions, each met by any one of some literals. Condition `lane`
    of regex `number` is bit `number * LANES + lane`.
    """

    regexes: Sequence[str]
    bits: Mapping[str, Sequence[int]]  # by literal; a space at its edge stands for a word's edge
    always: int  # the conditions that no regex uses


class Catalogue(NamedTuple):
    rules: Mapping[str, Rule]  # all that are known, by id
    active: tuple[Rule, ...]  # those that the settings select
    signals: tuple[Signal, ...]
    cues: Mapping[str, str]  # named regexes that tell a report from a manual
    triggers: Triggers  # of the rules' regexes
    signal_triggers: Triggers  # apart, as they hold everyday words and are needed only after a match


LANES = 4
# Named groups that had other names in the first release. A regex or a template may use either.
RENAMED_GROUPS = {"deed": "names_edit", "mended": "fixed_fault"}
# The groups that a claim may have when it is heard by its parts.
HEARD_GROUPS = (
    *("count", "total", "which", "levels", "only_count", "bare", "command", "ci"),
    *("hash", "number", "path"),
)
IN_SENTENCE = ("sentence", "before", "clause", "match", "after")  # some places where a signal can look
# By `backed-by`, what the evidence tells the rule's own template.
EVIDENCE_VARIABLES = {
    "arithmetic": ("right",),
    "total": ("right",),
    "no-failures": ("tally",),
    "docs-only": ("files",),
    "link": ("relinked",),
    **dict.fromkeys(("path", "symbol", "script", "target"), ("near",)),
}
# What every fix template is given, beside its regex's named groups.
VARIABLES = (
    *("evidence", "kind", "offset", "original", "rule", "method", "blanks"),
    *("before", "after", "label", "statement", "subject", "rest", "is_clause", "place"),
    *("intact", "end_mark", "ends_phrase", "is_last_clause", "role"),
)
