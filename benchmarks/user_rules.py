"""Times `check` on Markdown with 40 rules of the user's, against none.

    python -m benchmarks.user_rules FOLDER... [--command OVERCLAIM]

Prints a Markdown table of medians of CPU time, and exits 1 if the target is missed.
"""

import argparse
import json
import sys
import tempfile
from itertools import cycle, product
from pathlib import Path

from benchmarks.prose import check_command, copy_of, in_turns, row
from benchmarks.timing import ROOT, installed_wheel, measure
from overclaim.config.validation import as_list
from overclaim.config.yaml_files import load_yaml

COUNT, MOST_RATIO = 40, 1.5
TITLES = {
    "own": "Short, of one wording",
    "copies": "Copies of bundled ones",
    "edited": "Copies, each wording edited",
}
# What a team might ban, in the shapes that people write.
SHAPES = (
    r"\b{0}(?:ly)? (?:{1})\b",
    r"\b(?:is|are|was) (?:very |really )?{0}\b",
    r"{0}[- ]\w+ (?P<evidence>{1})",
    r"\b\d+(?:\.\d+)?\s*(?:x|%) (?:more )?{0}",
    r"(?<=\b(?:a|an|the)\s+){0}\s+\p{{L}}+",
)
WORDS = ("robust", "seamless", "blazing", "elegant", "comprehensive", "scalable", "powerful", "clean")
ENDINGS = ("fast|quick", "solution|design", "tested|checked")


def write_own(folder: Path) -> None:
    """With no `version`, as for the first release."""
    folder.mkdir()
    for number, ((shape, word), ending) in enumerate(zip(product(SHAPES, WORDS), cycle(ENDINGS))):
        rule = {"regex": shape.format(word, ending), "category": "evaluative_claim", "weight": 0.8}
        (folder / f"own-{number}.yaml").write_text(json.dumps(rule | {"fix": "{{ before }}[how]{{ after }}"}))


def write_copies(folder: Path, *, is_edited: bool) -> None:
    """They replace their originals. Only an edited wording runs on the `regex` module."""
    folder.mkdir()
    rules = {file.name: load_yaml(str(file)) for file in sorted(ROOT.glob("rules/*/*.yaml"))}
    for name, rule in [(name, rule) for name, rule in rules.items() if "needs" not in rule][:COUNT]:
        if is_edited:
            rule["unless"] = [*as_list(rule.get("unless", [])), "zebra"]
        (folder / name).write_text(json.dumps(rule, ensure_ascii=False), "utf-8")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--command", help="an installed overclaim; by default the last commit is installed")
    parser.add_argument("--rounds", type=int, default=7)
    options = parser.parse_args()
    ratios = []
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        options.command = options.command or installed_wheel(scratch)
        write_own(scratch / "own")
        write_copies(scratch / "copies", is_edited=False)
        write_copies(scratch / "edited", is_edited=True)
        print(f"| Text | {COUNT} rules | CPU time against none | Target of {MOST_RATIO} |\n{'|---' * 4}|")
        for number, folder in enumerate(options.folders):
            megabytes = copy_of(folder, scratch / f"text-{number}")
            check = [*check_command(options), "--jobs", "1", f"text-{number}"]
            commands = {"none": check, **{kind: [*check, "--rules", kind] for kind in TITLES}}
            for command in commands.values():  # fills the cache
                measure(command, scratch)
            taken = in_turns(commands, options.rounds, scratch)
            for kind, title in TITLES.items():
                ratio = taken[kind].cpu_seconds / taken["none"].cpu_seconds
                verdict = "met" if ratio <= MOST_RATIO else "MISSED"
                if kind == "edited":  # the worst case: most of the bundled regexes, compiled by `regex`
                    verdict = "not held to it"
                else:
                    ratios.append(ratio)
                row(f"{folder.name}, {megabytes:.1f} MB", title, f"{ratio:.2f}", verdict)
    return max(ratios) > MOST_RATIO


if __name__ == "__main__":
    sys.exit(main())
