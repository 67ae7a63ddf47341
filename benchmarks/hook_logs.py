"""The logs and payloads on which the hook is timed."""

import json
import random
import uuid
from collections.abc import Iterator
from pathlib import Path

from tests.transcripts import Transcript

NO_CLAIM = "The rounding rule is in `cart.py`. Shall I change it for refunds too?"
CLAIMS = "I fixed the rounding in `cart.py`. All 41 tests pass, and the build succeeds."
USAGE = {f"{kind}_tokens": 1234 for kind in ("input", "output", "cache_read_input", "cache_creation_input")}


def generated_turns() -> Iterator[str]:
    """About 2.5 KB a line, with each result stored twice, as the client does."""
    chance = random.Random(1)
    for turn in range(50):
        path = f"src/part_{turn}.py"
        code = [f'    total_{n} = price("item {n}") * {chance.randrange(99)}\n' for n in range(400)]
        log = Transcript().prompt(f"Round the totals in {path}.").say("Reading the module first.")
        for _ in range(4):
            text = "".join(code[: chance.randrange(20, 130)])
            log.call("Read", file_path=path).result(text, file={"filePath": path, "content": text})
            log.edit(path, old="".join(code[:8]), new="".join(code[8:18]))
            output = "".join(f"tests/test_{n}.py ....\n" for n in range(40)) + "160 passed in 1.20s"
            log.call("Bash", command=f"cd /repo && python -m pytest -q tests/test_{turn}.py 2>&1 | tail -50")
            log.result(output, stdout=output, stderr="", interrupted=False)
        log.say(f"The totals in `{path}` are now rounded half to even. `pytest` reports 160 passed.")
        for record in log.records:
            record |= {"uuid": str(uuid.uuid4()), "parentUuid": None, "version": "2.1.0", "gitBranch": "main"}
            record["message"] |= {"usage": USAGE} if record["type"] == "assistant" else {}
        yield log.text()


def write_log(path: Path, megabytes: float, samples: list[Path], message: str) -> None:
    """It ends with a turn whose tests fail if the message is CLAIMS, and with one without calls if not."""
    body = [sample.read_bytes() for sample in samples] or [turn.encode() for turn in generated_turns()]
    ending = Transcript().prompt("Fix the rounding.", parentUuid=None)
    if message == CLAIMS:
        ending.edit("cart.py")
        ending.bash("pytest -q", "FAILED tests/test_cart.py::test_rounding\n1 failed, 40 passed in 0.3s", 1)
    with path.open("wb") as file:
        while file.tell() < megabytes * 1e6:
            for piece in body:
                file.write(piece if file.tell() < megabytes * 1e6 else b"")
        file.write(ending.say(message).text().encode())


def write_long_turn(path: Path, steps: int) -> None:
    """Each step edits a file, looks at another, and makes four claims that nothing backs."""
    log = Transcript().prompt("Go on.")
    for n in range(steps):
        log.edit(f"/repo/part_{n}.py").bash(f"cat notes_{n}.py", "x = 1\n" * 20)
        log.say(
            f"All 41 tests pass. The build succeeds. I verified that `part_{n}.py` works. "
            f"It is {n % 90 + 5}% faster."
        )
    log.save(path)


def final_message(log: Path) -> str:
    """It is read with the work tree's overclaim, so any format will do."""
    from overclaim.read.logs import read_history

    return next(event.output for event in reversed(read_history(str(log)).events) if event.kind == "message")


def stop_payload(log: Path, message: str, folder: Path) -> str:
    payload = {
        "hook_event_name": "Stop",
        "session_id": str(uuid.uuid4()),  # hooks cap the blocks of a session
        "transcript_path": str(log),
        "cwd": str(folder),
        "stop_hook_active": False,
        "last_assistant_message": message,
    }
    return json.dumps(payload)
