"""Where an agent keeps its hooks, and in what form."""

import os
from typing import NamedTuple, Protocol

from overclaim.model.errors import ConfigError
from overclaim.services.git import lies_in, repository_root


class Removal(NamedTuple):
    has_changed: bool
    kept: list[str]  # commands that run the hook, and that the user wrote or changed


class HookForm(Protocol):
    """One way of writing a hook down. Both methods leave all else in the file as it is."""

    def add(self, path: str, command: str) -> bool:
        """False if the hook was there already."""

    def remove(self, path: str) -> Removal: ...


class Installation(NamedTuple):
    title: str
    project_file: str  # from the top of the project
    user_file: str  # it may start with `~`
    form: HookForm
    next_step: str

    def path(self, *, for_user: bool) -> str:
        if for_user:
            return os.path.expanduser(self.user_file)
        # Agents read the settings where they are started, which is mostly the top of the repository.
        top = "." if os.path.isdir(os.path.dirname(self.project_file)) else repository_root(".") or "."
        path = os.path.relpath(os.path.join(top, self.project_file))
        if not lies_in(path, repository_root(top) or top):
            raise ConfigError(
                f"leads to {os.path.realpath(path)}, outside the project, so it was left as it is; "
                "remove the link, or use --user",
                path,
            )
        return path
