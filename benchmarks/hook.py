"""Times the hook beside proof-of-done and the first release, and `check` on whole logs.

Usage: python -m benchmarks.hook [--turns LOG...] [--ratios] [--sample LOG...] [--sizes MB...] [--whole MB...]

It installs the last commit from a wheel. The first table has medians for logs of growing size. These repeat
the `--sample` transcripts of Claude Code, or else a generated session.

The second has ratios of CPU time, which hold on a busy machine too; `--ratios` prints it alone. Each of
`--turns` is a real log that ends with a turn's last message. It exits 1 if a target is missed.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks import hook_ratios
from benchmarks.hook_logs import CLAIMS, NO_CLAIM, stop_payload, write_log
from benchmarks.timing import Measure, installed_wheel, measure, median_of

PEER, PEER_VERSION = "proof-of-done", "0.1.1"
# As its plugin starts it, which is quicker than its console script.
PEER_ENTRY = "import sys, proof_of_done.hook as hook; hook.main(sys.argv[1:])"
NO_CLAIM_MS, NO_CLAIM_MB = 60, 30
CLAIMS_MS = {10: 200, 100: 400}  # up to this many megabytes
WHOLE_MB_A_SECOND, WHOLE_MB = 50, 300
MOST_GROWTH = 1.2  # of the time for each megabyte, in a log ten times as large
MOST_ROUNDS, FEWEST_ROUNDS, ENOUGH_SECONDS = 15, 3, 10
HEADER = f"| Work | Log | Time | CPU time | Memory | {PEER} {PEER_VERSION} | Targets |\n{'|---' * 7}|"


class Row(NamedTuple):
    work: str
    megabytes: float
    taken: Measure
    peer: Measure | None
    targets: dict[str, bool]  # to whether it is met

    def __str__(self) -> str:
        targets = "; ".join(f"{name}: {'met' if met else 'MISSED'}" for name, met in self.targets.items())
        times = (duration(self.taken.seconds), duration(self.taken.cpu_seconds))
        peer = f"{duration(self.peer.seconds)}, {self.peer.megabytes:.0f} MB" if self.peer else ""
        cells = (self.work, f"{self.megabytes:g} MB", *times, f"{self.taken.megabytes:.0f} MB", peer, targets)
        return f"| {' | '.join(cells)} |"


def duration(seconds: float) -> str:
    return f"{seconds * 1000:.0f} ms" if seconds < 1 else f"{seconds:.1f} s"


def installed_peer(folder: Path) -> list[str]:
    subprocess.run([sys.executable, "-m", "venv", folder / "peer"], check=True)
    subprocess.run([folder / "peer/bin/pip", "install", "--quiet", f"{PEER}=={PEER_VERSION}"], check=True)
    python = str(folder / "peer/bin/python")
    return [python, "-I", "-c", PEER_ENTRY, "stop", "--data-dir", str(folder / "peer-data")]


def stop(command: list[str], log: Path, message: str) -> Measure:
    taken = measure(command, log.parent, stop_payload(log, message, log.parent))
    if list(json.loads(taken.output or "{}")) != (["decision", "reason"] if message == CLAIMS else []):
        sys.exit(f"{command[0]} gave a wrong answer, so its time means nothing: {taken.output}")
    return taken


def in_turns(commands: list[list[str]], log: Path, message: str) -> list[Measure]:
    """Interleaved, so that a busy moment slows all of them. The first round fills their caches."""
    runs: list[list[Measure]] = [[] for _ in commands]
    for done in range(MOST_ROUNDS + 1):
        for command, own in zip(commands, runs, strict=True):
            if done <= FEWEST_ROUNDS or sum(run.seconds for run in own) < ENOUGH_SECONDS:
                own.append(stop(command, log, message))
    return [median_of(own[1:]) for own in runs]


def hook_rows(options: argparse.Namespace, log: Path) -> Iterator[Row]:
    commands = [[options.command, "hook"], *([options.peer] if options.peer else [])]
    for work, message in (("Hook, no claim", NO_CLAIM), ("Hook, claims", CLAIMS)):
        for size in options.sizes:
            write_log(log, size, options.sample, message)
            taken, *peers = in_turns(commands, log, message)
            targets = {}
            if message == NO_CLAIM:
                targets[f"{NO_CLAIM_MS} ms"] = getattr(taken, options.clock) * 1000 <= NO_CLAIM_MS
                targets[f"{NO_CLAIM_MB} MB"] = taken.megabytes <= NO_CLAIM_MB
            elif limit := next((ms for most, ms in CLAIMS_MS.items() if size <= most), None):
                targets[f"{limit} ms"] = getattr(taken, options.clock) * 1000 <= limit
            for peer in peers:
                targets["faster"] = getattr(taken, options.clock) < getattr(peer, options.clock)
            yield Row(work, size, taken, next(iter(peers), None), targets)


def whole_rows(options: argparse.Namespace, log: Path) -> Iterator[Row]:
    speeds: dict[float, float] = {}
    for size in sorted(options.whole):
        write_log(log, size, options.sample, CLAIMS)
        command = [options.command, "check", "--format", "jsonl", str(log)]
        taken = median_of([measure(command, log.parent) for _ in range(3 if size <= 100 else 1)])
        if '"finding"' not in taken.output:
            sys.exit(f"the false claim was not found, so the time means nothing: {taken.output}")
        speed = speeds[size] = log.stat().st_size / 1e6 / getattr(taken, options.clock)
        targets = {
            f"{WHOLE_MB_A_SECOND} MB/s": speed >= WHOLE_MB_A_SECOND,
            f"{WHOLE_MB} MB": taken.megabytes <= WHOLE_MB,
        }
        if size / 10 in speeds:
            growth = speeds[size / 10] / speed
            name = f"{10 * MOST_GROWTH:g} times the time of a tenth (it is {10 * growth:.1f})"
            targets[name] = growth <= MOST_GROWTH
        yield Row(f"`check`, {speed:.0f} MB/s", size, taken, None, targets)


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--command", help="an installed overclaim; by default the last commit is installed")
    parser.add_argument("--release", help=f"an installed {hook_ratios.RELEASE}; by default it is installed")
    parser.add_argument("--turns", nargs="+", type=Path, default=[])
    parser.add_argument("--ratios", action="store_true", help="print only the table of ratios")
    parser.add_argument("--sample", nargs="+", type=Path, default=[])
    parser.add_argument("--sizes", nargs="*", type=float, default=[0.1, 1, 10, 100], help="for the hook")
    parser.add_argument("--whole", nargs="*", type=float, default=[100, 1000], help="for `check`")
    parser.add_argument("--no-peer", action="store_true", help=f"leave out {PEER}")
    parser.add_argument(
        "--cpu", dest="clock", action="store_const", const="cpu_seconds", default="seconds",
        help="hold CPU time against the targets, for a busy machine",
    )  # fmt: skip
    options = parser.parse_args(arguments)
    is_met = True
    with tempfile.TemporaryDirectory() as name:
        options.command = options.command or installed_wheel(Path(name))
        options.peer = None if options.no_peer else installed_peer(Path(name))
        if not options.ratios:  # first, since a child's peak memory is never below that of this process
            print(HEADER)
            for rows in (hook_rows, whole_rows):
                for row in rows(options, Path(name, "session.jsonl")):
                    print(row, flush=True)
                    is_met &= all(row.targets.values())
            print()
        print(hook_ratios.HEADER)
        for ratio in hook_ratios.ratios(options, Path(name)):
            print(ratio, flush=True)
            is_met &= ratio.is_met
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
