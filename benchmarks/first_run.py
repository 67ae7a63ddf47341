"""Times a first run, with an empty cache, against a later one; and five hooks at once on an empty cache.

    python -m benchmarks.first_run [--command OVERCLAIM]

Prints a Markdown table of medians of CPU time, and exits 1 if a target is missed.
"""

import argparse
import shutil
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from benchmarks.hook import CLAIMS, NO_CLAIM, stop, write_log
from benchmarks.prose import row
from benchmarks.timing import ROOT, Measure, installed_wheel, measure, median_of
from overclaim.model.settings import Settings

MOST_RATIO, AT_ONCE = 3, 5
CONFIG = "min-confidence: 60\nexclude: [vendor]\nhook: {mode: block}\n"


def empty_cache(folder: Path) -> None:
    shutil.rmtree(folder / "cache", ignore_errors=True)


def first_and_later(run: Callable[[], Measure], folder: Path, rounds: int) -> list[float]:
    pairs = []
    for _ in range(rounds):
        empty_cache(folder)
        pairs.append((run(), run()))
    return [median_of(list(runs)).cpu_seconds for runs in zip(*pairs, strict=True)]


def slowest_at_once(run: Callable[[], Measure], folder: Path) -> float:
    """A hook that misses its deadline gives another answer, at which `stop` ends the benchmark."""
    empty_cache(folder)
    with ThreadPoolExecutor(AT_ONCE) as pool:
        return max(taken.seconds for taken in pool.map(lambda _: run(), range(AT_ONCE)))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--command", help="an installed overclaim; by default the last commit is installed")
    parser.add_argument("--rounds", type=int, default=9)
    options = parser.parse_args()
    ratios = []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        command = options.command or installed_wheel(folder)
        shutil.copy(ROOT / "examples/summary.md", folder)
        works = {"`check` on one file": partial(measure, [command, "check", "summary.md"], folder)}
        for title, message in (("no claim", NO_CLAIM), ("claims", CLAIMS)):
            write_log(log := folder / f"{title}.jsonl", 0.1, [], message)
            works[f"Hook, {title}"] = partial(stop, [command, "hook"], log, message)
        print(f"| Work | First run | Later | Ratio | Target of {MOST_RATIO} |\n{'|---' * 5}|")
        for with_config in ("", ", with a config file"):
            if with_config:
                (folder / ".overclaim.yaml").write_text(CONFIG)
            for title, run in works.items():
                first, later = first_and_later(run, folder, options.rounds)
                ratios.append(ratio := first / later)
                times = (f"{seconds * 1000:.0f} ms" for seconds in (first, later))
                row(title + with_config, *times, f"{ratio:.1f}", "met" if ratio <= MOST_RATIO else "MISSED")
        slowest = slowest_at_once(works["Hook, claims"], folder)
        deadline = Settings().hook.deadline
        print(
            f"\n{AT_ONCE} hooks at once all answered: the last in {slowest:.2f} s, of {deadline:g} s allowed."
        )
    return max(ratios) > MOST_RATIO


if __name__ == "__main__":
    sys.exit(main())
