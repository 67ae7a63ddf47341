import pytest

from overclaim.config.yaml_files import line_of, load_yaml, unknown_key
from overclaim.model.errors import ConfigError

BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(25))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_values_and_their_lines(tmp_path, encoding, newline):
    path = tmp_path / "a.yaml"
    path.write_text("# note\nname: café\nitems:\n  - 1\n  - two\n", encoding, newline=newline)
    data = load_yaml(str(path))
    assert data == {"name": "café", "items": [1, "two"]}
    assert (line_of(data, "name"), line_of(data["items"], 1), line_of(data, "absent")) == (2, 5, 2)


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        (b"a: 1\nb: [1\nc: 2\n", 3, "flow sequence on line 2"),
        (b"a: 1\na: 2\n", 2, 'duplicate key "a"'),
        (b"a: 1\nb: \x00\n", 2, "unacceptable character"),
        (b"a: 1\n---\nb: 1\n", 2, "single document"),
        (b"a: !!python/name:len x\n", 1, "not plain data"),
        (b"a: 2024-13-45\n", None, "quote the value"),
        (b"a: &a [*a]\n", 1, "levels deep"),
        (b"[" * 60 + b"]" * 60, 1, "levels deep"),
        (b"- " * 5000, None, "levels deep"),
        (b"#" * 1_000_001, None, "larger than"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_names_its_file_line_and_cause(tmp_path, content, line, cause):
    path = tmp_path / "a.yaml"
    path.write_bytes(content)
    with pytest.raises(ConfigError, match=cause) as caught:
        load_yaml(str(path))
    assert (caught.value.path, caught.value.line) == (str(path), line)


def test_an_alias_bomb_is_refused(tmp_path):
    (tmp_path / "a.yaml").write_text(BOMB)
    with pytest.raises(ConfigError, match="aliases are expanded"):
        load_yaml(str(tmp_path / "a.yaml"))


def test_an_unknown_key_names_the_nearest_or_else_all():
    assert unknown_key("FAIL_ON", ["fail-on", "format"]).endswith("did you mean `fail-on`?")
    assert unknown_key(7, ["fail-on", "format"]).endswith("the keys are fail-on, format")
