"""`phrasings.yaml`, compiled."""

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from overclaim.config.bundled import bundled_data
from overclaim.text.patterns import compiled
from overclaim.verify.products import any_of, known_products


class Frame(NamedTuple):
    pattern: re.Pattern[str]
    rank: int
    is_offline: bool


class Column(NamedTuple):
    header: re.Pattern[str]
    cell: re.Pattern[str]
    verb: str


class Phrasings(NamedTuple):
    frames: tuple[Frame, ...]
    columns: tuple[Column, ...]
    patterns: Mapping[str, re.Pattern[str]]


@cache
def phrasings() -> Phrasings:
    data = bundled_data("verify/extract/phrasings.yaml")
    lists = {"product": any_of(known_products())}

    def expanded(regex: str) -> str:
        return re.sub(r"\(\?&([\w-]+)\)", lambda name: f"(?:{lists[name[1]]})", regex.replace("\n", ""))

    def pattern(regex: str) -> re.Pattern[str]:
        return compiled(expanded(regex))

    for name, regex in data["lists"].items():
        lists[name] = expanded(regex)
    return Phrasings(
        tuple(Frame(pattern(row["regex"]), row["rank"], "offline" in row) for row in data["frames"]),
        tuple(Column(pattern(row["header"]), pattern(row["cell"]), row["verb"]) for row in data["columns"]),
        {name: pattern(regex) for name, regex in data["patterns"].items()},
    )
