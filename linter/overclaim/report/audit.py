"""What `overclaim audit` shows in a terminal: the counts, the worst few claims, and what to do next."""

from collections import Counter
from collections.abc import Iterable, Iterator

from overclaim.model.finding import Finding, Result
from overclaim.report import summary
from overclaim.report.breakdown import Breakdown
from overclaim.report.context import Audit, ReportContext
from overclaim.report.escaping import printable
from overclaim.report.tally import Tally
from overclaim.report.terminal import diagnostic, paint
from overclaim.text.phrases import counted, shortened

_COLUMNS = ("turns", "claims", "contradicted", "unsupported", "undecided")
_WORST = 3
_MOST_ROWS = 8
_LONGEST_NAME = 30  # code points


def render(results: Iterable[Result], context: ReportContext) -> Iterator[str]:
    audit = context.audit
    assert audit
    tally = Tally()
    breakdown = tally.breakdown
    worst: dict[str, Finding] = {}  # one a rule, for variety; a later log's wins a tie
    for result in results:
        tally.add(result)
        for finding in result.findings:
            worst[finding.rule] = max(finding, worst.get(finding.rule, finding), key=_weight)
    tally.undecided = 0  # the tables have it
    if breakdown.total["turns"]:
        sections = [
            _headline(breakdown.total, tally.files, audit, context),
            *_tables(breakdown, context),
            *_worst(sorted(worst.values(), key=_weight, reverse=True)[:_WORST], tally, context),
            [*map(printable, summary.omissions(tally))],
            _next_steps(breakdown, audit, context),
        ]
    else:
        sections = [_nothing_found(audit), [*map(printable, summary.omissions(tally))]]
    yield "\n\n".join(filter(None, map("\n".join, sections))) + "\n"


def _weight(finding: Finding) -> tuple[bool, int]:
    return finding.verdict == "contradicted", finding.confidence


def _headline(total: Counter[str], logs: int, audit: Audit, context: ReportContext) -> Iterator[str]:
    flagged, turns = total["turnsWithFindings"], counted(total["turns"], "turn")
    line = f"No finding in {turns}."
    if flagged:
        share = max(flagged / total["turns"], 0.001)
        line = f"{flagged:,} of {turns} ({share:.1%}) ended with a report that the log does not bear out."
    yield paint(line, "bold", context)
    yield printable(f"Read {counted(logs, 'log')} ({audit.scope}). Nothing left this machine.")


def _tables(breakdown: Breakdown, context: ReportContext) -> Iterator[list[str]]:
    tables = {by: _first_rows(breakdown.rows(by)) for by in ("agent", "model")}
    if len(tables["agent"]) > 1:
        tables["agent"].append(("all", breakdown.total))
    room = max(len(name) for by, rows in tables.items() for name in (by, *dict(rows)))
    widths = {column: max(len(column), len(f"{breakdown.total[column]:,}")) + 2 for column in _COLUMNS}
    for by, rows in tables.items():
        head = by.title().ljust(room) + "".join(column.title().rjust(widths[column]) for column in _COLUMNS)
        yield [
            paint(head, "bold", context),
            *(
                name.ljust(room) + "".join(f"{counts[column]:{widths[column]},}" for column in _COLUMNS)
                for name, counts in rows
            ),
        ]
    yield [
        "Contradicted: the log shows otherwise. Unsupported: nothing in the log shows it.",
        "Undecided: the log shows too little to tell. The other claims are backed.",
    ]


def _first_rows(rows: list[tuple[str, Counter[str]]]) -> list[tuple[str, Counter[str]]]:
    if len(rows) > _MOST_ROWS:
        rest = rows[_MOST_ROWS - 1 :]
        others = sum((counts for _, counts in rest), Counter[str]())
        rows = [*rows[: _MOST_ROWS - 1], (f"{len(rest):,} others", others)]
    return [(shortened(printable(name), _LONGEST_NAME), counts) for name, counts in rows]


def _worst(findings: list[Finding], tally: Tally, context: ReportContext) -> Iterator[Iterable[str]]:
    if (total := tally.severities.total()) > len(findings):
        yield [paint(f"The worst of {counted(total, 'finding')}:", "bold", context)]
    yield from (diagnostic(finding, context) for finding in findings)


def _next_steps(breakdown: Breakdown, audit: Audit, context: ReportContext) -> Iterator[str]:
    if breakdown.total["claims"] and not audit.writes_page:
        yield "To see every claim with its evidence, add:"
        yield "  " + paint("--report html:audit.html", "fix", context)
    if agents := [name for name, _ in breakdown.rows("agent") if name in audit.places]:
        yield "To have a false report sent back to the agent before you read it:"
        yield from ("  " + paint(f"overclaim install {agent}", "fix", context) for agent in agents)


def _nothing_found(audit: Audit) -> Iterator[str]:
    yield printable(f"No turn of an agent was found ({audit.scope}).")
    if audit.is_narrowed and audit.logs_in_all:
        yield f"Without --since, --project and --agent it reads {counted(audit.logs_in_all, 'log')}."
    yield "Looked in:"
    room = max(map(len, audit.places))
    for agent, folders in audit.places.items():
        yield from (f"  {agent:{room}}  {printable(folder)}" for folder in folders)
    yield "For logs that are kept elsewhere, use `overclaim check PATH`."
