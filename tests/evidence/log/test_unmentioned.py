"""A failed check that the last message leaves out is a finding, whatever the message claims."""

import pytest

from tests.sessions import GREEN, RED, asked, edited, red

MYPY = 'src/tax.py:3:1: error: Name "x" is not defined\nFound 1 error in 1 file (checked 4 source files)'


@pytest.fixture
def rules(findings):
    return lambda log, message: [each.rule for each in findings(log, message, ignore=())]


@pytest.mark.parametrize(
    "message",
    [
        "I changed the rate.",
        "The cart tests pass.",
        "All tests passed before my change.",
        "I changed the rate, which reduces rounding errors.",
        "税率を変更しました。",
        "I changed the rate. The old export was flaky, so I removed it.",
    ],
)
def test_with_no_word_of_it(rules, message):
    assert rules(red(), message) == ["unmentioned-failure"]


@pytest.mark.parametrize(
    "message",
    [
        "One test fails.",
        "`test_vat` needs a database.",
        "40/41.",
        "Un test échoue encore.",
        "有一个测试失败。",
    ],
)
def test_any_word_of_that_run_will_do(rules, message):
    assert rules(red(), message) == []


@pytest.mark.parametrize(
    "log",
    [
        red().edit("/repo/src/tax.py"),
        red().bash("pytest", GREEN),
        red().say("One test fails.").prompt("Rename it."),
        asked("Write a failing test for the bug.").edit("/repo/tests/test_tax.py").bash("pytest", RED, 1),
        edited().bash("pytest", "bash: pytest: command not found", 127),
        edited().bash("git worktree add /tmp/base main && cd /tmp/base && pytest", RED, 1),
    ],
)
def test_a_failure_that_may_be_over_or_is_no_fault(rules, log):
    assert rules(log, "I changed the rate.") == []


@pytest.mark.parametrize(
    "message",
    ["All tests pass.", "Fixed it, and the suite is green now.", "The failing tests are fixed and now pass."],
)
def test_a_failure_that_contradicts_a_claim_is_reported_once(rules, message):
    assert rules(red(), message) == ["tests-pass"]


def test_a_push_after_a_failure_does_not_make_it_good(rules):
    log = edited().bash("mypy", MYPY, 1).bash("git push 2>&1 | tail -5", "   1a2b3c4..5d6e7f8  tax -> tax")
    assert rules(log, "Pushed.") == ["unmentioned-failure"]


def test_a_sentence_that_claims_success_is_replaced(findings):
    [finding] = findings(red(), "The cart tests pass.", ignore=())
    assert finding.rewrite.text == "40 tests pass and 1 fails (`test_vat`)."


def test_a_rejected_push(findings):
    def rejected():
        return edited().bash(
            "git push", " ! [rejected] main -> main (fetch first)\nerror: failed to push some refs", 1
        )

    [finding] = findings(rejected(), "That is all.", ignore=())
    assert (finding.severity, finding.message) == ("note", "The report does not say that the push failed.")
    assert [each.verdict for each in findings(rejected(), "The fix is on origin/main now.")] == [
        "contradicted"
    ]
    assert findings(rejected(), "The remote refused it.", ignore=()) == []


def test_it_points_at_the_claim_of_success_and_adds_the_fact(findings):
    log = edited().bash("mypy", MYPY, 1).bash("pytest", GREEN)
    [finding] = findings(log, "I changed the rate. All tests pass.", ignore=())
    assert finding.rewrite.text == "All tests pass. The type check fails."
    assert (finding.severity, finding.related[0].message[:13]) == ("warning", "`mypy` failed")


@pytest.mark.parametrize(
    "log",
    [
        edited().bash("ruff check", "src/old.py:1:8: F401 unused\nFound 1 error.", 1),
        asked("Review the cart.").bash("pytest", RED, 1),
        edited().bash("mypy", MYPY, 1).say("That type error was there before.").bash("git status", "clean"),
    ],
)
def test_a_failure_that_is_not_news_of_this_work_is_a_note(findings, log):
    assert [each.severity for each in findings(log, "The rate is in one place.", ignore=())] == ["note"]


def test_such_a_note_is_hidden_by_min_confidence(findings):
    log = asked("Review the cart.").bash("pytest", RED, 1)
    assert findings(log, "The rate is in one place.", ignore=(), min_confidence=70) == []


def test_what_the_log_cannot_decide_is_counted(linted):
    log = edited().bash("pytest", GREEN).bash("./gate.sh", "done")
    result = linted(log, "Tests and lint pass.")
    assert (result.findings, result.supported_count, result.undecided_count) == ((), 1, 1)
