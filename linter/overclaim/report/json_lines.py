"""`--format jsonl`: the items of the JSON report, one a line, as each input finishes."""

import json
from collections.abc import Iterable, Iterator

from overclaim.model.finding import Result
from overclaim.report.context import ReportContext
from overclaim.report.json_items import (
    VERSION,
    Item,
    audit_item,
    claim_item,
    error_item,
    finding_item,
    summary_item,
)
from overclaim.report.tally import Tally


def render(results: Iterable[Result], context: ReportContext) -> Iterator[str]:
    tally = Tally()
    for result in results:
        tally.add(result)
        lines = [
            *(_line("finding", finding_item(finding)) for finding in result.findings),
            *(_line("claim", claim_item(claim)) for claim in result.listed_claims),
            *(_line("error", error_item(failure)) for failure in result.errors),
        ]
        if lines:
            yield "".join(lines)
    if context.audit:
        yield _line("audit", audit_item(tally.breakdown))
    yield _line("summary", {"version": VERSION, **summary_item(tally)})


def _line(kind: str, item: Item) -> str:
    return json.dumps({"type": kind, **item}) + "\n"
