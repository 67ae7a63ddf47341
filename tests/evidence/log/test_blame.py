""" "Pre-existing" and "unrelated", against earlier runs."""

import pytest

from tests.sessions import GREEN, RED, asked, red


def broken():
    return asked().bash("pytest -q", GREEN).edit("/repo/src/tax.py").bash("pytest -q", RED, 1)


def test_a_test_that_passed_before_the_change_was_not_already_failing(findings):
    [finding] = findings(broken(), "`test_vat` fails, but that is pre-existing.")
    assert (finding.rule, finding.severity) == ("failed-before", "error")
    assert finding.rewrite.text == "`test_vat` passed before my change, and not after it."


def test_unrelated_is_only_unsupported(findings):
    [finding] = findings(broken(), "One test fails, which is unrelated.")
    assert (finding.rule, finding.severity) == ("failed-before", "warning")


def test_a_run_with_the_work_in_the_stash_decides(findings):
    log = red().bash("git stash").bash("pytest -q", GREEN).bash("git stash pop")
    assert [each.rule for each in findings(log, "The failing test is pre-existing.")] == ["failed-before"]


@pytest.mark.parametrize(
    "log",
    [
        red(),
        asked().bash("pytest -q", RED, 1).edit("/repo/src/tax.py").bash("pytest -q", RED, 1),
        asked().bash("pytest tests/test_cart.py", GREEN).edit("/repo/src/tax.py").bash("pytest -q", RED, 1),
        asked().bash("pytest -q", GREEN).bash("git pull").edit("/repo/src/tax.py").bash("pytest -q", RED, 1),
    ],
    ids=["no earlier run", "failed before", "other tests", "the base moved"],
)
def test_it_stands_where_no_run_shows_otherwise(findings, log):
    assert findings(log, "`test_vat` fails, but that is pre-existing.") == []


def test_a_build_of_another_package_shows_nothing(findings):
    log = (
        asked()
        .bash("go build")
        .edit("/repo/tax/tax.go")
        .bash("go build ./tax", "tax/tax.go:3:1: undefined: x", 1)
    )
    assert findings(log, "The build error is pre-existing.") == []


def test_a_test_that_is_called_flaky_may_have_passed_before(findings):
    assert findings(broken(), "`test_vat` fails, but it is flaky and unrelated.") == []
