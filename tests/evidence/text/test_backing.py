"""Each claim is flagged when bare, and let through with the evidence beside it."""

import pytest

from tests.linted import lint, rules_in

GAIN = "The parser is 4x faster"
CAUSE = "The worker crashes because of a memory leak"


@pytest.mark.parametrize(
    ("claim", "evidence"),
    [
        (GAIN, " (2 s to 500 ms)."),
        (GAIN, ", measured with hyperfine."),
        (GAIN, ", see [the run](https://example.org/run/7)."),
        (GAIN, ":\n\n| | time |\n|-|-|\n| old | 800 ms |\n| new | 200 ms |"),
        (GAIN, ". The results are [online](https://example.org/7)."),
        (GAIN, ".\n\n## Before\n\n- Parsing: 2 s\n\n## After\n\n- Parsing: 500 ms"),
        ("The API has 50% fewer calls", ".\n\n## Old\n\n80 functions\n\n## New\n\n40 functions"),
        ("Coverage: 90%", " (45/50 lines)"),
        (CAUSE, " at pool.py:42."),
        (CAUSE, ": the heap dump shows the queue growing."),
        (CAUSE, ":\n\n```\nMemoryError in worker 3\n```"),
        ("All tests pass", " with `pytest -q`."),
        ("All tests pass", ".\n\n```\n41 passed in 2s\n```"),
        ("The export works correctly", ": `./export.sh sample.csv` wrote 12 rows."),
        ("Nothing else uses it", ", by grep."),
        ("Studies show that it helps", " (Lee et al., 2019)."),
    ],
)
def test_evidence_about_the_claim_backs_it(claim, evidence):
    assert rules_in(f"{claim}.")
    assert rules_in(claim + evidence) == []


@pytest.mark.parametrize(
    "text",
    [
        f"{GAIN} across 12 modules in `parser.py`.",
        f"{GAIN} (900 ms to 800 ms on a laptop).",
        f"{GAIN}, see [the run](#).",
        f"The job stops at job.py:7.\n\n## Worker\n\n{CAUSE}.",
        f"{GAIN}. Our logo is by [Kim](https://example.org/kim).",
        f"{GAIN}.\n\n## Before\n\n- Parsing: 2 s\n\n## After\n\n- Linking: 500 ms",
        "Studies show that it helps. Fixes #482.",
        "All edge cases are handled.\n\n```ini\ncolour = blue\n```",
        "All 41 tests pass.",
        "```\n41 passed\n```\n\nThe exporter is production-ready.",
    ],
)
def test_a_number_or_a_name_nearby_backs_nothing(text):
    assert rules_in(text)


def test_a_bare_passing_suite_is_only_a_note():
    assert [finding.severity for finding in lint("All tests pass.", "pr")] == ["note"]


def test_a_contradiction_is_an_error_that_points_at_the_other_half():
    [finding] = lint("All 12 tests pass.\n\n```\n11 passed, 1 failed\n```\n", "pr")
    assert (finding.verdict, finding.severity) == ("contradicted", "error")
    assert finding.rewrite.text == "11 tests pass and 1 fails."
    assert [receipt.line for receipt in finding.related] == [3]


@pytest.mark.parametrize(
    "text",
    [
        "Time went from 3 s to 2 s (about 40% less).",
        "Time went from 1 s to 300 ms (70% reduction).",
        "Throughput went from 100 to 250, a 150% increase.",
        "7/9 tests pass (78%).",
        "7/9 tests pass (22%).",
        "| Suite | Tests |\n|-|-|\n| a | 8 |\n| Subtotal | 8 |\n| b | 5 |\n| Total | 13 |",
        "| Suite | Max |\n|-|-|\n| a | 8 |\n| b | 4 |\n| c | 5 |\n| Total | 15 |",
        "All 12 tests pass.\n\n```\n30 passed, 2 failed\n```",
    ],
)
def test_any_fair_reading_of_the_numbers_is_no_contradiction(text):
    assert [finding for finding in lint(text, "pr") if finding.verdict == "contradicted"] == []
