import pytest

from overclaim.fix.blanks import blanks_in, is_complete
from tests.report.samples import finding


@pytest.mark.parametrize(
    ("rewrite", "sentence", "blanks"),
    [
        ("It is [how much] faster ([command]: [result]).", "", ["[how much]", "[command]", "[result]"]),
        ("To check: [read rows[0]].", "", ["[read rows[0]]"]),
        ("I ran `[command]`.", "", ["[command]"]),
        ("See [the guide](a.md), [this][ref] and a note[^1].", "", []),
        ("`x = [1, 2]` and test_sum[empty] fail.", "", []),
        ("It may be in [the old notes].", "It is in [the old\n  notes].", []),
    ],
)
def test_blanks(rewrite, sentence, blanks):
    assert [rewrite[start:end] for start, end in blanks_in(rewrite, sentence)] == blanks


@pytest.mark.parametrize(
    "markup",
    ["`x`", "``a ` b``", "$n^2$", "<kbd>", "<!-- why -->", "{props.n}", "[^1]", "[a](b)", "![a](b.png)"],
)
def test_a_complete_rewrite_keeps_the_markup_of_its_sentence(markup):
    found = finding(f"I think it leaks {markup} here.")
    assert is_complete(f"It may leak {markup} here.", found)
    assert not is_complete("It may leak here.", found)


def test_emphasis_may_go_whole_but_not_by_half():
    assert is_complete("It may leak in load_rows at 2 * 3.", finding("I think it **leaks**."))
    assert not is_complete("It may leak.", finding("I think** it leaks."))


def test_only_a_broken_link_may_get_another_target():
    found = finding("I think [this](old.md).")
    assert not is_complete("I think [this](new.md).", found)
    assert is_complete("I think [this](new.md).", found._replace(kind="broken_reference"))
