"""Keeps secrets that a finding picked up from tool output out of every report."""

from overclaim.model.finding import CheckedClaim, Finding, Receipt, Result, Rewrite, SourceQuote
from overclaim.text.masking import MASK, mask_secrets


def without_secrets(result: Result) -> Result:
    """The linted text itself stays exact, since offsets and rewrites depend on it."""
    if not result.findings and not result.claims:
        return result
    findings = tuple(_finding(finding, finding.sentence.text) for finding in result.findings)
    return result._replace(findings=findings, claims=tuple(map(_claim, result.claims)))


def masked_throughout(finding: Finding, passage: str) -> Finding:
    """For the hook, which masks the agent's own words too. The offsets no longer hold."""
    sentence = finding.sentence._replace(text=mask_secrets(finding.sentence.text, passage))
    return _finding(finding, passage)._replace(
        sentence=sentence, evidence=mask_secrets(finding.evidence, passage)
    )


def _finding(finding: Finding, source: str) -> Finding:
    """A message or a rewrite may hold words of `source` without the name that shows them to be secret."""
    return finding._replace(
        message=mask_secrets(finding.message, source),
        rewrite=_rewrite(finding.rewrite, source),
        related=tuple(map(_receipt, finding.related)),
    )


def _rewrite(rewrite: Rewrite, source: str) -> Rewrite:
    """A rewrite may quote a command. Once masked, it must not be applied to the user's file."""
    text = mask_secrets(rewrite.text, source)
    is_masked = text != rewrite.text or (MASK in text and MASK not in source)
    return rewrite._replace(text=text, safe_text="") if is_masked else rewrite


def _receipt(receipt: Receipt) -> Receipt:
    return receipt._replace(
        message=mask_secrets(receipt.message), url=receipt.url and mask_secrets(receipt.url)
    )


def _claim(claim: CheckedClaim) -> CheckedClaim:
    return claim._replace(
        claim=mask_secrets(claim.claim),
        sources=tuple(SourceQuote(*map(mask_secrets, source)) for source in claim.sources),
        reason=claim.reason and mask_secrets(claim.reason),
    )
