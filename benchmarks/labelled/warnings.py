"""Of warnings that were judged right, petty or wrong, those that are still raised."""

import json
import subprocess
import tempfile
from argparse import Namespace
from collections import Counter, defaultdict
from pathlib import Path

from benchmarks.labelled.clones import Clones


def measure(labels: list[dict[str, str]], clones: Clones, options: Namespace) -> dict[str, object]:
    findings = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        for label in labels:
            if not (file := Path(folder, _name(label))).exists():
                file.parent.mkdir(parents=True)
                file.write_bytes(clones.text(label["repo"], label["blob"], label["input"]).encode())
        for input in {label["input"] for label in labels}:
            names = sorted({_name(label) for label in labels if label["input"] == input})
            command = [
                options.command,
                "check",
                "--isolated",
                "--no-repo",
                "--format",
                "json",
                "--input",
                input,
            ]
            done = subprocess.run([*command, *names], cwd=folder, stdout=subprocess.PIPE)
            for finding in json.loads(done.stdout)["findings"]:
                findings[finding["path"]].append(finding)
    raised = [label for label in labels if any(_warns_of(label, each) for each in findings[_name(label)])]
    return {
        "judged": Counter(label["verdict"] for label in labels),
        "still_raised": Counter(label["verdict"] for label in raised),
        "their_rewrites_when_judged": Counter(label["rewrite"] for label in raised if label.get("rewrite")),
    }


def _name(label: dict[str, str]) -> str:
    """The path stays, since it tells the kind of document."""
    return f"{label['blob']}/{label['path'] or 'message'}"


def _warns_of(label: dict[str, str], finding: dict) -> bool:
    start, end = finding["offset"], finding["offset"] + len(finding["evidence"])
    return finding["severity"] != "note" and start < int(label["end"]) and int(label["start"]) < end
