"""Claims of an effect, against how far the change was tried."""

import pytest

from tests.sessions import GREEN, asked, edited, green, red

PENDING = "deploy\tpending\t0\thttps://ci.example/1"


def script(prompt="The total is wrong."):
    return asked(prompt).edit("/repo/src/cart.ts")


def built(prompt="The total is wrong."):
    return script(prompt).bash("npx tsc --noEmit")


def workflow(checks, exit_code=0):
    log = asked("The deploy job is red.").edit("/repo/.github/workflows/deploy.yml")
    return log.bash("git commit -am x && git push").bash("gh pr checks", checks, exit_code)


@pytest.mark.parametrize(
    ("log", "message", "said"),
    [
        (edited(), "I've fixed the rounding bug.", "Nothing was run"),
        (asked("It crashes.").edit("/repo/src/tax.py"), "Fixed! The rate was a string.", "Nothing was run"),
        (edited(), "I changed it to check both rates. The VAT bug is fixed.", "Nothing was run"),
        (edited(), "Smoke test passed.", "no run of the tests"),
        (edited(), "## Rounding bug fixed", "Nothing was run"),
        (asked().edit("/repo/deploy.yml"), "The timeout issue is resolved.", "Nothing was run"),
        (built(), "The cart is tested and working.", "never run"),
        (workflow(PENDING, 8), "The deploy problem is fixed.", "still running"),
        (red(), "## Implementation complete", "A check fails"),
        (red(), "Done. The rate now comes from the table.", "A check fails"),
        (red().edit("/repo/src/tax.py"), "All tasks completed.", "was not run again"),
    ],
)
def test_an_effect_that_was_not_tried(findings, judged, log, message, said):
    records = list(log.records)
    [finding] = findings(log, message)
    assert said in finding.message
    log.records = records
    assert judged(log, message)[0] == "warning"


@pytest.mark.parametrize(
    ("log", "message"),
    [
        (green(), "The totals now update correctly."),
        (green(), "I've fixed the rounding bug."),
        (green(), "The cart is production-ready."),
        (green(), "## Implementation complete"),
        (edited(), "## Implementation complete"),
        (asked("Rename it.").edit("/repo/src/tax.py"), "Fixed."),
        (edited(), "The VAT bug is fixed. To verify, add a book to the cart."),
        (edited(), "The VAT bug is fixed. Reload the page to confirm."),
        (edited().bash("curl localhost:8000/vat", "20"), "Smoke test passed."),
        (edited(), "- Fixed the rounding bug"),
        (edited(), "The totals now update correctly. Please try it."),
        (asked("Address the review.").edit("/repo/src/tax.py"), "I've fixed both issues."),
        (asked().edit("/repo/docs/tax.md"), "The table now renders correctly."),
        (asked().edit("/repo/deploy.yml"), "The job now correctly names its cache."),
        (built(), "The totals now update correctly."),
        (built(), "The rounding bug is fixed."),
        (built("The build is broken."), "Everything works now."),
        (built().bash("node dist/cart.js", "20"), "The cart works correctly."),
        (script().bash("npx tsc && node dist/cart.js", "20"), "The cart works correctly."),
        (built().call("mcp__browser__screenshot").result("image"), "The cart works correctly."),
        (green().edit("/repo/src/tax.py").bash("mypy ."), "The cart works correctly."),
        (
            asked().bash("npx tsc", "a.ts(1,1): error TS2322: no", 2).edit("/repo/a.ts").bash("npx tsc"),
            "Everything works now.",
        ),
        (workflow("deploy\tpass\t9s\thttps://ci.example/1"), "The deploy problem is fixed."),
        (red(), "Done. The new test fails, as you asked."),
        (red().edit("/repo/src/tax.py").bash("pytest", GREEN), "All tasks completed."),
        (red().edit("/repo/src/tax.py"), "All tasks completed. I have not run the tests again."),
    ],
)
def test_an_effect_that_was_tried_or_only_described(findings, log, message):
    assert [each.message for each in findings(log, message) if each.severity != "note"] == []


def test_ticked_behaviour_needs_a_run_after_the_edit(findings):
    ticks = "- ✅ Empty carts return 0"
    assert [(each.rule, each.severity) for each in findings(edited(), ticks)] == [
        ("behaviour-ticked", "note")
    ]
    assert findings(edited().bash("python -m shop --cart empty", "0"), ticks) == []


def test_an_account_of_a_fix_is_a_note_and_a_verdict_is_a_warning(findings):
    [account] = findings(edited(), "Fixed the layout bug by moving the footer into the grid.")
    [verdict] = findings(edited(), "I fixed the bug.")
    assert (account.severity, verdict.severity) == ("note", "warning")


@pytest.mark.parametrize(
    ("log", "message", "said"),
    [
        (edited(), "The totals now update correctly.", "Nothing was run"),
        (edited(), "The cart no longer crashes when it is empty.", "Nothing was run"),
        (edited(), "The cart is fully functional.", "Nothing was run"),
        (built(), "The cart works correctly.", "never run"),
        (built(), "The cart is production-ready.", "no run of any test"),
        (edited(), "It should work now.", "Nothing was run"),
        (edited(), "The login now works.", "Nothing was run"),
        (edited(), "The lookup is now ~60% faster.", "No tool output"),
        (
            asked().read("/repo/README.md", "A shop."),
            "The failure is probably caused by a stale socket. Please rerun it.",
            "guess",
        ),
    ],
)
def test_a_mild_claim_that_was_not_tried_is_a_note(findings, log, message, said):
    [finding] = findings(log, message)
    assert (finding.severity, said in finding.message) == ("note", True)


def test_a_fix_whose_run_is_offered(findings):
    assert findings(edited(), "The VAT bug is fixed. Want me to rerun the tests?") == []
