"""A rule's YAML file to a Rule, with every fault named by file and line."""

import os
import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any, NamedTuple

from overclaim.config.validation import as_list, read_checked
from overclaim.config.yaml_files import line_of, unknown_key
from overclaim.model.errors import ConfigError
from overclaim.model.rule import CATEGORIES, Example, Rule, Wording
from overclaim.rules.words import expand

# Version 1 has no `found-by`: a rule takes the place of these two by its id.
_FOUND_BY = {"unused-ignore": "ignore-comments", "outside-fact": "verify"}


class KnownNames(NamedTuple):
    """What a rule may refer to by name."""

    words: Mapping[str, str]
    signals: Collection[str]


def read_rule(path: str, known: KnownNames, *, is_bundled: bool) -> Rule:
    file = read_checked(path, "rule")
    rule_id = os.path.splitext(os.path.basename(path))[0]
    if not re.fullmatch(r"\w[\w.-]*", rule_id) or rule_id in CATEGORIES:
        raise ConfigError(
            "the file's name is the rule's id: use letters, digits and hyphens, and no category's name", path
        )
    message = _text(file, "message", "Nothing backs this claim.")
    required = _text(file, "requires-command")
    return Rule(
        id=rule_id,
        category=_text(file, "category"),
        message=message,
        explanation=_text(file, "explanation", message),
        wordings=tuple(
            _wording(own, line, file, path, known, is_bundled) for own, line in _items(file, "regex", "regex")
        ),
        backed_by="required-command" if required else _text(file, "backed-by"),
        backed_by_line=line_of(file, "requires-command" if required else "backed-by"),
        found_by=_text(file, "found-by", _FOUND_BY.get(rule_id, "")),
        method=_text(file, "method"),
        inputs=tuple(as_list(file.get("inputs", []))),
        needs=tuple(as_list(file.get("needs", []))),
        examples=tuple(
            Example(str(own["text"]), group == "flag", line, _text(own, "fix") or None, _text(own, "input"))
            for group in ("flag", "pass")
            for own, line in _items(file.get("examples", {}), group, "text")
        ),
        is_default=file.get("default", True),
        version=int(file.get("version", 1)),
        is_bundled=is_bundled,
        path=path,
        heard=tuple(
            _wording({"regex": ""}, line_of(file, "hears"), file, path, known, is_bundled)._replace(
                hears=thing
            )
            for thing in as_list(file.get("hears", []))
        ),
        requires_command=required,
    )


def _text(mapping: Any, key: str, default: str = "") -> str:
    return str(mapping.get(key, default)).removesuffix("\n")


def _items(mapping: Any, key: str, main_key: str) -> Iterator[tuple[Any, int]]:
    """Each as a map, with its line. Text alone stands for a map with `main_key`."""
    value = mapping.get(key, [])
    for index, item in enumerate(as_list(value)):
        line = line_of(value, index) if isinstance(value, list) else line_of(mapping, key)
        if isinstance(item, dict):
            item[main_key] = _text(item, main_key)
        yield item if isinstance(item, dict) else {main_key: item}, line


def _wording(own: Any, line: int, rule: Any, path: str, known: KnownNames, is_bundled: bool) -> Wording:
    """A wording's own weight, fix, near and scope replace the rule's; its exceptions and signals add."""

    def nearest(key: str) -> Any:
        return own if key in own else rule

    def regexes(holder: Any, key: str) -> list[str]:
        return [
            expand(text, known.words, path, line_of(holder, key)) for text in as_list(holder.get(key, []))
        ]

    for key in ("weight", "fix"):
        if key not in nearest(key):
            raise ConfigError(f"`{key}` is missing; give it for the rule, or for each wording", path, line)
    signals = {}
    for written in (rule.get("signals", {}), own.get("signals", {})):
        for name, factor in written.items():
            if name not in known.signals:
                raise ConfigError(unknown_key(name, known.signals), path, line_of(written, name))
            signals[name] = float(factor)
    return Wording(
        regex=expand(own["regex"], known.words, path, line),
        weight=float(nearest("weight")["weight"]),
        fix=_text(nearest("fix"), "fix"),
        unless=_any_of([*regexes(rule, "unless"), *regexes(own, "unless")]),
        near=_any_of(regexes(nearest("near"), "near")),
        signals=signals,
        scope=_text(nearest("scope"), "scope", "prose"),
        line=line,
        fix_line=line_of(nearest("fix"), "fix"),
        is_bundled=is_bundled,
        note_if=[*_conditions(rule, path, known), *_conditions(own, path, known)],
    )


def _conditions(holder: Any, path: str, known: KnownNames) -> Iterator[list[str]]:
    for condition in as_list(holder.get("note-if", [])):
        terms = " ".join(condition.split()).split(" and ")
        for name in (term.removeprefix("not ") for term in terms):
            if name not in known.signals:
                raise ConfigError(unknown_key(name, known.signals), path, line_of(holder, "note-if"))
        yield terms


def _any_of(regexes: list[str]) -> str:
    return regexes[0] if len(regexes) == 1 else "|".join(f"(?:{regex})" for regex in regexes)
