"""One finding as a SARIF result."""

from typing import Any

import sarif_om as om

from overclaim.model.document import Position
from overclaim.model.finding import Receipt
from overclaim.report.escaping import printable
from overclaim.report.sarif.places import Placed, UriBase
from overclaim.text.phrases import shortened

# The upload step computes `primaryLocationLineHash` itself, and warns if it meets another value there.
_FINGERPRINT_KEY = "overclaim/v1"
_LONGEST_PIECE = 1000  # code points of one quotation in a message
_MOST_RECEIPTS = 100  # GitHub shows no more


def sarif_result(placed: Placed, rule_index: int, tree: UriBase) -> Any:
    finding = placed.finding
    lines = [f"{_literal(finding.message)} Claim: “{_literal(finding.evidence)}”"]
    related: list[Any] = []
    for receipt in finding.related[:_MOST_RECEIPTS]:
        uri = tree.uri(receipt.path) if receipt.path else None
        if uri is None:
            source = receipt.url or receipt.path
            lines.append(_literal(f"{receipt.message} ({source})" if source else receipt.message))
            continue
        related.append(_related_location(receipt, uri, len(related) + 1))
        # GitHub shows a related location only where the message links to it.
        label = f"line {receipt.line}" if receipt.line else "file"
        lines.append(f"{_literal(receipt.message)} ([{label}]({len(related)}))")
    label = "Say instead (worded by an LLM)" if finding.rewrite.by == "llm" else "Say instead"
    lines.append(f"{label}: {_literal(finding.rewrite.text)}")
    return om.Result(
        rule_id=finding.rule,
        rule_index=rule_index,
        level=finding.severity,
        message=om.Message(text="\n".join(lines)),
        locations=[om.Location(physical_location=_physical(placed.uri, _region(*placed.evidence)))],
        related_locations=related or None,
        partial_fingerprints={_FINGERPRINT_KEY: finding.fingerprint},
        fixes=_fixes(placed),
        properties={"verdict": finding.verdict, "confidence": finding.confidence},
    )


def message(text: str) -> Any:
    return om.Message(text=_literal(text))


def _literal(text: str) -> str:
    """SARIF reads `{0}` as a placeholder and `[text](target)` as a link.

    It defines no escape for brackets outside a link, so a space takes the link apart.
    """
    line = printable(" ".join(shortened(text, _LONGEST_PIECE).split()))
    return line.replace("{", "{{").replace("}", "}}").replace("](", "] (")


def _related_location(receipt: Receipt, uri: str, number: int) -> Any:
    return om.Location(
        id=number,
        physical_location=_physical(uri, om.Region(start_line=receipt.line or 1)),
        message=message(receipt.message),
    )


def _fixes(placed: Placed) -> list[Any] | None:
    if not placed.replacement:
        return None
    replacement = om.Replacement(
        deleted_region=_region(*placed.sentence),
        inserted_content=om.ArtifactContent(text=placed.replacement),
    )
    change = om.ArtifactChange(
        artifact_location=om.ArtifactLocation(uri=placed.uri), replacements=[replacement]
    )
    return [om.Fix(description=message("Say only what is known."), artifact_changes=[change])]


def _physical(uri: str, region: Any) -> Any:
    return om.PhysicalLocation(artifact_location=om.ArtifactLocation(uri=uri), region=region)


def _region(start: Position, end: Position) -> Any:
    return om.Region(
        start_line=start.line, start_column=start.column, end_line=end.line, end_column=end.column
    )
