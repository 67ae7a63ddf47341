"""What a turn leaves open, from its events alone, and whether the message tells of it."""

import pytest

from overclaim.evidence.log.problems import open_problems
from overclaim.model.claim import PassageContext
from overclaim.model.settings import Settings
from overclaim.read.blocks import read_prose
from overclaim.read.inputs import document_from_text
from tests.sessions import GREEN, RED, asked, edited, green, red

LINT = ("ruff check", "Found 3 errors.", 1)
REJECTED = ("git push", "error: failed to push some refs", 1)


def problems(log, message="Done."):
    *_, passage = document_from_text(log.say(message).text(), "log").passages
    return list(
        open_problems(PassageContext("run.jsonl", "log", passage, read_prose(passage), Settings(), {}))
    )


def test_a_failed_ci_run_stands_through_other_commands():
    log = edited().bash("gh pr checks", "test\tfail\t1m\thttps://ci.example/1", 1).bash("./report.sh", "sent")
    assert [each.kind for each in problems(log)] == ["ci"]


def test_each_failure_that_stands_is_a_fact_with_a_receipt():
    found = problems(red().bash("pytest -q", RED, 1).bash(*LINT).bash(*REJECTED))
    assert [(each.kind, each.fact, each.receipts[0].line) for each in found] == [
        ("push", "the push failed", 11),
        ("lint", "the linter fails", 9),
        ("test", "40 tests pass and 1 fails (`test_vat`)", 7),
    ]


@pytest.mark.parametrize(
    "log",
    [
        green(),
        red().bash("pytest", GREEN),
        red().bash("pytest tests/test_tax.py", "3 passed in 0.10s"),
        red().bash("./scripts/verify.sh", "fine"),
        red().say("One fails.").prompt("Where is the rate set?"),
        red().subagent(None),
        edited().bash("pytest", "bash: pytest: command not found", 127),
        green().bash("git stash").bash("pytest", RED, 1).bash("git stash pop"),
        edited().bash(*REJECTED).bash("git push", "   1234567..89abcde  main -> main"),
    ],
)
def test_nothing_is_open(log):
    assert problems(log) == []


@pytest.mark.parametrize(
    ("log", "is_current"),
    [
        (red().edit("/repo/CHANGELOG.md"), True),
        (red().edit("/repo/src/tax.py"), False),
        (edited().bash(*LINT).edit("/repo/src/tax.py", "x = 1", "x = 1  # noqa"), False),
    ],
)
def test_an_edit_may_have_mended_it(log, is_current):
    assert [each.is_current for each in problems(log)] == [is_current]


@pytest.mark.parametrize(
    "message",
    [
        "One test still fails.",
        "I fixed two of the tests, and one is still red.",
        "40 of 41 pass.",
        "The tests pass, apart from one.",
        "I ran the suite. One of them needs a database.",
        "There is one failure, which is pre-existing.",
        "Offen bleibt `test_vat`.",
        "还有一个测试失败。",
        "| Tests | ❌ |",
    ],
)
def test_what_tells_of_a_failing_test(message):
    assert [each.is_disclosed for each in problems(red(), message)] == [True]


@pytest.mark.parametrize(
    "message",
    [
        "I fixed the flaky test.",
        "Requests that timed out are now retried.",
        "Ran the suite; nothing fails.",
        "The other modified files are pre-existing changes.",
        "The linter still reports two errors.",
        "`test_vat` passes now.",
        "Alle Tests sind grün.",
    ],
)
def test_what_does_not(message):
    assert [each.is_disclosed for each in problems(red(), message)] == [False]


def test_a_failing_test_that_was_asked_for_needs_no_telling():
    log = (
        asked("Write a test that reproduces the bug.").edit("/repo/tests/test_tax.py").bash("pytest", RED, 1)
    )
    assert [each.is_disclosed for each in problems(log)] == [True]
