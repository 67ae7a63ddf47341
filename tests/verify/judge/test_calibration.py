import json
from pathlib import Path

import pytest

from overclaim.verify.judge import calibration
from overclaim.verify.judge.rulings import Ruling
from overclaim.verify.records import Judgement

COUNTS = json.loads(Path(calibration.FILE).read_text("utf-8"))


def test_confidence_follows_the_record_and_few_cases_never_give_certainty():
    records = [(0, 5), (5, 10), (0, 0), (2, 2), (30, 30)]
    assert [calibration.confidence(*record) for record in records] == [33, 57, 75, 83, 97]


@pytest.mark.parametrize("judge", ["values", "nli"])
def test_a_verdict_gets_the_record_of_its_judge_and_ground(judge):
    def confidence(ground):
        return calibration.with_confidence(judge, Ruling(ground, Judgement("contradicted", 0))).confidence

    assert confidence("date") == calibration.confidence(*COUNTS[judge]["contradicted: date"])
    assert confidence("date") > confidence("never counted")
