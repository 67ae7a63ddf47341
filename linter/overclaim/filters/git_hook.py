"""What the commit or push that is being made changes, for `--changed-in-hook`."""

import os
from collections.abc import Sequence

from overclaim.filters.changes import Changes, name_in_git
from overclaim.model.settings import Settings
from overclaim.services.git import find_commit, repository_root


def narrowed_to_hook(paths: Sequence[str], settings: Settings) -> Settings:
    """Unchanged outside a git hook, so that `pre-commit run --all-files` lints every line."""
    if base := os.environ.get("PRE_COMMIT_FROM_REF"):  # a push, or `pre-commit run --from-ref`
        return settings._replace(changed_since=base)
    root = repository_root(name_in_git("."))
    if root is None or "GIT_INDEX_FILE" not in os.environ:  # git sets it for the hooks of a commit
        return settings
    # A hook may itself run `pre-commit run --all-files`, which names files that the commit does not touch.
    staged = Changes(root, None, staged=True).files
    is_of_the_commit = all(
        os.path.isdir(path) or os.path.islink(path) or name_in_git(path) in staged for path in paths
    )
    return settings._replace(staged=True) if is_of_the_commit or _is_merging(root) else settings


def _is_merging(root: str) -> bool:
    """Then pre-commit names what the other branch brings too."""
    return bool(find_commit(root, "MERGE_HEAD")) or os.environ.get("GIT_REFLOG_ACTION", "").startswith(
        ("merge", "pull")
    )
