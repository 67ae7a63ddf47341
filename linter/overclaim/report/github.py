"""`--format github`: workflow commands, which GitHub Actions shows as annotations."""

from collections import Counter
from collections.abc import Iterable, Iterator

from overclaim.model.finding import Finding, Result
from overclaim.report import summary
from overclaim.report.code_review import by_weight, on_one_line, place_of, receipt_of, rewrite_label
from overclaim.report.context import ReportContext
from overclaim.report.escaping import printable
from overclaim.report.sarif.places import UriBase
from overclaim.report.tally import Tally
from overclaim.text.phrases import counted

SHOWN_OF_A_LEVEL = 10  # in each step; GitHub keeps the others in the log alone
_LEVELS = {"error": "error", "warning": "warning", "note": "notice"}
# GitHub cuts a message at 4,096 characters, and the rewrite comes last.
_LONGEST_LINE = 600
_MOST_RECEIPTS = 2


def render(results: Iterable[Result], context: ReportContext) -> Iterator[str]:
    tree, tally = UriBase(context.root), Tally()
    findings: list[Finding] = []
    for result in results:
        tally.add(result)
        findings += result.findings
        for failure in result.errors:
            yield command("error", f"{failure.path}: {failure.message}", title="overclaim")
    if hidden := _hidden(tally):
        yield command(
            "notice",
            f"GitHub shows {SHOWN_OF_A_LEVEL} annotations of each level. "
            f"The step's log holds {counted(hidden, 'more finding')}.",
            title="overclaim",
        )
    for finding in by_weight(findings):
        yield command(_LEVELS[finding.severity], *_message(finding), **_properties(finding, tree))
    for line in filter(None, (summary.outcome(tally), summary.verdicts(tally), *summary.omissions(tally))):
        yield log_line(line)


def command(name: str, *lines: str, **properties: object) -> str:
    """One workflow command. Nothing in `lines` or `properties` can end it or start another."""
    listed = ",".join(
        f"{key}={_escaped(str(value)).replace(':', '%3A').replace(',', '%2C')}"
        for key, value in properties.items()
    )
    return f"::{name}{' ' if listed else ''}{listed}::{'%0A'.join(map(_escaped, lines))}\n"


def log_line(text: str) -> str:
    """A line that is no command. The runner obeys `::` at a line's start, and `##[` anywhere in it."""
    line = printable(text).strip().replace("##[", "## [")
    return f"{'- ' if line.startswith('::') else ''}{line}\n"


def _escaped(text: str) -> str:
    return printable(text).replace("%", "%25")


def _hidden(tally: Tally) -> int:
    wanted = tally.severities + Counter(error=tally.errors)
    if max(wanted.values(), default=0) <= SHOWN_OF_A_LEVEL:
        return 0
    wanted["note"] += 1  # the notice that says so
    return sum(
        min(max(count - SHOWN_OF_A_LEVEL, 0), tally.severities[each]) for each, count in wanted.items()
    )


def _message(finding: Finding) -> Iterator[str]:
    """It names the place, since the log shows a message without its properties."""
    lines = (
        finding.message,
        f"{place_of(finding)}: {finding.sentence.text}",
        *map(receipt_of, finding.related[:_MOST_RECEIPTS]),
        f"{rewrite_label(finding)}: {finding.rewrite.text}",
    )
    return (on_one_line(line, _LONGEST_LINE) for line in lines)


def _properties(finding: Finding, tree: UriBase) -> dict[str, object]:
    from urllib.parse import unquote

    title = {"title": f"overclaim ({finding.rule})"}
    uri = None if finding.part in ("title", "body") else tree.uri(finding.path)
    if uri is None or uri.startswith("file:"):
        return {**title}
    start, end = finding.start, finding.end
    columns = {"col": start.column, "endColumn": end.column} if start.line == end.line else {}
    return {"file": unquote(uri), "line": start.line, "endLine": end.line, **columns, **title}
