"""Sets keys in the user's own config file, and keeps its comments and its other keys."""

from collections.abc import Mapping
from io import StringIO
from typing import Any

from overclaim.config.config_files import read_entries
from overclaim.config.places import user_file
from overclaim.config.yaml_files import read_config_text
from overclaim.hook.install.settings_file import read_file, write_file
from overclaim.model.errors import ConfigError


def own_settings() -> dict[str, Any]:
    """By dotted key. Raises ConfigError for a broken file, which is then left as it is."""
    path = user_file()
    if path.startswith("~"):
        raise ConfigError("there is no home folder to keep your settings in; set XDG_CONFIG_HOME")
    return {entry.name: entry.value for entry in read_entries(path)} if read_file(path) else {}


def set_own_settings(values: Mapping[str, object]) -> None:
    """Each key lies in a section, as `review.enabled` does."""
    from ruamel.yaml import YAML

    path, known = user_file(), own_settings()
    if all(known.get(key) == value for key, value in values.items()):
        return
    text = read_config_text(path) if read_file(path) else ""
    yaml, written = YAML(), StringIO()
    yaml.preserve_quotes, yaml.width = True, 10_000
    if (tree := yaml.load(text)) is None:  # the parser drops comments that stand alone
        tree = {}
        written.write(text and f"{text.rstrip()}\n")
    for key, value in values.items():
        section, _, name = key.partition(".")
        if key in tree:
            tree[key] = value
        elif tree.get(section) is None:
            tree[section] = {name: value}
        else:
            tree[section][name] = value
    yaml.dump(tree, written)
    write_file(path, written.getvalue().encode("utf-8", "surrogateescape"))
