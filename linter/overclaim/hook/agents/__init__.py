"""The agents that run the hook. Each has a module here, and a reader for its log in `read/logs`.

A module is loaded only for a payload that may be its own, and imports its installer only when asked.
"""

from overclaim.hook.agents import claude_code
from overclaim.hook.payload import Fields, Payload
from overclaim.hook.reply import Answer, Reply
from overclaim.model.errors import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    from overclaim.hook.install.installation import Installation

    class Agent(Protocol):
        def recognises(self, fields: Fields) -> bool:
            """Whether this agent sent the payload. It may have found the hook in another's settings."""

        def read(self, fields: Fields) -> Payload | None:
            """None if there is nothing to check.

            This is also the place to wait for a log that is late, or to keep one for a client that has none.
            """

        def answer(self, reply: Reply, event: str) -> Answer:
            """The JSON object that makes the client act on the reply."""

        def installation(self) -> Installation: ...


class _OnDemand:
    """Stands for an agent's module. All of that agent's payloads have the key `sign`."""

    def __init__(self, module: str, sign: str) -> None:
        self._module, self._sign = module, sign

    def recognises(self, fields: Fields) -> bool:
        return self._sign in fields and self.__getattr__("recognises")(fields)

    def __getattr__(self, name: str) -> "Any":
        return getattr(__import__(f"{__name__}.{self._module}", fromlist=[name]), name)


# By the name that `overclaim install` takes. Others imitate Claude Code's payload, so it is asked last.
AGENTS: "dict[str, Agent]" = {
    "cursor": _OnDemand("cursor", "cursor_version"),
    "opencode": _OnDemand("opencode", "opencode_plugin"),
    "gemini": _OnDemand("gemini", "timestamp"),
    "copilot": _OnDemand("copilot", "timestamp"),
    "codex": _OnDemand("codex", "turn_id"),
    "claude-code": claude_code,
}
UNKNOWN_SENDER: "Agent" = claude_code  # in whose form a payload that cannot be read is answered


def sender_of(fields: Fields) -> "Agent":
    for agent in AGENTS.values():
        if agent.recognises(fields):
            return agent
    raise InputError("the payload has no `hook_event_name`")
