"""What the whole document is changes how much a wording weighs."""

import pytest

from overclaim.model.settings import Settings
from overclaim.rules.catalogue import load_catalogue
from tests.linted import lint


def severities(text, input="markdown", **settings):
    return [finding.severity for finding in lint(text, input, **settings)]


@pytest.mark.parametrize(
    ("claim", "context"),
    [
        ("All exports work correctly.", "# Test results"),
        ("The export is fully functional.", "# Summary\n\nThe suite gave 12 passed.\n\n## Outcome"),
        ("No new vulnerabilities.", "# Summary\n\nTrivy ran on the image.\n\n## Outcome"),
        ("It is 40% faster.", "# Summary\n\nOne call took 0.004 ms.\n\n## Outcome"),
        ("The crash is fully resolved.", "# Summary\n\n```c\nfree(row);\n```\n\n## Outcome"),
    ],
)
def test_a_report_that_shows_its_work_elsewhere_is_not_warned(claim, context):
    assert severities(f"# Summary\n\n{claim}") == ["warning"]
    assert severities(f"{context}\n\n{claim}") in ([], ["note"])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("## Next steps\n\n- A production-ready exporter", []),
        ("## Next steps\n\n- Deploy\n\nThe exporter is production-ready.", ["warning"]),
        ("## Goals\n\nA production-ready exporter.", []),
        ("## Goals achieved\n\n- The exporter is production-ready", ["warning"]),
    ],
)
def test_a_heading_makes_plans_of_what_it_lists_but_not_of_closing_remarks(text, expected):
    assert severities(text, "pr") == expected


@pytest.mark.parametrize("opening", ["# Summary", "# Usage\n\nYou can pass options.\n\n## Installation"])
def test_leaving_out_hopeless_regexes_changes_no_finding(opening):
    examples = [example.text for rule in load_catalogue(Settings()).active for example in rule.examples]
    shown = 0
    for text in (f"{opening}\n\n{example}" for example in examples):
        everything = lint(text, "markdown", min_confidence=0)
        expected = {(f.rule, f.offset) for f in everything if f.confidence >= 50}
        assert {(f.rule, f.offset) for f in lint(text, "markdown")} == expected, text
        shown += len(expected)
    assert shown > 10


def test_release_notes_document_software():
    entry = "### Fixes\n\n- The wrapper has been renamed, and should now work again.\n\n"
    history = "".join(f"## Version 1.{minor}.0 (2020-01-1{minor})\n\n{entry}" for minor in range(5))
    assert severities(history) == []
    assert severities(f"# Summary\n\n{entry}") == ["note"]


@pytest.mark.parametrize("name", ["CHANGELOG.md", "docs/release-notes-2.1.md", ".claude/commands/ship.md"])
def test_a_changelog_or_a_prompt_is_never_a_report(name):
    text = "# Summary\n\n## Results\n\nThe exporter is production-ready.\n"
    assert severities(text) == ["warning"]
    assert severities(text, name=name) == ["note"]


@pytest.mark.parametrize("opening", ["# Exporter\n\n## Usage", "# Summary"])
def test_more_bullets_do_not_change_the_kind_of_a_document(opening):
    text = f"{opening}\n\nThe exporter is production-ready.\n\n"
    bullets = "- ✅ I fixed the header, and you can see the rows by default\n"
    assert severities(text + 40 * bullets) == severities(text)
