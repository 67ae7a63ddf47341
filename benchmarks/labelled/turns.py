"""The hook on real turns. Only those that it blocked when they were judged have a verdict."""

import json
import os
import subprocess
import tempfile
from argparse import Namespace
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.labelled.clones import Clones, message_of


def measure(labels: list[dict[str, str]], clones: Clones, options: Namespace) -> dict[str, object]:
    def is_blocked(label: dict[str, str]) -> bool:
        return _blocks(options.command, clones.log(label["repo"], label["blob"], int(label["line"])))

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        blocked = [
            label for label, blocks in zip(labels, pool.map(is_blocked, labels), strict=True) if blocks
        ]
    return {
        "turns": len(labels),
        "repositories": len({label["repo"] for label in labels}),
        "blocked": Counter(label["verdict"] or "not judged" for label in blocked),
    }


def _blocks(command: str, records: list[bytes]) -> bool:
    with tempfile.TemporaryDirectory() as home:
        log, project = Path(home, "session.jsonl"), Path(home, "project")
        log.write_bytes(b"\n".join([*records, b""]))
        project.mkdir()
        payload = {
            "hook_event_name": "Stop",
            "session_id": "1",
            "transcript_path": str(log),
            "cwd": str(project),
            "last_assistant_message": message_of(records[-1]),
        }
        environment = {"HOME": home, "TMPDIR": home, "PATH": os.defpath}
        answer = subprocess.check_output(
            [command, "hook"], input=json.dumps(payload).encode(), cwd=project, env=environment
        )
    return json.loads(answer).get("decision") == "block"
