"""One passage through the stages: detect its claims, look up their evidence, suggest rewrites."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from overclaim.detect.claims import Detector
from overclaim.detect.detectors import detector_for
from overclaim.engine.faults import (
    Fault,
    Judged,
    faults_among,
    one_for_each_claim,
    undecided_among,
    without_fault,
)
from overclaim.evidence.alarms import may_have_failed
from overclaim.evidence.sources import look_up, sources_at_hand
from overclaim.model.claim import DetectedClaim, Lookup, PassageContext
from overclaim.model.finding import WARNING_CONFIDENCE, CheckedClaim, Finding, Receipt, Rewrite
from overclaim.model.rule import CATEGORIES
from overclaim.read.blocks import read_prose
from overclaim.text.source_map import SourceMap

if TYPE_CHECKING:
    from overclaim.detect.ignores import IgnoreComments
    from overclaim.model.checked_message import SupportedClaim
    from overclaim.model.draft import Draft

_MOST_REWRITES = 3  # of one sentence that holds several claims


class Linted(NamedTuple):
    findings: list[Finding]
    suppressed: int
    supported: list["SupportedClaim"]  # gathered only when asked for
    undecided: list[CheckedClaim]
    verdicts: list[str]  # of the claims that are no findings, if there is a log


def lint_passage(context: PassageContext, detector: Detector, *, keeps_supported: bool = False) -> Linted:
    sources = sources_at_hand(context)
    ignores = _ignores_in(context)
    drafts: list[Draft] = []
    suppressed = 0
    supported: list[SupportedClaim] = []
    undecided: list[CheckedClaim] = []
    claims: list[Judged] = []
    verdicts: list[str] = []
    for judged, faults in _judged_sentences(context, detector, sources):
        claims += judged
        undecided += undecided_among(judged, context)
        for claim, lookup in (
            without_fault(judged, faults, context) if keeps_supported or "log" in sources else ()
        ):
            verdicts += [lookup.verdict] * ("log" in sources)
            supported += [_shown(claim, lookup, context)] if keeps_supported else []
        if not faults:
            continue
        source_map = _map_of(faults[0].claim, context)
        sentence = source_map.whole(faults[0].claim.sentence_span)
        shown = [
            f
            for f in faults
            if not (ignores and ignores.hides(f.claim.rule.id, f.claim.rule.category, sentence))
        ]
        distinct = one_for_each_claim(shown)
        suppressed += len(one_for_each_claim(faults)) - len(distinct) if len(shown) < len(faults) else 0
        for fault in distinct:
            draft = _draft(fault, context, source_map)
            if len(shown) > 1 and fault.claim.rule.version > 1 and not context.settings.templates:
                draft = draft._replace(rewrite=_settled(draft.rewrite, context, detector))
            drafts.append(draft)
    drafts += _unmentioned(context, detector, claims, drafts)
    if ignores:
        drafts += _unused_ignores(ignores, detector, context, sources)
    drafts.sort(key=lambda draft: draft.evidence)
    if not drafts:
        return Linted([], suppressed, supported, undecided, verdicts)
    from overclaim.model.draft import placed

    return Linted([placed(draft, context) for draft in drafts], suppressed, supported, undecided, verdicts)


def _ignores_in(context: PassageContext) -> "IgnoreComments | None":
    if not context.prose.comments:
        return None
    from overclaim.detect.ignores import IgnoreComments

    return IgnoreComments(context)


def has_findings(context: PassageContext) -> bool:
    return bool(lint_passage(context, detector_for(context.settings)).findings)


def _judged_sentences(
    context: PassageContext, detector: Detector, sources: frozenset[str]
) -> Iterator[tuple[list[Judged], list[Fault]]]:
    for claims in detector.claims(context, sources):
        judged = [(claim, look_up(claim, context, sources)) for claim in claims]
        yield judged, faults_among(judged, context.settings.min_confidence)


def _map_of(claim: DetectedClaim, context: PassageContext) -> SourceMap:
    """The last block's is kept, as its sentences come in a row."""
    last: dict[str, Any] = context.once("source map", dict)
    if last.get("block") is not claim.block:
        last.update(
            block=claim.block, map=SourceMap(context.prose.pieces(claim.block_index), context.passage.text)
        )
    source_map: SourceMap = last["map"]
    return source_map


def _shown(claim: DetectedClaim, lookup: Lookup, context: PassageContext) -> "SupportedClaim":
    from overclaim.model.checked_message import SupportedClaim

    span = _map_of(claim, context).whole(claim.span)
    line = context.passage.locate(span.start).line
    shown = SupportedClaim(claim.rule.id, claim.rule.category, span, line, lookup.receipts)
    return shown if lookup.verdict == "supported" else shown._replace(verdict="undecided")


