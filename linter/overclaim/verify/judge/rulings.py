"""From the matches of each clause of a claim to one judgement, with its correction."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from overclaim.model.finding import SourceQuote, Verdict
from overclaim.verify.judge import overlap
from overclaim.verify.judge.clauses import Clause, clauses_of
from overclaim.verify.judge.datelines import dateline_facts
from overclaim.verify.judge.dates import written_like
from overclaim.verify.judge.facts import Fact, facts_of
from overclaim.verify.judge.gate import is_about
from overclaim.verify.judge.match import Match
from overclaim.verify.judge.tokens import Token
from overclaim.verify.judge.values import Amount, Date, agreement
from overclaim.verify.records import Judgement, Page

_MOST_SOURCES = 3


class Ruling(NamedTuple):
    """A judgement before it has a confidence, which depends on its ground."""

    ground: str
    judgement: Judgement
    most_confidence: int = 100


# Given the claim, one of its clauses and the facts: the matches that the judge trusts.
Weigh = Callable[[str, Clause, Sequence[Fact]], list[Match]]


def rule(claim: str, pages: Sequence[Page], weigh: Weigh) -> Ruling:
    """One false clause makes the claim false. It is true only if every clause is."""
    facts = [fact for page in pages for fact in (*facts_of(page), *dateline_facts(page))]
    clauses = [
        clause
        for at, clause in enumerate(clauses_of(claim))
        if (clause.terms or any(token.value for token in clause.own)) and not (at and clause.is_exception)
    ]
    rulings = [_rule_on(claim, clause, facts, weigh(claim, clause, facts)) for clause in clauses]
    for verdict in ("contradicted", "unsupported"):
        for ruling in sorted(rulings, key=lambda ruling: not ruling.judgement.is_disputed):
            if ruling.judgement.verdict == verdict:
                return ruling
    if not rulings:
        return _ruling("unsupported", "nothing", [])
    sources = dict.fromkeys(source for ruling in rulings for source in ruling.judgement.sources)
    ground = min(
        (ruling.ground for ruling in rulings), key=lambda ground: ground not in ("words", "inference")
    )
    return Ruling(ground, Judgement("supported", 0, tuple(sources)[:_MOST_SOURCES]))


def _rule_on(claim: str, clause: Clause, facts: Sequence[Fact], matches: Sequence[Match]) -> Ruling:
    ranked = sorted(matches, key=lambda match: (match.missing, match.fact.slack))
    backing = [match for match in ranked if match.verdict == "supported"]
    against = [match for match in ranked if match.verdict == "contradicted"]
    if backing and (not against or len(backing) > len(against) or _is_better(backing[0], against[0])):
        return _ruling("supported", backing[0].ground, [match.fact for match in backing])
    if backing or _disagree(against):
        return _ruling("unsupported", "dispute", [match.fact for match in (*against[:2], *backing[:1])])
    if against:
        ground, judgement, _ = _ruling("contradicted", against[0].ground, [match.fact for match in against])
        corrected, wrong, right = correction(claim, clause, against[0])
        return Ruling(ground, judgement._replace(corrected=corrected, wrong=wrong, right=right))
    near = [
        fact
        for fact in facts
        if is_about(clause, fact) and not overlap.missing_terms(clause, fact, with_context=True)
    ]
    return _ruling("unsupported", "near" if near else "nothing", near[:1])


def _is_better(backing: Match, against: Match) -> bool:
    return backing.missing <= against.missing and backing.fact.slack < against.fact.slack


def _disagree(against: Sequence[Match]) -> bool:
    """Sources with two other values may speak of two things, and neither gives the correction."""
    values = [
        match.found.value for match in against if match.found and match.fact.slack <= against[0].fact.slack
    ]
    if values and isinstance(values[0], Date):  # a day or two apart, both still show the claim to be wrong
        days = [value.days for value in values if isinstance(value, Date)]
        return max(first for first, _ in days) - min(last for _, last in days) > 7
    return any(agreement(values[0], value) == "different" == agreement(value, values[0]) for value in values)


def _ruling(verdict: Verdict, ground: str, facts: Sequence[Fact]) -> Ruling:
    sources: dict[str, SourceQuote] = {}
    for fact in facts:
        quote = f"{fact.lead}: {fact.quote}" if fact.lead and not fact.is_dateline else fact.quote
        sources.setdefault(fact.page.url, SourceQuote(fact.page.url, fact.page.title, quote))
    shown = tuple(sources.values())[:_MOST_SOURCES]
    return Ruling(ground, Judgement(verdict, 0, shown, is_disputed=ground == "dispute"))


def correction(claim: str, clause: Clause, match: Match) -> tuple[str, str, str]:
    """The claim as the source has it, then the words that went and those that came."""
    if not (match.claimed and match.found):
        return match.fact.quote, "", ""
    start, end = match.claimed.start, match.claimed.end
    right = restated(match.claimed, match.found, match.fact)
    said, given = match.claimed.value, match.found.value
    leader = re.search(r"(?i)\b(?:on|before|after) $", claim[:start])
    if leader and isinstance(said, Date) and isinstance(given, Date):
        word = "on" if said.day and given.day else "in"
        if word != leader[0].lower().strip():
            start, right = leader.start(), f"{word.title() if leader[0].istitle() else word} {right}"
    return claim[:start] + right + claim[end:], claim[start:end], right


def restated(claimed: Token, found: Token, fact: Fact) -> str:
    if isinstance(found.value, Date):
        return written_like(claimed.text, found.value)
    if claimed.kind == "version":
        return ("v" if claimed.word[0] == "v" else "") + found.text.lstrip("vV")
    if claimed.kind == "licence":
        return " or ".join(token.text for token in fact.clause.own if token.kind == "licence")
    if isinstance(found.value, Amount) and isinstance(claimed.value, Amount) and not found.value.unit:
        unit = re.search(r" ?[^\d\s.,]+$", claimed.text) if claimed.value.unit else None
        return found.text + (unit[0] if unit else "")
    return found.text
