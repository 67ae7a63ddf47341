"""Failures that an agent's last message leaves out. They need no claim, so they start from the log."""

from collections.abc import Iterator, Sequence

from overclaim.engine.faults import Judged
from overclaim.evidence.log.failures import failed_runs
from overclaim.evidence.log.view import LogView
from overclaim.evidence.runs.run import CHECKS
from overclaim.model.claim import PassageContext
from overclaim.model.document import Span
from overclaim.model.draft import Draft
from overclaim.model.finding import NOTE_CONFIDENCE, Receipt, Rewrite
from overclaim.model.log import History
from overclaim.model.rule import Rule
from overclaim.text.sentences import masked, split_sentences
from overclaim.text.source_map import SourceMap

_CONFIDENCE = 85
# CI may be another change's, a conflict is a merge's usual step, and a pull request often exists already.
_REPORTED = ("test", "build", "lint", "types", "format", "commit", "push", "deploy")
_OF_SUCCESS = ("tests", "checks", "fix", "works", "readiness")  # values of `backed-by`


def unmentioned_failures(
    rule: Rule, history: History, context: PassageContext, judged: Sequence[Judged]
) -> Iterator[Draft]:
    """At most one. A run that already speaks against a claim in this log is not reported again."""
    cited: set[Receipt] = context.once("cited", set)
    left_out = [
        problem
        for problem in failed_runs(LogView(history, context))
        if problem.kind in _REPORTED and problem.is_current and not problem.is_disclosed
        if cited.isdisjoint(problem.receipts)
    ]
    success = next((claim for claim, _ in judged if claim.rule.backed_by in _OF_SUCCESS), None)
    place = (success.block_index, success.sentence_span) if success else _first_sentence(context)
    if not left_out or not place:
        return
    sentence = SourceMap(context.prose.pieces(place[0]), context.passage.text).whole(place[1])
    facts = ", and ".join(dict.fromkeys(problem.fact for problem in left_out))
    rewrite = f"{facts[0].upper()}{facts[1:]}."
    verdicts = [
        lookup and lookup.verdict
        for claim, lookup in judged
        if (claim.block_index, claim.sentence_span) == place
    ]
    if not success or "supported" in verdicts:  # the sentence may well be true, so it stays
        said = context.passage.text[sentence.start : sentence.end].removesuffix(":")
        rewrite = f"{said}{'' if said.rstrip('*_').endswith(('.', '!', '?', '。')) else '.'} {rewrite}"
    receipts = tuple(receipt for problem in left_out for receipt in problem.receipts)
    confidence = NOTE_CONFIDENCE if all(problem.is_minor for problem in left_out) else _CONFIDENCE
    message = (
        rule.message if left_out[0].kind in CHECKS else f"The report does not say that {left_out[0].fact}."
    )
    if confidence >= context.settings.min_confidence:
        yield Draft(rule, "unsupported", confidence, message, sentence, sentence, Rewrite(rewrite), receipts)


def _first_sentence(context: PassageContext) -> tuple[int, Span] | None:
    places = (
        (index, span)
        for roles in (("paragraph", "item"), ("heading", "cell"))
        for index, block in enumerate(context.prose.blocks)
        if block.role in roles
        for span in split_sentences(masked(block.text))
    )
    return next(places, None)
