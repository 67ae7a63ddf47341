"""A `hooks` table that lists groups of handlers for each event, with and without our handler."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from overclaim.hook.install.command import command_for, is_as_installed, is_ours
from overclaim.hook.install.installation import Removal
from overclaim.hook.install.settings_file import Json, change_settings

_FIRST_MATCHER = "Bash|PowerShell"  # as the first release wrote it


class GroupedHooks(NamedTuple):
    events: Mapping[str, str]  # to the matcher, if any
    timeout: int = 30  # the client's, in its own unit; the hook keeps a shorter deadline of its own

    def add(self, path: str, command: str) -> bool:
        return change_settings(path, self.events, lambda settings: with_hook(settings, self, command))

    def remove(self, path: str) -> Removal:
        kept: list[str] = []

        def change(settings: Json) -> Json:
            kept.extend(_adapted_commands(settings))
            return _without_hook(settings)

        return Removal(change_settings(path, (), change), kept)


def with_hook(settings: Json, form: GroupedHooks, command: str) -> Json:
    """An event that already runs the hook keeps its handler. Its command is renewed, unless adapted."""
    table = dict(settings.get("hooks", {}))
    for event, matcher in form.events.items():
        groups, own = table.get(event, []), command_for(event, command)
        if any(is_ours(handler) for group in groups for handler in _handlers(group)):
            table[event] = [_renewed(group, own, matcher) for group in groups]
        else:
            handler = {"type": "command", "command": own, "timeout": form.timeout}
            table[event] = [*groups, ({"matcher": matcher} if matcher else {}) | {"hooks": [handler]}]
    return settings | {"hooks": table}


def _without_hook(settings: Json) -> Json:
    """A group, an event or the table goes too, if the hook was all that it held."""
    table = settings.get("hooks", {})
    kept = {
        event: _without(groups) if isinstance(groups, list) else groups for event, groups in table.items()
    }
    kept = {event: groups for event, groups in kept.items() if groups or not table[event]}
    if kept:
        return settings | {"hooks": kept}
    return {key: value for key, value in settings.items() if key != "hooks" or not table}


def _adapted_commands(settings: Json) -> list[str]:
    """Those that run the hook, and that the user wrote or changed."""
    events = [groups for groups in settings.get("hooks", {}).values() if isinstance(groups, list)]
    handlers = (handler for groups in events for group in groups for handler in _handlers(group))
    own = (str(each.get("command")) for each in handlers if is_ours(each) and not is_as_installed(each))
    return list(dict.fromkeys(own))


def _renewed(group: Any, command: str, matcher: str) -> Any:
    """The matcher too, if `install` wrote it and it governs no other handler."""
    is_own = _handlers(group) and all(map(is_as_installed, _handlers(group)))
    if is_own and matcher and group.get("matcher") == _FIRST_MATCHER:
        group = group | {"matcher": matcher}
    handlers = [each | {"command": command} if is_as_installed(each) else each for each in _handlers(group)]
    return group | {"hooks": handlers} if handlers else group


def _without(groups: list[Any]) -> list[Any]:
    kept = []
    for group in groups:
        others = [handler for handler in _handlers(group) if not is_as_installed(handler)]
        if len(others) == len(_handlers(group)):
            kept.append(group)
        elif others:
            kept.append(group | {"hooks": others})
    return kept


def _handlers(group: object) -> list[Any]:
    handlers = group.get("hooks") if isinstance(group, dict) else None
    return handlers if isinstance(handlers, list) else []
