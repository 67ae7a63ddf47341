"""Times overclaim on Markdown beside Vale, proselint and another install of overclaim.

The linters take turns, so that a busy moment slows them alike, and the median of the rounds counts.
"""

import argparse
import filecmp
import shutil
import sys
from pathlib import Path

from benchmarks.timing import Measure, measure, median_of
from benchmarks.vale_style import write_style

SMALL_FILE_BYTES = 2000
PEER_BYTES = 1_000_000  # of each folder, which the slow peers read in about half a minute


def copy_of(folder: Path, target: Path, most_bytes: float = float("inf")) -> float:
    """Copies Markdown files, evenly spread, up to about `most_bytes`. Returns their megabytes."""
    # Vale stops at front matter that it cannot parse.
    files = [file for file in sorted(folder.rglob("*.md")) if not file.read_bytes().startswith(b"---")]
    if not files:
        sys.exit(f"{folder} holds no Markdown")
    step = max(1, round(sum(file.stat().st_size for file in files) / most_bytes))
    target.mkdir()
    for number, file in enumerate(files[::step]):
        shutil.copy(file, target / f"{number:05}.md")
    return sum(file.stat().st_size for file in files[::step]) / 1e6


def in_turns(commands: dict[str, list[str]], rounds: int, scratch: Path) -> dict[str, Measure]:
    runs = [{name: measure(command, scratch) for name, command in commands.items()} for _ in range(rounds)]
    return {name: median_of([run[name] for run in runs]) for name in commands}


def commands_for(options: argparse.Namespace, path: str, scratch: Path) -> dict[str, list[str]]:
    commands = {"overclaim": [*check_command(options), "--jobs", "1", path]}
    if options.vale:
        config = str(scratch / "vale.ini")
        commands["Vale"] = [options.vale, "--no-global", "--config", config, "--output", "JSON", path]
    if options.proselint:
        commands["proselint"] = [options.proselint, "check", "--output-format", "json", path]
    return commands


def check_command(options: argparse.Namespace) -> list[str]:
    return [options.command, "check", "--isolated", "--no-repo", "--no-cache", "--format", "json"]


def folder_rows(options: argparse.Namespace, folder: Path, scratch: Path) -> None:
    whole, part = copy_of(folder, scratch / "whole"), copy_of(folder, scratch / "part", PEER_BYTES)
    commands = commands_for(options, "part", scratch)
    for jobs, name in ((1, "overclaim"), (2, "two cores")):
        commands[name] = [*check_command(options), "--jobs", str(jobs), "--output", f"{jobs}.json", "whole"]
    if options.against:
        commands["against"] = [options.against, *commands["overclaim"][1:]]
        commands["against"][-2] = "against.json"
    taken = in_turns(commands, options.rounds, scratch)
    if not filecmp.cmp(scratch / "1.json", scratch / "2.json", shallow=False):
        sys.exit("one process and two gave different reports")
    one, two = taken.pop("overclaim"), taken.pop("two cores")
    ours = whole / one.cpu_seconds
    name = f"{folder.name}, {whole:.1f} MB"
    row(name, "overclaim, one core", f"{ours:.2f} MB/s")
    row(name, "overclaim, two cores", f"{one.seconds / two.seconds:.2f} times one core")
    if other := taken.pop("against", None):
        times = other.cpu_seconds / one.cpu_seconds
        row(name, "the other overclaim, one core", f"{ours / times:.2f} MB/s; this is {times:.2f} times that")
    for peer, own in taken.items():  # by CPU time, as a peer may use both cores
        theirs = part / own.cpu_seconds
        row(name, f"{peer}, one core", f"{theirs:.3f} MB/s; overclaim is {ours / theirs:.0f} times that")
    for copy in ("whole", "part"):
        shutil.rmtree(scratch / copy)


def small_file_rows(options: argparse.Namespace, scratch: Path) -> None:
    """A file with findings, so that templates are loaded too."""
    example = (Path(__file__).parents[1] / "examples" / "summary.md").read_text("utf-8")
    (scratch / "small.md").write_text(example * -(-SMALL_FILE_BYTES // len(example)), "utf-8")
    commands = commands_for(options, "small.md", scratch)
    commands["overclaim"] = [options.command, "check", "small.md"]
    if options.against:
        commands["the other overclaim"] = [options.against, "check", "small.md"]
    for name, taken in in_turns(commands, 5 * options.rounds, scratch).items():
        row("One 2 KB file", name, f"{taken.seconds * 1000:.0f} ms")


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def compare(options: argparse.Namespace, scratch: Path) -> None:
    write_style(scratch)
    for peer in ("vale", "proselint"):
        if not getattr(options, peer):
            print(f"{peer} was not found, and is left out.", file=sys.stderr)
    print("| Text | Linter | Result |\n|---|---|---|")
    small_file_rows(options, scratch)
    for folder in options.folders:
        folder_rows(options, folder, scratch)
