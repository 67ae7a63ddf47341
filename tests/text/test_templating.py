import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from overclaim.model.errors import ConfigError
from overclaim.text.templating import plain_renderer, render
from overclaim.text.templating.sandbox import jinja_renderer

PARTS = [
    "{{ a }}",
    "{{b|trim|upper_first}}",
    "{% if a %}",
    "{% if b %}",
    "{% else %}",
    "{% endif %}",
    "x ",
    "\n",
    "}",
    "{# safe #}",
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(st.sampled_from(PARTS), max_size=7).map("".join),
    st.sampled_from(["", "{{ b }}"]),
    st.sampled_from(["", " two "]),
)
def test_the_quick_renderer_does_what_jinja_would(source, a, b):
    if quick := plain_renderer(source):
        assert quick({"a": a, "b": b}) == jinja_renderer(source)({"a": a, "b": b})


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
    ],
)
def test_a_template_that_escapes_or_runs_away_is_stopped_and_named(source):
    with pytest.raises(ConfigError, match=r"^mine\.yaml:4: the template was stopped"):
        render(source, {"a": "x"}, "mine.yaml", 4)
