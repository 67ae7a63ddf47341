"""The user's own Codex, as `codex exec` in a read-only sandbox with no shell, hooks or MCP servers."""

import json
import os
import re
import tomllib
from collections.abc import Mapping
from typing import Any

from overclaim.services.http.client import Client
from overclaim.services.http.deadline import Unavailable
from overclaim.services.llm.agent_client import failure, no_login, no_reply, objects_in, run_client, written
from overclaim.services.programs import Program

_OPTIONS = ("exec", "--ephemeral", "--sandbox", "read-only", "--skip-git-repo-check", "--json")
# Codex has no switch for all tools. A name that it does not know is fatal, so these lists stay short.
_FEATURES_OFF = ("hooks", "shell_tool", "apps", "plugins", "view_image")
_SETTINGS = (
    'web_search="disabled"',
    'approval_policy="never"',
    'model_reasoning_effort="low"',
    "agents.enabled=false",
    "skills.include_instructions=false",
    "analytics.enabled=false",
    "project_doc_max_bytes=0",
    "notify=[]",  # a program that is run after each turn, even with the hooks off
)


def complete(
    client: Client, program: Program, model: str, system: str, user: str, schema: Mapping[str, Any]
) -> str:
    def arguments(folder: str) -> list[str]:
        instructions = f"model_instructions_file={_toml(written(folder, 'instructions.md', system))}"
        return [
            *_OPTIONS,
            *(("--model", model) if model else ()),
            *("--output-schema", written(folder, "schema.json", json.dumps(schema))),
            *(word for feature in _FEATURES_OFF for word in ("--disable", feature)),
            *(word for setting in (*_SETTINGS, instructions, *_servers_off()) for word in ("-c", setting)),
            "-",
        ]

    # With no login it would try again for seven seconds.
    output = run_client(client, program, arguments, user, is_hopeless=lambda out: _status(_error(out)) == 401)
    if output.code == 0 and (messages := _messages(output.stdout)):
        return messages[-1]
    if not (said := _error(output.stdout)):
        raise no_reply(client, program, output)
    if _status(said) == 401:
        raise no_login(client, program, "codex login")
    raise failure(client, program, _status(said), said.partition(", url: ")[0])


def _servers_off() -> list[str]:
    """Each MCP server, by its name. `--ignore-user-config` would drop a custom provider too."""
    home = os.environ.get("CODEX_HOME") or os.path.expanduser("~/.codex")
    try:
        with open(os.path.join(home, "config.toml"), "rb") as file:
            servers = tomllib.load(file).get("mcp_servers")
    except FileNotFoundError:
        return []
    except (OSError, ValueError):
        raise Unavailable(
            "Codex's config.toml cannot be read, so its MCP servers cannot be turned off"
        ) from None
    if not servers or not isinstance(servers, dict):
        return []
    return ["mcp_servers={" + ",".join(f"{_toml(name)}={{enabled=false}}" for name in servers) + "}"]


def _toml(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _messages(stdout: bytes) -> list[str]:
    items = (event.get("item") for event in objects_in(stdout) if event.get("type") == "item.completed")
    return [
        str(item.get("text"))
        for item in items
        if isinstance(item, dict) and item.get("type") == "agent_message"
    ]


def _error(stdout: bytes) -> str:
    """The last one. Those that come as items are only warnings."""
    events = [event for event in objects_in(stdout) if event.get("type") in ("error", "turn.failed")]
    error = events[-1].get("error", events[-1]) if events else None
    return str(error.get("message", "")) if isinstance(error, dict) else ""


def _status(error: str) -> int | None:
    if found := re.search(r"\bstatus:? ([45]\d\d)\b", error):
        return int(found[1])
    return 429 if "usage limit" in error else None
