"""`--format markdown`: for a job summary or a comment. Other people's words stand in code spans."""

import re
from collections.abc import Iterable, Iterator

from overclaim.model.finding import Failure, Finding, Result
from overclaim.report import summary
from overclaim.report.breakdown import COLUMNS, Breakdown
from overclaim.report.code_review import PR_PARTS, by_weight, on_one_line, rewrite_label, source_of
from overclaim.report.context import ReportContext
from overclaim.report.tally import Tally
from overclaim.text.phrases import counted

MOST_BYTES = 850_000  # of findings: GitHub drops a summary over 1 MiB whole
_MOST_FAILURES = 20
_MOST_RECEIPTS = 5
_LONGEST_TEXT = 700  # code points
_WORD = re.compile(r"(?:`[^`]+`|\S)+")
# No renderer makes anything of these. A dot within a word could make a link, and a colon an emoji.
_HARMLESS = re.compile(
    r"""[("“'‘]*(?:[^\W_]+(?:['’-][^\W_]+)*|\d[\d.,]*%?|`[^`]+`(?:'s)?)[)"”'’.,;:?!]*|[…—–]"""
)


def render(results: Iterable[Result], context: ReportContext) -> Iterator[str]:
    tally = Tally()
    findings: list[Finding] = []
    failures: list[Failure] = []
    for result in results:
        tally.add(result)
        findings += result.findings
        failures += result.errors
    counts = filter(None, (summary.verdicts(tally), *summary.omissions(tally)))
    yield " ".join([f"## overclaim\n\n**{summary.outcome(tally)}**", *map(prose, counts)]) + "\n"
    if context.audit:
        yield from _tables(tally.breakdown)
    if failures:
        yield "\n### Not checked\n\n"
    for failure in failures[:_MOST_FAILURES]:
        yield f"- {code(failure.path)}: {prose(failure.message)}\n"
    items, heading = _items_that_fit(findings), None
    for finding in findings:
        if finding in items:
            if heading != (heading := _heading(finding)):
                yield heading
            yield items[finding]
    if left_out := sum(finding not in items for finding in findings):
        yield (
            f"\nThe {counted(left_out, 'least severe finding')} did not fit in this report. "
            "`--format json` holds them all.\n"
        )


def code(text: str) -> str:
    """A code span, the one place where GitHub makes no link, mention, formula or markup of a text."""
    line = on_one_line(text, _LONGEST_TEXT) or " "
    fence = "`" * (max(map(len, re.findall("`+", line)), default=0) + 1)
    gap = " " if "`" in (line[0], line[-1]) else ""
    return f"{fence}{gap}{line}{gap}{fence}"


def prose(text: str) -> str:
    """Our own sentence, which may quote anything. It must not start a line."""
    words = _WORD.findall(on_one_line(text, _LONGEST_TEXT))
    return " ".join(word if _HARMLESS.fullmatch(word) else code(word) for word in words)


def _tables(breakdown: Breakdown) -> Iterator[str]:
    for by in ("agent", "model"):
        if rows := breakdown.rows(by):
            yield f"\n| {' | '.join(map(str.title, (by, *COLUMNS)))} |\n|---{'|--:' * len(COLUMNS)}|\n"
        for name, counts in rows:
            cells = [code(name).replace("|", "\\|"), *(f"{counts[column]:,}" for column in COLUMNS)]
            yield f"| {' | '.join(cells)} |\n"


def _items_that_fit(findings: list[Finding]) -> dict[Finding, str]:
    items, room = {}, MOST_BYTES
    for finding in by_weight(findings):
        item = _item(finding)
        room -= len((_heading(finding) + item).encode())
        if room < 0:
            break
        items[finding] = item
    return items


def _heading(finding: Finding) -> str:
    return f"\n### {PR_PARTS.get(finding.part or '') or code(finding.path)}\n\n"


def _item(finding: Finding) -> str:
    place = "" if finding.part in PR_PARTS else f", line {finding.start.line}"
    lines = [
        f"- **{finding.severity.capitalize()}**{place}: {code(finding.sentence.text)}",
        f"  - Why: {prose(finding.message)} ({code(finding.rule)})",
        *(
            f"  - See {code(source_of(receipt) or finding.path)}: {prose(receipt.message)}"
            for receipt in finding.related[:_MOST_RECEIPTS]
        ),
        f"  - {rewrite_label(finding)}: {code(finding.rewrite.text)}",
    ]
    return "\n".join(lines) + "\n"
