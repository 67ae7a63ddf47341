"""Chooses a claim's fix template and fills it in."""

from overclaim.fix.blanks import blanks_in
from overclaim.fix.suggest.seams import (
    as_one_phrase,
    cased_as,
    smoothed,
    with_images_of,
    without_companion_figures,
)
from overclaim.fix.suggest.variables import Variables
from overclaim.model.claim import DetectedClaim, Lookup, PassageContext
from overclaim.model.finding import Rewrite
from overclaim.text.source_map import SourceMap
from overclaim.text.templating import bundled_template, render

SAFE = "{# safe #}"  # in a template: rendered without `blanks`, it asserts nothing new


def rewrite_for(
    claim: DetectedClaim, lookup: Lookup | None, context: PassageContext, source_map: SourceMap
) -> Rewrite:
    source, origin, line = _template(claim, lookup, context)
    variables = Variables(claim, source_map, context.passage.text, lookup.values if lookup else {})

    is_the_rules = origin == claim.rule.path
    is_tidied = is_the_rules and claim.rule.version > 1 and claim.block.role != "link"

    def filled() -> str:
        text = render(
            source, variables, origin, line, is_bundled=is_the_rules and claim.rule.is_bundled
        ).strip()
        return _tidied(text, claim, variables) if is_tidied else text

    def finished(text: str) -> str:
        return with_images_of(variables.original, text + variables.closing_marks) if is_tidied else text

    text = finished(filled() or f"[{variables.method}]")
    if SAFE not in source or not source_map.is_self_contained(claim.sentence_span):
        return Rewrite(text)
    if "blanks" not in source:
        return Rewrite(text, text)
    variables.blanks = False
    # It goes into the file, so it ends as the sentence did: a cell bare, a list's lead in a colon.
    return Rewrite(text, finished(filled().rstrip(".:") + variables.end_mark) if is_tidied else filled())


def _tidied(text: str, claim: DetectedClaim, variables: Variables) -> str:
    original = " ".join(variables.original.split())
    text = smoothed(text, original)
    if claim.rule.category == "pseudo_quantification" and _has_blank_for(variables.evidence, text, original):
        text = without_companion_figures(text)
    if text.endswith(".") and (claim.block.role in ("heading", "cell") or variables.end_mark == ":"):
        text = as_one_phrase(text, original) + variables.end_mark
    label = variables.label
    if label and text.startswith(label):
        if label.rstrip(" *_")[-1:].islower() or label.endswith((", ", "; ")):  # the sentence goes on
            return text
        return label + cased_as(variables.statement, text.removeprefix(label))
    return cased_as(claim.sentence, text)


def _has_blank_for(evidence: str, text: str, original: str) -> bool:
    return evidence.strip("*_") not in text and bool(blanks_in(text, original))


def _template(
    claim: DetectedClaim, lookup: Lookup | None, context: PassageContext
) -> tuple[str, str, int | None]:
    """Its source, and where it came from. Config outranks the evidence, which outranks the rule."""
    name = (lookup.fix if lookup else "") or claim.wording.fix.removesuffix(".j2")
    is_named = name != claim.wording.fix
    overrides = context.settings.templates
    for key in (claim.rule.id, claim.rule.category, name if is_named else ""):
        if key in overrides:
            return overrides[key], f"the setting templates.{key}", None
    return bundled_template(name) if is_named else name, claim.rule.path, claim.wording.fix_line
