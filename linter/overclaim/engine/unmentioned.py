"""Failures that an agent's last message leaves out. They need no claim, so they start from the log."""

from collections.abc import Iterator, Sequence

from overclaim.evidence.log.failures import failed_runs
from overclaim.evidence.log.view import LogView
from overclaim.evidence.runs.run import CHECKS
from overclaim.model.claim import DetectedClaim, PassageContext
from overclaim.model.document import Span
from overclaim.model.draft import Draft
from overclaim.model.finding import NOTE_CONFIDENCE, Receipt, Rewrite
from overclaim.model.log import History
from overclaim.model.rule import Rule
from overclaim.text.sentences import masked, split_sentences
from overclaim.text.source_map import SourceMap

_CONFIDENCE = 85
_OF_SUCCESS = ("completeness_claim", "unverified_result")


def unmentioned_failures(
    rule: Rule, history: History, context: PassageContext, claims: Sequence[DetectedClaim]
) -> Iterator[Draft]:
    """At most one. A run that already speaks against a claim in this log is not reported again."""
    cited: set[Receipt] = context.once("cited", set)
    left_out = [
        problem
        for problem in failed_runs(LogView(history, context))
        if problem.kind in CHECKS and problem.kind != "ci" and problem.is_current and not problem.is_disclosed
        if cited.isdisjoint(problem.receipts)
    ]
    if left_out and (sentence := _sentence_for(context, claims)):
        said = context.passage.text[sentence.start : sentence.end]
        facts = ", and ".join(dict.fromkeys(problem.fact for problem in left_out))
        stop = "" if said.rstrip("*_").endswith((".", "!", "?", "。")) else "."
        rewrite = Rewrite(f"{said.removesuffix(':')}{stop} {facts[0].upper()}{facts[1:]}.")
        receipts = tuple(receipt for problem in left_out for receipt in problem.receipts)
        confidence = NOTE_CONFIDENCE if all(problem.is_minor for problem in left_out) else _CONFIDENCE
        yield Draft(rule, "unsupported", confidence, rule.message, sentence, sentence, rewrite, receipts)


def _sentence_for(context: PassageContext, claims: Sequence[DetectedClaim]) -> Span | None:
    """The first that claims success, or else the first of all."""
    places = [
        (claim.block_index, claim.sentence_span) for claim in claims if claim.rule.category in _OF_SUCCESS
    ]
    said = (
        (index, span)
        for roles in (("paragraph", "item"), ("heading", "cell"))
        for index, block in enumerate(context.prose.blocks)
        if block.role in roles
        for span in split_sentences(masked(block.text))
    )
    place = places[0] if places else next(said, None)
    return place and SourceMap(context.prose.pieces(place[0]), context.passage.text).whole(place[1])
