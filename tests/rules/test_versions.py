"""A rule without `version` means what it meant in the first release."""

import pytest

from overclaim import check_text
from overclaim.model.errors import ConfigError
from tests.linted import lint
from tests.transcripts import Transcript

MANUAL = "# Usage\n\n## Options\n\nThe parser is snappy."


@pytest.fixture
def rule(tmp_path):
    def write(version, regex="snappy", more="", fix="It is [timed]."):
        text = f"regex: '{regex}'\ncategory: evaluative_claim\nweight: 0.9\nfix: '{fix}'\n{more}"
        (tmp_path / "mine.yaml").write_text(f"version: {version}\n{text}" if version else text, "utf-8")
        return {"rules": (str(tmp_path),), "select": ("mine",)}

    return write


@pytest.mark.parametrize(
    ("regex", "text", "first", "second"),
    [
        ("snappy", "The docs claim it is snappy.", 1, 0),
        ("“snappy”", "It is “snappy” now.", 1, 0),
        ("very snappy", "It is very\u00a0snappy.", 0, 1),
        (r"^\W*snappy", "✔️ Snappy", 0, 1),
        ("(?-i:Snappy)", "It is Snappy. It is snappy.", 1, 1),
        (r"(?<=\bis\s+)\p{Lu}nappy", "It is Snappy, naïvely.", 1, 1),
        ("(?:snappy){e<=1}", "It is snapy.", 1, 1),
        (r"\d+x snappier", "It is ５x snappier.", 1, 1),
        ("шустрый", "Парсер Шустрый.", 1, 1),
    ],
)
def test_what_each_version_finds(rule, regex, text, first, second):
    assert [len(check_text(text, config=rule(each, regex)).findings) for each in (None, 2)] == [first, second]


def test_only_version_2_is_quieter_in_a_manual(rule):
    found = [check_text(MANUAL, config=rule(version)).findings[0].confidence for version in (None, 2)]
    assert found == [90, 57]


def test_only_version_2_has_its_rewrite_tidied(rule):
    fix = "it is [timed]."
    found = [check_text("It is snappy.", config=rule(version, fix=fix)).findings[0] for version in (None, 2)]
    assert [finding.suggested_fix for finding in found] == ["it is [timed].", "It is [timed]."]


def test_version_2_keeps_the_time_limit(rule):
    with pytest.raises(ConfigError, match="ran for over"):
        lint("a" * 80 + "c b", rules=rule(2, r"^((a|aa)+)+\1b$")["rules"])


def test_a_group_may_keep_its_old_name(rule):
    log = Transcript().prompt("Tidy up.").edit("cart.py").say("I tidied the cart.").text()
    more = "needs: log\nbacked-by: fix"

    def confidence(group):
        config = rule(None, f"(?P<{group}>tidied)", more) | {"min-confidence": 0}
        return [finding.confidence for finding in check_text(log, input="log", config=config).findings]

    assert confidence("deed") == confidence("names_edit") != confidence("other")


def test_a_template_may_use_a_groups_old_name():
    log = Transcript().prompt("Fix the bug.").edit("cart.py").say("I fixed the bug.").text()
    config = {"templates": {"fault-fixed": "{{ deed }}/{{ mended }}/{{ names_edit }}"}}
    assert check_text(log, input="log", config=config).findings[0].suggested_fix == "I fixed/bug/I fixed"


@pytest.mark.parametrize("version", [None, 2])
def test_a_code_span_stays_masked_where_a_long_sentence_is_cut(rule, version):
    assert not check_text(f"It prints `{'word ' * 300}snappy` first.", config=rule(version)).findings
