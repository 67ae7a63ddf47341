import pytest

from overclaim import OverclaimError, check_paths
from tests.clones import GUESS

NAMES = ["a.md", "docs/b.md", "docs/plans/c.md"]


@pytest.fixture(autouse=True)
def _files(tmp_path, monkeypatch):
    (tmp_path / "docs/plans").mkdir(parents=True)
    for name in NAMES:
        (tmp_path / name).write_text(GUESS)
    monkeypatch.chdir(tmp_path)


def flagged(config=None):
    return [finding.path for finding in check_paths(".", config=config).findings]


@pytest.mark.parametrize(
    ("table", "left"),
    [
        ({"plans/": "guessed-diagnosis"}, NAMES[:2]),
        ({"docs/**": ["speculation_language"]}, NAMES[:1]),
        ({"!docs/*.md": ["speculation_language"]}, ["docs/b.md"]),
        ({"*.md": ["self-praise"], "/a.md": ["guessed-diagnosis"]}, NAMES[1:]),
    ],
)
def test_rules_are_ignored_by_path_even_where_they_are_selected(table, left):
    assert flagged({"select": ["guessed-diagnosis"], "per-file-ignores": table}) == left


def test_patterns_count_from_the_folder_of_their_file(tmp_path):
    table = '[tool.overclaim.per-file-ignores]\n"/b.md" = ["speculation_language"]\n'
    (tmp_path / "docs/pyproject.toml").write_text(table)
    assert flagged() == ["a.md", "docs/plans/c.md"]


def test_a_misspelt_rule_is_an_error():
    with pytest.raises(OverclaimError, match="Did you mean `self-praise`"):
        flagged({"per-file-ignores": {"none/": ["self-prase"]}})
