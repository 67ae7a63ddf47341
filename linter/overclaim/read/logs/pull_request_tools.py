"""Tools, such as an MCP server's, that open or edit a pull request."""

import json
import re

_PUBLISHES = r"(?i)(?:create|open|update|edit)[_-]?(?:draft[_-]?)?(?:(?:pull|merge)[_-]?request|pr)$"


def is_pull_request_tool(tool: str) -> bool:
    return tool.endswith(("equest", "pr")) and bool(re.search(_PUBLISHES, tool))


def pull_request_text(arguments: str) -> str:
    """The title and the body, from a call's arguments in JSON. GitLab calls the body `description`."""
    try:
        fields = json.loads(arguments)
        pieces = [fields.get("title"), fields.get("body") or fields.get("description")]
    except (ValueError, AttributeError):
        return ""
    return "\n\n".join(piece.strip("\n") for piece in pieces if isinstance(piece, str) and piece.strip())
