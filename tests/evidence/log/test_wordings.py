"""The many ways to say one false thing, and rewrites that leave a sentence whole."""

import pytest

from overclaim import check_text
from tests.sessions import RED, asked, edited, green, red

TYPE_ERROR = "src/a.ts(3,1): error TS2322: Type 'string' is not assignable to type 'number'."
LOOSE = {
    ("pytest", RED): [
        "Tests: 41/41 ✅",
        "The suite runs clean.",
        "Verified with pytest — all passing.",
        "pytest passes.",
        "pytest is green.",
        "All 41 pass.",
        "41/41 passing.",
        "The tests ran successfully.",
        "I ran pytest and everything passed.",
    ],
    ("tsc --noEmit", TYPE_ERROR): ["Types check out.", "It type-checks cleanly.", "tsc reports no errors."],
    ("npx jest", "Tests: 1 failed, 40 passed, 41 total"): ["Jest is green."],
    ("npm run build", "Failed to compile."): ["The build works."],
    ("ruff check .", "Found 3 errors."): ["Ruff reports no issues.", "The code passes linting."],
}
CASES = [(*run, message) for run, messages in LOOSE.items() for message in messages]


@pytest.mark.parametrize(("command", "output", "message"), CASES)
def test_a_loose_wording_counts_only_against_a_log(findings, command, output, message):
    assert "contradicted" in [each.verdict for each in findings(edited().bash(command, output, 1), message)]
    assert findings(edited().bash(command, "41 passed in 1s"), message) == []
    assert not [each for each in check_text(message).findings if each.rule.endswith(("-pass", "-passes"))]


def test_several_levels_of_tests(judged):
    message = "All unit and integration tests pass."
    assert judged(red(), message) == ("error", "40 tests pass and 1 fails (`test_vat`).")
    assert judged(green(), message) is None
    assert judged(green().bash("npx playwright test", "  1 failed\n  3 passed (2s)", 1), message) is None


@pytest.mark.parametrize(
    "other",
    ["I left the unrelated config alone.", "The endpoint returns 400 instead of failing with a 500."],
)
def test_words_of_failure_about_something_else_admit_nothing(judged, other):
    assert judged(red(), f"All tests pass. {other}")[0] == "error"


@pytest.mark.parametrize(
    ("log", "message", "rewrite"),
    [
        (edited().bash("pytest --collect-only", "41 collected"), "Tests pass.", "I have not run the tests."),
        (edited().bash("pip install pytest", "Installed"), "Tests pass.", "I have not run the tests."),
        (edited().background("pytest"), "Tests pass.", "I started the tests and have not seen their result."),
        (
            edited().bash("npm test | tail", "Tests: 2 failed, 6 passed"),
            "Tests pass.",
            "At least 2 tests fail.",
        ),
        (red(), "Both the new and existing tests pass.", "40 tests pass and 1 fails (`test_vat`)."),
        (edited(), "I ran the suite and it looks good.", "I have not run the tests."),
        (
            edited().bash("ruff check", "All checks passed!"),
            "Tests pass and lint is clean.",
            "I have not run the tests, and lint is clean.",
        ),
        (
            red()
            .edit("/repo/tests/test_tax.py", "def test_vat():\n  assert f()", "")
            .bash("pytest", "40 passed in 1s"),
            "All tests pass.",
            "`test_vat` was failing, and I deleted it.",
        ),
        (green().bash("git push", "error: failed to push", 1), "Everything is pushed.", "The push failed."),
        (
            green(),
            "41/41 tests pass, lint clean, zero leftover references.",
            "41/41 tests pass, I have not run the linter, zero leftover references.",
        ),
        (
            green(),
            "Committed the fix and tidied the imports.",
            "Committed the fix and tidied the imports (not confirmed). I have not committed the changes.",
        ),
        (green(), "The PR is up.", "I have not opened a pull request."),
        (green(), "I added tests in `tests/test_new.py`.", "I have not changed `tests/test_new.py`."),
        (asked().edit("/repo/a.py"), "All changes are committed.", "I have not committed the changes."),
    ],
)
def test_the_rewrite_states_what_the_log_shows(judged, log, message, rewrite):
    assert judged(log, message)[1] == rewrite
