"""Fuzzes the readers of logs, pull requests and hook payloads, or the shell parser. Not run in CI.

Usage: pip install atheris && python -m tools.fuzz_logs logs|shell FOLDER [-max_total_time=120]

FOLDER keeps the inputs from run to run, and those that crash. Further options go to libFuzzer.
"""

import json
import random
import sys
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["overclaim"]):
    import overclaim.read.json_inputs
    from overclaim.evidence.runs import load_runners, runs_in
    from overclaim.hook.agents import sender_of
    from overclaim.hook.payload import parse_fields
    from overclaim.model.errors import InputError
    from overclaim.model.log import Event
    from overclaim.read.shell.commands import parse
    from overclaim.read.shell.published import published_texts
    from overclaim.read.shell.writes import writes_in
    from overclaim.read.source import source_of_bytes

from tests.read.logs import samples
from tests.transcripts import Transcript

SHELL_LINES = (
    "cd app && FOO=1 timeout 60 python -m pytest -q tests/ 2>&1 | tail -5 || true",
    "git add -A; git commit -m \"$(cat <<'EOF'\nRound totals\n\nAll tests pass.\nEOF\n)\" && git push",
    "cat > body.md <<-EOF\n\tAll tests pass.\n\tEOF\ngh pr create --title=$'A\\tb\\x41' -F body.md",
    "for f in *.py; do sed -i 's/a/b/' \"$f\"; done; if make; then echo `date` >> log; fi &",
    "(cd web; npx --yes jest) > >(tee out) <<< ${A:-b}; case $x in a) rm -rf c;; esac # note",
    "bash -lc 'printf \"%s\\n\" a b | xargs -n1 go test' && git checkout -- . && cp -r a b",
    "git commit -m @'\nAll tests pass.\n'@; Set-Content a.txt 'b'; dotnet test | Select-Object -Last 5",
)
RUNNERS = load_runners()
ODD_VALUES = (None, True, 0, -1, 1.5, 10**30, "", "\0", "\ud800", "{}", [], {}, [None], [[]], [{}])


def log_seeds() -> list[str]:
    log = Transcript().prompt("Go.").background("pytest").finished().subagent().write("body.md", "Done.")
    for line in SHELL_LINES:
        log.bash(line, "<persisted-output>\nsaved to: a.txt\nPreview (first 2KB):\n[main 1234567] a")
    log.call("TaskOutput", task_id="b1").result("<status>completed</status><exit_code>0</exit_code>")
    script = "await tools.exec_command({cmd: \"git commit -m 'Done'\"}); tools.apply_patch(patch)"
    code_mode = [
        samples.codex_item("custom_tool_call", name="exec", call_id="c", input=script),
        samples.codex_item("custom_tool_call_output", call_id="c", output="Script completed\nOutput:\nok"),
        *samples.codex_call("d", "Process running with session ID 1\nOutput:\n", cmd="make"),
        *samples.codex_call("e", "Process exited with code 0\nOutput:\n", "write_stdin", session_id=1),
    ]
    logs = [*(records() for records in samples.FORMATS), log.say("Done.").records, code_mode]
    logs.append([*samples.gemini(), {"$rewindTo": "3"}, {"$set": {"messages": samples.gemini()[1:]}}])
    pull_request = {"title": "Round totals", "body": samples.REPORT}
    call = {"hook_event_name": "PreToolUse", "tool_name": "Bash", "tool_input": {"command": "ls"}}
    wholes = [*logs, {"messages": samples.openai()}, pull_request, {"pull_request": pull_request}, call]
    return [*map(samples.lines, logs), *map(json.dumps, wholes)]


def read_log(data: bytes) -> None:
    """Bad input raises InputError and nothing else, and whatever is read has its declared type."""
    with suppress(InputError):
        fields = parse_fields(data)
        sender_of(fields).read(fields)
    with suppress(InputError):
        source = source_of_bytes(data, "log.jsonl")
        document = overclaim.read.json_inputs.read_json_document(source, None, last_turn=len(data) % 2 == 0)
        for passage in document.passages:
            for offset in (0, len(passage.text) // 2, len(passage.text)):
                assert min(passage.locate(offset)) >= 1
            for event in passage.history().events if passage.history else ():
                changed = [text for change in event.changes for text in change]
                texts = (event.tool, event.command, event.output, event.cwd, *event.paths, *changed)
                assert all(isinstance(text, str) for text in texts), event
                assert isinstance(event.exit_code, int | None), event


def read_shell(data: bytes) -> None:
    line = data.decode("utf-8", "replace")
    assert all(command.argv for command in parse(line))
    writes_in(line)
    published_texts(line, lambda path: path)
    runs_in(Event("shell", "log", 1, command=line, output="1 failed, 2 passed in 0.1s"), RUNNERS)


def mutate_json(data: bytes, max_size: int, seed: int) -> bytes:
    """Mostly changes one value, since changed bytes seldom get past the JSON parser."""
    chance = random.Random(seed)
    try:
        records = [json.loads(line) for line in data.splitlines()]
    except (ValueError, RecursionError):
        records = []
    if not records or chance.random() < 0.2:
        return atheris.Mutate(data, max_size)
    places = list(places_in(records))
    (holder, key), (other, other_key) = chance.choice(places), chance.choice(places)
    way = chance.randrange(4)
    if way == 0:
        del holder[key]
    elif way == 1 and isinstance(holder[key], str):
        holder[key] = atheris.Mutate(holder[key].encode("utf-8", "replace"), 400).decode("utf-8", "replace")
    else:
        holder[key] = json.loads(json.dumps(other[other_key] if way == 2 else chance.choice(ODD_VALUES)))
    return samples.lines(records).encode()[:max_size]


def places_in(root):
    holders = [root]
    for holder in holders:
        for key in holder if isinstance(holder, dict) else range(len(holder)):
            yield holder, key
            if isinstance(holder[key], dict | list):
                holders.append(holder[key])


def main() -> None:
    if len(sys.argv) < 3 or sys.argv[1] not in ("logs", "shell"):
        sys.exit(__doc__)
    program, target, name, *options = sys.argv
    inputs = Path(name, target)
    inputs.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(log_seeds() if target == "logs" else SHELL_LINES):
        (inputs / f"seed-{number}").write_text(seed, encoding="utf-8")
    arguments = [program, str(inputs), f"-artifact_prefix={inputs}-", "-timeout=5", *options]
    if target == "logs":
        atheris.Setup([*arguments, "-max_len=16000"], read_log, custom_mutator=mutate_json)
    else:
        atheris.Setup([*arguments, "-max_len=1000"], read_shell)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
