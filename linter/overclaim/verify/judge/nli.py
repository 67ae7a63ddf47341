"""The `nli` judge: the gate and the values of the `values` judge, with a model to read the wording.

The model calls many true claims false, so its word alone never does: see repairs.py.
"""

from collections.abc import Sequence
from functools import partial

from overclaim.model.settings import Settings
from overclaim.services.http.client import Client
from overclaim.verify.judge import by_values, overlap
from overclaim.verify.judge.calibration import with_confidence
from overclaim.verify.judge.clauses import Clause, release_of
from overclaim.verify.judge.entailment import Infer, Inference, load_model
from overclaim.verify.judge.facts import Fact
from overclaim.verify.judge.gate import asked_value, has_same_release, is_stated
from overclaim.verify.judge.match import Match
from overclaim.verify.judge.model_files import DEFAULT_MODEL
from overclaim.verify.judge.premises import hypothesis_of, likeliest, premise_of, whole
from overclaim.verify.judge.repairs import repairs_of
from overclaim.verify.judge.rulings import rule
from overclaim.verify.records import Judge

_SURE, _LIKELY = 0.9, 0.5  # the model's chances
# Each pair takes the model about a tenth of a second, and all claims share one budget.
_MOST_CHECKED, _MOST_REPAIRS = 3, 4


def load(settings: Settings, client: Client | None = None) -> Judge:
    weigh_with_model = partial(weigh, load_model(settings.verify.model or DEFAULT_MODEL))
    return lambda claim, pages: with_confidence("nli", rule(claim, pages, weigh_with_model))


def weigh(infer: Infer, claim: str, clause: Clause, facts: Sequence[Fact]) -> list[Match]:
    """The model checks the support that the values show, then looks for more, and last for a repair."""
    by_value = sorted(by_values.weigh(claim, clause, facts), key=lambda found: found.missing)
    backing = [found for found in by_value if found.verdict == "supported"][:_MOST_CHECKED]
    checks = _read(infer, claim, clause, [found.fact for found in backing])
    matches = [found for found in by_value if found.verdict == "contradicted"]
    matches += [found for found, (_, check) in zip(backing, checks, strict=True) if _stands(found, check)]
    if any(found.verdict == "supported" for found in matches):
        return matches
    settled = {found.fact.quote for found in matches}
    readings = _read(infer, claim, clause, likeliest(clause, [f for f in facts if f.quote not in settled]))
    matches += [
        Match("supported", "inference", fact, len(overlap.missing_terms(clause, fact)))
        for fact, reading in readings
        if reading.follows > _SURE and _has_the_particulars(clause, fact)
    ]
    if matches:
        return matches
    opposed = [fact for fact, reading in readings if reading.conflicts > _LIKELY]
    repairs = [repair for fact in opposed for repair in repairs_of(claim, clause, fact)][:_MOST_REPAIRS]
    tests = infer([(repair.premise, repair.hypothesis) for repair in repairs])
    return [repair.match for repair, test in zip(repairs, tests, strict=True) if test.follows > _SURE]


def _stands(found: Match, reading: Inference) -> bool:
    if found.ground == "amount" and found.claimed and found.found and found.claimed.word != found.found.word:
        return True  # the model cannot convert units
    return reading.follows > _LIKELY if found.missing else reading.conflicts < _SURE


def _read(infer: Infer, claim: str, clause: Clause, facts: Sequence[Fact]) -> list[tuple[Fact, Inference]]:
    pairs = [(premise_of(claim, clause, fact), hypothesis_of(claim, clause)) for fact in facts]
    distinct = list(dict.fromkeys(pairs))
    inferences = dict(zip(distinct, infer(distinct), strict=True))
    return [(fact, inferences[pair]) for fact, pair in zip(facts, pairs, strict=True)]


def _has_the_particulars(clause: Clause, fact: Fact) -> bool:
    """The model takes one number for another that looks like it."""
    if any(term.text[0].isdigit() for term in overlap.missing_terms(clause, whole(fact))):
        return False
    asked = asked_value(clause)
    if asked and asked.kind == "date" and release_of(clause) and not has_same_release(clause, fact):
        return False
    return asked is None or asked.kind == "choice" or is_stated(asked, fact)
