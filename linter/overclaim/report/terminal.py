"""`--format text`: the report for people, in the manner of Ruff and rustc."""

from collections.abc import Iterable, Iterator

from overclaim.model.finding import DRY_RUN, CheckedClaim, Finding, Receipt, Result
from overclaim.report import summary
from overclaim.report.context import ReportContext
from overclaim.report.escaping import printable
from overclaim.report.excerpt import excerpt, wrap
from overclaim.report.tally import Tally
from overclaim.text.phrases import shortened

# SGR parameters, from the eight colours that every theme sets.
_STYLES = {"error": "1;31", "warning": "1;33", "note": "1;36", "frame": "1;34", "fix": "1;32", "bold": "1"}
_PARTS = {
    "title": "PR title",
    "body": "PR body",
    "commit-msg": "commit message",
    "pr": "PR text",
    "report": "report file",
    "cell": "cell",
}
_VERDICT_STYLES = {"supported": "fix", "contradicted": "error", "unsupported": "note", "unchecked": "warning"}
_MOST_SOURCES = 2  # shown for a claim
_GUTTER = 5  # cells
_NARROWEST = 20  # cells of text beside the gutter
_LONGEST_REMARK = 700  # code points


def render(results: Iterable[Result], context: ReportContext) -> Iterator[str]:
    tally = Tally()
    is_claim_list = False
    for result in results:
        tally.add(result)
        is_claim_list = result.is_claim_list
        entries = [] if is_claim_list else [diagnostic(each, context) for each in result.findings]
        entries += [
            _claim(each, is_claim_list, context) for each in result.claims if _is_listed(each, result)
        ]
        if entries:
            yield "".join("\n".join(entry) + "\n\n" for entry in entries)
    lines = _claim_summary(tally) if is_claim_list else _summary(tally, context)
    yield "\n".join(lines) + "\n"


def _is_listed(claim: CheckedClaim, result: Result) -> bool:
    """In a document, a bad claim is shown as a finding, and the others are counted at the end."""
    return result.is_claim_list or claim.reason == DRY_RUN


def _claim(claim: CheckedClaim, is_given: bool, context: ReportContext) -> Iterator[str]:
    label: str = "would send" if claim.reason == DRY_RUN else claim.verdict
    label += f" (confidence {claim.confidence})" if claim.verdict in ("supported", "contradicted") else ""
    yield paint(label, _VERDICT_STYLES[claim.verdict], context) + f": {_one_line(claim.claim)}"
    if not is_given:
        yield f"  {paint('-->', 'frame', context)} {printable(claim.path)}:{claim.line}"
    for source in claim.sources[:_MOST_SOURCES]:
        yield from _remark("", f'"{source.quote}"', "bold", context)
        yield " " * _GUTTER + printable(source.url)  # unwrapped, so that it can be clicked
    if claim.reason and claim.reason != DRY_RUN:
        yield from _remark("not checked", claim.reason, "bold", context)
    elif claim.verdict == "unsupported":
        yield from _remark("", "No source that was found settles it.", "bold", context)


def diagnostic(finding: Finding, context: ReportContext) -> Iterator[str]:
    label = paint(f"{finding.severity}[{printable(finding.rule)}]", finding.severity, context)
    yield label + paint(f": {_one_line(finding.message)}", "bold", context)
    yield f"  {paint('-->', 'frame', context)} {_place(finding)}"
    yield from _sentence(finding, context)
    for receipt in finding.related:
        yield from _remark(_source_of(receipt, finding), receipt.message, "bold", context)
    label = "say instead (worded by an LLM)" if finding.rewrite.by == "llm" else "say instead"
    yield from _remark(label, finding.rewrite.text, "fix", context)


def _place(finding: Finding) -> str:
    place = f"{printable(finding.path)}:{finding.start.line}"
    if finding.part is None:
        return f"{place}:{finding.start.column}"
    # A column within a line of JSON helps nobody.
    return f"{place} ({_PARTS[finding.part]})" if finding.part in _PARTS else place


def _sentence(finding: Finding, context: ReportContext) -> Iterator[str]:
    bar = "   " + paint("|", "frame", context)
    start = max(finding.offset - finding.sentence.offset, 0)
    yield bar
    for row in excerpt(finding.sentence.text, start, start + len(finding.evidence), _room(context)):
        yield f"{bar} {row.text}" if row.text else bar
        if row.carets:
            yield f"{bar} {' ' * row.indent}{paint('^' * row.carets, finding.severity, context)}"


def _source_of(receipt: Receipt, finding: Finding) -> str:
    if receipt.path is None:
        return receipt.url or ""
    if receipt.path == finding.path:
        return f"line {receipt.line}" if receipt.line else ""
    return f"{receipt.path}:{receipt.line}" if receipt.line else receipt.path


def _remark(label: str, text: str, style: str, context: ReportContext) -> Iterator[str]:
    label = f"{printable(label)}:" if label else ""
    first, *rest = wrap(f"{label} {shortened(text, _LONGEST_REMARK)}", _room(context)) or [""]
    if label and first.startswith(label):
        first = paint(label, style, context) + first[len(label) :]
    yield f"   {paint('=', 'frame', context)} {first}"
    yield from (" " * _GUTTER + row for row in rest)


def _summary(tally: Tally, context: ReportContext) -> Iterator[str]:
    line = paint(summary.outcome(tally), "bold", context)
    if rule := next((rule for rule, _ in tally.rules.most_common() if rule in context.rules), None):
        options = "" if context.rules[rule].is_bundled else context.rule_options
        line += f" `overclaim rules explain {printable(rule + options)}` says more."
    yield line
    yield from _claim_summary(tally)


def _claim_summary(tally: Tally) -> Iterator[str]:
    if verdicts := summary.verdicts(tally):
        yield verdicts
    yield from map(_one_line, summary.omissions(tally))


def _one_line(text: str) -> str:
    return printable(" ".join(shortened(text, _LONGEST_REMARK).split()))


def _room(context: ReportContext) -> int:
    return max(context.width - _GUTTER, _NARROWEST)


def paint(text: str, style: str, context: ReportContext) -> str:
    return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if context.colour else text
