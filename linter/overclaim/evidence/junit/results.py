"""The cases of all the reports that were given, and the ways in which a person might count them."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import NamedTuple

from overclaim.evidence.junit.report import Case, NotAReport, Outcome, read_report
from overclaim.model.errors import OverclaimError

_GRAVITY = ("skipped", "expected", "passed", "interrupted", "failed")


class CaseCounts(NamedTuple):
    passed: int
    failed: int
    skipped: int

    @staticmethod
    def of(cases: Iterable[Case]) -> "CaseCounts":
        counts: Counter[str] = Counter()
        for case in cases:
            counts[case.outcome] += case.times
        return CaseCounts(counts["passed"], counts["failed"], counts["skipped"] + counts["expected"])

    @property
    def ran(self) -> int:
        return self.passed + self.failed

    @property
    def total(self) -> int:
        return self.ran + self.skipped

    def __str__(self) -> str:
        return ", ".join(f"{n} {word}" for word, n in self._asdict().items() if n or word == "passed")


class ReportedCases:
    def __init__(self, cases: Sequence[Case]) -> None:
        self._listed = cases

    @cached_property
    def cases(self) -> Sequence[Case]:
        """A test that several reports hold, as in a matrix of platforms, counts once, at its worst."""
        seen: Counter[tuple[str, ...]] = Counter()
        worst: dict[tuple[object, ...], Case] = {}
        for case in self._listed:
            test = (case.suite, case.group, case.name, "" if case.name else case.outcome)
            seen[case.report, *test] += 1
            key = (*test, seen[case.report, *test])
            worst[key] = max(worst.get(key, case), case, key=lambda each: _GRAVITY.index(each.outcome))
        return list(worst.values())

    @cached_property
    def tallies(self) -> set[CaseCounts]:
        """Of the whole, of each report, suite, class and module, and of each without Go's subtests.

        An expected failure may count as skipped or as passed.
        """
        parts: dict[object, list[Case]] = defaultdict(list)
        for case in self._listed:
            names = case.group.split(".")[:12]
            modules = [(case.report, *names[:depth]) for depth in range(len(names) + 1)]
            for part in ("all", ("suite", case.report, case.suite), *modules):
                parts[part].append(case)
        groups = [self.cases, *parts.values()]
        top_level = ([case for case in group if not re.match(r"Test\w*/", case.name)] for group in groups)
        as_passed = (
            [case._replace(outcome="passed") if case.outcome == "expected" else case for case in group]
            for group in groups
        )
        return {CaseCounts.of(group) for group in (*groups, *top_level, *as_passed)}

    def first(self, outcome: Outcome) -> Case | None:
        return next((case for case in self.cases if case.outcome == outcome), None)

    def named(self, words: Sequence[str]) -> list[Case]:
        """The cases whose suite or class has all these words in its name."""
        is_named: Callable[[str], bool] = lru_cache(maxsize=None)(lambda name: words_of(name) >= set(words))
        return [case for case in self.cases if is_named(f"{case.suite} {case.group}")]


def words_of(name: str) -> set[str]:
    return {word.lower() for word in re.findall(r"[A-Z]?[a-z][a-z\d]*|[A-Z][A-Z\d]*(?![a-z])|\d+", name)}


@lru_cache(maxsize=4)
def load_results(paths: tuple[str, ...]) -> ReportedCases:
    """Raises OverclaimError for a report that is missing or broken."""
    cases: list[Case] = []
    for path in dict.fromkeys(path.replace(os.sep, "/") for path in paths):
        cases += _in_folder(path) if os.path.isdir(path) else read_report(path)
    return ReportedCases(cases)


def _in_folder(folder: str) -> list[Case]:
    """Surefire writes one report for each class, beside XML of other kinds."""
    reports = []
    for parent, folders, names in os.walk(folder):
        folders.sort()
        for name in sorted(names):
            path = os.path.join(parent, name).replace(os.sep, "/")
            if name.lower().endswith(".xml") and os.path.isfile(path) and not os.path.islink(path):
                with suppress(NotAReport):
                    reports.append(read_report(path))
    if not reports:
        raise OverclaimError("this folder holds no JUnit XML test report; did the tests run?", folder)
    return [case for report in reports for case in report]
