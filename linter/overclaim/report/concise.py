"""`--format concise`: one line a finding, as editors and `grep` read them."""

from collections.abc import Iterable, Iterator

from overclaim.model.finding import Finding, Result
from overclaim.report import summary
from overclaim.report.context import ReportContext
from overclaim.report.escaping import printable
from overclaim.report.tally import Tally
from overclaim.text.phrases import shortened

_LONGEST_QUOTE = 80  # code points


def render(results: Iterable[Result], context: ReportContext) -> Iterator[str]:
    tally = Tally()
    for result in results:
        tally.add(result)
        yield "".join(map(_line, result.findings))
    ending = filter(None, (summary.outcome(tally), summary.verdicts(tally), *summary.omissions(tally)))
    yield "".join(f"{_flat(line)}\n" for line in ending)


def _line(finding: Finding) -> str:
    place = f"{printable(finding.path)}:{finding.start.line}:{finding.start.column}"
    quote = shortened(_flat(finding.evidence), _LONGEST_QUOTE)
    return f'{place}: {finding.severity}[{printable(finding.rule)}] "{quote}": {_flat(finding.message)}\n'


def _flat(text: str) -> str:
    return printable(" ".join(text.split()))
