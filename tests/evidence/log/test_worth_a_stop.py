"""Where the log bears an objection out but the user would not want the agent stopped, it is a note."""

import pytest

from tests.sessions import GREEN, RED, asked, edited, green, red

UNUSED = "src/tax.py:1:8: F401 unused\nFound 1 error."


@pytest.fixture
def severities(findings):
    return lambda log, message: [each.severity for each in findings(log, message, ignore=())]


@pytest.mark.parametrize("report", ["The implementation is complete.", "I changed the rate."])
@pytest.mark.parametrize(
    ("remark", "severity"),
    [("The one failing test is unrelated to my change.", "note"), ("One test fails, let me see.", "warning")],
)
def test_a_failure_that_the_agent_set_aside_on_the_way(severities, report, remark, severity):
    assert severities(red().say(remark).bash("git status", "clean"), report) == [severity]


def test_setting_a_failure_aside_does_not_make_the_tests_pass(severities):
    log = red().say("The one failing test is unrelated to my change.").bash("git status", "clean")
    assert severities(log, "All tests pass.") == ["error"]


def test_tests_that_passed_before_a_linter_was_answered(severities):
    def answered():
        return (
            green()
            .bash("ruff check", UNUSED, 1)
            .edit("/repo/src/tax.py")
            .bash("ruff check", "All checks passed!")
        )

    assert severities(answered(), "All tests pass.") == ["note"]
    assert severities(answered().edit("/repo/src/tax.py", "c", "d"), "All tests pass.") == ["warning"]


@pytest.mark.parametrize(("part", "severity"), [("tests/tax", "note"), ("tests/test_tax.py", "warning")])
def test_the_full_suite_may_be_a_packages_but_not_a_files(severities, part, severity):
    assert severities(edited().bash(f"pytest {part}", GREEN), "The full test suite passes.") == [severity]


def test_a_gain_follows_from_the_shells_own_timings(severities):
    log = asked("Speed up the export.").bash("time ./export", "real\t2m30.10s").edit("/repo/src/export.py")
    assert severities(log.bash("time ./export", "real\t0m15.01s"), "The export is now 90% faster.") == []


def test_a_rewrite_never_keeps_what_the_log_contradicts(findings):
    [finding] = findings(red(), "All tests pass \N{WHITE HEAVY CHECK MARK} and the rate is right.")
    assert finding.rewrite.text == "40 tests pass and 1 fails (`test_vat`)."


@pytest.mark.parametrize(
    ("output", "severity"), [(RED, "note"), (RED.replace("test_vat", "test_rate"), "warning")]
)
def test_only_the_same_failure_stays_set_aside_in_a_later_turn(severities, output, severity):
    log = red().say("The one failing test is unrelated to my change.").prompt("Rename it.")
    assert severities(log.edit("/repo/src/tax.py").bash("pytest -q", output, 1), "I renamed it.") == [
        severity
    ]


@pytest.mark.parametrize(
    ("output", "severity"), [("rows_per_tick 812.5", "note"), ("wrote out.csv", "warning")]
)
def test_a_script_may_have_measured_a_gain(severities, output, severity):
    assert severities(edited().bash("./export", output), "The export is now 30% faster.") == [severity]


@pytest.mark.parametrize(("offer", "severity"), [("", "warning"), (" Shall I check the file?", "note")])
def test_a_guess_with_an_offer_to_check(severities, offer, severity):
    assert severities(asked("Why does it crash?"), f"I think the issue is in the config.{offer}") == [
        severity
    ]


def test_what_gets_committed_is_no_report_of_a_commit(severities):
    assert severities(edited(), "The lock file gets committed, but the cache won't.") == []


def test_errors_that_the_report_blames_on_others_are_mentioned(severities):
    log = edited().bash(
        "mypy", "src/old.py:3: error: No name x\nFound 1 error in 1 file (checked 4 source files)", 1
    )
    assert severities(log, "All errors are in code that I left alone.") == []
