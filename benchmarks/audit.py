"""The time and memory of `overclaim audit` on real logs. Linux only.

    python -m benchmarks.audit FOLDER [--gigabytes 1]

The Claude Code and Codex logs under FOLDER, drawn at random, are linked into a scratch home folder.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path


def fill(home: Path, folder: Path, size: float) -> int:
    logs = sorted(folder.rglob("*.jsonl"))
    random.Random(1).shuffle(logs)
    own = home / ".claude/projects/any"  # a log's format is told by its content
    own.mkdir(parents=True)
    total = 0
    for number, log in enumerate(logs):
        if total < size:
            (own / f"{number}.jsonl").symlink_to(log.resolve())
            total += log.stat().st_size
    return total


def megabytes_of(pid: int) -> float:
    """Of a process and its workers. A page that they share counts once."""
    with suppress(OSError, IndexError):
        own = int(Path(f"/proc/{pid}/smaps_rollup").read_text().split("Pss:")[1].split()[0]) * 1024 / 1e6
        workers = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        return own + sum(megabytes_of(int(worker)) for worker in workers)
    return 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--gigabytes", type=float, default=1)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        size = fill(Path(home), given.folder, given.gigabytes * 1e9)
        command = [sys.executable, "-m", "overclaim", "audit", "--report", "json:a.json", "--output", "a.txt"]
        started, peak = time.perf_counter(), 0.0
        with subprocess.Popen(command, cwd=home, env={"HOME": home}) as child:
            while child.poll() is None:
                peak = max(peak, megabytes_of(child.pid))
                time.sleep(0.05)
        seconds, cpu_seconds = time.perf_counter() - started, sum(os.times()[2:4])
        report = json.loads(Path(home, "a.json").read_text())
    print(
        f"{size / 1e6:,.0f} MB, {report['summary']['files']:,} logs, {report['audit']['turns']:,} turns: "
        f"{seconds:.0f} s, {cpu_seconds:.0f} s of CPU, {peak:.0f} MB at the peak"
    )


if __name__ == "__main__":
    main()
