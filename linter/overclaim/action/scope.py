"""What an event changed: the commit to compare files with, and the commits whose messages are new."""

from collections.abc import Sequence
from typing import NamedTuple

from overclaim.action.clone import Clone, Commit
from overclaim.action.event import Event, PullRequest, Push
from overclaim.services import git


class Scope(NamedTuple):
    base: str | None = None  # None when every file is new, or none is
    commits: Sequence[Commit] = ()
    head: str | None = None
    has_files: bool = True  # False when the checkout is not of this change
    notice: str | None = None


def scope_of(event: Event, clone: Clone) -> Scope:
    """Fetches what the checkout lacks. Raises GitError if that cannot be had."""
    if event is None:
        return Scope()
    return _of_pull_request(event, clone) if isinstance(event, PullRequest) else _of_push(event, clone)


def _of_pull_request(pull: PullRequest, clone: Clone) -> Scope:
    checkout = git.run(clone.root, "rev-parse", "HEAD").decode().strip()
    parents = clone.parents(checkout)
    if parents[1:] == [pull.head]:
        # GitHub's trial merge, which may be onto a later base than the payload names.
        clone.connect(parents[0], checkout, pull.commits and pull.commits + 1)
        return Scope(parents[0], clone.commits(parents[0], pull.head), pull.head)
    clone.connect(pull.base, pull.head, pull.commits)
    commits = clone.commits(pull.base, pull.head)
    if not clone.holds(pull.head, checkout):
        notice = "the checkout does not hold this pull request's changes, so no files were linted"
        return Scope(commits=commits, has_files=False, notice=notice)
    return Scope(git.merge_base(clone.root, pull.base), commits, pull.head)


def _of_push(push: Push, clone: Clone) -> Scope:
    if push.after is None:
        return Scope(has_files=False, notice="this push deleted its ref, so there is nothing to lint")
    # After a rebase, the old tip would make everything that the default branch gained look new.
    if push.default_branch and (push.before is None or push.is_forced):
        base: str | None = clone.tip_of(push.default_branch)
    else:
        base = push.before
    if base is None:
        return _whole(push.after, clone, "this is the first push")
    try:
        clone.obtain(base)
    except git.GitError:
        if not push.is_forced:
            raise
        return _whole(push.after, clone, "the commit that this push replaced is gone")
    clone.connect(base, push.after)
    try:
        fork = git.merge_base(clone.root, base)
    except git.GitError:
        return _whole(push.after, clone, "this branch has a history of its own")
    commits = [commit for commit in clone.commits(base, push.after) if commit.id not in push.seen]
    return Scope(fork, commits, push.after)


def _whole(head: str, clone: Clone, reason: str) -> Scope:
    clone.obtain(head)
    commits = [commit for commit in clone.commits(None, head)[-1:] if commit.id == head]
    return Scope(None, commits, head, notice=f"{reason}, so every file and the last message were linted")
