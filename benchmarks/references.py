"""How many broken paths are found: `python -m benchmarks.references CLONE...`.

Draws paths at random from those that a clone's Markdown names and that exist. Each in turn gets a name
that does not exist, at one of its mentions, as when a writer invents or misremembers it.
"""

import argparse
import os
import random
import re
import subprocess
from collections import Counter
from pathlib import Path

from overclaim.engine.pipeline import check_paths
from overclaim.model.settings import Settings
from overclaim.read.discover import Target

SUFFIXES = ("_utils", "-core", "_v2", "Manager")
FENCE = re.compile(r"(?ms)^[ \t]*```.*?^[ \t]*```")
PATH = re.compile(r"(?<!\[)`((?:[\w.-]+/)+[\w-]+)(\.\w{1,6})(?::[\d-]+)?`")


def mentions(clone):
    files = subprocess.check_output(["git", "ls-files", "-z"], cwd=clone, text=True).split("\0")
    known = set(files)
    for name in files:
        if name.endswith(".md") and (clone / name).is_file():
            text = (clone / name).read_text("utf-8", "replace")
            prose = FENCE.sub(lambda fence: " " * len(fence[0]), text)
            yield from ((name, text, found) for found in PATH.finditer(prose) if found[1] + found[2] in known)


def is_found(name, text, at):
    target = Target(name, is_named=True, text=text)
    results = check_paths([name], Settings(select=("broken_reference",), jobs=1), find=lambda *_: [target])
    findings = [finding for result in results for finding in result.findings]
    return any(each.offset <= at <= each.offset + len(each.evidence) for each in findings)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clones", nargs="+", type=lambda path: Path(path).resolve())
    parser.add_argument("--each", type=int, default=20, help="paths for each clone")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", action="store_true", help="list the misses")
    options = parser.parse_args()
    chance, counts = random.Random(options.seed), Counter()
    for clone in options.clones:
        os.chdir(clone)
        every = list(mentions(clone))
        for name, text, found in chance.sample(every, min(options.each, len(every))):
            at = found.end(1)
            planted = text[:at] + chance.choice(SUFFIXES) + text[at:]
            counts[outcome := is_found(name, planted, at)] += 1
            if options.show and not outcome:
                line = planted[planted.rfind("\n", 0, at) + 1 : at + 80].partition("\n")[0]
                print(f"{name}: {line[-200:]}")
    print(f"{counts[True]} of {counts.total()} planted paths found")


if __name__ == "__main__":
    main()
