"""The prefilter may pass too much, but never too little."""

import re

import pytest
import regex as regex_module
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from overclaim.detect.prefilter import Prefilter
from overclaim.model.settings import Settings
from overclaim.rules.catalogue import load_catalogue
from overclaim.rules.literals import conditions_of, triggers_for
from overclaim.text.sentences import folded
from overclaim.text.words import words_of


@pytest.fixture(scope="module")
def catalogue():
    return load_catalogue(Settings())


def test_it_agrees_with_a_plain_scan_of_every_example(catalogue):
    prefilter = Prefilter(catalogue.triggers)
    examples = [example.text for rule in catalogue.rules.values() for example in rule.examples]
    lines = [variant(line) for text in examples for line in text.splitlines() for variant in (str, str.upper)]
    candidates, words = [prefilter.candidates(line) for line in lines], words_of(lines)
    matched = 0
    for regex, number in prefilter.numbers.items():
        pattern = re.compile(regex)
        matching = {at for at, line in enumerate(lines) if pattern.search(folded(line).rstrip("."))}
        assert [lines[at] for at in matching if not candidates[at] >> number & 1] == [], regex
        assert matching <= {at for at, _ in prefilter.screen(words, 1 << number)}, regex
        matched += len(matching)
    assert matched > len(examples)


ATOMS = [
    *("ab", "abc", "c", " ", r"\b", r"\d", r"\d+", "%", "×", "/", r"\W", r"\w+", "[ab]", ".", "-", r"[^\w`]"),
    *("AB", "is", "K", "é", "→", "[a→]", r"[^\W\d]", r"\x61", r"\u0062", r"\B", "^", "$", "[]a]", "(?i)"),
    *(r"\p{Ll}", r"\pL", "[[:alpha:]]", r"\K", r"\m", r"\X", "(?:abc){e<=1}", "(?|a|b)", "(?#a)", "{"),
    "(?-i:[^a-z])",
]
REGEXES = st.recursive(
    st.sampled_from(ATOMS),
    lambda inner: st.one_of(
        st.lists(inner, min_size=2, max_size=4).map("".join),
        st.lists(inner, min_size=2, max_size=3).map(lambda parts: f"(?:{'|'.join(parts)})"),
        st.builds(
            "(?:{}){}".format, inner, st.sampled_from(["?", "{0,2}", "{1,2}", "*+", "+?", "{,1}", "{0}"])
        ),
        st.builds("(?{}{})".format, st.sampled_from(["=", "!", "<=", "<!", ">"]), inner),
    ),
    max_leaves=8,
)
PIECES = ["ab", "AB", "abc", "c", " ", "7", "７", "%", "×", "/", "-", "_", "é", "İ", "ſ", "\u212a", "→", "{"]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=8).map("".join)


@settings(derandomize=True, max_examples=1000, deadline=None)
@given(st.sampled_from(["", "", "(?x)", "(?V1)"]), REGEXES, st.lists(TEXTS, min_size=20, max_size=20))
def test_it_passes_whatever_any_regex_matches(flags, source, texts):
    try:
        pattern = regex_module.compile(flags + source, regex_module.IGNORECASE)
    except regex_module.error:
        reject()
    passed = {at for at, _ in Prefilter(triggers_for([flags + source])).screen(words_of(texts), 1)}
    assert [text for at, text in enumerate(texts) if pattern.search(text) and at not in passed] == []


@pytest.mark.parametrize(
    ("source", "conditions"),
    [
        (r"\bBlazing(?:ly)? \p{Ll}+", [{" blazing ", " blazingly "}]),
        ("(?x) \\b rock \\s+ solid  # a comment", [{" rock "}, {" solid"}]),
        (r"(?<=\bis\s+)(?<word>snappy)(?&word)", [{"snappy"}]),
        ("(?:snappy){e<=1}", []),
        ("(" * 40 + "snappy" + ")+" * 40, [{"snappy"}]),
        ("(" * 5000 + "snappy" + ")" * 5000, []),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_the_words_that_a_users_regex_needs(source, conditions):
    assert conditions_of(source) == conditions


def test_it_stops_ordinary_prose(catalogue):
    prefilter = Prefilter(catalogue.triggers)
    wanted = sum(
        {
            1 << prefilter.numbers[s.regex]
            for rule in catalogue.active
            for s in rule.wordings
            if s.scope == "prose"
        }
    )
    assert list(prefilter.screen(words_of(["The parser splits lines at commas."]), wanted)) == []
