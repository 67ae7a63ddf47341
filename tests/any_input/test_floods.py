"""What could make a run slow, and text that was saved from a terminal."""

import itertools

import pytest

from overclaim.detect import user_regexes
from overclaim.model.errors import ConfigError
from overclaim.model.rule import Rule, Wording
from overclaim.text.templating import render
from tests.linted import lint

GUESS = "I think the crash is probably in the config."  # a finding in a document of any length
RULE = Rule("mine", "speculation_language", "", "", path="mine.yaml")
SHAPE = Wording("a", 1, "", "", "", {}, "prose", 3, 3)


def search_taking(seconds, monkeypatch):
    clock = itertools.accumulate(step for each in seconds for step in (0, each))
    monkeypatch.setattr(user_regexes.time, "thread_time", clock.__next__)
    monkeypatch.setattr(user_regexes, "_overruns", {})
    return [len(user_regexes.user_matches("a", "a", 1, RULE, SHAPE)) for _ in seconds]


def test_a_regex_that_is_slow_on_every_sentence_is_stopped(monkeypatch):
    with pytest.raises(ConfigError, match=r"^mine\.yaml:3: the regex of rule `mine` was slow"):
        search_taking([0.5] * 10, monkeypatch)


def test_a_regex_that_is_slow_now_and_then_is_let_be(monkeypatch):
    assert all(search_taking([0.5, *[0.0001] * 200] * 10, monkeypatch))


def test_a_template_that_is_slow_on_every_finding_is_stopped(monkeypatch):
    now = [0.0]

    def slow():
        now[0] += 0.9

    monkeypatch.setattr("time.thread_time", lambda: now[0])
    assert [render("{{ slow() }}", {"slow": slow}) for _ in range(2)] == ["None"] * 2
    with pytest.raises(ConfigError, match="slow on finding after finding"):
        render("{{ slow() }}", {"slow": slow})


def test_what_is_sized_beforehand_still_works():
    assert render("{{ '-'.join(a.split()).replace('x', 'z', 1) }}", {"a": "x x"}) == "z-x"
    assert render("{{ [1, 2] | join('+') }} {{ [1, 0.26] | sum | round(1) }}", {}) == "1+2 1.3"


def test_every_open_comment_counts_as_used():
    assert lint(f"<!-- overclaim: off -->\n{GUESS}\n\n" * 50) == ()


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_an_ignore_comment_keeps_to_its_line(line_end):
    text = f"{GUESS} <!-- overclaim: ignore -->\n\n{GUESS}\n".replace("\n", line_end)
    assert [finding.start.line for finding in lint(text)] == [3]


@pytest.mark.parametrize(
    "kind", [("markdown", "a.md"), ("markdown", "a.mdx"), ("text", "a"), ("commit-msg", "a")]
)
def test_colour_codes_hide_no_claim(kind):
    plain = "I think the issue is in the config."
    coloured = "\x1b[1;32mI \x1b[0m\x1b[Kthink the issue is in the config.\x1b[0m"
    assert (
        [finding.rule for finding in lint(coloured, *kind)]
        == [finding.rule for finding in lint(plain, *kind)]
        != []
    )
