"""The settings in force. Later wins: defaults, the user's file, the project's, variables, flags."""

import os
from collections.abc import Iterable, Mapping
from typing import Any

from overclaim.config import trust
from overclaim.config.config_files import project_file_in, read_entries
from overclaim.config.entries import ConfigEntry, from_environment, from_mapping
from overclaim.config.keys import KEYS
from overclaim.config.places import user_file
from overclaim.config.yaml_files import read_config_text
from overclaim.model.errors import ConfigError
from overclaim.model.settings import Settings

STANDARD_STREAM = "-"


def load_settings(
    directory: str = ".",
    *,
    flags: Mapping[str, object] | None = None,
    config_file: str | None = None,
    isolated: bool = False,
) -> Settings:
    """The settings of a run in `directory`. `flags` has the keys of a config file, nested or dotted."""
    return Cascade(directory, flags=flags, config_file=config_file, isolated=isolated).settings


class Cascade:
    """`settings` holds for the run, and `settings_for` gives those of one input."""

    def __init__(
        self,
        directory: str = ".",
        *,
        flags: Mapping[str, object] | None = None,
        config_file: str | None = None,
        isolated: bool = False,
    ) -> None:
        if isolated and config_file is not None:
            raise ConfigError("--config and --isolated contradict each other; give one of them")
        try:
            self._directory = os.path.abspath(directory)
        except FileNotFoundError:
            raise ConfigError("the working directory no longer exists; change to another") from None
        self._searches = not isolated and config_file is None
        self._nearest_by_folder: dict[str, str | None] = {}
        self._by_ignores: dict[tuple[int, tuple[str, ...]], Settings] = {}
        own = user_file()
        named = None if config_file is None else os.path.abspath(config_file)
        reads_own = named == own or (self._searches and os.path.isabs(own) and os.path.exists(own))
        self._below = _resolved(read_entries(own), os.path.dirname(own)) if reads_own else []
        self._above = [_resolved(from_environment(), ""), _resolved(from_mapping(flags or {}, "options"), "")]
        path = self._nearest(self._directory) if self._searches else None if reads_own else named
        self._project = _project_entries(path) if path else []
        self.files = [file for file in (reads_own and own, path) if file]  # those that `settings` came from
        self.settings = self._merge(self._project, path)
        self._by_file = {path: self.settings, None: self.settings}

    def settings_for(self, path: str) -> Settings:
        """Inputs with the same settings share one object. An input under none gets the run's settings."""
        if path == STANDARD_STREAM:
            path = self.settings.stdin_filename or path
        if "\0" in path:
            return self.settings
        path = os.path.abspath(os.path.join(self._directory, path))
        settings = self._of_nearest_file(path) if self._searches else self.settings
        if not settings.per_file_ignores:
            return settings
        from overclaim.config.path_patterns import values_for

        names = values_for(path, settings.per_file_ignores, settings.root)
        own = self._by_ignores.setdefault((id(settings), names), settings._replace(ignored_here=names))
        return own if names else settings

    def _of_nearest_file(self, path: str) -> Settings:
        nearest = self._nearest(os.path.dirname(path))
        if nearest is not None and nearest not in self._by_file:
            own = [entry for entry in _project_entries(nearest) if KEYS[entry.name].is_per_file]
            shared = [entry for entry in self._project if not KEYS[entry.name].is_per_file]
            self._by_file[nearest] = self._merge([*shared, *own], nearest)
        return self._by_file[nearest]

    def _nearest(self, folder: str) -> str | None:
        known, passed = self._nearest_by_folder, []
        while folder not in known:
            found, parent = project_file_in(folder), os.path.dirname(folder)
            if found or parent == folder:
                known[folder] = found
            else:
                passed.append(folder)
                folder = parent
        known.update(dict.fromkeys(passed, known[folder]))
        return known[folder]

    def _merge(self, project: list[ConfigEntry], path: str | None) -> Settings:
        trusted = {entry.name: entry for layer in (self._below, *self._above) for entry in layer}
        settings = Settings(root=os.path.dirname(path) if path else self._directory)
        layers = [self._below, list(trust.without_more_network(project, trusted)), *self._above]
        for entry in trust.without_stray_url(layers):
            settings = _with_entry(settings, entry)
        own = frozenset(entry.name for entry in project if settings.origins.get(entry.name) == entry.origin)
        return _completed(settings._replace(from_project=own))


