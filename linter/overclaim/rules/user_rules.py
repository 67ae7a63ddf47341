"""Users' rules, checked before anything is linted."""

import os

import regex

from overclaim.config.yaml_files import read_config_text
from overclaim.model.errors import ConfigError
from overclaim.model.rule import EVIDENCE_VARIABLES, HEARD_GROUPS, Rule, Wording
from overclaim.rules.rule_files import KnownNames, read_rule
from overclaim.rules.user_templates import check_template
from overclaim.storage import bundled_folder

_MOST_REPEATS = 100_000  # `regex` writes a counted repeat out in memory
_ATOM = r"(?s)\{(?P<count>\d{1,30})(?:,\d*)?\}|\\.|\[\^?\]?(?>\\.|[^\]\\]){0,1000}+\]|\S"


def read_user_rule(path: str, known: KnownNames) -> Rule:
    rule = read_rule(path, known, is_bundled=False)
    patterns = [_compile(wording.regex, path, wording.line) for wording in rule.wordings]
    groups = {name for pattern in patterns for name in pattern.groupindex}
    groups |= {*EVIDENCE_VARIABLES.get(rule.backed_by, ())}
    groups |= {*HEARD_GROUPS} if rule.heard else set()
    if rule.requires_command:
        _compile(rule.requires_command, path, rule.backed_by_line)
    wordings = tuple(_checked(wording, groups, path) for wording in rule.wordings)
    for wording, pattern in zip(wordings, patterns, strict=True):
        if pattern.fullmatch(""):
            raise ConfigError(
                "the regex matches empty text, so it would flag every sentence", path, wording.line
            )
    return rule._replace(wordings=wordings, heard=tuple(_checked(each, groups, path) for each in rule.heard))


def _checked(wording: Wording, groups: set[str], path: str) -> Wording:
    for source in filter(None, (wording.unless, wording.near)):
        _compile(source, path, wording.line)
    fix = _template_file(wording, path) if wording.fix.endswith(".j2") else wording.fix
    if not fix.endswith(".j2"):
        check_template(fix, groups, path, wording.fix_line)
    return wording._replace(fix=fix)


def _template_file(wording: Wording, path: str) -> str:
    """The source of a template beside the rule, or else the name of a bundled one."""
    folder = os.path.realpath(os.path.dirname(path))
    for place in (folder, os.path.join(folder, "templates")):
        file = os.path.realpath(os.path.join(place, wording.fix))
        if file.startswith(folder + os.sep) and os.path.isfile(file):
            return read_config_text(file).replace("\r\n", "\n").strip()
    if ".." not in wording.fix and os.path.isfile(f"{bundled_folder('templates')}/{wording.fix}"):
        return wording.fix
    cause = f"there is no template `{wording.fix}` in the rule's folder or among the bundled ones"
    raise ConfigError(cause, path, wording.fix_line)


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
