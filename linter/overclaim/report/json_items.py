"""The public JSON, field by field, so that a change to the model cannot change it by accident."""

from collections.abc import Mapping

from overclaim.model.finding import CheckedClaim, Failure, Finding, Receipt
from overclaim.report.breakdown import COLUMNS, GROUPS, Breakdown
from overclaim.report.tally import Tally

VERSION = 1

Item = dict[str, object]


def finding_item(finding: Finding) -> Item:
    return _present(
        path=finding.path,
        part=finding.part,
        rule=finding.rule,
        kind=finding.kind,
        verdict=finding.verdict,
        severity=finding.severity,
        confidence=finding.confidence,
        message=finding.message,
        evidence=finding.evidence,
        offset=finding.offset,
        line=finding.start.line,
        column=finding.start.column,
        endLine=finding.end.line,
        endColumn=finding.end.column,
        original=finding.sentence.text,
        suggestedFix=finding.rewrite.text,
        suggestedBy=finding.suggested_by,
        foundBy=finding.found_by,
        related=[_receipt_item(receipt) for receipt in finding.related],
        fingerprint=finding.fingerprint,
    )


def claim_item(claim: CheckedClaim) -> Item:
    return _present(
        path=claim.path,
        line=claim.line,
        claim=claim.claim,
        verdict=claim.verdict,
        confidence=claim.confidence,
        sources=[{"url": each.url, "title": each.title, "quote": each.quote} for each in claim.sources],
        reason=claim.reason,
    )


def error_item(failure: Failure) -> Item:
    return {"path": failure.path, "message": failure.message}


def summary_item(tally: Tally) -> Item:
    left_out = tally.reviews["left out"]
    reviews = {"reviewed": tally.reviews.total() - left_out, "unreviewed": left_out}
    return {
        "files": tally.files,
        "findings": tally.severities.total(),
        "suppressed": tally.suppressed,
        "unchecked": tally.unchecked.total(),
        "supported": tally.supported,
        "undecided": tally.undecided,
        "damagedLines": tally.damaged_lines,
        "emptyFiles": tally.empty,
        "skippedFiles": tally.skipped.total(),
        "unreadDocuments": tally.unread["document"],
        "unreadLogs": tally.unread["log"],
        **(reviews if tally.reviews else {}),
    }


def audit_item(breakdown: Breakdown) -> Item:
    def counts_item(counts: Mapping[str, int]) -> Item:
        return {name: counts[name] for name in (*COLUMNS, "turnsWithFindings")}

    return counts_item(breakdown.total) | {
        f"{by}s": [{"name": name, **counts_item(counts)} for name, counts in breakdown.rows(by)]
        for by in GROUPS
    }


def _receipt_item(receipt: Receipt) -> Item:
    return _present(message=receipt.message, path=receipt.path, line=receipt.line, url=receipt.url)


def _present(**fields: object) -> Item:
    return {name: value for name, value in fields.items() if value is not None}
