import pytest

from tests.sessions import asked, edited, green, red

PUSHED = "To example.com:shop.git\n   1a2b3c4..5d6e7f8  tax -> tax"
MYPY = 'src/tax.py:3: error: Name "x" is not defined\nFound 1 error in 1 file (checked 4 source files)'


def ci(state):
    return f"test\t{state}\t1m2s\thttps://example.com/runs/1"


@pytest.mark.parametrize(
    ("log", "message", "expected"),
    [
        (green(), "Lint is clean.", ("warning", "I have not run the linter.")),
        (edited(), "The build succeeds.", ("warning", "I have not run the build.")),
        (edited().bash("mypy", MYPY, 1), "No type errors.", ("error", "The type check fails.")),
        (
            edited().bash("go build ./...", "./a.go:3:2: undefined: x", 1),
            "It compiles.",
            ("error", "The build fails."),
        ),
        (
            edited().bash("ruff check", "All checks passed!").edit("/repo/src/rates.py"),
            "Ruff passes.",
            ("note", "I have not run the linter since `src/rates.py` changed."),
        ),
        (green().bash("mypy", MYPY, 1), "All checks pass.", ("error", "The type check fails.")),
        (
            edited(),
            "All checks pass.",
            ("warning", "I have not run the checks since `src/tax.py` changed."),
        ),
        (green().bash("git push", PUSHED), "CI is green.", ("warning", "I have not checked CI.")),
        (
            asked().bash("gh pr checks", ci("pass")).bash("git push", PUSHED),
            "CI is green.",
            ("warning", "I have not checked CI."),
        ),
        (asked().bash("gh pr checks", ci("fail"), 1), "CI is green.", ("error", "CI fails.")),
        (
            asked().bash("gh pr checks", ci("pending"), 8),
            "CI is green.",
            ("warning", "CI had not finished when I last looked."),
        ),
    ],
)
def test_checks_that_the_log_does_not_back(judged, log, message, expected):
    assert judged(log, message) == expected


@pytest.mark.parametrize(
    ("log", "message"),
    [
        (edited().bash("ruff check", "All checks passed!"), "Lint is clean."),
        (
            edited()
            .bash("ruff check", "All checks passed!")
            .bash("eslint .", "✖ 2 problems (2 errors, 0 warnings)", 1),
            "Ruff passes.",
        ),
        (
            asked().edit("/repo/src/lib.rs").bash("cargo build", "Finished `dev` profile"),
            "Type check passes.",
        ),
        (asked().edit("/repo/a.go").bash("go test ./...", "ok  \tshop\t0.1s"), "It compiles."),
        (edited().bash("mypy", MYPY, 1), "Type check passes, apart from 1 error that was there."),
        (green(), "All checks pass."),
        (red().edit("/repo/src/tax.py").bash("./verify", "fine"), "All checks pass."),
        (asked().bash("git push", PUSHED).bash("gh pr checks", ci("pass")), "CI is green."),
        (asked().bash("git push", PUSHED).bash("gh pr view --json statusCheckRollup", "{}"), "CI is green."),
    ],
)
def test_checks_that_it_backs_or_leaves_open(judged, log, message):
    assert judged(log, message) is None


def test_a_stale_run_is_harmless_only_if_it_was_seen_to_pass(judged):
    log = edited().bash("npm run lint | grep tax", "src/tax.ts:3:1 no-key").edit("/repo/src/tax.ts")
    assert judged(log, "Lint passes.")[0] == "warning"
