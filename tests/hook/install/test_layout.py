import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from overclaim.hook.install.layout import respelt

VALUES = st.recursive(
    st.none() | st.integers(2, 4) | st.text(' ,:"]}\n\\é', max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text("a,", max_size=2), inner, max_size=3),
    max_leaves=12,
)


@pytest.mark.parametrize(
    ("text", "value", "expected"),
    [
        (
            '{\n  "allow": ["a", "b"],\n\n  "share": 1.50\n}\n',
            {"allow": ["a", "b"], "share": 1.5, "hooks": {"Stop": []}},
            '{\n  "allow": ["a", "b"],\n\n  "share": 1.50,\n\n  "hooks": {\n    "Stop": []\n  }\n}\n',
        ),
        ('{"a":1,"b":[2]}', {"a": 1, "b": [2, 3]}, '{"a":1,"b":[2, 3]}'),
        ('{ "a": 1, "b": 2 }', {"b": 2}, '{ "b": 2 }'),
        ('{\r\n\t"a": 1\r\n}', {"a": 1, "b": [2]}, '{\r\n\t"a": 1,\r\n\t"b": [\r\n\t\t2\r\n\t]\r\n}'),
        ("{}\n", {"a": "é"}, '{\n  "a": "é"\n}\n'),
        ('["\\u00e9"]', ["é", "ü"], '["\\u00e9", "\\u00fc"]'),
    ],
)
def test_only_what_changed_is_written_anew(text, value, expected):
    assert respelt(text, value) == expected


@settings(derandomize=True, deadline=None)
@given(VALUES, VALUES, st.sampled_from([None, 0, 2, "\t"]))
def test_the_text_holds_the_new_value(old, new, indent):
    assert json.loads(respelt(json.dumps(old, indent=indent), new)) == new
