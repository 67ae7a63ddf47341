"""Timing a command in a process of its own. Linux and macOS only."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]


class Measure(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float  # at the peak; never below that of the process which measures
    output: str


def installed_wheel(folder: Path, commit: str = "HEAD") -> str:
    subprocess.run([sys.executable, "-m", "venv", folder / "venv"], check=True)
    source = folder / "source"  # a copy, as a build leaves files behind
    subprocess.run(["git", "clone", "--quiet", ROOT, source], check=True)
    subprocess.run(["git", "checkout", "--quiet", commit], cwd=source, check=True)
    subprocess.run([folder / "venv/bin/pip", "install", "--quiet", source], check=True)
    return str(folder / "venv/bin/overclaim")


def measure(command: list[str], folder: Path, payload: str = "") -> Measure:
    environment = os.environ | {"OVERCLAIM_CACHE_DIR": str(folder / "cache")}
    started = time.perf_counter()
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, cwd=folder, env=environment) as child:
        child.stdin.write(payload.encode())
        child.stdin.close()
        output = child.stdout.read(10_000).decode(errors="replace")
        while child.stdout.read(1 << 20):
            pass
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode not in (0, 1):
        sys.exit(f"{command} exited {child.returncode}")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    return Measure(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, peak, output)


def median_of(runs: list[Measure]) -> Measure:
    seconds, cpu_seconds, megabytes, outputs = zip(*runs, strict=True)
    return Measure(statistics.median(seconds), statistics.median(cpu_seconds), max(megabytes), outputs[-1])
