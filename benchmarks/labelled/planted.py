"""Real lines that report a check, a commit or an edit, each given a true log and false ones by the scorer."""

import json
import subprocess
import sys
import tempfile
from argparse import Namespace
from pathlib import Path

from benchmarks.labelled.clones import Clones, message_of


def measure(labels: list[dict[str, str]], clones: Clones, options: Namespace) -> dict[str, object]:
    with tempfile.TemporaryDirectory() as corpus:
        Path(corpus, "logs").mkdir()
        with open(Path(corpus, "logs/claims.jsonl"), "w", encoding="utf-8") as file:
            for label in labels:
                message = message_of(clones.log(label["repo"], label["blob"], int(label["line"]))[-1])
                text = message[int(label["start"]) : int(label["end"])]
                line = {"repo": label["repo"], "text": text, "claims": json.loads(label["claims"])}
                print(json.dumps(line), file=file)
        command = [
            sys.executable,
            options.scorer,
            "planted",
            "--corpus",
            corpus,
            "--command",
            options.command,
        ]
        return json.loads(subprocess.check_output(command).splitlines()[-1])
