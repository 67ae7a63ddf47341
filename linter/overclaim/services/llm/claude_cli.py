"""The user's own Claude Code, as `claude -p` with no tools, hooks, MCP servers or CLAUDE.md."""

import json
from collections.abc import Mapping
from typing import Any

from overclaim.services.http.client import Client
from overclaim.services.llm.agent_client import failure, no_login, no_reply, objects_in, run_client, written
from overclaim.services.programs import Program

# Not `--bare`, which would also ignore the stored login.
_OPTIONS = (
    *("-p", "--safe-mode", "--setting-sources", "user", "--strict-mcp-config", "--disable-slash-commands"),
    *("--tools", "", "--no-session-persistence", "--effort", "low", "--max-turns", "2"),
    *("--output-format", "json"),
)
_VARIABLES = {"CLAUDE_CODE_DISABLE_ATTACHMENTS": "1", "CLAUDE_CODE_MAX_RETRIES": "1"}
_ESCAPED_AT = "\\u0040"


def complete(
    client: Client, program: Program, model: str, system: str, user: str, schema: Mapping[str, Any]
) -> str:
    """`user` is a JSON object, so it cannot be taken for a slash command."""

    def arguments(folder: str) -> list[str]:
        instructions = ("--system-prompt-file", written(folder, "instructions.md", system))
        return [*_OPTIONS, "--model", model, *instructions, "--json-schema", json.dumps(schema)]

    # The client would send the file that `@path` names. The user's settings can undo the variable
    # against that, but not this, which is the same JSON.
    output = run_client(client, program, arguments, user.replace("@", _ESCAPED_AT), _VARIABLES)
    result = next((each for each in objects_in(output.stdout) if each.get("type") == "result"), None)
    if result is None:
        raise no_reply(client, program, output)
    if result.get("is_error") is False:
        answer = json.dumps(result.get("structured_output"))
        # A model that copies a quote may copy the escape as six characters.
        return answer if _ESCAPED_AT in user else answer.replace("\\" + _ESCAPED_AT, "@")
    if result.get("api_error") == "no_credential":
        raise no_login(client, program, "claude auth login")
    raise failure(
        client, program, result.get("api_error_status"), result.get("result") or result.get("errors")
    )
