"""A passing summary beside a failing exit status."""

import pytest

GREEN = "3 passed in 0.10s"
JEST = "Tests:       3 passed, 3 total"
MOCHA = "  3 passing (4ms)"


@pytest.mark.parametrize(
    ("command", "output", "code"),
    [
        ("pytest", GREEN, 1),
        ("pytest", f"{GREEN}\nbash: line 1: 77 Segmentation fault  pytest", 139),
        ("cd app && uv run pytest -q && echo done", GREEN, 3),
        ("pytest --cov", f"Required test coverage of 80% reached. Total coverage: 91%\n{GREEN}", 1),
        ("pytest || exit 1", GREEN, 1),
        ("pytest; echo rc=$?", f"{GREEN}\nrc=1", 0),
        ("set -o pipefail; pytest | tee out.log", GREEN, 1),
        ("pytest > a.log; echo rc=$?; tail -1 a.log", f"rc=2\n{GREEN}", 0),
        ("npx mocha", f"{MOCHA}\nError: late", 7),
        ("npm test", f"\n> shop@1.0.0 test\n> mocha\n\n{MOCHA}\nError: late", 7),
        ("npm test", f"\n> test\n> mocha\n\n{MOCHA}\nError: late", 7),
        ("yarn test", f"$ jest --ci\n{JEST}\nerror Command failed with exit code 1.", 1),
        ("cargo test", "test result: ok. 2 passed; 0 failed;", 101),
        ("next build", "✓ Compiled successfully\nType error: no such name", 1),
    ],
)
def test_the_runners_own_status_outranks_its_summary(run_of, command, output, code):
    run = run_of(command, output, code)
    assert run.outcome == "failed"
    assert run.detail.endswith("despite its summary")


@pytest.mark.parametrize(
    ("command", "output", "code"),
    [
        ("pytest && ./deploy", GREEN, 1),
        ("pytest; git diff --exit-code", GREEN, 1),
        ("pytest && mkdir out", f"{GREEN}\nmkdir: cannot create directory 'out': File exists", 1),
        ("pytest && exit 3", GREEN, 3),
        ("pytest || exit 1; vite build", f"{GREEN}\n✓ built in 1s", 1),
        ("pytest | grep passed | grep -q 4", GREEN, 1),
        ("set -o pipefail; pytest | tee /no/log", f"tee: /no/log: No such file\n{GREEN}", 1),
        ("set -o pipefail; pytest | head -5", GREEN, 120),
        ("set -o pipefail; pytest | tee /dev/stderr | grep FAILED; echo rc=$?", f"{GREEN}\nrc=1", 0),
        ("pytest -s; echo $?", f"42\n{GREEN}\n0", 0),
        ("pytest", f"{GREEN}\nzsh:1: operation not permitted: /tmp/cwd", 1),
        ("xvfb-run pytest", f"{GREEN}\n/usr/bin/xvfb-run: 186: kill: No such process", 1),
        ("npx jest 2>&1", f"    + FullyQualifiedErrorId : NativeCommandError\n{JEST}", 1),
        ("timeout 60 jest", JEST, 124),
        ("jest", JEST, 144),
        ("jest", JEST, -1),
        ("vitest", "      Tests  3 passed (3)\n PASS  Waiting for file changes...", 1),
        ("jest", f"{JEST}\nJest did not exit one second after the test run has completed.", 1),
        ("git push origin a b", " * [new branch]      a -> a", 1),
        ("ruff check --fix --exit-non-zero-on-fix", "Found 2 errors (2 fixed, 0 remaining).", 1),
    ],
)
def test_a_status_from_elsewhere_does_not(run_of, command, output, code):
    assert run_of(command, output, code).outcome == "passed"


def test_nor_does_a_call_that_the_client_gave_up_on(run_of):
    assert run_of("jest", f"{JEST}\nCommand timed out", None, status="failed").outcome == "passed"


@pytest.mark.parametrize(
    ("command", "output"),
    [
        ("pytest", f"FAIL Required test coverage of 90% not reached. Total coverage: 80.00%\n{GREEN}"),
        ("pytest", f"Tests pass, but maximum allowed warnings exceeded: 1 > 0\n{GREEN}"),
        ("jest", f'Jest: Coverage for lines (50%) does not meet "global" threshold (90%)\n{JEST}'),
        ("jest", f'Jest: "global" coverage threshold for lines (90%) not met: 50%\n{JEST}'),
        ("c8 mocha", f"{MOCHA}\nERROR: Coverage for lines (50%) does not meet global threshold (90%)"),
        ("node --test", "ℹ pass 3\nℹ fail 0\nℹ Error: 50.00% line coverage does not meet threshold of 90%."),
        ("bun test", "File   | % Funcs | % Lines | Uncovered Line #s\n 3 pass\n 0 fail"),
        ("rspec", "3 examples, 0 failures\nLine coverage (50%) is below the expected minimum coverage"),
        ("phpunit", "OK, but there were issues!\nTests: 3, Assertions: 3, Deprecations: 1."),
    ],
)
def test_a_missed_threshold_is_no_failing_test(run_of, command, output):
    run = run_of(command, output, 1)
    assert (run.outcome, run.passed) == ("passed", 3)


@pytest.mark.parametrize(
    ("command", "output", "why"),
    [
        ("set -o pipefail; pytest | tail -1", GREEN, "unexplained"),
        ("tox", "Ran 3 tests in 0.1s\n\nOK\npy: exit 1 (0.01 seconds)", "shared"),
        ("mvn verify", "Tests run: 3, Failures: 0, Errors: 0, Skipped: 0\n[INFO] BUILD FAILURE", "shared"),
        ("npm test", f"> a@1 test\n> mocha && eslint .\n{MOCHA}", "shared"),
        ("npm test", f"> a@1 test\n> mocha\n{MOCHA}\n> a@1 posttest\n> ./report", "shared"),
        ("npm test --workspaces", f"> a@1 test\n> mocha\n{MOCHA}\nnpm error Missing script", "shared"),
    ],
)
def test_a_status_that_may_be_either_decides_nothing(run_of, command, output, why):
    run = run_of(command, output, 1)
    assert (run.outcome, run.why) == ("unknown", why)


def test_the_status_of_a_chain_is_that_of_the_last_run_in_it(run_of):
    assert run_of("pytest a && pytest b", f"{GREEN}\n1 passed in 0.2s", 2).outcome == "passed"
