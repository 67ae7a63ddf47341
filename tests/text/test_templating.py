import re

import pytest

from overclaim.model.errors import ConfigError
from overclaim.text.templating import render


def test_a_value_is_never_read_as_a_template():
    assert (
        render("${evidence} is {{ a | trim }}", {"evidence": "{{ a }}", "a": " ${kind} "})
        == "{{ a }} is ${kind}"
    )


def test_full_jinja_is_at_hand():
    assert render("{% for word in a.split() %}{{ word | title }}{% endfor %}", {"a": "x y"}) == "XY"


@pytest.mark.parametrize(
    "source",
    [
        "{{ a.__class__.__mro__ }}",
        "{{ a * 10**9 }}",
        "{{ 9 ** (9 ** 9) }}",
        "{{ a.ljust(10000000000) }}",
        "{% for i in range(99999) %}{% for j in range(99999) %}{% endfor %}{% endfor %}",
        "{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}",
        "{% include 'other' %}",
        "{{ not_given }}",
    ],
)
def test_a_template_that_escapes_or_runs_away_is_stopped_and_named(source):
    with pytest.raises(ConfigError, match=r"^mine\.yaml:4: the template was stopped"):
        render(source, {"a": "x"}, "mine.yaml", 4)


@pytest.mark.parametrize(("text", "is_loaded"), [("It reads files.", False), ("I think it is a race.", True)])
def test_jinja_is_loaded_only_to_word_a_finding(overclaim, text, is_loaded):
    done = overclaim("check", "--input", "pr", "-", stdin=text, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert ("| jinja2\n" in re.sub(" +", " ", done.stderr)) is is_loaded
