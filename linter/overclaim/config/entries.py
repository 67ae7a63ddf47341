"""From a mapping or the environment to checked settings, each with the place that it came from."""

import json
import os
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from overclaim.config.keys import KEYS, SECTIONS, Key
from overclaim.config.values import Invalid
from overclaim.model.errors import ConfigError

Trail = tuple[object, ...]  # the keys and indices that lead to a value

_LONGEST_VALUE = 60  # code points shown in a message


class ConfigEntry(NamedTuple):
    name: str
    value: Any
    source: str  # a file, a variable, or the caller
    line: int | None = None

    @property
    def origin(self) -> str:
        return f"{self.source}:{self.line}" if self.line else self.source

    def error(self, cause: str) -> ConfigError:
        return ConfigError(cause, self.source, self.line)


def from_mapping(
    mapping: object, source: str, locate: Callable[[Trail], int | None] = lambda _: None, within: Trail = ()
) -> Iterator[ConfigEntry]:
    """A section's keys are nested or dotted. A key without a value counts as absent."""
    prefix = "".join(f"{section}." for section in within)
    if not isinstance(mapping, Mapping):
        example = next(name for name in KEYS if name.startswith(prefix)).removeprefix(prefix)
        subject = f"`{within[0]}`" if within else "the settings"
        raise ConfigError(f"{subject} must be a map, with keys such as `{example}`", source, locate(within))
    for written, value in mapping.items():
        name, trail = f"{prefix}{written}", (*within, written)
        if name not in KEYS and name not in SECTIONS:
            raise ConfigError(_unknown(name), source, locate(trail))
        if value is None:
            continue
        if name in SECTIONS:
            yield from from_mapping(value, source, locate, trail)
            continue
        try:
            yield ConfigEntry(name, KEYS[name].type.check(value), source, locate(trail))
        except Invalid as fault:
            raise ConfigError(_cause(KEYS[name], fault), source, locate((*trail, fault.item))) from None


def from_environment() -> Iterator[ConfigEntry]:
    for key in KEYS.values():
        if words := os.environ.get(key.variable, "").strip():
            try:
                value = key.type.from_text(words)
            except (ValueError, RecursionError):
                value = words  # so that the check says what is expected
            yield from from_mapping({key.name: value}, key.variable)


def _unknown(name: str) -> str:
    from overclaim.config.yaml_files import unknown_key

    section, dot, last = name.rpartition(".")
    moved = [known for known in KEYS if known.rpartition(".")[2] == last]
    if moved:
        return f"unknown key `{name}`; did you mean `{moved[0]}`?"
    if section in SECTIONS:
        siblings = [known.partition(".")[2] for known in KEYS if known.startswith(section + dot)]
        return f"in `{section}`: {unknown_key(last, siblings)}"
    return unknown_key(name, {known.partition(".")[0] for known in KEYS})


def _cause(key: Key, fault: Invalid) -> str:
    name = f"{key.name}.{fault.item}" if isinstance(fault.item, str) else key.name
    if key.is_secret:
        return f"`{name}` must be {fault.expected}"
    if isinstance(fault.value, Mapping | list | tuple):
        given = "a map" if isinstance(fault.value, Mapping) else "a list"
    else:
        from overclaim.text.masking import mask_secrets

        given = mask_secrets(json.dumps(fault.value, ensure_ascii=False, default=str))[:_LONGEST_VALUE]
    return f"`{name}` must be {fault.expected}, not {given}"
