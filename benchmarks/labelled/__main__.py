"""Figures on public text, from the labels in this folder. They are model-labelled, and hold no text.

    python -m benchmarks.labelled warnings warnings-fresh.csv --clones FOLDER
    python -m benchmarks.labelled turns turns.csv --clones FOLDER
    python -m benchmarks.labelled planted planted-unread.csv --clones FOLDER --scorer PATH/TO/score.py

A repository that is not in FOLDER, as OWNER+NAME, is cloned there from GitHub.
"""

import argparse
import csv
import json
import sys
from pathlib import Path

from benchmarks.labelled import planted, turns, warnings
from benchmarks.labelled.clones import Clones

MEASURES = {"warnings": warnings.measure, "turns": turns.measure, "planted": planted.measure}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("measure", choices=MEASURES)
    parser.add_argument("labels", help="a file in benchmarks/labelled")
    parser.add_argument("--clones", type=Path, required=True, metavar="FOLDER")
    parser.add_argument("--command", default=str(Path(sys.executable).with_name("overclaim")))
    parser.add_argument("--scorer", help="the corpus's score.py, which plants the faults")
    options = parser.parse_args()
    if options.measure == "planted" and not options.scorer:
        parser.error("planted needs --scorer")
    with open(Path(__file__).parent / options.labels, encoding="utf-8", newline="") as file:
        labels = list(csv.DictReader(file))
    clones = Clones(options.clones)
    found = [label for label in labels if clones.has(label["repo"], label["blob"])]
    figures = MEASURES[options.measure](found, clones, options)
    print(
        json.dumps({**figures, "labels": len(labels), "labels_whose_text_is_gone": len(labels) - len(found)})
    )


main()
