"""What a report needs beside the results."""

from collections.abc import Mapping
from typing import NamedTuple

from overclaim.model.rule import Rule


class ReportContext(NamedTuple):
    rules: Mapping[str, Rule]  # by id
    colour: bool = False
    width: int = 100  # terminal cells
    root: str = "."  # a folder of the project; SARIF paths start at its repository's root
    rule_options: str = ""  # the run's `--rules DIR`, which `rules explain` needs too
