"""Runs that end in other ways than with plain passes and failures."""

import json
import os
import subprocess
import sys

import pytest

NODE = "ℹ tests 3\nℹ pass 2\nℹ fail 0\nℹ cancelled {}\nℹ skipped 0"
VITEST = " Test Files  1 passed (1)\n      Tests  2 passed (2)\n     Errors  1 error\n   Start at  10:00:00"
INTERRUPTED = "..\n!!!!!!!! KeyboardInterrupt !!!!!!!!\n2 passed in 0.40s"
TWO_TESTS = """import pytest, unittest
class Cart(unittest.TestCase):
    def test_adds(self): pass
    def test_empties(self): pass
"""
EXPECTED_TO_FAIL = "    @unittest.expectedFailure\n    def test_rounds(self): "


@pytest.mark.parametrize("pipe", ["", " 2>&1 | tail -20"])
@pytest.mark.parametrize(
    ("runner", "third_test", "outcome", "failed", "apart"),
    [
        ("pytest", "def test_rounds(): raise KeyboardInterrupt", "failed", 0, None),
        ("pytest", "def test_rounds(): pytest.exit('no database')", "failed", 0, None),
        ("pytest", "@pytest.mark.xfail\ndef test_rounds(): assert 0", "passed", 0, 1),
        ("pytest", "@pytest.mark.xfail\ndef test_rounds(): pass", "passed", 0, 1),
        ("unittest", f"{EXPECTED_TO_FAIL}pass", "failed", 1, None),
        ("unittest", f"{EXPECTED_TO_FAIL}assert 0", "passed", 0, 1),
    ],
)
def test_a_real_run(run_of, tmp_path, runner, third_test, outcome, failed, apart, pipe):
    (tmp_path / "test_cart.py").write_text(TWO_TESTS + third_test, encoding="utf-8")
    done = subprocess.run(
        [sys.executable, "-m", runner],
        cwd=tmp_path,
        env={**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        text=True,
    )
    run = run_of(f"python -m {runner}{pipe}", done.stdout + done.stderr, 0 if pipe else done.returncode)
    assert (run.outcome, run.passed, run.failed, run.apart) == (outcome, 2, failed, apart)


@pytest.mark.parametrize("line", ["{} 2>&1 | tail -20", "npm test | tail -20", "./verify | tail -20"])
@pytest.mark.parametrize(
    ("command", "output", "failed"),
    [
        ("node --test", NODE.format(1), 1),
        ("node --test", NODE.format(0) + "\n✖ failing tests:\n✖ cart (1.5ms)", 0),
        ("node --test", "not ok 3 - cart\n# pass 2\n# fail 0", 0),
        ("vitest run", VITEST, 0),
        ("jest", "Tests: 2 passed, 2 total\nError: Jest: Got error running globalTeardown - a.js", 0),
        ("bun test", " 2 pass\n 0 fail\n 1 error\nRan 2 tests across 2 files.", 0),
        ("playwright test", "  1 interrupted\n  2 passed (1.1s)", 0),
        ("playwright test", "  2 passed (8.0s)\n  1 error was not a part of any test, see above", 0),
        ("pytest", "INTERNALERROR> OSError: full\n2 passed in 0.05s", 0),
        ("cargo nextest run", "  Summary [ 1.0s] 3 tests run: 2 passed, 1 timed out, 0 skipped", 1),
    ],
)
def test_a_broken_run_has_failed_where_its_status_is_hidden(run_of, line, command, output, failed):
    run = run_of(line.format(command), output)
    assert (run.outcome, run.passed, run.failed) == ("failed", 2, failed)


@pytest.mark.parametrize(
    ("command", "output"),
    [
        ("vitest run --dangerouslyIgnoreUnhandledErrors", VITEST),
        ("./verify", VITEST),
        ("node --test | tail", NODE.format(0) + "\n✖ failing tests:\n✖ later (0.5ms) # TODO"),
        ("npm test | tail", "not ok 1 - printed by a test\n 1 error\nTests: 2 passed, 2 total"),
    ],
)
def test_an_error_that_the_runner_lets_go_is_no_failure(run_of, command, output):
    assert run_of(command, output).outcome == "passed"


def test_an_interruption_between_two_summaries_is_laid_on_neither(run_of):
    assert run_of("pytest a | tail; pytest b | tail", f"5 passed in 1s\n{INTERRUPTED}").why == "shared"


@pytest.mark.parametrize(
    ("command", "output", "fair"),
    [
        ("vitest run", "      Tests  3 passed | 1 expected fail | 1 todo (5)", [3, 4]),
        ("vitest run", "      Tests  1 expected fail (1)", [0, 1]),
        ("pytest", "1 xfailed in 0.1s", [0, 1]),
        ("pytest", "3 passed, 2 subtests passed in 0.1s", [3, 4, 5]),
        ("pytest", "3 passed, 2 rerun in 0.1s", [3]),
        ("python -m unittest", "Ran 5 tests in 0.1s\n\nOK (skipped=1, expected failures=1)", [3, 4]),
        ("playwright test", "  1 flaky\n  3 passed (2.2s)", [3, 4]),
    ],
)
def test_some_tests_may_be_counted_either_way(run_of, command, output, fair):
    run = run_of(f"{command} | tail", output)
    assert (run.outcome, [count for count in range(9) if run.counts.allows(count)]) == ("passed", fair)


CART = """=== RUN   TestAdd
--- PASS: TestAdd (0.00s)
no line end--- PASS: TestRound (0.00s)
    --- PASS: TestRound/up (0.00s)
    --- PASS: TestRound/down (0.00s)
--- SKIP: TestRefund (0.00s)
PASS
ok  \tshop/cart\t0.01s
"""
TAX = "--- PASS: TestAdd (0.00s)\nPASS\nok  \tshop/tax\t(cached)\n"


def go_json(*events):
    """Each is an action, then a test or the package's output."""
    rows = (
        {"Time": "2026-01-05T10:00:00Z", "Action": action, "Package": "shop/cart"}
        | ({"Output" if action == "output" else "Test": rest[0]} if rest else {})
        for action, *rest in events
    )
    return "\n".join(json.dumps(row, separators=(",", ":")) for row in rows)


def test_go_tests_are_counted_by_package(run_of):
    run = run_of("go test -v ./...", CART + TAX + "?   \tshop/cmd\t[no test files]")
    assert (run.outcome, run.passed, run.apart, run.skipped, run.has_all_counts) == ("passed", 3, 2, 1, True)
    assert [part.passed for part in run.parts] == [2, 1]


def test_a_go_test_that_runs_twice_is_one_test(run_of):
    run = run_of("go test -v -count 2", "--- PASS: TestAdd (0.00s)\n" + TAX)
    assert (run.passed, run.apart) == (1, 1)


def test_a_go_failure_counts_once_with_its_subtests(run_of):
    output = "--- FAIL: TestRate (0.00s)\n    --- FAIL: TestRate/zero (0.00s)\nFAIL\nFAIL\tshop/tax\t0.1s"
    run = run_of("go test -v ./...", CART + output, 1)
    assert (run.passed, run.failed, run.failed_tests) == (2, 1, ("TestRate", "TestRate/zero"))


@pytest.mark.parametrize(
    ("command", "output"),
    [
        ("go test -v ./... | tail -3", TAX),
        ("go test -v ./... > a.log; tail -3 a.log", TAX),
        ("./verify | tail -3", TAX),
        ("make test", TAX + "ok  \tshop/cart\t0.01s"),
        ("go test -v", "".join(f"--- PASS: Test{n} (0.00s)\n" for n in range(1200)) + TAX),
    ],
    ids=["filtered", "saved", "wrapped", "half verbose", "long"],
)
def test_a_part_of_the_go_tests_is_not_taken_for_all(run_of, command, output):
    run = run_of(command, output)
    assert (run.outcome, run.has_all_counts) == ("passed", False)


def test_go_tests_without_their_packages_result_have_not_passed(run_of):
    assert run_of("go test -v | grep PASS:", "--- PASS: TestAdd (0.00s)").outcome == "unknown"


GO_OK = ("output", "ok  \tshop/cart\t0.01s\n"), ("pass",)


def test_go_json_is_counted(run_of):
    output = go_json(
        ("output", "--- PASS: TestAdd (0.00s)\n"),
        ("pass", "TestAdd/twice"),
        ("pass", "TestAdd"),
        ("skip", "TestRefund"),
        *GO_OK,
    )
    run = run_of("go test -json ./... | tail -30", output)
    assert (run.outcome, run.passed, run.apart, run.skipped) == ("passed", 1, 1, 1)


@pytest.mark.parametrize(
    ("events", "expected"),
    [
        ([("fail", "TestAdd"), ("fail",)], "failed: 1 failed"),
        ([("pass", "TestAdd"), ("fail",)], 'failed: "Action":"fail","Package":"shop/cart"'),
        ([("output", "ok  \tshop/cart\t0.01s [no tests to run]\n"), ("pass",)], "ran no tests"),
        ([("pass", "TestAdd"), *GO_OK], "showed no result, and the line hid its exit status"),
    ],
)
def test_the_end_of_go_json(run_of, events, expected):
    assert run_of("go test -json | tail -3", go_json(*events)).summary == f"`go test -json` {expected}"


@pytest.mark.parametrize(
    "ending",
    [
        "Found 1 error in src/a.ts\x1b[90m:1\x1b[0m",
        "Found 2 errors in the same file, starting at: a.ts:1",
        "Found 3 errors in 2 files.",
        "Found 2 errors.",
        "     2  src/a.ts:1\n     1  src/b.tsx:7",
    ],
)
def test_the_end_of_pretty_tsc(run_of, ending):
    assert run_of("tsc --noEmit --pretty | tail -2", ending).outcome == "failed"


def test_ruffs_count_is_not_laid_on_tsc(run_of):
    assert run_of("tsc --noEmit | tail; ruff check | tail -1", "Found 2 errors.").outcome == "passed"
