"""What a judgement becomes in the report: a claim, and for a bad one a finding with its rewrite."""

import re
from collections.abc import Mapping
from urllib.parse import quote

from overclaim.model.finding import CheckedClaim, Finding, Receipt, Rewrite, SourceQuote, Statement
from overclaim.text.patterns import lazy
from overclaim.text.templating import bundled_template, render
from overclaim.verify.records import Judgement

_LONGEST_QUOTE = 400  # characters
_DISPUTED = 60  # the confidence of a note that is shown
_MARKUP = lazy(r"[\\`*\[\]<>|{}]|\b_|_\b|&(?=#?\w+;)")
_ENDING = lazy(r"[.!:;,\s]*\Z")


def checked(statement: Statement, judgement: Judgement) -> CheckedClaim:
    draft = statement.draft
    sources = tuple(source._replace(quote=_shortened(source.quote)) for source in judgement.sources)
    return CheckedClaim(
        draft.path, draft.start.line, statement.claim, judgement.verdict, judgement.confidence, sources
    )


def unchecked(statement: Statement, reason: str) -> CheckedClaim:
    draft = statement.draft
    return CheckedClaim(draft.path, draft.start.line, statement.claim, "unchecked", reason=reason)


def finding_for(statement: Statement, judgement: Judgement, templates: Mapping[str, str]) -> Finding:
    """Of a claim that is contradicted or unsupported. `templates` are those of the settings."""
    draft = statement.draft._replace(related=tuple(map(_receipt, judgement.sources[:3])))
    if judgement.verdict == "contradicted":
        message = "A source says otherwise."
        if judgement.wrong and judgement.right:
            message = f'A source has "{_shortened(judgement.right)}", not "{_shortened(judgement.wrong)}".'
        draft = draft._replace(
            verdict="contradicted", severity="error", confidence=judgement.confidence, message=message
        )
    elif judgement.is_disputed:
        draft = draft._replace(confidence=_DISPUTED, message="Unverified: a source seems to say otherwise.")
    name = f"fixes/fact-{draft.verdict}"
    key = next((key for key in (draft.rule, draft.kind, name) if key in templates), None)
    source = templates[key] if key else bundled_template(name)
    text = render(source, _variables(statement, judgement), f"the setting templates.{key}")
    return draft._replace(rewrite=Rewrite(text.strip() or draft.sentence.text))


def _variables(statement: Statement, judgement: Judgement) -> dict[str, object]:
    draft = statement.draft
    start = draft.offset - draft.sentence.offset
    source = judgement.sources[0] if judgement.sources else SourceQuote("", "", "")
    escaped = _escaped if statement.is_markdown else _one_line
    corrected = _with_value(draft.evidence, judgement.wrong, escaped(judgement.right))
    if not corrected and _ENDING().sub("", statement.claim) == draft.evidence:
        corrected = escaped(_ENDING().sub("", judgement.corrected))
    return {
        **dict.fromkeys(("label", "subject", "rest", "place"), ""),
        "evidence": draft.evidence,
        "kind": draft.kind,
        "offset": draft.offset,
        "original": draft.sentence.text,
        "rule": draft.rule,
        "method": "find a source",
        "blanks": True,
        "is_clause": True,
        "before": draft.sentence.text[:start],
        "after": draft.sentence.text[start + len(draft.evidence) :],
        "statement": statement.claim,
        "corrected": corrected,
        "quote": escaped(_shortened(source.quote)),
        "source": quote(source.url, safe="%/:?#@!$&+,;=~"),
    }


def _with_value(text: str, wrong: str, right: str) -> str:
    """Empty unless the wrong words stand in the text exactly once."""
    words = r"\s+".join(map(re.escape, wrong.split()))
    found = list(re.finditer(rf"(?<![\w.]){words}(?!\.?\w)", text)) if words and right else []
    if len(found) != 1:
        return ""
    before, after = text[: found[0].start()], text[found[0].end() :]
    if before.count("`") % 2:  # a backslash escapes nothing in a code span
        right = right.replace("\\", "").replace("`", "")
    return before + right + after


def _receipt(source: SourceQuote) -> Receipt:
    message = f'"{_shortened(source.quote)}"'
    place = re.fullmatch(r"(?![a-zA-Z][\w+.-]+:)(.+)#L(\d+)", source.url)  # as the `local` backend names one
    return Receipt(message, place[1], int(place[2])) if place else Receipt(message, url=source.url)


def _one_line(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split())))


def _escaped(text: str) -> str:
    """A source's words stay words in the user's Markdown."""
    return _MARKUP().sub(r"\\\g<0>", _one_line(text))


def _shortened(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 1].rstrip() + "…"
