"""Shadow mode's record of what the hook would have acted on."""

import json
import os
import time
from collections.abc import Sequence

from overclaim.hook.ledger import hook_folder
from overclaim.hook.payload import Payload
from overclaim.model.finding import Finding
from overclaim.report.json_items import finding_item

MAX_BYTES = 10 << 20  # then the file becomes `shadow.1.jsonl`


def record(findings: Sequence[Finding], payload: Payload) -> None:
    folder = hook_folder()
    os.makedirs(folder, mode=0o700, exist_ok=True)
    path = os.path.join(folder, "shadow.jsonl")
    if os.path.exists(path) and os.path.getsize(path) > MAX_BYTES:
        os.replace(path, os.path.join(folder, "shadow.1.jsonl"))
    now = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
    occasion = {"time": now, "event": payload.event, "session": payload.session}
    lines = [json.dumps(occasion | finding_item(finding)) + "\n" for finding in findings]
    # One write, so that the lines of sessions that end together do not mix.
    with open(path, "ab", buffering=0, opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write("".join(lines).encode())
