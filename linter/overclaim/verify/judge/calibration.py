"""A verdict's confidence: how often that judge was right on that ground, among labelled claims.

`benchmarks/claims/measure.py --write` counts them into calibration.json.
"""

import json
import os
from functools import cache

from overclaim.verify.judge.rulings import Ruling
from overclaim.verify.records import Judgement

FILE = os.path.join(os.path.dirname(__file__), "calibration.json")
# Most of the counted claims were also tuned on, which flatters. So each ground starts as if it
# had been right three times in four.
_ASSUMED_RIGHT, _ASSUMED_TOTAL = 3, 4

# By judge, then by `key_of`: how many verdicts were right, and how many were given.
Counts = dict[str, dict[str, list[int]]]


def with_confidence(judge: str, ruling: Ruling) -> Judgement:
    return ruling.judgement._replace(confidence=confidence_in(ruling, _counts()[judge]))


def confidence_in(ruling: Ruling, counts: dict[str, list[int]]) -> int:
    return min(confidence(*counts.get(key_of(ruling), (0, 0))), ruling.most_confidence)


def key_of(ruling: Ruling) -> str:
    return f"{ruling.judgement.verdict}: {ruling.ground}"


def confidence(right: int, total: int) -> int:
    return round(100 * (right + _ASSUMED_RIGHT) / (total + _ASSUMED_TOTAL))


@cache
def _counts() -> Counts:
    with open(FILE, "rb") as file:
        counts: Counts = json.load(file)
    return counts
