"""Templates in sandboxed Jinja2, which is slow to import, and so waits until there is one to render."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from overclaim.model.errors import ConfigError
from overclaim.storage import bundled_folder
from overclaim.text.patterns import lazy

Variables = Mapping[str, Any]

_DOLLAR = lazy(r"\$\{(evidence|kind|offset)\}")


@cache
def bundled_template(name: str) -> str:
    """The source of `templates/NAME.j2`."""
    with open(f"{bundled_folder('templates')}/{name}.j2", encoding="utf-8") as file:
        return file.read().removesuffix("\n")


def render(
    source: str, variables: Variables, origin: str = "", line: int | None = None, *, is_bundled: bool = False
) -> str:
    """Values are put in as they are and never read as template syntax. `origin` is for errors.

    A bundled template runs without the watch on its time and size, which would cost more than it does.
    """
    try:
        return _renderer(source, is_bundled)(variables)
    except ConfigError as error:
        raise ConfigError(error.cause, origin, line) from None


def variables_of(source: str) -> set[str]:
    """The names that a template reads. Raises ConfigError, with no place, for a broken one."""
    from overclaim.text.templating.sandbox import names_in

    return names_in(_with_dollars(source))


@cache
def _renderer(source: str, is_bundled: bool) -> Callable[[Variables], str]:
    from overclaim.text.templating.sandbox import limited_renderer, renderer

    return (renderer if is_bundled else limited_renderer)(_with_dollars(source))


def _with_dollars(source: str) -> str:
    return _DOLLAR().sub(r"{{ \1 }}", source) if "${" in source else source
