"""Runs the examples in a rule's file as tests."""

from collections.abc import Iterator
from typing import cast

from overclaim.detect.detectors import detector_for
from overclaim.engine.document import check_document
from overclaim.model.claim import PassageContext
from overclaim.model.document import Document, InputKind
from overclaim.model.errors import ConfigError
from overclaim.model.finding import Finding
from overclaim.model.rule import Example, Rule
from overclaim.model.settings import Settings
from overclaim.read.blocks import read_prose
from overclaim.read.inputs import document_from_text


def failures_of(rule: Rule, settings: Settings) -> Iterator[ConfigError]:
    for example in rule.examples:
        if cause := _fault(rule, example, settings):
            yield ConfigError(f"{cause}: {example.text.strip()!r}", rule.path, example.line)


def findings_in(text: str, rule: Rule, example: Example, settings: Settings) -> tuple[Finding, ...]:
    return check_document(_document(text, rule, example), settings).findings


def _document(text: str, rule: Rule, example: Example) -> Document:
    """An example is a message or a body, never the JSON around one."""
    kind = cast(
        InputKind, example.input or ("pr" if not rule.inputs or "pr" in rule.inputs else rule.inputs[0])
    )
    return document_from_text(text, "markdown" if kind in ("pr", "log") else kind)._replace(input=kind)


def _fault(rule: Rule, example: Example, settings: Settings) -> str | None:
    alone = Settings(
        rules=settings.rules, select=(rule.id,), no_repo=True, min_confidence=1 if not rule.is_bundled else 50
    )
    if rule.needs:
        return _fault_in_wording(rule, example, alone)
    if not rule.wordings:  # raised by the program, from what the other rules do
        alone = alone._replace(select=())
    found = [
        finding for finding in findings_in(example.text, rule, example, alone) if finding.rule == rule.id
    ]
    if not example.is_flagged:
        return f"flagged at {found[0].evidence!r}, but should pass" if found else None
    if not found:
        return "not flagged"
    fix = found[0].rewrite.text
    if example.fix is not None and fix != example.fix:
        return f"the fix is {fix!r}, not {example.fix!r}"
    everything = alone._replace(select=()) if rule.is_bundled and rule.is_default else alone
    if again := findings_in(fix, rule, example, everything):
        return f"the fix {fix!r} is itself flagged by `{again[0].rule}`"
    return None


def _fault_in_wording(rule: Rule, example: Example, settings: Settings) -> str | None:
    """With no log or repository to decide it, an example shows only what is taken for a claim."""
    document = _document(example.text, rule, example)
    [passage] = document.passages
    context = PassageContext(document.path, document.input, passage, read_prose(passage), settings, {})
    claims = next(detector_for(settings).claims(context, frozenset(rule.needs)), None)
    if example.is_flagged:
        return None if claims else "not taken for a claim"
    return f"taken for a claim at {claims[0].text!r}, but should pass" if claims else None
