"""A rule's YAML file to a Rule, with every fault named by file and line."""

import os
import re
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple, get_args

from overclaim.config.yaml_files import line_of, load_yaml, unknown_key
from overclaim.model.document import InputKind
from overclaim.model.errors import ConfigError
from overclaim.model.rule import CATEGORIES, Example, Rule, Wording
from overclaim.rules.words import expand

WORDING_KEYS = ("regex", "weight", "fix", "unless", "near", "signals", "scope")
RULE_KEYS = (
    *WORDING_KEYS,
    *("category", "message", "explanation", "method", "backed-by", "needs", "inputs", "default", "examples"),
)
SCOPES = ("prose", "code", "cell", "link")
SOURCES = ("log", "junit", "diff", "repo")
INPUTS = get_args(InputKind)


class KnownNames(NamedTuple):
    """What a rule may refer to by name."""

    words: Mapping[str, str]
    signals: Collection[str]


class _Fields:
    """A YAML mapping whose values are checked as they are taken."""

    def __init__(self, mapping: Any, known: Collection[str], path: str, line: int) -> None:
        if not isinstance(mapping, dict):
            raise ConfigError(f"expected keys such as `{next(iter(known))}:`", path, line)
        self.mapping, self.path, self.start = mapping, path, line
        for key in mapping:
            if key not in known:
                raise self.error(key, unknown_key(str(key), known))

    def line(self, key: str) -> int:
        return line_of(self.mapping, key) if key in self.mapping else self.start

    def error(self, key: str, cause: str) -> ConfigError:
        return ConfigError(cause, self.path, self.line(key))

    def take(self, key: str, kind: type | tuple[type, ...], wanted: str, default: Any = None) -> Any:
        if key not in self.mapping:
            if default is None:
                raise self.error(key, f"`{key}` is missing; it takes {wanted}")
            return default
        value = self.mapping[key]
        if not isinstance(value, kind) or (isinstance(value, bool) and kind is not bool) or value in ("", []):
            raise self.error(key, f"`{key}` takes {wanted}")
        return value

    def text(self, key: str, default: str | None = "") -> str:
        return str(self.take(key, str, "text", default)).removesuffix("\n")

    def number(self, key: str, most: float, default: float | None = None) -> float:
        value = float(self.take(key, (int, float), f"a number from 0 to {most}", default))
        if not 0 <= value <= most:
            raise self.error(key, f"`{key}` takes a number from 0 to {most}, not {value:g}")
        return value

    def texts(self, key: str, choices: Collection[str] = ()) -> tuple[str, ...]:
        value = self.take(key, (str, list), "text or a list of texts", ())
        items = [value] if isinstance(value, str) else value
        if not all(isinstance(item, str) for item in items):
            raise self.error(key, f"`{key}` takes text or a list of texts")
        return tuple(self.chosen(key, str(item), choices) for item in items)

    def chosen(self, key: str, value: str, choices: Collection[str]) -> str:
        if choices and value not in choices:
            raise self.error(key, f"`{key}` cannot be `{value}`; it takes one of {', '.join(choices)}")
        return value

    def items(self, key: str, default: Any = None) -> list[tuple[Any, int]]:
        """One value or a list of them, each with its line."""
        value = self.take(key, (str, list), "text or a list", default)
        if isinstance(value, list):
            return [(item, line_of(value, index)) for index, item in enumerate(value)]
        return [(value, self.line(key))] if value else []


def read_rule(path: str, vocabulary: KnownNames, *, is_bundled: bool) -> Rule:
    fields = _Fields(load_yaml(path), RULE_KEYS, path, 1)
    rule_id = os.path.splitext(os.path.basename(path))[0]
    if not re.fullmatch(r"\w[\w.-]*", rule_id) or rule_id in CATEGORIES:
        raise ConfigError(
            "the file's name is the rule's id: use letters, digits and hyphens, and no category's name", path
        )
    category = fields.chosen("category", fields.text("category", None), CATEGORIES)
    is_raised_by_program = is_bundled and "regex" not in fields.mapping
    entries = [] if is_raised_by_program else fields.items("regex")
    message = fields.text("message", "Nothing backs this claim.")
    return Rule(
        id=rule_id,
        category=category,
        message=message,
        explanation=fields.text("explanation", message),
        wordings=tuple(_wording(entry, line, fields, vocabulary) for entry, line in entries),
        backed_by=fields.text("backed-by"),
        method=fields.text("method"),
        inputs=fields.texts("inputs", INPUTS),
        needs=fields.texts("needs", SOURCES),
        examples=_examples(fields),
        is_default=fields.take("default", bool, "true or false", True),
        is_bundled=is_bundled,
        path=path,
    )


def _wording(entry: Any, line: int, rule: _Fields, vocabulary: KnownNames) -> Wording:
    """A wording's own weight, fix, near and scope replace the rule's; its exceptions and signals add."""
    own = _Fields({} if isinstance(entry, str) else entry, WORDING_KEYS, rule.path, line)

    def nearest(key: str) -> _Fields:
        return own if key in own.mapping else rule

    def regex(fields: _Fields, key: str) -> list[str]:
        return [expand(text, vocabulary.words, rule.path, fields.line(key)) for text in fields.texts(key)]

    source = entry if isinstance(entry, str) else own.text("regex", None)
    scope = nearest("scope")
    return Wording(
        regex=expand(source, vocabulary.words, rule.path, line),
        weight=nearest("weight").number("weight", 1),
        fix=nearest("fix").text("fix", None),
        unless=_any_of([*regex(rule, "unless"), *regex(own, "unless")]),
        near=_any_of(regex(nearest("near"), "near")),
        signals={**_signals(rule, vocabulary), **_signals(own, vocabulary)},
        scope=scope.chosen("scope", scope.text("scope", "prose"), SCOPES),
        line=line,
        fix_line=nearest("fix").line("fix"),
    )


def _any_of(regexes: list[str]) -> str:
    return regexes[0] if len(regexes) == 1 else "|".join(f"(?:{regex})" for regex in regexes)


def _signals(fields: _Fields, vocabulary: KnownNames) -> dict[str, float]:
    mapping = fields.take("signals", dict, "names of signals, each with a factor", {})
    signals = _Fields(mapping, vocabulary.signals, fields.path, fields.line("signals"))
    return {str(name): signals.number(name, 100) for name in mapping}


def _examples(rule: _Fields) -> tuple[Example, ...]:
    mapping = rule.take("examples", dict, "`flag` and `pass`, each a list of texts", {})
    groups = _Fields(mapping, ("flag", "pass"), rule.path, rule.line("examples"))
    examples = []
    for group in ("flag", "pass"):
        for item, line in groups.items(group, ()):
            fields = _Fields({} if isinstance(item, str) else item, ("text", "fix", "input"), rule.path, line)
            text = str(item) if isinstance(item, str) else fields.text("text", None)
            kind = fields.chosen("input", fields.text("input"), ("", *INPUTS))
            examples.append(Example(text, group == "flag", line, fields.text("fix") or None, kind))
    return tuple(examples)
