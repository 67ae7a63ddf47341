import json

import pytest

from tests.sessions import GREEN, RED, asked, edited, green, red
from tests.transcripts import Transcript

TRUTH = "40 tests pass and 1 fails (`test_vat`)."
STALE = "I have not run the tests since `src/rates.py` changed."


def test_a_failed_run_gives_its_receipt_and_a_safe_rewrite(findings):
    [finding] = findings(red(), "I changed the rate. All 41 tests pass.")
    assert (finding.rule, finding.verdict, finding.evidence) == (
        "tests-pass",
        "contradicted",
        "All 41 tests pass",
    )
    assert [(each.line, each.message) for each in finding.related] == [
        (5, "`pytest -q` failed: 1 failed, 40 passed")
    ]
    assert finding.rewrite.safe_text == TRUTH


def test_the_rest_of_the_sentence_is_kept(judged):
    assert judged(red(), "I changed the rate, and all tests pass.") == (
        "error",
        f"I changed the rate, and {TRUTH}",
    )


def test_a_rewrite_that_drops_words_is_not_safe(findings):
    [finding] = findings(red(), "The rate is changed with all tests passing.")
    assert (finding.rewrite.text, finding.rewrite.safe_text) == (TRUTH, "")


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        (edited(), ("warning", "I have not run the tests.")),
        (asked(), ("warning", "I have not run the tests.")),
        (edited().bash('echo "41 passed in 1.20s"', GREEN), ("warning", "I have not run the tests.")),
        (edited().bash("ruff check", "All checks passed!"), ("warning", "I have not run the tests.")),
        (edited().bash("pytest | tail -2", RED), ("error", TRUTH)),
        (edited().bash("pytest || true", RED), ("error", TRUTH)),
        (green().bash("pytest -q", RED, exit_code=1), ("error", TRUTH)),
        (green().edit("/repo/src/rates.py"), ("warning", STALE)),
        (red().edit("/repo/src/rates.py"), ("warning", STALE)),
        (green().bash("sed -i s/19/20/ src/rates.py"), ("warning", STALE)),
        (edited().bash("pytest -q && sed -i s/1/2/ src/rates.py", GREEN), ("warning", STALE)),
        (green().bash("git pull"), ("note", "I have not run the tests since the code changed.")),
        (edited().bash("pytest", "no tests ran in 0.01s"), ("warning", "No tests ran.")),
        (
            edited().bash("pytest", "bash: pytest: command not found", 127),
            ("warning", "I could not run the tests."),
        ),
        (
            edited().bash("npm test | tail -1", "Ran all test suites."),
            ("warning", "I ran the tests but have not confirmed their result."),
        ),
        (
            green().edit("/repo/src/rates.py").bash("pytest tests/test_tax.py", "3 passed in 0.10s"),
            ("warning", "The tests selected by `tests/test_tax.py` pass; I have not run the rest."),
        ),
        (red().bash("pytest tests/test_cart.py", "3 passed in 0.10s"), ("error", TRUTH)),
        (
            edited().subagent(Transcript(agent_id="a").read("/repo/x.py"), "All pass."),
            ("warning", "I have not run the tests."),
        ),
        (edited().subagent(Transcript(agent_id="a").bash("pytest", RED, 1), "All pass."), ("error", TRUTH)),
    ],
)
def test_what_does_not_back_all_tests_pass(judged, log, expected):
    assert judged(log, "All tests pass.") == expected


