"""Whether a turn may hold a failed check. Most do not, and then none of their commands is parsed."""

from overclaim.model.log import Event, History
from overclaim.text.languages import LANGUAGE_OF

_MOST_EVENTS = 1500
_TAIL = 3000  # characters of output, where a result stands
_SIGNS = ("fail", "error", "✗", "✖", "panic")  # in what runners print
_CHECK_NOTHING = frozenset(
    (
        "",
        "git",
        "gh",
        "cd",
        "ls",
        "cat",
        "echo",
        "grep",
        "rg",
        "sed",
        "find",
        "nl",
        "head",
        "tail",
        "wc",
        "curl",
    )
)


def may_have_failed(history: History, *, on_this_code: bool) -> bool:
    events = history.events
    for age in range(1, min(len(events), _MOST_EVENTS) + 1):
        event = events[-age]
        if event.kind == "prompt" or (on_this_code and _changes_code(event)):
            return False
        if event.kind == "shell" and _is_alarming(event):
            return True
    return False


def _changes_code(event: Event) -> bool:
    is_edit = event.kind == "edit" and event.status == "ok"
    return is_edit and any(
        path.rpartition(".")[2] in LANGUAGE_OF and "/tmp/" not in path for path in event.paths
    )


def _is_alarming(event: Event) -> bool:
    line = event.command.partition("<<")[0] if event.command.startswith(("git ", "gh ")) else event.command
    is_refused = (" commit" in line or " push" in line) and (
        event.status == "failed" or "rejected]" in event.output
    )
    for joint in ("&&", "| ", ";"):
        line = line.replace(joint, "\n")
    if not is_refused and _CHECK_NOTHING.issuperset(
        [each.strip().partition(" ")[0] for each in line.split("\n")]
    ):
        return False
    shown = event.output[-_TAIL:].lower().replace(" 0 fail", "").replace(" 0 error", "")
    return event.status == "failed" or any(sign in shown for sign in _SIGNS)
