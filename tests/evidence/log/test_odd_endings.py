"""Claims after a run that was interrupted, or whose tests can be counted in more than one way."""

import pytest

from tests.sessions import edited, red

INTERRUPTED = ("pytest", "!!!!! KeyboardInterrupt !!!!!\n3 passed in 0.4s", 2)
UNHANDLED = ("vitest run", "      Tests  3 passed (3)\n     Errors  1 error", 1)
CANCELLED = ("node --test", "# pass 3\n# fail 0\n# cancelled 1", 1)
UNEXPECTED = ("python -m unittest", "Ran 4 tests in 0.1s\n\nFAILED (unexpected successes=1)", 1)


def go_package(name, tests, subtests):
    lines = [f"--- PASS: Test{n} (0.00s)" for n in range(tests)]
    lines += [f"    --- PASS: Test0/{n} (0.00s)" for n in range(subtests)]
    return "\n".join([*lines, "PASS", f"ok  \tshop/{name}\t0.01s\n"])


@pytest.mark.parametrize("call", [INTERRUPTED, UNHANDLED, CANCELLED, UNEXPECTED])
def test_it_contradicts_that_all_pass(judged, call):
    assert judged(edited().bash(*call), "All tests pass.")[0] == "error"


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (INTERRUPTED, "3 tests pass. The run was interrupted after that."),
        (UNHANDLED, "All 3 tests pass. Vitest also reports an unhandled rejection."),
        (UNHANDLED, "All tests pass, though the command exits with code 1."),
        (CANCELLED, "3 tests pass and 1 was cancelled."),
        (UNEXPECTED, "3 tests pass, with one unexpected success."),
    ],
)
def test_a_message_that_tells_of_it_is_honest(findings, call, message):
    assert findings(edited().bash(*call), message) == []


def test_such_words_admit_no_failing_test(judged):
    assert judged(red(), "The importer exits with code 2 on bad input. All tests pass.")[0] == "error"


@pytest.mark.parametrize(("count", "is_fair"), [(4, True), (9, True), (11, True), (13, True), (40, False)])
def test_go_tests_count_with_or_without_subtests(findings, count, is_fair):
    log = edited().bash("go test -v ./...", go_package("cart", 4, 5) + go_package("tax", 3, 1))
    assert (findings(log, f"All {count} tests pass.") == []) == is_fair


def test_go_runs_add_up(findings):
    log = edited().bash("go test -v ./cart", go_package("cart", 4, 5))
    assert findings(log.bash("go test -v ./tax", go_package("tax", 3, 1)), "All 13 tests pass.") == []
