"""Times how long after `--verify-budget` the process ends, against loopback servers that stall.

Usage: python -m benchmarks.verify_budget [--budget SECONDS] [--runs N]

The time is the whole process's, start-up included. Prints a Markdown table, and exits 1 if a median
is more than half a second late.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from tests import servers

MOST_LATE = 0.5  # seconds
TEXT = "I think the issue is in the config.\n\nReact 19 was released in March 2024.\n"
STALLS = {**servers.STALLS, "retries": servers.Reply({}, 503, {"Retry-After": "0.9"})}


@contextmanager
def stalling(stall: object) -> Iterator[str]:
    with servers.Server(lambda _: stall) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.url
        server.stopped.set()
        server.shutdown()


def seconds_of(arguments: Sequence[str], stdin: str, variables: Mapping[str, str], folder: Path) -> float:
    own = {f"OVERCLAIM_{name}": value for name, value in variables.items()}
    start = time.monotonic()
    done = subprocess.run(
        [sys.executable, "-m", "overclaim", *arguments],
        input=stdin,
        cwd=folder,
        env={**os.environ, "XDG_CONFIG_HOME": str(folder), "OVERCLAIM_NO_CACHE": "true", **own},
        capture_output=True,
        text=True,
    )
    if "I think" not in done.stdout:
        sys.exit(f"the other finding was lost:\n{done.stdout}{done.stderr}")
    return time.monotonic() - start


def cases(budget: str, folder: Path) -> Iterator[tuple[str, list[str], str, dict[str, str]]]:
    check = ["check", "-", "--verify-budget", budget]
    for name, stall in STALLS.items():
        with stalling(stall) as url:
            search = {"VERIFY_ENABLED": "true", "VERIFY_BACKEND": "custom", "VERIFY_URL": url}
            yield f"`--verify`, {name}", check, TEXT, search
    with stalling(servers.hang) as url:
        search["VERIFY_URL"] = url
        yield "`--rewrite`, hang", [*check, "--rewrite"], TEXT, {"LLM_URL": url}
        stop = {"hook_event_name": "Stop", "cwd": str(folder), "last_assistant_message": TEXT}
        for limit in ("VERIFY_BUDGET", "HOOK_DEADLINE"):
            name = limit.lower().replace("_", ".")
            yield f"Hook, hang, `{name}`", ["hook"], json.dumps(stop), {**search, limit: budget}
    (folder / "docs").mkdir()
    for number in range(40):
        (folder / f"docs/{number}.md").write_text("React renders a tree of many components.\n\n" * 100_000)
    yield (
        "`local`, 170 MB of docs",
        [*check, "--verify", "--verify-docs", "docs"],
        TEXT,
        {"VERIFY_BACKEND": "local"},
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--budget", type=float, default=2)
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    print("| Case | Median, seconds after the budget | Worst |\n|---|---|---|")
    medians = []
    with tempfile.TemporaryDirectory() as name:
        for case, *run in cases(str(options.budget), Path(name)):
            late = [seconds_of(*run, Path(name)) - options.budget for _ in range(options.runs)]
            medians.append(statistics.median(late))
            print(f"| {case} | {medians[-1]:.2f} | {max(late):.2f} |", flush=True)
    return int(max(medians) > MOST_LATE)


if __name__ == "__main__":
    sys.exit(main())
