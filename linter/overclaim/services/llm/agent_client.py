"""What the providers that start the user's own agent client have in common."""

import json
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from overclaim.services import NESTED_VARIABLE
from overclaim.services.http.client import Client
from overclaim.services.http.deadline import Unavailable
from overclaim.services.http.explanations import explained
from overclaim.services.http.statuses import LASTING, meaning_of
from overclaim.services.programs import Output, Program, run_program

_CREDENTIALS = (
    *("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "CLAUDE_CODE_OAUTH_TOKEN"),
    *("CODEX_API_KEY", "OPENAI_API_KEY"),
)


def run_client(
    client: Client,
    program: Program,
    arguments: Callable[[str], Sequence[str]],
    prompt: str,
    variables: Mapping[str, str] | None = None,
    is_hopeless: Callable[[bytes], bool] | None = None,
) -> Output:
    client.check_refusal(program.name)
    if os.environ.get(NESTED_VARIABLE):
        raise Unavailable(
            f"`{program.name}` was not started, since this run is inside a client that overclaim started"
        )
    variables = {**(variables or {}), NESTED_VARIABLE: "1"}
    return run_program(program, arguments, prompt, variables, client.deadline, is_hopeless)


def written(folder: str, name: str, text: str) -> str:
    """The path of a new file."""
    path = os.path.join(folder, name)
    with open(path, "wb") as file:
        file.write(text.encode("utf-8", "replace"))
    return path


def objects_in(stdout: bytes) -> Iterator[dict[str, Any]]:
    """One to a line, or a list of them. A launcher may print other lines around them."""
    for line in stdout.splitlines():
        with suppress(ValueError, RecursionError):
            found = json.loads(line)
            yield from (
                each for each in (found if isinstance(found, list) else [found]) if isinstance(each, dict)
            )


def no_login(client: Client, program: Program, command: str, said: object = "") -> Unavailable:
    reason = _explained(f"`{program.name}` has no login that works here (`{command}` makes one)", said)
    return client.refuse(program.name, reason)


def failure(client: Client, program: Program, status: object, said: object) -> Unavailable:
    """`status` is the HTTP status that the client's own request got, if it tells of one."""
    if not isinstance(status, int):
        return Unavailable(_explained(f"`{program.name}` failed", said))
    reason = _explained(f"the server of `{program.name}` {meaning_of(status)} (HTTP {status})", said)
    return client.refuse(program.name, reason) if status in LASTING else Unavailable(reason)


def no_reply(client: Client, program: Program, output: Output) -> Unavailable:
    if not output.code:
        return Unavailable(f"`{program.name}` printed no answer")
    # Most likely it does not know one of the options, and will know it no better the next time.
    lines = output.stderr.decode("utf-8", "replace").strip().splitlines()
    said = next((line for line in lines if line.lower().startswith("error")), lines[-1] if lines else "")
    reason = _explained(f"`{program.name}` ended with exit code {output.code}", said)
    return client.refuse(program.name, reason)


def _explained(reason: str, said: object) -> str:
    return explained(reason, said, [os.environ.get(name, "").strip() for name in _CREDENTIALS])
