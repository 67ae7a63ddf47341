"""`--format json`: one object, with one item a line. It is ASCII, so any console carries it."""

import json
from collections.abc import Iterable, Iterator

from overclaim.model.finding import Result
from overclaim.report.context import ReportContext
from overclaim.report.json_items import (
    VERSION,
    audit_item,
    claim_item,
    error_item,
    finding_item,
    summary_item,
)
from overclaim.report.tally import Tally


def render(results: Iterable[Result], context: ReportContext) -> Iterator[str]:
    tally = Tally()
    findings: list[str] = []
    claims: list[str] = []
    errors: list[str] = []
    for result in results:
        tally.add(result)
        findings += (json.dumps(finding_item(finding)) for finding in result.findings)
        claims += (json.dumps(claim_item(claim)) for claim in result.listed_claims)
        errors += (json.dumps(error_item(failure)) for failure in result.errors)
    audit = f'  "audit": {json.dumps(audit_item(tally.breakdown))},\n' if context.audit else ""
    yield (
        "{\n"
        f'  "version": {VERSION},\n'
        f'  "findings": {_array(findings)},\n'
        f'  "claims": {_array(claims)},\n'
        f'  "errors": {_array(errors)},\n'
        f"{audit}"
        f'  "summary": {json.dumps(summary_item(tally))}\n'
        "}\n"
    )


def _array(items: list[str]) -> str:
    # `indent=` would do, but it turns off the C encoder.
    return "[\n    " + ",\n    ".join(items) + "\n  ]" if items else "[]"
