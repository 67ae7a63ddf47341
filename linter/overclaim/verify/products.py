"""The names in `products.yaml`."""

import re
from collections.abc import Iterable, Mapping
from functools import cache

from overclaim.config.bundled import bundled_data


@cache
def dated_products() -> Mapping[str, str]:
    """From each of our names to the one that endoflife.date uses."""
    return {
        name: slug for slug, names in bundled_data("verify/products.yaml")["dated"].items() for name in names
    }


def known_products() -> list[str]:
    others = bundled_data("verify/products.yaml")["others"]
    return [*dated_products(), *(name for names in others.values() for name in names)]


def any_of(names: Iterable[str]) -> str:
    """A regex that takes the longest name, and only whole."""
    choices = "|".join(map(re.escape, sorted(names, key=lambda name: (-len(name), name))))
    return rf"(?<![\w./-])(?:{choices})(?![\w+#/]|[.-][A-Za-z])"
