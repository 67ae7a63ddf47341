"""The tree that a document's references resolve in."""

import os

from overclaim.model.claim import PassageContext
from overclaim.services.git import repository_root


def tree_of(context: PassageContext) -> str | None:
    if context.settings.no_repo:
        return None
    # Git keeps the message of a linked work tree or a submodule inside the main repository's `.git`.
    is_gits_own = ".git" in context.path.split("/")
    if is_gits_own and ("/worktrees/" in context.path or "/modules/" in context.path):
        return context.settings.repo or repository_root(".")
    return context.settings.repo or repository_root(os.path.dirname(context.path) or ".")
