"""`overclaim hook`. It exits 0, since clients take 2 as an order to block, but to wake an agent."""

import os
import sys
from collections.abc import Sequence

from overclaim.hook import BACKGROUND
from overclaim.hook.agents import AGENTS, sender_of
from overclaim.hook.countdown import Countdown, Watchdog
from overclaim.hook.ledger import Ledger, is_repeat
from overclaim.hook.payload import MAX_PAYLOAD_BYTES, Payload, parse_fields
from overclaim.hook.quiet import is_quiet
from overclaim.hook.reply import Answer, Reply
from overclaim.model.errors import InputError, OverclaimError
from overclaim.services import NESTED_VARIABLE


def serve(arguments: Sequence[str]) -> int:
    """Answers the payload on standard input, and ends the process."""
    watchdog = Watchdog()
    if os.environ.get(NESTED_VARIABLE):  # the turn is our own question; checking it could ask another
        watchdog.answer({})
    if list(arguments) == [BACKGROUND]:
        watchdog.is_background, arguments = True, ()
    sys.stdout = sys.stderr  # the answer must stand alone, whatever a library prints
    try:
        answer = respond(_standard_input(arguments), watchdog)
    except (InputError, OSError) as error:
        answer = watchdog.cut_short(str(error))
    except KeyboardInterrupt:
        answer = watchdog.cut_short("it was interrupted")
    watchdog.answer(answer)
    return 0


def respond(data: bytes, countdown: Countdown) -> Answer:
    try:
        fields = parse_fields(data)
        agent = countdown.agent = sender_of(fields)
        if countdown.is_background and agent is not AGENTS["claude-code"]:  # others read its settings too
            return {}
        if payload := agent.read(fields):
            countdown.event = payload.event
        return agent.answer(_reply_to(payload, countdown) if payload else Reply(), countdown.event)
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


def _reply_to(payload: Payload, countdown: Countdown) -> Reply:
    # Settled before the settings are read, since PreToolUse comes with every shell command.
    if payload.event == "PreToolUse" and not payload.may_publish:
        return Reply()
    if payload.occasion and is_repeat(payload):
        return Reply()
    if is_quiet(payload, countdown):
        Ledger(payload)  # another hook may yet prolong the turn
        return Reply()
    from overclaim.hook.events import reply_to_event

    return reply_to_event(payload, countdown)
