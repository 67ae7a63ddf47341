"""The YAML that ships with the package. It is compiled to JSON by the build, so a first run parses none.

A new YAML file in the package, `rules/` or `templates/` needs no registering: call `bundled_data`.
In an editable install, a file that has been edited since is compiled into the user's cache instead.
"""

import json
import os
from collections.abc import Iterator
from importlib import import_module
from typing import Any

from overclaim.storage import bundled_folder, cached_json, file_state

# Data that takes more than parsing: its name, and the module whose `compile_bundled()` makes it
# from the YAML below the name's first folder.
COMPILERS = {"rules": "overclaim.rules.compiler"}
FOLDER = "compiled"  # within the package

_PACKAGE = os.path.dirname(os.path.dirname(__file__))
_OUTSIDE = ("rules", "templates")  # at the top of the repository


def bundled_data(name: str) -> Any:
    """The content of a file such as `templates/log.yaml` or `evidence/repo/cues.yaml`. Read it once."""
    try:
        with open(os.path.join(_PACKAGE, FOLDER, _file_name(name)), "rb") as file:
            states = json.loads(file.readline())
            if states is None or states == _states(name):
                return json.loads(file.read())
    except (OSError, ValueError):
        pass
    return cached_json(f"bundled {name}", _sources(name), lambda: _compile(name))


def write_compiled(package: str, *, is_editable: bool) -> None:
    """For the build. A file's first line tells when it is out of date, which in a wheel is never."""
    os.makedirs(folder := os.path.join(package, FOLDER), exist_ok=True)
    for name in all_names():
        parts = (_states(name) if is_editable else None, _compile(name))
        with open(os.path.join(folder, _file_name(name)), "w", encoding="ascii", newline="\n") as file:
            file.writelines(json.dumps(part, separators=(",", ":")) + "\n" for part in parts)


def all_names() -> Iterator[str]:
    """A rule is left out, as it is read only as a part of `rules`."""
    yield from COMPILERS
    for top in ("", *_OUTSIDE):
        for path in _files_below(_path(top), ".yaml"):
            name = os.path.join(top, os.path.relpath(path, _path(top))).replace(os.sep, "/")
            if not (top == "rules" and name.count("/") > 1):
                yield name


def _compile(name: str) -> Any:
    if name in COMPILERS:
        return import_module(COMPILERS[name]).compile_bundled()
    from overclaim.config.yaml_files import load_yaml

    return load_yaml(_path(name))


def _sources(name: str) -> list[str]:
    if name not in COMPILERS:
        return [_path(name)]
    code = [os.path.join(_PACKAGE, folder) for folder in (COMPILERS[name].split(".")[1], "model")]
    data = _files_below(_path(name.partition("/")[0]), ".yaml")
    return data + [file for folder in code for file in _files_below(folder, ".py")]


def _states(name: str) -> list[object]:
    return [[os.path.basename(path), *file_state(path)] for path in _sources(name)]


def _path(name: str) -> str:
    top, _, rest = name.partition("/")
    return os.path.join(bundled_folder(top), rest) if top in _OUTSIDE else os.path.join(_PACKAGE, name)


def _file_name(name: str) -> str:
    return name.replace("/", ".") + ".data"


def _files_below(folder: str, ending: str) -> list[str]:
    found = []
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.name.endswith(ending) and not entry.name.startswith("."):
            found.append(entry.path)
        elif entry.is_dir() and entry.name != "__pycache__":
            found += _files_below(entry.path, ending)
    return found
