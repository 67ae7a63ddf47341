"""One passage through the stages: detect its claims, look up their evidence, suggest rewrites."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from overclaim.detect.claims import Detector
from overclaim.detect.detectors import detector_for
from overclaim.engine.faults import Fault, faults_among, one_for_each_claim, undecided_among
from overclaim.evidence.sources import look_up, sources_at_hand
from overclaim.model.claim import DetectedClaim, Lookup, PassageContext
from overclaim.model.finding import CheckedClaim, Finding, Rewrite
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


def lint_passage(context: PassageContext, detector: Detector, *, keeps_supported: bool = False) -> Linted:
    sources = sources_at_hand(context)
    ignores = _ignores_in(context)
    drafts, suppressed = [], 0
    supported: list[SupportedClaim] = []
    undecided: list[CheckedClaim] = []
    sentences = _faulty_sentences(
        context, detector, sources, supported if keeps_supported else None, undecided
    )
    for faults, source_map in sentences:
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
    if ignores:
        drafts += _unused_ignores(ignores, detector, context, sources)
        drafts.sort(key=lambda draft: draft.evidence)
    if not drafts:
        return Linted([], suppressed, supported, undecided)
    from overclaim.model.draft import placed

    return Linted([placed(draft, context) for draft in drafts], suppressed, supported, undecided)


def _ignores_in(context: PassageContext) -> "IgnoreComments | None":
    if not context.prose.comments:
        return None
    from overclaim.detect.ignores import IgnoreComments

    return IgnoreComments(context)


def has_findings(context: PassageContext) -> bool:
    return bool(lint_passage(context, detector_for(context.settings)).findings)


def _faulty_sentences(
    context: PassageContext,
    detector: Detector,
    sources: frozenset[str],
    supported: list["SupportedClaim"] | None = None,
    undecided: list[CheckedClaim] | None = None,
) -> Iterator[tuple[list[Fault], SourceMap]]:
    mapped, source_map = -1, None
    for claims in detector.claims(context, sources):
        judged = [(claim, look_up(claim, context, sources)) for claim in claims]
        if supported is not None:
            supported += _supported_among(judged, context)
        if undecided is not None:
            undecided += undecided_among(judged, context)
        if faults := faults_among(judged, context.settings.min_confidence):
            if source_map is None or mapped != claims[0].block_index:
                mapped = claims[0].block_index
                source_map = SourceMap(context.prose.pieces(mapped), context.passage.text)
            yield faults, source_map


def _supported_among(
    judged: list[tuple[DetectedClaim, Lookup | None]], context: PassageContext
) -> Iterator["SupportedClaim"]:
    from overclaim.model.checked_message import SupportedClaim

    done = 0
    for claim, lookup in sorted(judged, key=lambda pair: pair[0].span):
        if lookup and lookup.verdict == "supported" and claim.span.start >= done:
            done = claim.span.end
            source_map = SourceMap(context.prose.pieces(claim.block_index), context.passage.text)
            span = source_map.whole(claim.span)
            line = context.passage.locate(span.start).line
            yield SupportedClaim(claim.rule.id, claim.rule.category, span, line, lookup.receipts)


def _draft(fault: Fault, context: PassageContext, source_map: SourceMap) -> "Draft":
    from overclaim.fix.suggest.rewrites import rewrite_for
    from overclaim.model.draft import Draft

    claim, lookup = fault.claim, fault.lookup
    return Draft(
        rule=claim.rule,
        verdict=fault.verdict,
        confidence=fault.confidence,
        message=(lookup.message if lookup else "") or claim.rule.message,
        evidence=source_map.whole(claim.span),
        sentence=source_map.whole(claim.sentence_span),
        rewrite=rewrite_for(claim, lookup, context, source_map),
        related=lookup.receipts if lookup else (),
    )


def _settled(rewrite: Rewrite, context: PassageContext, detector: Detector) -> Rewrite:
    """A rewrite of one claim may leave another standing, so it is linted and rewritten in turn."""
    for _ in range(_MOST_REWRITES):
        passage = context.passage._replace(text=rewrite.text, syntax="markdown", history=None)
        own = PassageContext(context.path, "pr", passage, read_prose(passage), context.settings, {})
        faults, source_map = next(_faulty_sentences(own, detector, frozenset()), ([], None))
        if source_map is None:
            break
        draft = _draft(faults[0], own, source_map)
        start, end = draft.sentence
        rewrite = Rewrite(rewrite.text[:start] + draft.rewrite.text + rewrite.text[end:])
    return rewrite


def _unused_ignores(
    ignores: "IgnoreComments", detector: Detector, context: PassageContext, sources: frozenset[str]
) -> Iterator["Draft"]:
    """A comment for a rule that did not run may be needed another time, and is let be."""
    from overclaim.detect.ignores import ACTIONS
    from overclaim.model.draft import Draft

    running = detector.rules_for(context.input, sources)
    rule = next((rule for rule in reversed(running) if rule.found_by == "ignore-comments"), None)
    ran = {name for each in running if each.wordings for name in (each.id, each.category)}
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
