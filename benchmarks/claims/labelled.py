"""The labelled claims, in named sets."""

import json
import random
import zlib
from pathlib import Path
from typing import NamedTuple

from ruamel.yaml import YAML

from overclaim.verify.records import Page

VERDICTS = ("supported", "contradicted", "unsupported")
SAMPLE, SEED = 150, 1


class Case(NamedTuple):
    claim: str
    pages: tuple[Page, ...]
    label: str


def written(name: str) -> list[Case]:
    """A set that lies beside this file."""
    groups = YAML(typ="safe").load(Path(__file__).with_name(f"{name}.yaml"))
    return [
        Case(claim, _pages(group["pages"]), label)
        for group in groups
        for label in VERDICTS
        for claim in group.get(label, [])
    ]


def from_corpus(folder: Path) -> dict[str, list[Case]]:
    """The general claims are halved by a checksum: one half is for tuning, the other only for measuring."""
    general = _rows(folder / "general.jsonl")
    return {
        "software": _rows(folder / "software.jsonl"),
        "general-tuning": [case for case in general if zlib.crc32(case.claim.encode()) % 2 == 0],
        "general-held-out": [case for case in general if zlib.crc32(case.claim.encode()) % 2 == 1],
    }


def sample_of(cases: list[Case]) -> list[Case]:
    """Each costs an LLM a request, so it gets only so many of a set."""
    distinct = list({case.claim: case for case in cases}.values())
    return random.Random(SEED).sample(distinct, min(SAMPLE, len(distinct)))


def _rows(path: Path) -> list[Case]:
    rows = map(json.loads, path.read_text("utf-8").strip().split("\n"))
    return [Case(" ".join(row["claim"].split()), _pages(row["evidence"]), row["label"]) for row in rows]


def _pages(entries: list[str | dict[str, str]]) -> tuple[Page, ...]:
    return tuple(
        Page(f"https://site{number}.example/", "", entry) if isinstance(entry, str) else Page(**entry)
        for number, entry in enumerate(entries)
    )
