"""The slow half of loading rules, which runs only when one of their files has changed."""

import os
from collections.abc import Mapping, Sequence

from overclaim.config.bundled import bundled_data
from overclaim.config.yaml_files import line_of, load_yaml
from overclaim.model.errors import ConfigError
from overclaim.model.rule import (
    CATEGORIES,
    IN_SENTENCE,
    Catalogue,
    Rule,
    Signal,
    Triggers,
    Wording,
)
from overclaim.rules.catalogue import rule_files
from overclaim.rules.literals import triggers_for
from overclaim.rules.rule_files import KnownNames, read_rule
from overclaim.rules.words import expand, expand_lists
from overclaim.storage import bundled_folder


def compile_bundled() -> tuple[list[Rule], list[Signal], dict[str, str], Triggers, Triggers]:
    """Paths start at the folder of rules, which moves when the package is installed.

    The rules' triggers are left without their regexes, a quarter of the data, since the rules hold them.
    """
    folder = bundled_folder("rules")
    words = expand_lists(load_yaml(path := os.path.join(folder, "words.yaml")), path)
    signals, cues = _read_signals(os.path.join(folder, "signals.yaml"), words)
    known = KnownNames(words, [signal.name for signal in signals])
    rules = [
        read_rule(file, known, is_bundled=True)._replace(path=os.path.relpath(file, folder))
        for category in CATEGORIES
        for file in rule_files(os.path.join(folder, category))
    ]
    regexes = [wording.regex for rule in rules for wording in rule.wordings]
    nearby = [regex for each in signals for where, regex in each.regexes.items() if where in IN_SENTENCE]
    return rules, signals, cues, triggers_for(regexes)._replace(regexes=()), triggers_for(nearby)


def compile_users(files: Sequence[str], bundled: Catalogue) -> tuple[list[Rule], Triggers]:
    from overclaim.rules.user_rules import read_user_rule

    words = expand_lists(bundled_data("rules/words.yaml"), "words.yaml")
    known = KnownNames(words, [signal.name for signal in bundled.signals])
    originals = {_regexes(wording) for rule in bundled.rules.values() for wording in rule.wordings}
    rules: dict[str, Rule] = {}
    for file in files:
        rule = read_user_rule(file, known)
        if rule.version > 1:
            marked = (own._replace(is_bundled=_regexes(own) in originals) for own in rule.wordings)
            rule = rule._replace(wordings=tuple(marked))
        if (twin := rules.setdefault(rule.id, rule)) is not rule and not os.path.samefile(file, twin.path):
            raise ConfigError(f"{twin.path} has the same id, `{rule.id}`; rename one of them", file)
    regexes = [wording.regex for rule in rules.values() for wording in rule.wordings]
    return list(rules.values()), triggers_for(regexes)


def _regexes(wording: Wording) -> tuple[str, ...]:
    return wording.regex, wording.unless, wording.near, wording.scope


def _read_signals(path: str, words: Mapping[str, str]) -> tuple[list[Signal], dict[str, str]]:
    document = load_yaml(path)

    def regexes(entry: Mapping[str, str]) -> dict[str, str]:
        return {key: expand(entry[key], words, path, line_of(entry, key)) for key in entry if key != "factor"}

    signals = [
        Signal(name, regexes(entry), entry.get("factor", 0 if section == "moods" else 1), section == "moods")
        for section in ("moods", "signals")
        for name, entry in document[section].items()
    ]
    return signals, regexes(document["cues"])
