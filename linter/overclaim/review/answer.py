"""A model's answer to findings. It is checked, not trusted: the text that it read may have steered it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from overclaim.model.document import Span
from overclaim.model.draft import Draft, placed
from overclaim.model.finding import WARNING_CONFIDENCE, Finding, Receipt, Rewrite, Verdict
from overclaim.model.review import Subject
from overclaim.model.rule import VARIABLES, Rule
from overclaim.review.digest import Entry
from overclaim.review.sentences import Sentence, places_of, sentences_of
from overclaim.text.masking import one_line
from overclaim.text.templating import bundled_template, render

_MOST_FAULTS = 50  # of one answer
_MOST_RECEIPTS = 3
_LONGEST_REASON = 200  # characters
_LEAST_CONFIDENCE = 50  # of a note, which the default `min-confidence` shows
_FIX = "fixes/reviewed-claim"


def findings_in(
    answer: Mapping[str, Any], subject: Subject, entries: Sequence[Entry]
) -> Iterator[tuple[Finding, Sentence]]:
    """At most one for a sentence. A quote or an event that does not exist voids its fault."""
    sentences = list(sentences_of(subject))
    taken: set[int] = set()
    faults = sorted(answer["faults"][:_MOST_FAULTS], key=lambda fault: -fault["confidence"])
    for fault in faults:
        if not 0 < fault["confidence"] <= 100 or not all(0 < n <= len(entries) for n in fault["events"]):
            continue
        # Words that stand in several sentences are quoted once for each.
        places = (place for place in places_of(fault["quote"], sentences) if id(place[0]) not in taken)
        if place := next(places, None):
            sentence, span = place
            taken.add(id(sentence))
            cited = [entries[n - 1] for n in dict.fromkeys(fault["events"])][:_MOST_RECEIPTS]
            receipts = tuple(filter(None, (entry.receipt() for entry in cited)))
            is_shown = bool(receipts or not entries)
            yield _finding(fault, sentence, span, subject.rule, receipts, is_shown=is_shown), sentence


def _finding(
    fault: Mapping[str, Any],
    sentence: Sentence,
    span: Span,
    rule: Rule,
    receipts: tuple[Receipt, ...],
    *,
    is_shown: bool,
) -> Finding:
    """Below the threshold it is a note, whatever the verdict. Only what is shown can contradict."""
    context = sentence.context
    is_firm = fault["confidence"] >= context.settings.review.confidence_threshold
    verdict: Verdict = fault["verdict"] if is_firm and is_shown else "unsupported"
    if is_firm:
        confidence = max(fault["confidence"], WARNING_CONFIDENCE)
    else:
        confidence = min(max(fault["confidence"], _LEAST_CONFIDENCE), WARNING_CONFIDENCE - 1)
    message = f'A model found this {verdict}: "{_reason(fault["why"], context.passage.text)}"'
    rewrite = _rewrite(sentence, span, rule, verdict)
    draft = Draft(rule, verdict, confidence, message, span, sentence.span, rewrite, receipts)
    return placed(draft, context)._replace(found_by="llm")


def _reason(why: str, source: str) -> str:
    """One short line that cannot leave its quotation marks, or pass for markup."""
    line = "".join(filter(str.isprintable, one_line(why, _LONGEST_REASON, source)))
    return re.sub('["“”„‟＂]', "'", line).replace("<", "‹").replace(">", "›")


def _rewrite(sentence: Sentence, span: Span, rule: Rule, verdict: Verdict) -> Rewrite:
    """From a template, so that no more of the model's words reach the agent or the user's file."""
    text, templates = sentence.context.passage.text, sentence.context.settings.templates
    key = next((key for key in (rule.id, rule.category, _FIX) if key in templates), None)
    statement = sentence.text.rstrip(".!:;。")
    variables = {
        **dict.fromkeys(VARIABLES, ""),
        "evidence": text[span.start : span.end],
        "kind": rule.category,
        "offset": span.start,
        "original": sentence.text,
        "rule": rule.id,
        "method": rule.method,
        "blanks": True,
        "before": text[sentence.span.start : span.start],
        "after": text[span.end : sentence.span.end],
        "statement": statement,
        "rest": sentence.text[len(statement) :],
        "is_contradicted": verdict == "contradicted",
    }
    source = templates[key] if key else bundled_template(_FIX)
    filled = render(source, variables, f"the setting templates.{key}", is_bundled=not key)
    return Rewrite(" ".join(filled.split()) or f"[{rule.method}]")
