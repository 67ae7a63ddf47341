"""Where each agent keeps its hooks, and which of its events are of use."""

import os
from collections.abc import Mapping
from typing import NamedTuple

from overclaim.model.errors import ConfigError
from overclaim.services.git import lies_in, repository_root


class Agent(NamedTuple):
    title: str
    folder: str
    file: str
    home_variable: str  # moves the user's own folder
    events: Mapping[str, str]  # to the matcher, if any
    next_step: str

    def settings_path(self, *, for_user: bool) -> str:
        if for_user:
            home = os.environ.get(self.home_variable) or os.path.join("~", self.folder)
            return os.path.join(os.path.expanduser(home), self.file)
        # Agents read the settings where they are started, which is mostly the top of the repository.
        top = "." if os.path.isdir(self.folder) else repository_root(".") or "."
        path = os.path.relpath(os.path.join(top, self.folder, self.file))
        if not lies_in(path, repository_root(top) or top):
            raise ConfigError(
                f"leads to {os.path.realpath(path)}, outside the project, so it was left as it is; "
                "remove the link, or use --user",
                path,
            )
        return path


AGENTS = {
    "claude-code": Agent(
        "Claude Code",
        ".claude",
        "settings.json",
        "CLAUDE_CONFIG_DIR",
        {"Stop": "", "SubagentStop": "", "PreToolUse": "Bash|PowerShell", "SessionStart": ""},
        "Start a new session to use it.",
    ),
    "codex": Agent(
        "Codex",
        ".codex",
        "hooks.json",
        "CODEX_HOME",
        {"Stop": "", "SubagentStop": "", "SessionStart": ""},
        "Codex skips a new hook until you trust it: run /hooks there.",
    ),
}
