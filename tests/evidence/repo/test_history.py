"""References that the repository's history decides."""

import pytest

INVENTED = "I added the export in `src/exporter.py`.\n"


@pytest.fixture
def grown(shop):
    """With enough commits to be no squashed import, and a file and a function that it once had."""
    shop.commit("Add drafts", {"src/draft.py": "", "src/cart.py": "def draft_total(): ...\n"})
    shop.git("rm", "src/draft.py")
    shop.git("checkout", "HEAD~", "--", "src/cart.py")
    for number in range(20):
        shop.commit(f"Step {number}")
    return shop


def severities(findings):
    return [(each.rule, each.severity) for each in findings]


@pytest.mark.parametrize("name", ["CHANGELOG.md", "docs/archive/report.md", "plans/export-summary.md"])
def test_a_record_answers_for_a_file_that_never_existed(grown, broken, name):
    assert broken(INVENTED.replace("exporter", "draft"), name) == []
    assert severities(broken(INVENTED, name)) == [("missing-path", "error")]
    grown.commit("Record it")
    assert severities(broken(INVENTED, name)) == [("missing-path", "note")]


def test_a_short_history_shows_no_absence(broken):
    assert broken(INVENTED, "CHANGELOG.md") == []


def test_a_plan_answers_only_for_what_it_points_to(grown, broken):
    assert broken("The export goes into `src/exporter.py`.", "plans/export.md") == []
    assert broken("The rounding is defined in `src/exporter.py`.", "plans/export.md")


def test_a_loose_word_excuses_nothing_in_a_page_about_this_tree(broken):
    doubtful = "The library code of the export is `src/exporter.py`.\n"
    assert broken(doubtful) == []
    known = "Start at `src/cart.py`, `src/billing/tax_rates.py` and `tests/test_cart.py`.\n\n"
    assert severities(broken(known + doubtful)) == [("missing-path", "error")]


@pytest.mark.parametrize(
    ("name", "report", "is_broken"),
    [
        ("rate_for", "NOTES.md", True),
        ("f", "NOTES.md", True),
        ("round_total", "NOTES.md", False),
        ("draft_total", "reports/2025-03-01.md", False),
        ("final_total", "reports/2025-03-01.md", True),
    ],
)
def test_a_function_that_a_report_says_was_added_to_a_file(grown, broken, name, report, is_broken):
    findings = broken(f"I added `{name}()` to `src/cart.py`.", report)
    assert [each.message for each in findings] == [f"`src/cart.py` has no `{name}`."] * is_broken


@pytest.mark.parametrize("text", ["Committed as `{}`.", "The rounding is fixed in {}.", "**Commit:** `{}`"])
def test_a_commit_of_this_branch(shop, broken, text):
    assert broken(text.format(shop.git("rev-parse", "HEAD"))) == []
    assert severities(broken(text.format("4f9c2e1"))) == [("missing-commit", "error")]


def test_a_commit_that_a_squash_may_have_replaced_is_a_note(shop, broken):
    shop.stage({"README.md": "Committed as `4f9c2e1`."})
    shop.git("commit", "--author", "Writer <writer@example.com>", "-m", "Squash")
    assert severities(broken("Committed as `4f9c2e1`.")) == [("missing-commit", "note")]


def test_a_commit_of_another_project_or_beyond_a_shallow_clone(shop, broken):
    assert broken("It was fixed in 4f9c2e1 upstream.") == []
    (shop.folder / ".git/shallow").write_text(shop.git("rev-parse", "HEAD") + "\n")
    assert broken("Committed as `4f9c2e1`.") == []
