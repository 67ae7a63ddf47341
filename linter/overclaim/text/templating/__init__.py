"""Sandboxed Jinja2, which is not even imported for a template that only fills in blanks."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from overclaim.model.errors import ConfigError
from overclaim.storage import bundled_folder
from overclaim.text.grammar import FILTERS
from overclaim.text.patterns import lazy

Variables = Mapping[str, Any]
Renderer = Callable[[Variables], str]

_DOLLAR = lazy(r"\$\{(evidence|kind|offset)\}")
_TAG = lazy(r"(?s)(\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\})")
_OUTPUT = lazy(r"\{\{ *([a-z_]\w*(?: *\| *\w+)*) *\}\}")
_CONDITION = lazy(r"\{% *(?:if +([a-z_]\w*)|(else|endif)) *%\}")
_LITERALS = frozenset({"true", "false", "none"})


@cache
def bundled_template(name: str) -> str:
    """The source of `templates/NAME.j2`."""
    with open(f"{bundled_folder('templates')}/{name}.j2", encoding="utf-8") as file:
        return file.read().removesuffix("\n")


def render(source: str, variables: Variables, origin: str = "", line: int | None = None) -> str:
    """Values are put in as they are and never read as template syntax. `origin` is for errors."""
    try:
        return _renderer(source)(variables)
    except KeyError as error:
        raise ConfigError(
            f"the template uses `{error.args[0]}`, which it is not given", origin, line
        ) from None
    except ConfigError as error:
        raise ConfigError(error.cause, origin, line) from None


def variables_of(source: str) -> set[str]:
    """The names that a template reads. Raises ConfigError, with no place, for a broken one."""
    from overclaim.text.templating.sandbox import names_in

    return names_in(_with_dollars(source))


@cache
def _renderer(source: str) -> Renderer:
    source = _with_dollars(source)
    if plain := plain_renderer(source):
        return plain
    from overclaim.text.templating.sandbox import jinja_renderer

    return jinja_renderer(source)


def _with_dollars(source: str) -> str:
    return _DOLLAR().sub(r"{{ \1 }}", source) if "${" in source else source


def plain_renderer(source: str) -> Renderer | None:
    """What Jinja2 would do for `{{ name | filter }}` and `{% if name %}`; None for anything more."""
    steps: list[
        tuple[tuple[tuple[str, bool], ...], str, list[str]]
    ] = []  # conditions, text, name and filters
    conditions: list[tuple[str, bool]] = []
    for index, part in enumerate(_TAG().split(source.removesuffix("\n"))):
        if index % 2 == 0:
            if re.search(r"\{[{%#]|\r", part):
                return None
            steps.append((tuple(conditions), part, []))
        elif output := _OUTPUT().fullmatch(part):
            name, *filters = output[1].replace(" ", "").split("|")
            if name in _LITERALS or not FILTERS.keys() >= set(filters):
                return None
            steps.append((tuple(conditions), "", [name, *filters]))
        elif part != "{# safe #}" and not _follow(part, conditions):
            return None

    def fill(variables: Variables) -> str:
        return "".join(
            [
                _value(variables, *chain) if chain else text
                for needs, text, chain in steps
                if not needs or all(bool(variables[name]) is wanted for name, wanted in needs)
            ]
        )

    return None if conditions else fill


def _follow(tag: str, conditions: list[tuple[str, bool]]) -> bool:
    condition = _CONDITION().fullmatch(tag)
    if not condition or condition[1] in _LITERALS or not (condition[1] or conditions):
        return False
    if condition[1]:
        conditions.append((condition[1], True))
        return True
    name, wanted = conditions.pop()
    if condition[2] == "else":
        conditions.append((name, False))
    return wanted or condition[2] == "endif"


def _value(variables: Variables, name: str, *filters: str) -> str:
    value = str(variables[name])
    for filter_name in filters:
        value = FILTERS[filter_name](value)
    return value