def _unmentioned(
    context: PassageContext, detector: Detector, claims: list[Judged], drafts: list["Draft"]
) -> list["Draft"]:
    passage = context.passage
    rule = next((rule for rule in reversed(detector.catalogue.active) if rule.found_by == "log"), None)
    if not rule or not passage.history or passage.is_interim:
        return []
    cited: set[Receipt] = context.once("cited", set)
    cited.update(each for draft in drafts if draft.confidence >= WARNING_CONFIDENCE for each in draft.related)
    if passage.part != "message" or not may_have_failed(passage.history(), on_this_code=True):
        return []
    from overclaim.engine.unmentioned import unmentioned_failures

    noted = {each for draft in drafts for each in draft.related}
    found = unmentioned_failures(rule, passage.history(), context, claims)
    return [each for each in found if each.confidence >= WARNING_CONFIDENCE or noted.isdisjoint(each.related)]


def _draft(fault: Fault, context: PassageContext, source_map: SourceMap) -> "Draft":
    from overclaim.fix.suggest.rewrites import rewrite_for
    from overclaim.model.draft import Draft

    claim, lookup = fault.claim, fault.lookup
    # Several things may share one outcome, and then the truth takes the place of them all.
    is_of_clause = lookup and lookup.fix == "fixes/log-clause" and "clause" in claim.groups
    replaced = claim._replace(span=claim.groups["clause"]) if is_of_clause else claim
    return Draft(
        rule=claim.rule,
        verdict=fault.verdict,
        confidence=fault.confidence,
        message=(lookup.message if lookup else "") or claim.rule.message,
        evidence=source_map.whole(claim.span),
        sentence=source_map.whole(claim.sentence_span),
        rewrite=rewrite_for(replaced, lookup, context, source_map),
        related=lookup.receipts if lookup else (),
    )


def _settled(rewrite: Rewrite, context: PassageContext, detector: Detector) -> Rewrite:
    """A rewrite of one claim may leave another standing, so it is linted and rewritten in turn."""
    for _ in range(_MOST_REWRITES):
        passage = context.passage._replace(text=rewrite.text, syntax="markdown", history=None)
        own = PassageContext(context.path, "pr", passage, read_prose(passage), context.settings, {})
        faults = next((faults for _, faults in _judged_sentences(own, detector, frozenset()) if faults), None)
        if not faults:
            break
        draft = _draft(faults[0], own, _map_of(faults[0].claim, own))
        start, end = draft.sentence
        rewrite = Rewrite(rewrite.text[:start] + draft.rewrite.text + rewrite.text[end:])
    return rewrite


def _unused_ignores(
    ignores: "IgnoreComments", detector: Detector, context: PassageContext, sources: frozenset[str]
) -> Iterator["Draft"]:
    """A comment for a rule that did not run may be needed another time, and is left alone."""
    from overclaim.detect.ignores import ACTIONS
    from overclaim.model.draft import Draft

    running = detector.rules_for(context.input, sources)
    rule = next((rule for rule in reversed(running) if rule.found_by == "ignore-comments"), None)
    ran = {name for each in running if each.all_wordings for name in (each.id, each.category)}
    settings = context.settings
    ran.update([] if settings.select or settings.ignore or settings.ignored_here else [""])
    for directive, idle in ignores.unused() if rule else ():
        unknown = [
            name for name in idle if name and name not in detector.catalogue.rules and name not in CATEGORIES
        ]
        if directive.action not in ACTIONS:
            message = (
                f"`{directive.action}` is not one of {', '.join(ACTIONS)}, so this comment does nothing."
            )
        elif unknown:
            message = f"This comment names `{unknown[0]}`, which is no rule or category."
            message += _suggestion_for(unknown[0], [*detector.catalogue.rules, *CATEGORIES])
        elif names := [name for name in idle if name in ran]:
            message = f"This comment hides no finding{' of `' + names[0] + '`' if names[0] else ''}."
        else:
            continue
        assert rule
        fix = Rewrite(f"[{rule.method}]")
        yield Draft(rule, "unsupported", 60, message, directive.comment, directive.comment, fix)


def _suggestion_for(name: str, known: list[str]) -> str:
    from difflib import get_close_matches

    nearest = get_close_matches(name, known, n=1)
    return f" Did you mean `{nearest[0]}`?" if nearest else ""
