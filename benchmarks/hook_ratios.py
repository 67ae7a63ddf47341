"""The hook's speed as ratios of CPU time. `python -m benchmarks.hook` prints them.

The commands take turns, so that a busy moment slows all of them.
"""

import argparse
import json
import statistics
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from benchmarks.hook_logs import NO_CLAIM, final_message, stop_payload, write_log, write_long_turn
from benchmarks.timing import installed_wheel, measure

RELEASE = "1e2d64c"
QUIET_TARGET, GROWTH_TARGET = 2.5, 12
QUIET_ROUNDS, GROWTH_ROUNDS = 100, 5
STEPS = (50, 200)  # each against ten times as many
HEADER = f"| Work | Against | Ratio | Target | |\n{'|---' * 5}|"

Turn = tuple[Path, str]  # a log and its last message


class Ratio(NamedTuple):
    work: str
    against: str
    value: float | None  # None if it was not measured
    most: float | None = None
    whose: str = ""  # the ratio of another program that is the target

    @property
    def is_met(self) -> bool:
        return self.value is None or self.most is None or self.value <= self.most

    def __str__(self) -> str:
        if self.value is None:
            return f"| {self.work} | {self.against} | NOT MEASURED | | |"
        target, verdict = (
            (f"{self.most:.2f} {self.whose}".strip(), "met" if self.is_met else "MISSED")
            if self.most
            else ("", "")
        )
        return f"| {self.work} | {self.against} | {self.value:.2f} | {target} | {verdict} |"


def ratios(options: argparse.Namespace, folder: Path) -> Iterator[Ratio]:
    yield from _quiet_turn(options, folder)
    yield _real_turns(options, folder)
    for steps in STEPS:
        yield _long_turn(options.command, steps, folder)


def _quiet_turn(options: argparse.Namespace, folder: Path) -> Iterator[Ratio]:
    work, against = "Hook, no tool call and no claim", "`python -c pass`"
    write_log(log := folder / "quiet.jsonl", 1, options.sample, NO_CLAIM)
    hook, turns = [options.command, "hook"], [(log, NO_CLAIM)] * QUIET_ROUNDS
    own, *peers = _against_python(
        [hook, *filter(None, [options.peer])], turns, folder / "plain", is_quiet=True
    )
    yield Ratio(work, against, own, QUIET_TARGET)
    for peer in peers:
        yield Ratio(work, against, own, peer, "(proof-of-done)")
    subprocess.run(["git", "init", "--quiet", folder / "repository"], check=True)
    [own] = _against_python([hook], turns[: QUIET_ROUNDS // 4], folder / "repository", is_quiet=True)
    yield Ratio("The same in a repository, where the file that it names is looked up", against, own)


def _real_turns(options: argparse.Namespace, folder: Path) -> Ratio:
    if not options.turns:
        return Ratio("Hook, real turns: name their logs with `--turns`", "", None)
    release = options.release or installed_wheel(folder / "release", RELEASE)
    turns = [(log.resolve(), final_message(log)) for log in options.turns]
    own, theirs = _against_python([[options.command, "hook"], [release, "hook"]], turns, folder / "real")
    return Ratio(f"Hook, median of {len(turns)} real turns", "`python -c pass`", own, theirs, f"({RELEASE})")


def _long_turn(command: str, steps: int, folder: Path) -> Ratio:
    logs = [folder / f"{count}-steps.jsonl" for count in (steps, 10 * steps)]
    for log, count in zip(logs, (steps, 10 * steps), strict=True):
        write_long_turn(log, count)
    rounds = [
        [measure([command, "check", "--format", "jsonl", str(log)], folder) for log in logs]
        for _ in range(GROWTH_ROUNDS)
    ]
    if not all('"finding"' in run.output for pair in rounds for run in pair):
        sys.exit("the long turn's false claims were not found, so its time means nothing")
    value = statistics.median(long.cpu_seconds / short.cpu_seconds for short, long in rounds)
    return Ratio(f"`check`, a turn of {10 * steps:,} steps", f"{steps} steps", value, GROWTH_TARGET)


def _against_python(
    hooks: Sequence[list[str]], turns: Sequence[Turn], folder: Path, *, is_quiet: bool = False
) -> list[float]:
    """Each hook's median time over that of the first one's Python. A first pass fills their caches."""
    folder.mkdir(exist_ok=True)
    python = [str(Path(hooks[0][0]).with_name("python")), "-c", "pass"]
    seconds: list[list[float]] = [[] for _ in range(len(hooks) + 1)]
    warming = list(dict.fromkeys(turns))
    for log, message in (*warming, *turns):
        seconds[0].append(measure(python, folder).cpu_seconds)
        for hook, own in zip(hooks, seconds[1:], strict=True):
            taken = measure(hook, folder, stop_payload(log, message, folder))
            if "did not check this" in taken.output or (is_quiet and json.loads(taken.output or "{}")):
                sys.exit(f"{hook[0]} gave a wrong answer, so its time means nothing: {taken.output}")
            own.append(taken.cpu_seconds)
    start, *medians = (statistics.median(own[len(warming) :]) for own in seconds)
    return [median / start for median in medians]
