"""A file with a `version` and a `hooks` table that lists the handlers of each event, without groups."""

from collections.abc import Mapping
from typing import NamedTuple

from overclaim.hook.install.command import command_for, is_as_installed, is_ours
from overclaim.hook.install.installation import Removal
from overclaim.hook.install.settings_file import Json, change_settings

_VERSION = {"version": 1}


class ListedHooks(NamedTuple):
    events: Mapping[str, str]  # to the matcher, if any
    fields: Json  # of each handler, beside its command
    endings: Mapping[str, str] = {}  # of the command, for the events that need their own

    def add(self, path: str, command: str) -> bool:
        return change_settings(path, self.events, lambda settings: self._with_hook(settings, command))

    def remove(self, path: str) -> Removal:
        kept: dict[str, None] = {}

        def change(settings: Json) -> Json:
            old = settings.get("hooks", {})
            table = dict(old)
            for event, handlers in old.items():
                if isinstance(handlers, list) and handlers:
                    table[event] = [each for each in handlers if not is_as_installed(each)]
                    kept.update({str(each.get("command")): None for each in filter(is_ours, table[event])})
                    if not table[event]:
                        del table[event]
            if table == old:
                return settings
            is_empty = not table and settings.keys() <= {"hooks", *_VERSION}
            return {} if is_empty else settings | {"hooks": table}

        return Removal(change_settings(path, (), change), list(kept))

    def _with_hook(self, settings: Json, command: str) -> Json:
        """An event that already runs the hook keeps its handler. Its command is renewed, unless adapted."""
        table = dict(settings.get("hooks", {}))
        for event, matcher in self.events.items():
            line = command + self.endings[event] if event in self.endings else command_for(event, command)
            handlers, own = table.get(event, []), {"command": line}
            if any(map(is_ours, handlers)):
                table[event] = [each | own if is_as_installed(each) else each for each in handlers]
            else:
                table[event] = [*handlers, ({"matcher": matcher} if matcher else {}) | own | self.fields]
        return (settings if "version" in settings else _VERSION | settings) | {"hooks": table}
