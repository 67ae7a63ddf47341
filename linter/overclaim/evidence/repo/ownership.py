"""Whether the tree of today is the one that a message was written about."""

import os
import posixpath
import re
import time
from functools import lru_cache

from overclaim.evidence.repo.tree import Tree
from overclaim.model.claim import PassageContext
from overclaim.model.log import Event, History
from overclaim.services import git
from overclaim.text.paths import from_folder

_FRESH = 3600  # seconds for which a log's message speaks of the tree that it lies in
_RECENT_COMMITS = 30
_SLACK = 5  # seconds between the clocks of a log and of the file system


def is_own_tree(context: PassageContext, tree: Tree) -> bool:
    """A log may be linted long afterwards, or on another machine. Other inputs are of their tree."""
    if context.input != "log":
        return True
    history = history_of(context)
    folder = next((event.cwd for event in reversed(history.events) if event.cwd and not event.subagent), "")
    is_inside = bool(folder) and tree.relative(folder) is not None
    if context.settings.repo:
        return is_inside or not folder or _is_copy(history, folder, tree)
    written = _written_at(context)
    return is_inside and written is not None and time.time() - written < _FRESH


def was_there(name: str, context: PassageContext, tree: Tree) -> bool:
    """A text about a change may speak of what the change removed, and an agent of all that it saw."""
    if context.input in ("markdown", "text"):
        return False
    history = history_of(context)
    if not history.is_whole or any(_shows(event, name) for event in history.events):
        return True
    if not tree.is_in_git:
        return False
    if git.is_shallow(tree.git_root) and not context.settings.base:
        return context.input != "log"  # the commit before the change may be cut off
    return name.removeprefix("./").encode("utf-8", "replace") in _recent_changes(tree, context.settings.base)


def _shows(event: Event, name: str) -> bool:
    """An error that names a file does not show that the file is there."""
    if event.kind == "gap":
        return True
    if event.kind == "message" or (event.status in ("failed", "refused") and event.kind != "shell"):
        return False
    name = posixpath.basename(name.rstrip("/"))
    changed = (text for change in event.changes for text in (change.path, change.old, change.new))
    said = "" if event.is_pending else event.command
    return any(name in text for text in (said, event.output, *event.paths, *changed))


@lru_cache(maxsize=1)
def _recent_changes(tree: Tree, base: str | None) -> bytes:
    """Files touched and lines removed: by uncommitted work, the last commits and all since the base."""
    if git.find_commit(tree.git_root, "HEAD") is None:
        return b""
    patch = ("--patch", "--unified=0", "--no-renames", "--no-color")
    # A first commit, or the edge of a shallow clone, removes nothing, and its patch is the whole tree.
    log = ("log", *patch, "--format=", "--min-parents=1", f"--max-count={_RECENT_COMMITS}")
    since = [git.merge_base(tree.git_root, base)] if base else []
    patches = [tree.git(*log), *(tree.git("diff", *patch, start, "--") for start in ("HEAD", *since))]
    return b"\n".join(line for patch in patches for line in re.findall(rb"(?m)^(?:-|diff ).*", patch))


def has_changed_since(context: PassageContext, tree: Tree, file: str) -> bool:
    """Whether the file was written after a log's message, which then spoke of other lines."""
    if (written := _written_at(context)) is None:
        return False
    try:
        return os.path.getmtime(os.path.join(tree.root, file)) > written + _SLACK
    except OSError:
        return True


def history_of(context: PassageContext) -> History:
    load = context.passage.history
    if load is None:
        return History((), True)
    kept = context.memo.get("repo history")
    if kept is None or kept[0] is not context.passage:
        kept = context.memo["repo history"] = (context.passage, load())
    history: History = kept[1]
    return history


def _is_copy(history: History, folder: str, tree: Tree) -> bool:
    """The agent worked in another folder, and every file that it wrote there is here too."""
    last = {
        from_folder(change.path, folder): change.action
        for event in history.events
        if event.status == "ok"
        for change in event.changes
    }
    kept = [path for path, action in last.items() if action != "delete" and not re.match(r"/|\w:/", path)]
    return bool(kept) and all(tree.presence(path) == "file" for path in kept)


def _written_at(context: PassageContext) -> float | None:
    from datetime import datetime

    try:
        return datetime.fromisoformat(context.passage.time).timestamp()
    except (ValueError, OverflowError, OSError):
        return None
