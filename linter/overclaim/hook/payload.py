"""What a client sends to the hook: as it comes, and in terms that no one agent owns."""

import json
import os
from collections.abc import Callable, Sequence

from overclaim.model.errors import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from overclaim.model.log import Event

MAX_PAYLOAD_BYTES = 16 << 20


class Payload:
    def __init__(
        self,
        *,
        event: str,  # Stop, SubagentStop, PreToolUse or SessionStart, whatever the client calls it
        session: str,
        cwd: str,
        log: str,  # of the agent that speaks; empty when the client keeps none
        message: str | None = None,  # None when it has to be taken from the log
        report_in: "Callable[[Sequence[Event]], str] | None" = None,  # finds words that replace `message`
        # Sorts a line of the log: `prompt` only if a turn surely starts there, `work` if the agent may have
        # run or learnt anything there, else `other`. Without it, no turn passes for quiet.
        kind_of: "Callable[[Fields], str] | None" = None,
        turn: str = "",  # anything that stays the same throughout a turn, and only then
        is_continued: bool = False,  # a Stop hook has already sent the agent back in this turn
        can_wake: bool = False,  # a background hook of this event can send the agent back later
        project: str = "",  # the folder that the session started in
        subagent: str = "",  # its id
        command: str = "",  # the shell line that is about to run, or the arguments of `tool` in JSON
        tool: str = "",  # the MCP tool that is about to be called
        # Tells this event from the session's others. A hook that is installed twice gets the same one twice.
        occasion: str = "",
    ) -> None:
        self.event, self.session, self.turn, self.is_continued = event, session or log, turn, is_continued
        self.cwd, self.log, self.kind_of = os.path.abspath(cwd), os.path.expanduser(log), kind_of
        # Whose settings hold: those of the folder that the agent works in, unless it has left the project.
        is_outside = project and not os.path.join(self.cwd, "").startswith(os.path.join(project, ""))
        self.folder = os.path.abspath(project) if is_outside else self.cwd
        self.message, self.report_in, self.subagent, self.command = message, report_in, subagent, command
        self.tool, self.occasion, self.can_wake = tool, occasion, can_wake

    @property
    def may_publish(self) -> bool:
        return bool(self.tool) or "commit" in self.command or " pr " in self.command


class Fields(dict[str, object]):
    """A JSON object, in which a value of the wrong type counts as missing."""

    def text(self, name: str) -> str:
        return self.text_if_sent(name) or ""

    def text_if_sent(self, name: str) -> str | None:
        """`null` is an empty text."""
        value = self.get(name, False)
        return value or "" if isinstance(value, str | None) else None

    def inner(self, name: str) -> "Fields":
        value = self.get(name)
        return Fields(value if isinstance(value, dict) else {})


def parse_fields(data: bytes) -> Fields:
    if len(data) > MAX_PAYLOAD_BYTES:
        raise InputError(f"the payload is larger than {MAX_PAYLOAD_BYTES >> 20} MB")
    if not data.strip():
        raise InputError("standard input is empty, where the agent's JSON payload should be")
    try:
        fields = json.loads(data.decode(json.detect_encoding(data), "replace"), strict=False)
    except (ValueError, RecursionError) as error:
        raise InputError(f"the payload is not valid JSON ({error})") from None
    if not isinstance(fields, dict):
        raise InputError("the payload is not a JSON object")
    return Fields(fields)