def _completed(settings: Settings) -> Settings:
    """With what the values imply."""
    verify, origins = settings.verify, dict(settings.origins)
    # Whoever names folders to search, and no backend, does not expect a search of the web.
    if verify.docs and not verify.url and "verify.backend" not in origins:
        verify, origins["verify.backend"] = verify._replace(backend=("local",)), origins["verify.docs"]
    if verify.dry_run:  # it sends nothing, so even a project's file may ask for it
        verify = verify._replace(enabled=True)
    review = settings.review._replace(enabled=settings.review.enabled or settings.review.dry_run)
    if verify.dry_run or review.dry_run:  # either promises that nothing at all is sent
        verify, review = verify._replace(dry_run=verify.enabled), review._replace(dry_run=review.enabled)
    verify = verify._replace(max_searches=max(verify.max_searches, verify.max_claims))
    return settings._replace(verify=verify, review=review, origins=origins)


def _with_entry(settings: Settings, entry: ConfigEntry) -> Settings:
    """A list replaces the earlier one; a map adds to it."""
    value = tuple(entry.value) if isinstance(entry.value, list) else entry.value
    if isinstance(value, dict):
        value = {**KEYS[entry.name].value_in(settings), **value}
    section, _, field = entry.name.replace("-", "_").rpartition(".")
    changes = {section: getattr(settings, section)._replace(**{field: value})} if section else {field: value}
    origins = {**settings.origins, entry.name: entry.origin}
    if entry.name == "repo" and not origins.get("no-repo", entry.source).startswith(entry.source):
        changes["no_repo"] = False  # or `--repo` could not undo a file's `no-repo`
        del origins["no-repo"]
    return settings._replace(**changes, origins=origins)


def _project_entries(path: str) -> list[ConfigEntry]:
    trust.check_link(path)
    entries = read_entries(path)
    trust.check_network(entries)
    return _resolved(entries, os.path.dirname(path), is_trusted=False)


def _resolved(entries: Iterable[ConfigEntry], folder: str, *, is_trusted: bool = True) -> list[ConfigEntry]:
    """With paths taken from `folder`, and template files read."""

    def place(entry: ConfigEntry, written: str) -> str:
        if written == STANDARD_STREAM and entry.name in ("output", "report"):
            return written
        path = os.path.expanduser(written)
        if folder:
            path = os.path.normpath(os.path.join(folder, path))
        if not is_trusted:
            trust.check_path(entry, path)
        return path

    def resolve(entry: ConfigEntry, value: Any) -> Any:
        use = KEYS[entry.name].files
        if isinstance(value, list):
            return [resolve(entry, item) for item in value]
        if isinstance(value, dict):
            return {name: resolve(entry, item) for name, item in value.items()}
        if use == "report":
            format, _, written = value.partition(":")
            return f"{format}:{place(entry, written)}"
        if use == "template":
            return _template(entry, place(entry, value)) if _names_template(value) else value
        return place(entry, value)

    return [
        entry._replace(value=resolve(entry, entry.value)) if KEYS[entry.name].files else entry
        for entry in entries
    ]


def _names_template(value: str) -> bool:
    return value.endswith(".j2") and "{" not in value and "\n" not in value


def _template(entry: ConfigEntry, path: str) -> str:
    try:
        return read_config_text(path).replace("\r\n", "\n").removesuffix("\n")
    except ConfigError as error:
        raise entry.error(f"template {error}") from None
