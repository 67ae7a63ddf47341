"""A warning must deserve to stop a commit. What is true but petty is a note."""

import pytest

from tests.linted import lint


def severities(text, input="markdown", name="notes.md"):
    return [finding.severity for finding in lint(text, input, name)]


@pytest.mark.parametrize(
    "text",
    [
        "I think the issue is in the config",
        "This is caused by a race condition",
        "all files checked",
        "fully resolved",
        "8.5/10",
        "70% improvement",
    ],
)
def test_the_plainest_overclaims_are_warnings_alone_in_a_file(text):
    assert severities(text) == ["warning"]


@pytest.mark.parametrize(
    ("warning", "note"),
    [
        ("The queue is production-ready.", "Adds a production-ready queue."),
        ("It is ready for production.", "It is ready for production after a load test."),
        ("- Status: production-ready", "- Production-ready: logs and retries"),
        ("It is 100% backward compatible.", "It is fully backward compatible."),
        ("- Pooling is 40% faster", "- Pooling is 40% slower"),
        ("- Pooling is 40% faster", "- Pooling is 40% faster\n\nIt serves 9,100 req/s."),
        ("## Changes\n\n- ✅ 40% faster", "## Expectations\n\n### Pool\n\n- ✅ 40% faster"),
        ("The queue is production-ready.", "The documentation is production-ready."),
        ("- Security audit passed", "- Code review passed"),
        ("The queue is production-ready.", "The queue is 90% production-ready."),
        ("- Pooling is 40% faster", "- Pooling could be 40% faster"),
        ("- Pooling is 40% faster", "- Pooling is 17-23% faster"),
        ("- Pooling is 3x faster", "- Pooling is 10-100x faster"),
        ("- Pooling is 40% faster", "- The vendor's paper has pooling 40% faster"),
        ("## Changes\n\n- Pooling: 40% faster", "## Recommendations\n\n- Pooling: 40% faster"),
        ("- Code quality: 10/10", "- Code quality: 8/10"),
        ("- Code quality: 10/10", "- Code quality: 10/10 - no long function in the parser"),
        ("- Code quality: 10/10", "- Code quality: 10/10\n\nLegend: a point is lost for each fault."),
        ("- Pooling is 40% faster", "- Pooling is 40% faster\n\n## Run\n\nThe import took 4.2 s."),
        ("Quality: production-ready\n\n- [ ] Try it", "Quality: production-ready"),
        ("It is fully functional.", "To make it fully functional, set the key."),
        ("- The window has a 200% increase", "- The window has a 125% increase"),
        ("- Test coverage: 100%", "- Test coverage: 100% passing"),
        ("- Test coverage: 100%", "- Logging coverage: 100%"),
        (
            "- Hosting is 40% cheaper",
            "- Hosting is 40% cheaper\n\n## Prices\n\nFrom $25 a month, or $290 a year.",
        ),
        ("It is safe for production.", "Decision: approved for production."),
        ("I think the bug is in the parser.", "I think the parser never sees a missing row."),
    ],
)
def test_a_claim_in_passing_or_made_openly_as_a_guess_is_a_note(warning, note):
    assert severities(f"# Summary\n\n{warning}") == ["warning"]
    assert severities(f"# Summary\n\n{note}") == ["note"]


@pytest.mark.parametrize(
    "body",
    [
        "Nothing references it any more.",
        "This should fix the flaky upload.",
        "The export now works correctly.",
        "Sorting first makes the scan around 20% faster.",
        "The limit is probably too small.",
    ],
)
def test_an_honest_commit_is_not_stopped(body):
    assert severities(f"Tidy the exporter\n\n{body}\n", "commit-msg") == ["note"]


def test_a_study_proposes_its_figures_even_when_it_is_complete():
    text = "# Completion summary\n\n- 40% faster starts\n"
    assert severities(text, name="docs/2_pooling/SUMMARY.md") == ["warning"]
    assert severities(text, name="docs/2_feasibility_study/SUMMARY.md") == ["note"]


def test_a_plan_proposes_its_figures():
    text = "## Pooling\n\n- 40% faster starts\n"
    assert severities(f"# Summary\n\n{text}") == ["warning"]
    assert severities(f"# Migration plan\n\n{text}") == ["note"]


@pytest.mark.parametrize(
    ("heading", "line"),
    [
        ("Scoring guide", "- Clear prose earns 8.5/10"),
        ("Lighthouse", "- Accessibility: 96/100"),
        ("Parameters", "- `seen`: All files checked"),
        ("Sample output", "- All edge cases are handled"),
    ],
)
def test_a_scale_a_parameter_or_a_sample_is_no_claim(heading, line):
    assert severities(f"# Summary\n\n## Outcome\n\n{line}")
    assert severities(f"# Summary\n\n## {heading}\n\n{line}") == []


@pytest.mark.parametrize(("weight", "severity"), [(0.75, "note"), (0.9, "warning")])
def test_raising_a_weight_lifts_the_limit_to_a_note(weight, severity):
    [finding] = lint("Nothing else uses it.", "pr", weights={"nothing-uses-it": weight})
    assert finding.severity == severity


@pytest.mark.parametrize(
    ("results", "severity"),
    [
        ("Nothing was run.", "warning"),
        ("It gave 41 passed.", "note"),
        ("It gave 41/41 tests passing.", "note"),
        ("It gave 39/41 tests passing.", "warning"),
        ("It gave 39 passed, 2 failed.", "warning"),
    ],
)
def test_a_fix_is_a_note_beside_a_count_of_passing_tests(results, severity):
    assert severities(f"# Summary\n\n{results}\n\n## Status\n\nIt is fully resolved.")[-1] == severity
