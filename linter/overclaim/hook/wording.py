"""What the hook says, from the templates under `hook/`."""

from collections.abc import Sequence

from overclaim.model.finding import Finding, Receipt
from overclaim.model.settings import Settings
from overclaim.report.escaping import printable
from overclaim.text.templating import bundled_template, render

_MOST_CLAIMS = 5
_MOST_RECEIPTS = 2  # for one claim
_MOST_CHARACTERS = 300  # of one quotation, so that the ways out always fit


def worded(name: str, settings: Settings, **variables: str) -> str:
    key = f"hook/{name}"
    source = settings.templates[key] if key in settings.templates else bundled_template(key)
    return render(source, variables, key, is_bundled=key not in settings.templates)


def feedback(name: str, findings: Sequence[Finding], settings: Settings) -> str:
    """Each sentence once, the contradicted ones first."""
    by_sentence: dict[str, Finding] = {}
    for finding in sorted(findings, key=lambda finding: finding.verdict != "contradicted"):
        by_sentence.setdefault(finding.sentence.text, finding)
    shown = list(by_sentence.values())[:_MOST_CLAIMS]
    claims = "\n".join(_claim(finding, settings) for finding in shown)
    return worded(name, settings, claims=claims, more=str(len(by_sentence) - len(shown) or ""))


def _claim(finding: Finding, settings: Settings) -> str:
    sentence = finding.sentence
    # Of a very long sentence, the part that holds the claim.
    is_far = finding.offset + len(finding.evidence) - sentence.offset > _MOST_CHARACTERS
    return worded(
        "claim",
        settings,
        original=quoted(sentence.text, around=finding.evidence if is_far else ""),
        rule=finding.rule,
        message=quoted(finding.message),
        receipts="; ".join(map(_receipt, finding.related[:_MOST_RECEIPTS])),
        fix=quoted(finding.rewrite.text, 2 * _MOST_CHARACTERS),
    )


def _receipt(receipt: Receipt) -> str:
    is_log = (receipt.path or "").endswith((".jsonl", ".json"))
    place = f"log line {receipt.line}" if is_log and receipt.line else receipt.url
    return quoted(receipt.message) + (f" ({quoted(place, 150)})" if place else "")


def quoted(text: str, limit: int = _MOST_CHARACTERS, around: str = "") -> str:
    """The text has been masked."""
    line = printable(" ".join(text.split()))
    if (start := line.find(" ".join(around.split())) - limit // 3) > 0:
        line = f"…{line[start:]}"
    return line if len(line) <= limit else f"{line[: limit - 1]}…"
