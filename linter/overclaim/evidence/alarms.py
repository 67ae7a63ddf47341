"""Whether a turn is worth searching for failed checks. Most are not, and then no command is parsed."""

from overclaim.model.log import Event, History

_MOST_EVENTS = 1500
_TAIL = 3000  # characters of output, where a result stands
_SIGNS = ("fail", "error", "✗", "✖", "panic")  # in what runners print
_VIEWERS = ("git ", "gh ", "ls ", "cat ", "grep ", "rg ", "sed ", "find ", "nl ")


def may_have_failed(history: History) -> bool:
    events = history.events
    for age in range(1, min(len(events), _MOST_EVENTS) + 1):
        event = events[-age]
        if event.kind == "prompt":
            return False
        if event.kind == "shell" and _is_alarming(event):
            return True
    return False


def _is_alarming(event: Event) -> bool:
    command = event.command
    if command.startswith(_VIEWERS) and not any(
        mark in command for mark in ("&&", ";", "\n", " commit", " push")
    ):
        return False
    shown = event.output[-_TAIL:].lower().replace(" 0 fail", "").replace(" 0 error", "")
    return event.status == "failed" or any(sign in shown for sign in _SIGNS)
