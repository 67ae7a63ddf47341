"""Measures the judges, and counts what their confidence is calibrated on.

    python benchmarks/claims/measure.py PATH/TO/corpus/claims [--judge NAME]... [--write] [--scores FILE]

The `llm` judge runs only when named. It asks the model that the OVERCLAIM_LLM_* variables name.
The corpus is other people's text and is not in this repository. docs/accuracy.md gives the method.
"""

import argparse
import json
import shelve
from collections.abc import Callable, Iterator, MutableMapping, Sequence
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path

from labelled import Case, from_corpus, sample_of, written

from overclaim.config.cascade import load_settings
from overclaim.model.settings import VerifySettings
from overclaim.services.http.client import Client
from overclaim.services.http.deadline import Deadline
from overclaim.services.llm import Llm
from overclaim.verify.judge import by_values, calibration, llm, nli
from overclaim.verify.judge.entailment import Infer, Inference, load_model
from overclaim.verify.judge.model_files import DEFAULT_MODEL
from overclaim.verify.judge.rulings import Ruling, rule
from overclaim.verify.records import Judgement, Page, Unchecked

BANDS = ((70, 79), (80, 89), (90, 100))
LLM_SECONDS = 4 * 60 * 60
Outcome = tuple[Case, Ruling]
Rule = Callable[[str, Sequence[Page]], Ruling]


def remembering(infer: Infer, scores: MutableMapping[str, Inference]) -> Infer:
    def ask(pairs: Sequence[tuple[str, str]]) -> list[Inference]:
        new = [pair for pair in pairs if json.dumps(pair) not in scores]
        scores.update(zip(map(json.dumps, new), infer(new), strict=True))
        return [scores[json.dumps(pair)] for pair in pairs]

    return ask


def asking(model: Llm, claim: str, pages: Sequence[Page]) -> Ruling:
    """A verdict that is thrown away counts as none. A server's failure ends the run."""
    try:
        return llm.rule(model, claim, pages)
    except Unchecked:
        return Ruling("thrown away", Judgement("unsupported", 0))


@contextmanager
def loaded(judge: str, scores_file: str | None) -> Iterator[Rule]:
    if judge == "llm":
        with Client(Deadline(LLM_SECONDS)) as client:
            yield partial(asking, Llm(load_settings(isolated=True), client))
    elif judge == "nli":
        with shelve.open(scores_file) if scores_file else nullcontext({}) as scores:
            yield partial(rule, weigh=partial(nli.weigh, remembering(load_model(DEFAULT_MODEL), scores)))
    else:
        yield partial(rule, weigh=by_values.weigh)


def counts_of(outcomes: Sequence[Outcome]) -> dict[str, list[int]]:
    counts: dict[str, list[int]] = {}
    for case, ruling in outcomes:
        count = counts.setdefault(calibration.key_of(ruling), [0, 0])
        count[0] += ruling.judgement.verdict == case.label
        count[1] += 1
    return dict(sorted(counts.items()))


def share(answers: Sequence[bool]) -> str:
    return f"{sum(answers) / len(answers):.2f} ({sum(answers)}/{len(answers)})" if answers else "-"


def judged(outcomes: Sequence[Outcome], counts: dict[str, list[int]]) -> list[tuple[str, str, int]]:
    """Each label with the verdict that a user gets by default, and its confidence."""
    rows = []
    for case, ruling in outcomes:
        confidence = calibration.confidence_in(ruling, counts)
        is_sure = confidence >= VerifySettings().confidence_threshold
        rows.append((case.label, ruling.judgement.verdict if is_sure else "unsupported", confidence))
    return rows


def report(judge: str, outcomes: dict[str, list[Outcome]], counts: dict[str, list[int]]) -> None:
    print(f"\n| `{judge}` | Accuracy | Precision | Recall | True called false |\n|---|---|---|---|---|")
    rows = {name: judged(each, counts) for name, each in outcomes.items()}
    for name, each in rows.items():
        accuracy = share([label == said for label, said, _ in each])
        precision = share([label == said for label, said, _ in each if said == "contradicted"])
        recall = share([label == said for label, said, _ in each if label == "contradicted"])
        slandered = [said == "contradicted" for label, said, _ in each if label == "supported"]
        print(f"| {name} | {accuracy} | {precision} | {recall} | {sum(slandered)}/{len(slandered)} |")
    decided = [row for name in rows if "held-out" in name for row in rows[name] if row[1] != "unsupported"]
    for low, high in BANDS:
        right = [label == said for label, said, confidence in decided if low <= confidence <= high]
        print(f"Held-out verdicts with confidence {low} to {high} that are right: {share(right)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--judge", action="append", choices=["values", "nli", "llm"])
    parser.add_argument("--write", action="store_true", help="update calibration.json")
    parser.add_argument("--scores", metavar="FILE", help="keep the nli model's answers here between runs")
    options = parser.parse_args()
    sets = {"tuning": written("tuning"), "held-out": written("held-out"), **from_corpus(options.corpus)}
    counts: calibration.Counts = json.loads(Path(calibration.FILE).read_text("utf-8"))
    for judge in options.judge or ("values", "nli"):
        chosen = {name: sample_of(cases) for name, cases in sets.items()} if judge == "llm" else sets
        with loaded(judge, options.scores) as rule_on:
            outcomes = {
                name: [(case, rule_on(case.claim, case.pages)) for case in cases]
                for name, cases in chosen.items()
            }
        # `values` and `nli` were built on the software set, and `llm` was not.
        tuned = [name for name in sets if "tuning" in name or (name == "software" and judge != "llm")]
        counts[judge] = counts_of([one for name in tuned for one in outcomes[name]])
        report(judge, outcomes, counts[judge])
    if options.write:
        lines = json.dumps(counts, indent=2).replace("[\n      ", "[").replace(",\n      ", ", ")
        Path(calibration.FILE).write_text(lines.replace("\n    ]", "]") + "\n", "utf-8")


if __name__ == "__main__":
    main()
