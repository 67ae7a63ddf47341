"""Our regexes mean the same on every Python that we support.

Before 3.11.5, when a round of `(?:...)*+` fails halfway, `re` goes on from the middle of that round.
An atomic group puts the position back, so `(?>...)*+` is right everywhere, and as fast.
"""

import ast
import re
from pathlib import Path

import pytest
from ruamel.yaml import YAML

ROOT = Path(__file__).parents[2]
TOKEN = re.compile(r"\\.|\[\^?(?:\\.|[^\]\\])*\]|\((?:\?.)?|\)(?:(?:[*+?]|\{\d*,?\d*\})\+)?")


def possessive_groups(regex):
    """The groups that are repeated possessively and are not atomic."""
    opened = []
    for token in TOKEN.finditer(regex):
        if token[0].startswith("("):
            opened.append(token.start())
        elif token[0].startswith(")"):
            group = regex[opened.pop() if opened else 0 : token.end()]
            if token[0] != ")" and not group.startswith("(?>"):
                yield group


def strings_in(path):
    text = path.read_text("utf-8")
    if path.suffix == ".yaml":
        return [token.value for token in YAML(typ="safe").scan(text) if hasattr(token, "value")]
    nodes = list(ast.walk(ast.parse(text)))
    joined = [node for node in nodes if isinstance(node, ast.JoinedStr)]
    parts = {part for node in joined for part in node.values}
    whole = [node.value for node in nodes if isinstance(node, ast.Constant) and node not in parts]
    whole += [
        "".join(part.value if isinstance(part, ast.Constant) else "x" for part in node.values)
        for node in joined
    ]
    return [each for each in whole if isinstance(each, str)]


@pytest.mark.parametrize(
    ("regex", "groups"),
    [
        (r'"(?:[^"\\]|\\.)*+"', [r'(?:[^"\\]|\\.)*+']),
        (r"\d+(?:\.\d+){0,2}+", [r"(?:\.\d+){0,2}+"]),
        (r"(?&number)?+", ["(?&number)?+"]),
        (r"(?>ab|[)(])*+ \)++ [a-z]*+ (?:ab)+", []),
    ],
)
def test_a_possessive_group_is_seen(regex, groups):
    assert list(possessive_groups(regex)) == groups


def test_a_group_that_is_repeated_possessively_is_atomic():
    files = [
        path
        for folder in ("linter", "rules")
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".py", ".yaml")
    ]
    assert files
    assert [
        f"{path.name}: {group}: open it with `(?>`"
        for path in files
        for string in strings_in(path)
        for group in possessive_groups(string)
    ] == []
