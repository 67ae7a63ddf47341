"""The rules in force. Their files are compiled once and cached, so a warm start reads no YAML."""

import os
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from overclaim.config.bundled import bundled_data
from overclaim.model.errors import ConfigError
from overclaim.model.rule import CATEGORIES, LANES, Catalogue, Example, Rule, Signal, Triggers, Wording
from overclaim.model.settings import Settings
from overclaim.storage import bundled_folder, cached_json

_COMPILER = ("compiler.py", "literals.py", "regex_syntax.py", "rule_files.py", "user_rules.py", "words.py")


def load_catalogue(settings: Settings) -> Catalogue:
    catalogue = _with_user_rules(_bundled(), settings.rules)
    rules = catalogue.rules
    for key in ("select", "ignore", "weights"):
        _check_names(getattr(settings, key), key, rules, settings)
    for names in settings.per_file_ignores.values():
        _check_names(names, "per-file-ignores", rules, settings)
    if settings.templates:
        from overclaim.rules.user_templates import check_overrides

        check_overrides(settings, rules)
    active = tuple(_weighted(rule, settings.weights) for rule in rules.values() if _is_on(rule, settings))
    return catalogue._replace(active=active)


def rule_files(folder: str) -> list[str]:
    """The YAML files in a folder and below, less hidden ones such as `.overclaim.yaml`."""
    from overclaim.config.config_files import walk

    if not os.path.isdir(folder):
        raise ConfigError("there is no such folder of rules", folder)
    return sorted(
        os.path.join(place, name)
        for place, _, names in walk(folder)
        for name in names
        if name.endswith((".yaml", ".yml")) and not name.startswith(".")
    )


@cache
def _bundled() -> Catalogue:
    rows, signals, cues, (_, bits, always), signal_triggers = bundled_data("rules")
    rules = _by_id(rows, bundled_folder("rules") + os.sep)
    regexes = dict.fromkeys([wording.regex for rule in rules.values() for wording in rule.wordings])
    return Catalogue(
        rules,
        (),
        tuple(Signal(*row) for row in signals),
        cues,
        Triggers(list(regexes), bits, always),
        Triggers(*signal_triggers),
    )


def _with_user_rules(bundled: Catalogue, folders: Sequence[str]) -> Catalogue:
    files = [file for folder in dict.fromkeys(folders) for file in rule_files(folder)]
    if not files:
        return bundled
    from overclaim.config.config_files import walk

    def build() -> Any:
        from overclaim.rules.compiler import compile_users

        return compile_users(files, bundled)

    templates = [
        os.path.join(place, name)
        for folder in folders
        for place, _, names in walk(folder)
        for name in sorted(names)
        if name.endswith(".j2")
    ]
    code = [os.path.join(os.path.dirname(__file__), name) for name in _COMPILER]
    shared = [os.path.join(bundled_folder("rules"), name) for name in ("words.yaml", "signals.yaml")]
    rules, triggers = cached_json("rules", [*files, *templates, *shared, *code], build)
    return bundled._replace(
        rules={**bundled.rules, **_by_id(rules)}, triggers=_joined(bundled.triggers, Triggers(*triggers))
    )


def _joined(first: Triggers, second: Triggers) -> Triggers:
    shift = len(first.regexes) * LANES
    bits = dict(first.bits)
    for literal, own in second.bits.items():
        bits[literal] = [*bits.get(literal, ()), *(bit + shift for bit in own)]
    return Triggers([*first.regexes, *second.regexes], bits, first.always | second.always << shift)


def _by_id(rows: Iterable[Sequence[Any]], folder: str = "") -> dict[str, Rule]:
    """JSON has turned each record into a list."""
    rules = (Rule(*row) for row in rows)
    return {
        rule.id: rule._replace(
            wordings=tuple(map(Wording._make, rule.wordings)),
            heard=tuple(map(Wording._make, rule.heard)),
            examples=tuple(map(Example._make, rule.examples)),
            inputs=tuple(rule.inputs),
            needs=tuple(rule.needs),
            path=folder + rule.path,
        )
        for rule in rules
    }


def _is_on(rule: Rule, settings: Settings) -> bool:
    """A rule's own id outranks its category, so one rule can be picked out of an ignored category."""
    if rule.id in settings.ignored_here or rule.category in settings.ignored_here:
        return False
    if rule.id in settings.ignore or rule.id in settings.select:
        return rule.id not in settings.ignore
    is_selected = rule.category in settings.select or not settings.select
    return is_selected and rule.is_default and rule.category not in settings.ignore


def _weighted(rule: Rule, weights: Mapping[str, float]) -> Rule:
    weight = weights.get(rule.id, weights.get(rule.category))
    if weight is None:
        return rule

    def weighted(wording: Wording) -> Wording:
        """Who raises a weight wants warnings, which `note-if` would withhold."""
        return wording._replace(weight=weight, note_if=() if weight > wording.weight else wording.note_if)

    return rule._replace(wordings=tuple(map(weighted, rule.wordings)), heard=tuple(map(weighted, rule.heard)))


def _check_names(names: Iterable[str], key: str, rules: Mapping[str, Rule], settings: Settings) -> None:
    for name in names:
        if name not in rules and name not in CATEGORIES:
            raise no_such_rule(name, [*rules, *CATEGORIES], settings.origins.get(key))


def no_such_rule(name: str, known: Iterable[str], origin: str | None = None) -> ConfigError:
    from difflib import get_close_matches

    nearest = get_close_matches(name, list(known), n=1)
    hint = f"Did you mean `{nearest[0]}`?" if nearest else "`overclaim rules list` shows them."
    return ConfigError(f"there is no rule or category `{name}`. {hint}", origin)
