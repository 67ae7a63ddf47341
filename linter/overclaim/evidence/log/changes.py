"""The lines that an edit added and removed, and whether a later edit took it back."""

from collections.abc import Iterable
from itertools import islice

from overclaim.evidence.log.edits import LoggedEdit
from overclaim.evidence.log.standing import own_steps
from overclaim.evidence.log.view import LogView, Step, is_blind
from overclaim.text.patterns import lazy

_PATH = lazy(r"(?<![\w./:-])(?:[\w./-]*\w\w\.[a-z]{1,5}(?![\w(]|\.\w)|[\w.-]+/[\w./-]*+(?<!\.))")
_MOST_EVENTS = 200  # that hold a run or an edit; it keeps the claims of a long turn in linear time


def recent_steps(log: LogView) -> list[Step]:
    """This turn's runs and edits, newest first, back to where something may have happened unseen."""
    events = log.in_turn(lambda event: is_blind(event) or log.steps(event), "has steps")
    found: list[Step] = []
    for event, steps in own_steps(log, islice(events, _MOST_EVENTS)):
        if is_blind(event):
            break
        found += steps
    return found


def added(edit: LoggedEdit) -> list[str]:
    return _lines_only_in(edit.new, edit.old)


def removed(edit: LoggedEdit) -> list[str]:
    return _lines_only_in(edit.old, edit.new)


def is_taken_back(edit: LoggedEdit, later: Iterable[Step], lines: list[str]) -> bool:
    """Whether a later step may have taken these lines out again, or put back those that it removed."""
    for step in later:
        if not isinstance(step, LoggedEdit) or step.action in ("format", "append"):
            continue
        if not step.suffix and step.action != "write":  # of a folder, or of files that are not named
            return True
        if step.is_to(edit.path):
            is_unread = step.action != "patch" or bool(step.argv)
            gone = [line for line in lines if line not in step.new] if is_unread else removed(step)
            if set(gone) & set(lines) or (not lines and (is_unread or set(added(step)) & set(removed(edit)))):
                return True
    return False


def paths_in(text: str) -> list[str]:
    """The files and folders that some words name."""
    return list(dict.fromkeys(_PATH().findall(text[:2000])))


def _lines_only_in(text: str, other: str) -> list[str]:
    known = {"", *map(str.strip, other.splitlines())}
    return [line for line in map(str.strip, text.splitlines()) if line not in known]
