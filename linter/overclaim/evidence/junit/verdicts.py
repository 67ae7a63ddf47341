"""What test results make of a claim that tests pass."""

import re
from collections.abc import Sequence

from overclaim.evidence.junit.report import Case
from overclaim.evidence.junit.results import CaseCounts, ReportedCases, words_of
from overclaim.evidence.tallies import WHOLE_SUITE_WORDS, number_in, tally_in_words
from overclaim.model.claim import DetectedClaim, Lookup
from overclaim.model.finding import Receipt, Verdict
from overclaim.text.masking import one_line
from overclaim.text.patterns import lazy
from overclaim.text.sentences import folded, masked

_WHOLE = WHOLE_SUITE_WORDS | {"all", "the", "ci", "test"}  # these name no case of a report
# Words that no report can tell a test by. With no failure at all, they make no difference.
_UNMARKED = frozenset({"existing", "new", "other", "remaining", "related", "relevant", "unit", "and"})
_OF_ANOTHER_RUN = lazy(
    r"\b(?:local(?:ly)?|my machine|except|apart from|other than|besides|in isolation|individually)\b"
    r"|\b(?:pass\w*|green) (?:on|in|under|for|against|with) (?!ci\b|no\b|zero\b|0\b|\d[\d.]* ?m?s\b)"
    r"|\b(?:for|in|of|under) `"
)
_MOST_NAMED = 3  # failing tests
_NEARLY_ALL = 0.8  # a count above this share of the tests is taken to mean them all


def judge(claim: DetectedClaim, results: ReportedCases, report: str) -> Lookup | None:
    """None where the claim may be about other tests, or another run, than these."""
    lookup = _judge_cases(claim, results, report)
    stop = results.first("interrupted")
    is_of_all = not claim.group("count") or _is_of_all(claim)
    if not (stop and lookup and lookup.verdict == "supported" and is_of_all):
        return lookup
    if _is_of_another_run(claim):
        return None
    receipt = Receipt(f"the run stopped here, after {CaseCounts.of(results.cases)}", stop.report, stop.line)
    return Lookup("unsupported", 85, "The test report is of a run that was interrupted.", (receipt,))


def _is_of_another_run(claim: DetectedClaim) -> bool:
    is_narrow = claim.group("command") or claim.group("part") or claim.group("loose")
    return bool(is_narrow or _OF_ANOTHER_RUN().search(folded(masked(claim.sentence))))


def _is_only_a_count(claim: DetectedClaim) -> bool:
    """It gives a number and may admit failures. Any other claim says that no test fails."""
    return "only_count" in claim.groups or (claim.rule.version == 1 and claim.rule.id == "test-count")


def _is_of_all(claim: DetectedClaim) -> bool:
    return not _is_only_a_count(claim) and bool(
        number_in(claim.group("total")) or re.search(r"(?i)\b(?:all|every)\b", claim.text)
    )


def _judge_cases(claim: DetectedClaim, results: ReportedCases, report: str) -> Lookup | None:
    whole = CaseCounts.of(results.cases)
    if not whole.ran and not results.first("expected"):
        receipt = Receipt(f"no test ran ({whole})", report)
        return Lookup("unsupported", 85, "The test report holds no test that ran.", (receipt,))
    count = number_in(claim.group("count"))
    words = words_of(claim.group("which")) - _WHOLE
    if _is_of_another_run(claim):
        return _backed(whole, report) if not whole.failed and count in (None, whole.passed) else None
    if not whole.failed and count is None:
        words -= _UNMARKED
    cases = results.named(sorted(words)) if words else results.cases
    tally = CaseCounts.of(cases)
    if count is None:
        if tally.failed:
            return _fault("contradicted", 95, claim, cases)
        return _backed(tally, report) if tally.ran else None
    return _judge_count(claim, count, results, cases, report)


def _judge_count(
    claim: DetectedClaim, count: int, results: ReportedCases, cases: Sequence[Case], report: str
) -> Lookup | None:
    tally, total = CaseCounts.of(cases), number_in(claim.group("total"))
    is_of_all = _is_of_all(claim)
    if is_of_all and count == tally.passed and any(map(_is_unloaded, cases)):
        return _fault("contradicted", 90, claim, cases)  # the suites that did load have just that count
    fitting = [each for each in (tally, *sorted(results.tallies)) if _fits(each, count, total, is_of_all)]
    is_whole = bool(tally.ran) and (total or count) >= _NEARLY_ALL * tally.ran
    if fitting:
        return _backed(fitting[0], report)
    if not is_whole or (cases is not results.cases and count > tally.total):
        return None
    if (is_of_all and tally.failed) or count > tally.passed + tally.skipped * (not tally.failed):
        return _fault("contradicted", 90, claim, cases)
    return _fault("unsupported", 60, claim, cases)


def _is_unloaded(case: Case) -> bool:
    """Whether it stands for a whole file or package, in place of the tests in it."""
    is_of_a_suite = case.name in ("", case.suite, "[build failed]", "[setup failed]", "(unhandled error)")
    return case.outcome == "failed" and (is_of_a_suite or (case.suite, case.group) == ("pytest", ""))


def _fits(tally: CaseCounts, count: int, total: int | None, is_of_all: bool) -> bool:
    return (
        tally.passed == count and total in (None, tally.ran, tally.total) and not (is_of_all and tally.failed)
    )


def _backed(tally: CaseCounts, report: str) -> Lookup:
    return Lookup("supported", receipts=(Receipt(str(tally), report),))


def _fault(verdict: Verdict, confidence: int, claim: DetectedClaim, cases: Sequence[Case]) -> Lookup:
    tally = CaseCounts.of(cases)
    failures = [case for case in cases if case.outcome == "failed"][:_MOST_NAMED]
    receipts = [Receipt(f"{_name(case)} failed", case.report, case.line) for case in failures]
    is_miscounted = not failures or _is_only_a_count(claim)
    # In "Tests and lint pass", the claim's own words are no clause that another can replace.
    is_replaceable = (
        re.search(r"(?is)(?:test|spec|suite).*(?:pass|green|succeed)", claim.text)
        and "fail" not in claim.sentence
    )
    return Lookup(
        verdict,
        confidence,
        "The test report shows another count."
        if is_miscounted
        else "The test report shows that tests failed.",
        (Receipt(str(tally), (failures or cases)[0].report), *receipts),
        fix="fixes/log-clause" if is_replaceable else "fixes/log-sentence",
        values={"truth": _truth(tally, failures)},
    )


def _truth(tally: CaseCounts, failures: Sequence[Case]) -> str:
    counts = tally_in_words(tally.passed, tally.failed)
    names = ", ".join(map(_name, failures)) + " and others" * (tally.failed > len(failures))
    return f"{counts} ({names})" if failures else counts


def _name(case: Case) -> str:
    name = one_line(case.name or case.group, 80).replace("`", "'")
    return f"`{name}`" if name else "an unnamed test"
