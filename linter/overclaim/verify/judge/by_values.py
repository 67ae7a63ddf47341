"""The `values` judge: it compares the dates, versions and amounts of a claim with a source's."""

from collections.abc import Sequence

from overclaim.model.settings import Settings
from overclaim.services.http.client import Client
from overclaim.verify.judge.calibration import with_confidence
from overclaim.verify.judge.clauses import Clause
from overclaim.verify.judge.compare import match
from overclaim.verify.judge.facts import Fact
from overclaim.verify.judge.match import Match
from overclaim.verify.judge.overlap import wanted_terms
from overclaim.verify.judge.rulings import rule
from overclaim.verify.records import Judge


def load(settings: Settings, client: Client | None = None) -> Judge:
    return lambda claim, pages: with_confidence("values", rule(claim, pages, weigh))


def weigh(claim: str, clause: Clause, facts: Sequence[Fact]) -> list[Match]:
    return [found for fact in facts if (found := match(clause, fact)) and is_close(clause, found)]


def is_close(clause: Clause, found: Match) -> bool:
    """Every term must be there, but one in three may be missing where an exact value agrees."""
    may_miss = found.verdict == "supported" and found.ground != "words"
    return found.missing <= (len(wanted_terms(clause)) // 3 if may_miss else 0)
