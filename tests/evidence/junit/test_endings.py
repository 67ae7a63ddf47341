"""Reruns, expected failures, interruptions and suites that did not load."""

import subprocess
import sys

import pytest

from overclaim.evidence.junit.report import read_report
from overclaim.evidence.junit.results import CaseCounts

PASSED = '<testcase classname="cart" name="adds"/>'
FAILED = '<testcase classname="cart" name="adds"><failure/></testcase>'
TWO_TESTS = "import pytest\ndef test_adds(): pass\ndef test_empties(): pass\n"


@pytest.fixture
def pytest_report(report):
    def run(more, *options):
        report(TWO_TESTS + more, "test_cart.py")
        subprocess.run([sys.executable, "-m", "pytest", "--junitxml=out.xml", *options], capture_output=True)
        return "out.xml"

    return run


@pytest.mark.parametrize(
    ("suite", "cases", "tally"),
    [
        ('name="pytest" tests="1" failures="0"', PASSED * 3, (1, 0, 0)),
        ('name="pytest" tests="1" failures="1"', PASSED + FAILED, (0, 1, 0)),
        ('name="pytest" tests="5" failures="0"', PASSED * 2, (1, 0, 0)),
        ('name="pytest" tests="2" failures="1"', FAILED + PASSED, (0, 1, 0)),
        ('name="cart" tests="1" failures="0"', FAILED + PASSED, (1, 0, 0)),
        ('name="cart" tests="2" failures="1"', FAILED + PASSED, (1, 1, 0)),
        ('name="cart"', PASSED * 2, (2, 0, 0)),
    ],
    ids=["rerun", "failed again", "subtests", "two workers", "made good", "one title", "no total"],
)
def test_a_test_that_is_listed_twice(report, suite, cases, tally):
    assert CaseCounts.of(read_report(report(f"<testsuite {suite}>{cases}</testsuite>"))) == tally


def test_a_failing_todo_is_skipped(report):
    todo = '<testcase name="later"><skipped type="todo"/><failure type="testCodeFailure"/></testcase>'
    content = f'<testsuite name="cart" tests="2" failures="1">{todo}{PASSED}</testsuite>'
    assert CaseCounts.of(read_report(report(content))) == (1, 0, 1)


@pytest.mark.parametrize("count", [2, 3])
def test_an_expected_failure_counts_either_way(pytest_report, findings, count):
    path = pytest_report("@pytest.mark.xfail\ndef test_rounds(): assert 0")
    assert findings(f"All {count} tests pass.", path) == []


@pytest.mark.parametrize("text", ["All tests pass.", "All 2 tests pass."])
def test_an_interrupted_run_backs_no_claim_about_all(pytest_report, findings, text):
    [finding] = findings(text, pytest_report("def test_rounds(): raise KeyboardInterrupt"))
    assert (finding.severity, finding.message) == (
        "warning",
        "The test report is of a run that was interrupted.",
    )


def test_the_tests_that_loaded_are_not_all_the_tests(report, pytest_report, findings):
    report("import absent_module", "test_tax.py")
    [finding] = findings("All 2 tests pass.", pytest_report("", "--continue-on-collection-errors"))
    assert finding.verdict == "contradicted"


def test_a_jest_suite_that_did_not_load_fails_once(report, findings):
    case = '<testcase classname="Test suite failed to run" name="tax.test.js"><{}/></testcase>'
    tax = f'<testsuite name="tax.test.js" tests="0" errors="1">{case.format("error")}{case.format("failure")}'
    path = report(
        f'<testsuites><testsuite name="cart">{PASSED * 2}</testsuite>{tax}</testsuite></testsuites>'
    )
    [finding] = findings("All 2 tests pass.", path)
    assert finding.rewrite.text == "2 tests pass and 1 fails (`tax.test.js`)."
