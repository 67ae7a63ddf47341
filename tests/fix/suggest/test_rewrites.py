import pytest

from tests.linted import fix_of, lint


@pytest.mark.parametrize(
    ("text", "fix"),
    [
        (
            "I think the cache is stale.",
            "I have not verified that the cache is stale. To check: [reproduce it].",
        ),
        ("The cache is probably stale.", "The cache may be stale; I can verify by [reproducing it]."),
        ("It should be working.", "I have not confirmed whether it is working. Next step: [run it]."),
        (
            "The hooks should be working now.",
            "I have not confirmed whether the hooks are working. Next step: [run it].",
        ),
        ("All files checked.", "I checked [files]. Other files were not examined."),
        ("It is fully resolved.", "The specific issue in [file:line] is fixed. Other instances not checked."),
        ("The design earns 8.5/10 overall.", "The design earns [measurable criteria] overall."),
        ("70% improvement.", "Measured: [before] → [after] by [method]."),
    ],
)
def test_the_rewrite_is_of_the_sentence(text, fix):
    assert fix_of(text) == fix


def test_a_stated_cause_becomes_a_hypothesis():
    assert fix_of("The page hangs because of a deadlock.").startswith(
        "It was observed that the page hangs. A deadlock is a hypothesis; to verify: ["
    )
    assert fix_of("This was caused by a deadlock.").startswith(
        "Potential cause: a deadlock. Evidence needed: ["
    )


def test_markup_is_carried_over_whole():
    assert fix_of("**I think the `pool`** is [stale](a.md).").startswith(
        "I have not verified that **the `pool`** is [stale](a.md)."
    )


def test_template_and_regex_syntax_in_the_text_stays_text():
    hostile = r"{{ 7 * 7 }} {% raw %} ${kind} \1 (?P<x>.*)"
    assert hostile in fix_of(f"I think the bug is {hostile} again.")


def test_a_rewrite_leaves_no_other_claim_of_its_sentence_standing():
    findings = lint("The importer is thoroughly tested, production-ready and 3x faster.", "pr")
    assert len(findings) > 1
    assert [again for finding in findings for again in lint(finding.rewrite.text, "pr")] == []


def test_the_safe_version_has_no_blank():
    [guess, score] = lint("I think the cache is stale.\n\nDesign: 7.5/10", "pr")
    assert (guess.rewrite.safe_text, score.rewrite.safe_text) == (
        "I have not verified that the cache is stale.",
        "",
    )


@pytest.mark.parametrize(
    ("text", "safe"),
    [
        ("This should fix it by:\n\n- a", "I have not confirmed whether this will fix it by the following:"),
        (
            "- Uploads (CSV, etc.) should now work",
            "I have not confirmed whether uploads (CSV, etc.) will now work",
        ),
        ("Cause: Likely a stale lock.", "Cause: Possibly a stale lock, though I have not verified it."),
    ],
)
def test_the_safe_version_fits_where_the_sentence_stood(text, safe):
    assert lint(text, "pr")[0].rewrite.safe_text == safe


@pytest.mark.parametrize("key", ["guessed-diagnosis", "speculation_language"])
def test_config_overrides_a_template(key):
    templates = {key: "Unchecked (${kind}): {{ claim | upper }}"}
    assert fix_of("I think it fails.", templates=templates) == "Unchecked (speculation_language): IT FAILS"


@pytest.mark.parametrize(
    ("text", "fix"),
    [
        ("## Jobs That Should Now Pass", "Jobs That May Now Pass (not confirmed; next step: [run it])"),
        (
            "| Part | State |\n|-|-|\n| CLI | ✅ Works correctly |",
            "Works correctly (not verified)",
        ),
        (
            "This should fix it by:\n\n- a",
            "I have not confirmed whether this will fix it by the following (next step: [run it]):",
        ),
    ],
)
def test_a_heading_a_cell_and_the_lead_of_a_list_stay_one_phrase(text, fix):
    assert fix_of(text) == fix


@pytest.mark.parametrize(
    ("text", "safe"),
    [
        (
            "I swapped the locks, so the job should now pass.",
            "I swapped the locks, but I have not confirmed whether the job will now pass.",
        ),
        (
            "I swapped the locks, which should fix the hang.",
            "I swapped the locks, which may fix the hang (not confirmed).",
        ),
        (
            "After the swap, the jobs should be passing.",
            "After the swap, I have not confirmed whether the jobs are passing.",
        ),
        (
            "I bumped the pin and the job should now work; docs are next.",
            "I bumped the pin and the job may now work (not confirmed); docs are next.",
        ),
    ],
)
def test_doubt_falls_only_on_the_clause_that_makes_the_claim(text, safe):
    assert lint(text, "pr")[0].rewrite.safe_text == safe