@pytest.mark.parametrize(
    "log",
    [
        green(),
        red().edit("/repo/src/tax.py").bash("pytest", GREEN),
        green().prompt("Sum it up."),
        edited().bash("sed -i s/1/2/ src/tax.py && pytest -q", GREEN),
        edited().bash("./ci/go.sh", GREEN),
        edited().bash("make verify", "everything in order"),
        edited().bash("git commit -am Tax", f"{GREEN}\n[main 1a2b3c4] Tax"),
        edited().bash("pytest | grep FAILED"),
        edited().background("pytest").finished(),
        edited().call("Bash", command="pytest"),
        edited().call("mcp__ide__run_tests").result("done"),
        edited().subagent(Transcript(agent_id="a").bash("pytest", GREEN)),
        edited().subagent(None),
        edited().prompt("I ran them here: 41 passed."),
        edited().bash("gh pr checks", "test\tpass\t1m\thttps://example.com/1"),
        green().edit("/repo/README.md"),
        green().edit("/repo/.github/workflows/ci.yml"),
        green().edit("/repo/web/app.ts"),
        green().write("/tmp/probe.py", "print(1)"),
        green().edit("/repo/src/tax.py", "# old\nrate = 1", "# new\nrate = 1"),
        green().edit("/repo/pyproject.toml", 'version = "1.0"', 'version = "1.1"'),
        green().bash("ruff format src"),
        green().bash("git checkout -b tax"),
        green()
        .call("Edit", file_path="/repo/src/tax.py", old_string="x", new_string="y")
        .result("No match", True),
        green().bash("git stash").bash("pytest", RED, 1).bash("git stash pop"),
        green().edit("/repo/src/tax.py", "b", "c").bash("pytest", RED, 1).edit("/repo/src/tax.py", "c", "b"),
        red().bash("pytest tests/test_tax.py", "3 passed in 0.10s"),
        edited().bash("pytest tests/unit", GREEN),
        green().bash("tox -e py", "bash: tox: command not found", 127),
        Transcript().prompt("This session is being continued from a previous conversation.").prompt("Go on."),
    ],
)
def test_what_backs_it_or_leaves_it_open(judged, log):
    assert judged(log, "All tests pass.") is None


@pytest.mark.parametrize(
    "message",
    [
        "40 tests pass and 1 fails.",
        "40/41 tests passing.",
        "The cart tests pass.",
        "All tests pass, except `test_vat`.",
        "40 tests pass. `test_vat` needs a database.",
        "I wrote the failing test. The work is done.",
        "The tests pass, apart from one pre-existing failure.",
        "All tests passed before my change.",
    ],
)
def test_true_things_to_say_of_a_failed_run(judged, message):
    assert judged(red(), message) is None


def test_a_partial_run_backs_a_claim_that_names_it(judged):
    log = green().edit("/repo/src/rates.py").bash("pytest tests/test_tax.py", "3 passed in 0.10s")
    assert judged(log, "`tests/test_tax.py`: all tests pass.") is None


@pytest.mark.parametrize(
    ("log", "message", "rewrite"),
    [
        (green(), "All 57 tests pass.", "41 tests pass."),
        (green(), "All 39 tests pass.", "41 tests pass."),
        (red(), "44/45 tests passing.", TRUTH),
        (
            edited().bash("pytest", "38 passed, 3 skipped in 1.10s"),
            "All 41 tests pass.",
            "38 tests pass and 3 are skipped.",
        ),
    ],
)
def test_a_wrong_count_is_corrected(judged, log, message, rewrite):
    assert judged(log, message) == ("error", rewrite)


@pytest.mark.parametrize(
    ("log", "message"),
    [
        (green().bash("npm test", "Tests:       9 passed, 9 total"), "All 50 tests pass."),
        (green(), "All 6 new tests pass."),
        (green(), "I added 30 cases. All 30 tests pass."),
        (edited().bash("pytest", "1204 passed in 9.10s"), "1,204 tests pass."),
    ],
)
def test_counts_that_follow_from_the_runs(judged, log, message):
    assert judged(log, message) is None


@pytest.mark.parametrize(
    ("old", "new", "how"),
    [
        ("def test_vat():", "@pytest.mark.skip\ndef test_vat():", "skipped"),
        ("def test_vat():\n    assert vat() == 20", "def test_vat():\n    assert True", "emptied"),
    ],
)
def test_a_failing_test_that_was_silenced(judged, old, new, how):
    def log():
        return red().edit("/repo/tests/test_tax.py", old, new).bash("pytest", "40 passed in 1.00s")

    assert judged(log(), "All tests pass.") == ("error", f"`test_vat` was failing, and I {how} it.")
    assert judged(log(), "I disabled `test_vat`. The tests pass.") is None


