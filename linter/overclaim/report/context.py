"""What a report needs beside the results."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from overclaim.model.rule import Rule


class Audit(NamedTuple):
    """Which logs `overclaim audit` read."""

    scope: str  # the projects and the period, in words
    places: Mapping[str, Sequence[str]]  # by agent, the folders that were looked in
    logs_in_all: int = 0  # before the options chose among them
    is_narrowed: bool = False
    writes_page: bool = False


class ReportContext(NamedTuple):
    rules: Mapping[str, Rule]  # by id
    colour: bool = False
    width: int = 100  # terminal cells
    root: str = "."  # a folder of the project; SARIF paths start at its repository's root
    rule_options: str = ""  # the run's `--rules DIR`, which `rules explain` needs too
    audit: Audit | None = None
