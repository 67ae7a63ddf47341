"""Users' rules and templates, checked before anything is linted."""

import os
from collections.abc import Collection

import regex

from overclaim.bundled import bundled_folder
from overclaim.model.errors import ConfigError
from overclaim.model.rule import VARIABLES, Rule, Shape
from overclaim.settings.rule_files import Vocabulary, read_rule
from overclaim.templating import variables_of
from overclaim.yaml_files import read_config_text

_MOST_REPEATS = 100_000  # `regex` writes a counted repeat out in memory
_ATOM = r"(?s)\{(?P<count>\d{1,30})(?:,\d*)?\}|\\.|\[\^?\]?(?>\\.|[^\]\\]){0,1000}+\]|\S"


def read_user_rule(path: str, vocabulary: Vocabulary) -> Rule:
    rule = read_rule(path, vocabulary, is_bundled=False)
    patterns = [_compile(shape.regex, path, shape.line) for shape in rule.shapes]
    groups = {name for pattern in patterns for name in pattern.groupindex}
    shapes = tuple(_checked(shape, groups, path) for shape in rule.shapes)
    for shape, pattern in zip(shapes, patterns, strict=True):
        if pattern.fullmatch(""):
            raise ConfigError(
                "the regex matches empty text, so it would flag every sentence", path, shape.line
            )
    return rule._replace(shapes=shapes)


def check_template(source: str, known: Collection[str], path: str, line: int | None) -> None:
    try:
        unknown = sorted(variables_of(source) - {*VARIABLES, *known})
    except ConfigError as error:
        raise ConfigError(error.cause, path, line) from None
    if unknown:
        names = ", ".join(sorted({*VARIABLES, *known}))
        raise ConfigError(f"the template uses `{unknown[0]}`, which is not one of {names}", path, line)


def _checked(shape: Shape, groups: set[str], path: str) -> Shape:
    for source in filter(None, (shape.unless, shape.near)):
        _compile(source, path, shape.line)
    fix = _template_file(shape, path) if shape.fix.endswith(".j2") else shape.fix
    if not fix.endswith(".j2"):
        check_template(fix, groups, path, shape.fix_line)
    return shape._replace(fix=fix)


def _template_file(shape: Shape, path: str) -> str:
    """The source of a template beside the rule, or else the name of a bundled one."""
    folder = os.path.realpath(os.path.dirname(path))
    for place in (folder, os.path.join(folder, "templates")):
        file = os.path.realpath(os.path.join(place, shape.fix))
        if file.startswith(folder + os.sep) and os.path.isfile(file):
            return read_config_text(file).replace("\r\n", "\n").strip()
    if ".." not in shape.fix and os.path.isfile(f"{bundled_folder('templates')}/{shape.fix}"):
        return shape.fix
    cause = f"there is no template `{shape.fix}` in the rule's folder or among the bundled ones"
    raise ConfigError(cause, path, shape.fix_line)


def _unrolled_length(source: str) -> int:
    """About how many atoms the regex has once each `{n}` is written out."""
    groups, last = [0], 0  # the length of each open group, and of what a count would repeat
    for atom in regex.finditer(_ATOM, source):
        if atom["count"]:
            added = last * max(int(atom["count"]) - 1, 0)
            last += added
        elif atom[0] == "(":
            groups.append(added := 0)
        else:
            added = last = groups.pop() if atom[0] == ")" and len(groups) > 1 else 1
        groups[-1] += added
        if added > _MOST_REPEATS + len(source):
            break
    return sum(groups)


def _compile(source: str, path: str, line: int) -> "regex.Pattern[str]":
    if _unrolled_length(source) - len(source) > _MOST_REPEATS:
        raise ConfigError(f"the regex's counted repeats multiply to over {_MOST_REPEATS:,}", path, line)
    try:
        return regex.compile(source, regex.IGNORECASE)
    except (regex.error, RecursionError, OverflowError, ValueError, MemoryError) as error:
        raise ConfigError(f"the regex is not valid: {error}", path, line) from None