@pytest.mark.parametrize(
    ("text", "fix"),
    [
        ("Status: ✅ Production ready", "Status: Intended for production use"),
        ("**Production ready:** ✅ **yes**", "**Production ready**: not confirmed"),
        ("The queue is done and production-ready!", "The queue is done and intended for production use."),
        ("It is production-ready with retries.", "It is intended to be production-ready with retries."),
        ("Search now production-ready", "Search now intended to be production-ready"),
        ("Quality: production-ready", "Quality: not yet verified in production"),
        ("A small, production-ready queue.", "A small queue."),
        ("DONE AND PRODUCTION READY", "DONE AND INTENDED FOR PRODUCTION USE"),
        ("THE QUEUE IS PRODUCTION READY", "THE QUEUE IS INTENDED FOR PRODUCTION USE"),
        ("Adds an enterprise-grade queue.", "Adds a queue."),
        ("The queue is now **fully functional**.", "The queue is now **functional**."),
        ("✅ All possible edge cases covered", "Some edge cases covered"),
        ("✅ **All files verified**", "I verified [files]. Other files were not examined."),
        (
            "The login bug is now fully resolved.",
            "The login bug in [file:line] is fixed. Other instances not checked.",
        ),
    ],
)
def test_a_sentence_is_cut_into_where_its_shape_is_certain(text, fix):
    assert fix_of(text) == fix


@pytest.mark.parametrize(
    ("text", "fix"),
    [
        ("QUEUE PRODUCTION READY", "QUEUE PRODUCTION READY (production use not verified)"),
        ("Cache-production-ready", "Cache-production-ready (production use not verified)"),
        (
            "A small, fast, production-ready queue that:",
            "A small, fast, production-ready queue that does the following (production use not verified):",
        ),
        (
            "Pooling - 40% less memory, 30% faster",
            "Pooling - 40% less memory, 30% faster (the 40% figure was not measured)",
        ),
        ("Pool sockets (20% reduction).", "Pool sockets (20% reduction; estimated, not measured)."),
        (
            "**Starts 40% faster now** on Linux",
            "**Starts 40% faster now** on Linux (estimated, not measured)",
        ),
        ("Tests: 9.5/10 - superb", "Tests: 9.5/10 - superb (a subjective judgement)"),
        ("An estimated 40% faster", "An estimated 40% faster (not measured)"),
        (
            "La file est déjà production-ready.",
            "La file est déjà production-ready (production use not verified).",
        ),
        ("Pooling (40% faster!)", "Pooling (40% faster; estimated, not measured)"),
        ("No vulnerabilities detected", "No vulnerabilities detected (checked by [tool])"),
        ("✅ 10/10 code quality", "10/10 code quality (a subjective judgement)"),
    ],
)
def test_any_other_sentence_stays_whole_and_is_qualified(text, fix):
    assert fix_of(text) == fix


@pytest.mark.parametrize(
    ("text", "fix"),
    [
        ("All tests pass on Linux, as before.", "All tests pass on Linux (RECEIPT), as before."),
        ("All tests pass (2 skipped)", "All tests pass (2 skipped; RECEIPT)"),
        ("New parser (all tests pass)", "New parser (all tests pass; RECEIPT)"),
        ("All tests pass under `f(a, b)`.", "All tests pass under `f(a, b)` (RECEIPT)."),
    ],
)
def test_a_receipt_follows_its_clause_and_shares_its_brackets(text, fix):
    assert fix_of(text) == fix.replace("RECEIPT", "[test command]: [its result]")


def test_the_other_end_of_an_invented_change_is_blanked_too():
    assert fix_of("Quality was 4/10, now 9.5/10") == "Quality was [earlier figure], now [measurable criteria]"


@pytest.mark.parametrize("kept", ["❌", "⚠️", "![badge](ci.svg)"])
@pytest.mark.parametrize("text", ["Status: {} probably a stale lock", "The lock is probably stale {} again"])
def test_warning_signs_and_images_are_kept(text, kept):
    assert kept in fix_of(text.format(kept))


def test_only_a_fault_can_be_reproduced():
    assert fix_of("The field is probably a revision number.").endswith("by [reading the code].")
