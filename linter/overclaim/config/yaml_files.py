"""YAML files as data that remembers its lines, with each fault turned into a ConfigError."""

import os
import stat
from collections.abc import Iterable
from typing import Any

from overclaim.model.errors import ConfigError
from overclaim.text.encoding import decode

Trail = tuple[object, ...]  # the keys and indices that lead to a value

MAX_BYTES = 1_000_000
MAX_DEPTH = 50
MAX_VALUES = 20_000  # with aliases expanded
MAX_CHARACTERS = 10 * MAX_BYTES  # likewise

_TOKENS_FOR_A_VALUE = 3  # as in `key: value,`
_DATA_TAGS = frozenset(
    f"tag:yaml.org,2002:{name}"
    for name in ("str", "int", "float", "bool", "null", "map", "seq", "merge", "timestamp", "value")
)
# UTF-32 comes first, as its little-endian mark starts with that of UTF-16.


def load_yaml(path: str) -> Any:
    """The file's one document, or None if it is empty. Its maps and lists answer to `line_of`."""
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    text = read_config_text(path)
    yaml = YAML()
    yaml.Scanner = _bounded_scanner(path)
    yaml.composer.warn_double_anchors = False
    try:
        node = yaml.compose(text)
        if node is None:
            return None
        _check_tree(node, path)
        return yaml.constructor.construct_document(node)
    except YAMLError as error:
        raise _syntax_error(error, text, path) from None
    except RecursionError:
        raise ConfigError(f"nested more than {MAX_DEPTH} levels deep", path) from None
    # ruamel.yaml lets these through for a date such as 2024-13-45, `!!bool maybe` or `%YAML 1.9`.
    except (ValueError, TypeError, LookupError, AssertionError, OverflowError) as error:
        raise ConfigError(f"invalid YAML: {error}; quote the value if it is text", path) from None


def read_config_text(path: str) -> str:
    """The text of a small file that configures us."""
    try:
        if not stat.S_ISREG(os.stat(path).st_mode):
            raise ConfigError("not a regular file", path)
        with open(path, "rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise ConfigError(f"cannot be read: {getattr(error, 'strerror', None) or error}", path) from None
    if len(data) > MAX_BYTES:
        raise ConfigError(f"larger than the limit of {MAX_BYTES:,} bytes", path)
    return decode(data)


def line_of(container: Any, key_or_index: object) -> int:
    """The line of a map's key or a list's item; failing that, of the container; failing that, 1."""
    places = getattr(container, "lc", None)
    if places is None:
        return 1
    place = (places.data or {}).get(key_or_index)
    return int(place[0] if place else places.line or 0) + 1


def line_in(tree: Any, trail: Trail) -> int:
    line = line_of(tree, None)
    for step in trail:
        steps = dict(enumerate(tree)) if isinstance(tree, list) else tree
        if not isinstance(steps, dict) or step not in steps:  # as when a lone value stands for a list
            break
        line, tree = line_of(tree, step), steps[step]
    return line


def unknown_key(key: object, known: Iterable[str]) -> str:
    """The cause to give for a key that is not among `known`."""
    from difflib import get_close_matches

    names = sorted(known)
    nearest = get_close_matches(str(key).lower().replace("_", "-"), names, n=1, cutoff=0.6)
    if nearest:
        return f"unknown key `{key}`; did you mean `{nearest[0]}`?"
    return f"unknown key `{key}`; the keys are {', '.join(names)}"


def odd_space_hint(text: str, line: int) -> str:
    """Text pasted from a web page holds spaces that look right. A parser may trip a line later."""
    lines = text.split("\n")
    for number in (line, line - 1):
        if 0 < number <= len(lines) and "\u00a0" in lines[number - 1]:
            return f"; line {number} holds a no-break space, so type a plain one"
    return ""


def _bounded_scanner(path: str) -> Any:
    """Refuses early what would take minutes to parse: each open bracket slows every later token."""
    from ruamel.yaml.scanner import RoundTripScanner

    class Scanner(RoundTripScanner):
        def fetch_more_tokens(self) -> Any:
            if self.flow_level > MAX_DEPTH:
                raise ConfigError(f"nested more than {MAX_DEPTH} levels deep", path, self.reader.line + 1)
            if self.tokens_taken > _TOKENS_FOR_A_VALUE * MAX_VALUES:
                raise ConfigError(f"holds more than {MAX_VALUES:,} values", path, self.reader.line + 1)
            return super().fetch_more_tokens()

    return Scanner


def _check_tree(root: Any, path: str) -> None:
    """Walks aliases as a consumer would, so a bomb or a cycle is refused before it is built."""
    pending, values, characters = [(root, 1)], 1, 0
    while pending:
        node, depth = pending.pop()
        line = node.start_mark.line + 1
        if depth > MAX_DEPTH:
            raise ConfigError(f"nested more than {MAX_DEPTH} levels deep", path, line)
        if str(node.tag) not in _DATA_TAGS:
            raise ConfigError(f"the tag `{node.tag}` is not plain data; quote the value", path, line)
        if node.id == "scalar":
            characters += len(node.value)
        else:
            children = node.value if node.id == "sequence" else [n for pair in node.value for n in pair]
            values += len(children)
            pending += [(child, depth + 1) for child in children]
        if values > MAX_VALUES or characters > MAX_CHARACTERS:
            limits = f"{MAX_VALUES:,} values or {MAX_CHARACTERS:,} characters"
            raise ConfigError(f"holds more than {limits} once its aliases are expanded", path, line)


def _syntax_error(error: Any, text: str, path: str) -> ConfigError:
    mark = getattr(error, "problem_mark", None)
    if mark is None:
        line = text.count("\n", 0, getattr(error, "position", 0)) + 1
        return ConfigError(f"invalid YAML: {str(error).splitlines()[0]}", path, line)
    cause = str(error.problem).partition(" with value ")[0]
    if error.context and "duplicate key" not in cause:
        start = f" on line {error.context_mark.line + 1}" if error.context_mark else ""
        cause = f"{error.context}{start}, {cause}"
    return ConfigError(f"invalid YAML: {cause}{odd_space_hint(text, mark.line + 1)}", path, mark.line + 1)
