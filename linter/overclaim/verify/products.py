"""The names in `products.yaml`."""

import os
import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from overclaim.config.yaml_files import load_yaml
from overclaim.storage import cached_json


def data_file(name: str) -> Any:
    """A YAML file of this package, from the cache where it can be: the parser is slow to load."""
    path = os.path.join(os.path.dirname(__file__), name)
    return cached_json("verify", [path], lambda: load_yaml(path))


@cache
def dated_products() -> Mapping[str, str]:
    """From each of our names to the one that endoflife.date uses."""
    return {name: slug for slug, names in data_file("products.yaml")["dated"].items() for name in names}


def known_products() -> list[str]:
    others = data_file("products.yaml")["others"]
    return [*dated_products(), *(name for names in others.values() for name in names)]


def any_of(names: Iterable[str]) -> str:
    """A regex that takes the longest name, and only whole."""
    choices = "|".join(map(re.escape, sorted(names, key=lambda name: (-len(name), name))))
    return rf"(?<![\w./-])(?:{choices})(?![\w+#/]|[.-][A-Za-z])"
