"""What a project's file may not do. It comes with a clone or a fork's PR, so it may be a stranger's."""

import os
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

from overclaim.config.config_files import walk
from overclaim.config.entries import ConfigEntry
from overclaim.config.keys import KEYS
from overclaim.config.places import user_file
from overclaim.model.errors import ConfigError
from overclaim.model.settings import url_owner
from overclaim.services.git import lies_in, repository_root

_OFFLINE = ["local"]
_LLM_USES = ("verify.judge", "verify.extractor")


def check_link(path: str) -> None:
    if os.path.islink(path) and not lies_in(path, _tree_of(path)):
        raise ConfigError("is a link that leads out of the project; put the file itself here", path)


def check_network(entries: Sequence[ConfigEntry]) -> None:
    backend = next((entry.value for entry in reversed(entries) if entry.name == "verify.backend"), None)
    for entry in entries:
        key = KEYS[entry.name]
        where = f"set it in {user_file()} or with {key.variable}"
        if key.needs_trust and key.needs_trust(entry.value):
            raise entry.error(
                f"this `{key.name}` could send text elsewhere, so a project's file may not set it; {where}"
            )
        if entry.name == "verify.enabled" and entry.value and backend != _OFFLINE:
            raise entry.error(
                f"a project's file may enable `verify` only with `backend: local`; otherwise {where}"
            )


def check_path(entry: ConfigEntry, path: str) -> None:
    """A project reads within its repository, and writes within the folder of its config file."""
    use = KEYS[entry.name].files
    tree = os.path.dirname(entry.source) if use in ("write", "report") else _tree_of(entry.source)
    for place in chain([path], _links_under(path) if use == "scan" else ()):
        if not lies_in(place, tree):
            raise entry.error(
                f"`{entry.name}` leads to {os.path.realpath(place)}, but a project's file may only name "
                f"files within {tree} and outside .git; give it as a flag or in {user_file()}"
            )


def without_more_network(
    project: Sequence[ConfigEntry], trusted: Mapping[str, ConfigEntry]
) -> Iterator[ConfigEntry]:
    """Leaves out what would use the network, in combination with the `trusted` settings, unasked."""
    backend = trusted.get("verify.backend")
    asks_llm = any(trusted[name].value == "llm" for name in _LLM_USES if name in trusted)
    is_online = (backend and backend.value != _OFFLINE) or asks_llm
    # With an address of their own, the user chose where claims go.
    is_chosen = backend or "verify.url" in trusted or "verify.docs" in trusted
    for entry in project:
        if entry.name == "verify.backend" and is_chosen and entry.value != _OFFLINE:
            continue
        if not (entry.name == "verify.enabled" and entry.value and is_online):
            yield entry


def without_stray_url(layers: Sequence[Sequence[ConfigEntry]]) -> Iterator[ConfigEntry]:
    """The layers' entries in order. `verify.url` belongs to the backend that it was given with.

    Were it left to one that a later layer names, Exa's key could go to somebody's SearXNG.
    """
    backends = [[entry.value for entry in layer if entry.name == "verify.backend"] for layer in layers]
    final: list[str] = next(reversed(list(chain(*backends))), [])
    for count, layer in enumerate(layers, 1):
        own = next(reversed(list(chain(*backends[:count]))), None)
        is_stray = url_owner(final) == "exa" if own is None else url_owner(own) != url_owner(final)
        yield from (entry for entry in layer if not (is_stray and entry.name == "verify.url"))


def _tree_of(config_file: str) -> str:
    folder = os.path.dirname(config_file)
    return repository_root(folder) or folder


def _links_under(top: str) -> Iterator[str]:
    """Through linked folders too, each once."""
    seen = set()
    for folder, folders, files in walk(top, follows_links=True):
        if (real := os.path.realpath(folder)) in seen:
            folders.clear()
            continue
        seen.add(real)
        yield from filter(os.path.islink, (os.path.join(folder, name) for name in (*folders, *files)))