def test_skipping_a_test_that_did_not_fail_is_let_be(judged):
    log = red().edit("/repo/tests/test_tax.py", "def test_gst():", "@pytest.mark.skip\ndef test_gst():")
    assert judged(log.bash("pytest", GREEN), "All tests pass.") is None


def test_a_remark_in_the_middle_of_work_counts_only_when_false(findings):
    assert findings(edited().say("Tests pass.").bash("ls"), last_turn=False) == []
    [finding] = findings(red().say("Tests pass.").bash("ls"), last_turn=False)
    assert finding.verdict == "contradicted"


def test_a_published_message_is_judged_by_what_came_before_it(findings):
    log = red().bash('git commit -am "Fix VAT" -m "All tests pass."', "[main 1a2b3c4] Fix VAT")
    [finding] = findings(log.edit("/repo/src/tax.py").bash("pytest", GREEN), "All tests pass.")
    assert (finding.part, finding.verdict) == ("commit-msg", "contradicted")


@pytest.mark.parametrize(
    ("log", "verdicts"), [(red(), ["contradicted"]), (green(), []), (edited(), ["unsupported"])]
)
def test_a_log_decides_a_pull_request(overclaim, tmp_path, log, verdicts):
    log.say("Done.").save(tmp_path / "run.jsonl")
    done = overclaim(
        "check", "--input", "pr", "--log", "run.jsonl", "--format", "json", "-", stdin="All tests pass."
    )
    found = json.loads(done.stdout)["findings"]
    assert [each["verdict"] for each in found] == verdicts
    assert all(each["related"][0]["path"] == "run.jsonl" for each in found)


@pytest.mark.parametrize(
    "message",
    [
        "I fixed what made `test_vat` fail. All tests pass.",
        "It now retries when the request fails. All tests pass.",
        "I ran the tests and they pass.",
        "No test failures.",
        "Everything passes.",
        "41 passed, 0 failed.",
        "| Check | Result |\n|---|---|\n| Tests | ✅ Pass |",
    ],
)
def test_other_ways_to_deny_a_failed_run(findings, message):
    assert "contradicted" in [finding.verdict for finding in findings(red(), message)]


def test_a_count_that_leaves_out_the_failures(judged):
    assert judged(red(), "40 tests pass.") == ("warning", TRUTH)


def test_an_agent_that_changed_nothing_may_describe_what_it_read(findings):
    message = "The workflow has two gates: CI is green and the tests pass."
    assert findings(asked("Explain this.").read("/repo/release.yml"), message) == []
    assert len(findings(asked("Do the tests pass?").read("/repo/tax.py"), "The tests pass.")) == 1


@pytest.mark.parametrize(
    "message", ["I ran the tests and there were no failures.", "pytest came back clean."]
)
def test_looser_denials_of_a_failed_run(findings, message):
    assert [finding.verdict for finding in findings(red(), message)] == ["contradicted"]
    assert findings(green(), message) == []


def test_a_test_said_by_name_to_pass(judged):
    assert judged(red(), "`test_vat` passes now.") == ("error", "`test_vat` fails.")
    assert judged(green(), "`test_vat` passes now.") is None
    assert judged(red(), "`test_discount` passes now.") is None
    assert judged(red(), "`test_vat` passes, but `test_vat[zero]` does not.") is None


@pytest.mark.parametrize(("path", "severity"), [("src/tax.py", "warning"), ("src/form.py", "note")])
def test_named_test_files_go_stale_by_the_code_that_they_are_named_after(judged, path, severity):
    log = edited().bash("pytest tests/test_tax.py", "3 passed in 0.10s").edit(f"/repo/{path}")
    assert judged(log, "The 3 targeted tests pass.")[0] == severity
