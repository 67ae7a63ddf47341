"""The second Stop entry of Claude Code, which reviews after the turn has ended and can wake the agent."""

from typing import Any

from overclaim.hook import BACKGROUND
from overclaim.hook.install.command import is_as_installed
from overclaim.hook.install.settings_file import Json, change_settings

_TIMEOUT = 600  # seconds, of the client; the hook keeps a shorter deadline of its own


def set_background_entry(path: str, command: str | None) -> bool:
    """None removes it. False if there was nothing to change."""

    def change(settings: Json) -> Json:
        table = dict(settings.get("hooks", {}))
        groups = [group for group in table.get("Stop", []) if not _is_entry(group)]
        if command:
            # Without `; exit 0`, since it is exit code 2 that wakes the agent.
            handler = {"type": "command", "command": f"{command} {BACKGROUND}", "asyncRewake": True}
            groups.append({"hooks": [handler | {"timeout": _TIMEOUT}]})
        if groups == table.get("Stop", []):
            return settings
        table = (
            table | {"Stop": groups} if groups else {name: table[name] for name in table if name != "Stop"}
        )
        return (
            settings | {"hooks": table}
            if table
            else {key: settings[key] for key in settings if key != "hooks"}
        )

    return change_settings(path, ["Stop"], change)


def _is_entry(group: Any) -> bool:
    match group:
        case {"hooks": [{"command": str(command)} as handler]} if command.endswith(f" {BACKGROUND}"):
            return is_as_installed(handler | {"command": command.removesuffix(f" {BACKGROUND}")})
    return False
