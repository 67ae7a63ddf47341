"""The counts that end a report."""

from collections import Counter

from overclaim.model.finding import Result
from overclaim.report.breakdown import Breakdown


class Tally:
    def __init__(self) -> None:
        self.files = 0  # that were read
        self.files_with_findings = 0
        self.errors = 0  # inputs that could not be read
        self.suppressed = 0
        self.damaged_lines = 0
        self.unread: Counter[str] = Counter()  # documents and logs that a folder holds
        self.skipped: Counter[str] = Counter()  # generated files and test fixtures
        self.empty = 0
        self.examples: dict[str, str] = {}  # the first path of each kind that is empty, unread or skipped
        self.severities: Counter[str] = Counter()
        self.rules: Counter[str] = Counter()
        self.breakdown = Breakdown()  # of logs
        self.verdicts: Counter[str] = Counter()  # of outside claims
        self.unchecked: Counter[str] = Counter()  # by reason
        self.reviews: Counter[str] = Counter()  # by state
        self.supported = self.undecided = 0  # by an agent's log

    def add(self, result: Result) -> None:
        self.breakdown.add(result)
        self.files += result.input is not None
        self.files_with_findings += bool(result.findings)
        self.errors += len(result.errors)
        self.suppressed += result.suppressed
        self.damaged_lines += result.damaged_lines
        self.supported += result.supported_count
        self.undecided += result.undecided_count
        self.empty += result.is_empty
        if result.unread:
            self.unread[result.unread] += 1
        if result.skipped:
            self.skipped[result.skipped] += 1
        if result.unread or result.skipped or result.is_empty:
            self.examples.setdefault(result.unread or result.skipped or "empty", result.path)
        for review in result.reviews:
            self.reviews[review.state] += 1
        for finding in result.findings:
            self.severities[finding.severity] += 1
            self.rules[finding.rule] += 1
        for claim in result.listed_claims:
            if claim.verdict == "unchecked":
                self.unchecked[claim.reason or "no reason given"] += 1
            else:
                self.verdicts[claim.verdict] += 1
