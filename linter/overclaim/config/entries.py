"""From a mapping or the environment to checked settings, each with the place that it came from."""

import os
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from overclaim.config.keys import KEYS, SECTIONS, Key
from overclaim.config.values import BOOLEAN
from overclaim.config.yaml_files import Trail, unknown_key
from overclaim.model.errors import ConfigError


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
        yield ConfigEntry(name, _checked(KEYS[name], value, source, locate, trail), source, locate(trail))


def from_environment() -> Iterator[ConfigEntry]:
    for key in KEYS.values():
        if words := os.environ.get(key.variable, "").strip():
            try:
                value = key.type.from_text(words)
            except (ValueError, RecursionError):
                value = words  # so that the check says what is expected
            yield from from_mapping({key.name: value}, key.variable)


def _unknown(name: str) -> str:
    section, dot, last = name.rpartition(".")
    moved = [known for known in KEYS if known.rpartition(".")[2] == last]
    if moved:
        return f"unknown key `{name}`; did you mean `{moved[0]}`?"
    if section in SECTIONS:
        siblings = [known.partition(".")[2] for known in KEYS if known.startswith(section + dot)]
        return f"in `{section}`: {unknown_key(last, siblings)}"
    return unknown_key(name, {known.partition(".")[0] for known in KEYS})


def _checked(
    key: Key, value: object, source: str, locate: Callable[[Trail], int | None], trail: Trail
) -> Any:
    # Flags and variables have no cache, and most are switches or choices: these need not load the validator.
    if (key.type is BOOLEAN and isinstance(value, bool)) or value in key.type.schema.get("enum", ()):
        return key.type.stored(value)
    from overclaim.config.validation import Invalid, checked

    try:
        return key.type.stored(checked(value, key.type.schema, key.name, is_secret=key.is_secret))
    except Invalid as fault:
        raise ConfigError(fault.cause, source, locate((*trail, *fault.trail))) from None
