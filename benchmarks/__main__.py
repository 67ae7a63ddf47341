"""Every speed benchmark, one after another, on one install of the last commit.

    python -m benchmarks FOLDER... [--command OVERCLAIM] [--against OTHER] [--vale VALE] [--proselint PATH]

Each folder is a body of real Markdown. A peer that is not found is left out, and that is said.
It takes about a quarter of an hour, and prints Markdown tables.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.prose import compare
from benchmarks.timing import ROOT, installed_wheel


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--command", help="an installed overclaim; by default the last commit is installed")
    parser.add_argument("--against", help="another installed overclaim, to compare on Markdown")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--prose-only", action="store_true", help="leave out logs, growth and --verify")
    for peer in ("vale", "proselint"):
        parser.add_argument(f"--{peer}", default=shutil.which(peer), help="by default, from PATH")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        options.command = options.command or installed_wheel(Path(name))
        compare(options, Path(name))
        others = [["hook", "--command", options.command], ["growth"], ["verify_budget"]]
        folders = [str(folder.resolve()) for folder in options.folders]
        others += [
            ["first_run", "--command", options.command],
            ["user_rules", "--command", options.command, *folders],
        ]
        for module, *arguments in [] if options.prose_only else others:
            print(flush=True)
            subprocess.run([sys.executable, "-m", f"benchmarks.{module}", *arguments], cwd=ROOT)


if __name__ == "__main__":
    main()
