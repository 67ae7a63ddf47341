"""`overclaim hook`. It always exits 0, since clients take 2 as an order to block."""

import sys
from collections.abc import Sequence

from overclaim.hook.answers import Answer, not_checked
from overclaim.hook.countdown import Countdown, Watchdog
from overclaim.hook.payload import MAX_PAYLOAD_BYTES, Payload, parse_payload
from overclaim.model.errors import InputError, OverclaimError


def serve(arguments: Sequence[str]) -> int:
    """Answers the payload on standard input, and ends the process."""
    watchdog = Watchdog()
    sys.stdout = sys.stderr  # the answer must stand alone, whatever a library prints
    try:
        answer = respond(_standard_input(arguments), watchdog)
    except (InputError, OSError) as error:
        answer = not_checked(str(error))
    except KeyboardInterrupt:
        answer = not_checked("it was interrupted")
    watchdog.answer(answer)
    return 0


def respond(data: bytes, countdown: Countdown) -> Answer:
    try:
        payload = parse_payload(data)
        if not _is_of_concern(payload):
            return {}
        from overclaim.hook.events import answer_event

        return answer_event(payload, countdown)
    except (OverclaimError, OSError) as error:
        cause = str(error)
    except Exception as error:
        from overclaim.model.bugs import describe_bug

        cause = f"a bug stopped it; please report it: {describe_bug(error)}"
    return countdown.cut_short(cause)


def _standard_input(arguments: Sequence[str]) -> bytes:
    if sys.stdin is None or sys.stdin.isatty():
        raise InputError("it reads an agent's JSON payload on standard input; see `overclaim hook --help`")
    data = sys.stdin.buffer.read(MAX_PAYLOAD_BYTES + 1)
    if arguments:
        raise InputError(f"`overclaim hook` takes no arguments, but was given `{' '.join(arguments)}`")
    return data


def _is_of_concern(payload: Payload) -> bool:
    """Settled before the settings are read, since PreToolUse comes with every shell command."""
    if payload.client == "cursor":  # it sends no message, and would let a hook loop for ever
        return False
    if payload.event in ("Stop", "SubagentStop"):
        return True
    if payload.client == "codex":
        return False
    if payload.event == "PreToolUse":
        return "commit" in payload.command or " pr " in payload.command
    return payload.event == "SessionStart"
