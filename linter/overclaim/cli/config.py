"""`overclaim config`."""

import json
import re
from collections.abc import Iterator

import click

from overclaim.cli import options
from overclaim.config.keys import KEYS, Key
from overclaim.config.values import URL
from overclaim.model.settings import Settings
from overclaim.report.escaping import printable

_ORIGIN_COLUMN = 40


@click.command(cls=options.GroupedCommand, groups=[options.CONFIG])
@click.pass_context
def config(ctx: click.Context, /, **_: object) -> None:
    """Print the settings in force and where each came from.

    Later wins: the defaults, your own file (~/.config/overclaim/config.yaml), the nearest
    .overclaim.yaml or [tool.overclaim] in pyproject.toml, OVERCLAIM_* variables, and flags.
    """
    for line in _as_yaml(options.cascade_of(ctx).settings):
        print(printable(line))


def _as_yaml(settings: Settings) -> Iterator[str]:
    current = ""
    for key in KEYS.values():
        section, _, name = key.name.rpartition(".")
        if section != current:
            current = section
            yield f"{section}:"
        value = key.value_in(settings)
        shown = json.dumps(
            _masked(value, key) if key.is_secret and key.name in settings.origins else value,
            ensure_ascii=False,
        )
        line = f"{'  ' if section else ''}{name}: {shown}"
        yield f"{line:{_ORIGIN_COLUMN}} # {settings.origins.get(key.name, 'default')}"


def _masked(secret: str, key: Key) -> str:
    """Of a URL only the host is shown, since a token may sit in any other part."""
    url = re.fullmatch(r"(https?://)(.*@)?([^/?#]*)(.*)", secret)
    if url is None or key.type is not URL:
        return "***"
    scheme, login, host, rest = url.groups()
    return f"{scheme}{'***@' if login else ''}{host}{'/***' if rest.strip('/') else ''}"
