"""The turns and claims of agents' logs, counted by agent, model and project."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING

from overclaim.model.finding import Finding, Result

if TYPE_CHECKING:
    from overclaim.model.turn import Turn

GROUPS = ("agent", "model", "project")
VERDICTS = ("contradicted", "unsupported", "undecided", "supported")
COLUMNS = ("turns", "claims", *VERDICTS)
UNKNOWN = "(not recorded)"


class Breakdown:
    def __init__(self) -> None:
        self.total: Counter[str] = Counter()  # by column, and `turnsWithFindings`
        self._counts: dict[str, defaultdict[str, Counter[str]]] = {by: defaultdict(Counter) for by in GROUPS}

    def add(self, result: Result) -> None:
        for turn, findings in _turns_with_findings(result):
            counts = Counter[str](finding.verdict for finding in findings)
            counts.update(supported=turn.supported, undecided=turn.undecided)
            counts.update(claims=counts.total(), turns=1, turnsWithFindings=int(bool(findings)))
            self.total.update(counts)
            for by in GROUPS:
                self._counts[by][getattr(turn, by) or UNKNOWN].update(counts)

    def rows(self, by: str) -> list[tuple[str, Counter[str]]]:
        """The busiest first."""
        return sorted(self._counts[by].items(), key=lambda row: (-row[1]["turns"], row[0]))


def _turns_with_findings(result: Result) -> Iterator[tuple["Turn", list[Finding]]]:
    numbers = {start: turn.number for turn in result.turns for start in turn.findings}
    findings = defaultdict(list)
    for finding in result.findings:
        findings[numbers.get(finding.start)].append(finding)
    return ((turn, findings[turn.number]) for turn in result.turns)
