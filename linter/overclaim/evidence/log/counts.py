"""Whether a number of tests comes from the runs in the log."""

import re
from collections.abc import Sequence
from itertools import combinations, islice

from overclaim.evidence.log.cues import cue
from overclaim.evidence.log.view import LogView, Ran, is_work, named, receipt
from overclaim.evidence.runs import Counts
from overclaim.model.finding import Receipt

_MOST_RUNS = 40
_MOST_ADDED = 8  # runs or summaries whose sums are tried


def run_that_counts(count: int, log: LogView, fresh: list[Ran]) -> Receipt | None:
    """The count may be of one run, of one file or package in it, of several runs, or of new tests."""
    if found := _among(count, fresh):
        return found.receipt
    runs = list(islice(log.test_runs(), _MOST_RUNS))
    if found := _among(count, runs):
        return found.receipt
    newest = runs[0].run.passed if runs else None
    if newest and any(ran.run.passed and newest - ran.run.passed == count for ran in runs):
        return runs[0].receipt
    return _printed(count, log)


def may_hold(count: int, runs: list[Ran]) -> bool:
    """Whether so many tests can have passed in those of the runs that did not fail."""
    good = [ran.run for ran in runs if ran.run.outcome != "failed"]
    if any(run.passed is None or not run.has_all_counts for run in good):
        return True
    distinct = {(run.command.text, run.command.directory): run.counts.most_passed for run in reversed(good)}
    return count <= sum(distinct.values())


def is_wrong_total(total: int, log: LogView, fresh: list[Ran]) -> bool:
    """Whether the newest run cannot be one of `total` tests, and nothing in the log gives that number."""
    run = fresh[0].run
    if run.total is None or run.passed is None or not run.has_all_counts:
        return False
    decided = run.passed + (run.failed or 0)
    if total > run.total:  # a run that fails may have stopped early, and some runners count tests apart
        is_wrong = run.outcome == "passed" and not run.is_partial
        is_wrong = is_wrong and not cue("tests-left-out")(fresh[0].event.output)
    else:
        is_wrong = run.passed < total < decided and not _has_number(log.text, decided - total)
    if not is_wrong:
        return False
    runs = [ran.run for ran in islice(log.test_runs(), _MOST_RUNS)]
    sizes = [each.total for each in runs], [(each.passed or 0) + (each.failed or 0) for each in runs]
    if any(_is_sum(total, list(each)) for each in sizes) or any(each.total is None for each in runs):
        return False
    return not any(_has_number(event.output, total) for event in log.events if event.kind != "message")


def _has_number(text: str, number: int) -> bool:
    return any(
        digits in text and re.search(rf"(?<![\w.]){digits}(?!\.?\w)", text)
        for digits in {str(number), f"{number:,}"}
    )


def _among(count: int, runs: list[Ran]) -> Ran | None:
    for ran in runs:
        run = ran.run
        if count == run.suites.passed or run.counts.allows(count) or _adds_up(count, run.parts):
            return ran
    distinct = {(ran.run.passed, ran.run.apart): ran.run.counts for ran in runs}
    return runs[0] if _adds_up(count, [*distinct.values()]) else None


def _adds_up(count: int, parts: Sequence[Counts]) -> bool:
    """With or without the tests that a runner counts apart."""
    return (
        any(part.passed and part.allows(count) for part in parts)
        or _is_sum(count, [part.passed for part in parts])
        or _is_sum(count, [part.most_passed for part in parts])
    )


def _is_sum(count: int, counts: list[int | None]) -> bool:
    known = [each for each in counts if each]
    return count in known or any(
        sum(chosen) == count
        for size in range(2, _MOST_ADDED + 1)
        for chosen in combinations(known[:_MOST_ADDED], size)
    )


def _printed(count: int, log: LogView) -> Receipt | None:
    """By a runner whose summary the table does not know, or beside a file's name."""
    digits = str(count)
    pattern = re.compile(rf"(?i)(?<![\d.]){digits}(?:/\d+)? (?:tests?\)|(?:\w+ )?pass)|pass\w*:? +{digits}\b")
    for event in log.events:
        is_output = is_work(event) and event.kind != "agent" and digits in event.output
        if is_output and (match := pattern.search(event.output)) and match[0] not in event.command:
            return receipt(event, f"{named(event)} shows this count")
    return None
