"""What the two reports for a code review, annotations and Markdown, say alike."""

from collections.abc import Iterable

from overclaim.model.finding import SEVERITY_RANK, Finding, Receipt
from overclaim.report.escaping import printable
from overclaim.text.phrases import shortened

PR_PARTS = {"title": "PR title", "body": "PR description"}


def by_weight(findings: Iterable[Finding]) -> list[Finding]:
    """The most severe and confident first, since GitHub shows only so many."""
    return sorted(findings, key=lambda finding: (-SEVERITY_RANK[finding.severity], -finding.confidence))


def place_of(finding: Finding) -> str:
    """A line of the JSON that carried a PR's text would help nobody."""
    return PR_PARTS.get(finding.part or "") or f"{finding.path}:{finding.start.line}"


def source_of(receipt: Receipt) -> str:
    if receipt.path is None:
        return receipt.url or ""
    return f"{receipt.path}:{receipt.line}" if receipt.line else receipt.path


def receipt_of(receipt: Receipt) -> str:
    return ": ".join(filter(None, (source_of(receipt), receipt.message)))


def rewrite_label(finding: Finding) -> str:
    return "Say instead (worded by an LLM)" if finding.rewrite.by == "llm" else "Say instead"


def on_one_line(text: str, limit: int) -> str:
    return shortened(printable(" ".join(text.split())), limit)
