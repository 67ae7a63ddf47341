"""Where settings may stand. It loads nothing else, so the hook can look before it reads any."""

import os
import sys

PROJECT_FILE = ".overclaim.yaml"
MISSPELT_FILE = ".overclaim.yml"
PYPROJECT_FILE = "pyproject.toml"
VARIABLE_PREFIX = "OVERCLAIM_"
_NO_SETTING = "OVERCLAIM_CACHE_DIR"


def user_file() -> str:
    """Where the user's own settings are, if there are any."""
    parent = os.environ.get("XDG_CONFIG_HOME", "")
    if not os.path.isabs(parent):
        parent = (sys.platform == "win32" and os.environ.get("APPDATA")) or os.path.expanduser("~/.config")
    return os.path.join(parent, "overclaim", "config.yaml")


def folders_up_from(folder: str) -> list[str]:
    parent = os.path.dirname(folder)
    folders = [folder]
    while parent != folders[-1]:
        folders.append(parent)
        parent = os.path.dirname(parent)
    return folders


def possible_files(folder: str) -> list[str]:
    """All that exist of the files which a run in this absolute folder may take its settings from."""
    names = (PROJECT_FILE, MISSPELT_FILE, PYPROJECT_FILE)
    paths = [os.path.join(each, name) for each in folders_up_from(folder) for name in names]
    return list(filter(os.path.lexists, [user_file(), *paths]))


def possible_variables() -> dict[str, str]:
    names = [name for name in os.environ if name.startswith(VARIABLE_PREFIX) and name != _NO_SETTING]
    return {name: os.environ[name] for name in sorted(names)}
