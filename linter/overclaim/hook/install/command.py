"""The shell line that runs the hook."""

import os
import re
import shutil
import sys

PORTABLE = "overclaim hook"
_OURS = r"""(?:^|[\s/\\"'])overclaim(?:\.exe|@\S+)?["']? +hook(?![\w-]| --background)"""
_BY_PATH = " -P -m overclaim hook"
# Some clients refuse a tool call when its hook fails, and every client blocks on exit code 2. This
# spelling suits sh and all versions of PowerShell, which `|| true` does not.
_NEVER_FAILS = "; exit 0"
# Copilot shows no failure of a hook, only lines like this one.
OR_TELL_COPILOT = """ || echo '{"type": "progress", "message": "overclaim did not start: no checks"}'"""
_PATH = r"""(?:[\w@%+=:,./-]|'[^']*'|"['‘’]+")+"""


def hook_command(*, is_shared: bool) -> str:
    """A project's file is shared, so it names no path of this machine unless it must."""
    found = shutil.which("overclaim")
    if found and is_shared:
        return PORTABLE
    # `-P` keeps Python from importing a project's own `json.py` or `overclaim/` in place of ours.
    return _quoted(sys.executable.replace(os.sep, "/")) + _BY_PATH


def command_for(event: str, command: str) -> str:
    """SessionStart can stop nothing, so there a failure is left to show, and tells the user."""
    return command if event == "SessionStart" else command + _NEVER_FAILS


def is_as_installed(handler: object) -> bool:
    """Whether some release's `install` could have written it, as opposed to one that the user adapted."""
    if not isinstance(handler, dict) or "args" in handler:
        return False
    command = str(handler.get("command")).removesuffix(_NEVER_FAILS).removesuffix(OR_TELL_COPILOT)
    return command == PORTABLE or bool(re.fullmatch(_PATH + _BY_PATH, command))


def _quoted(path: str) -> str:
    """For sh and PowerShell alike. The latter takes a line that starts with a quote for a string."""

    def quote(part: re.Match[str]) -> str:
        return f'"{part[0]}"' if part[1] else f"'{part[0]}'"

    return re.sub(r"(['‘’]+)|[\w.-]*[^\w./:'‘’-][^/'‘’]*", quote, path)


def environment_on_path() -> str | None:
    """The virtual environment that `overclaim` is found in. A link to one, as pipx makes, lies outside it."""
    found = shutil.which("overclaim")
    folder = os.path.dirname(os.path.dirname(found or ""))
    return folder if found and os.path.isfile(os.path.join(folder, "pyvenv.cfg")) else None


def is_ours(handler: object) -> bool:
    """However it is started: by a path, through `uvx`, or with a variable set before it."""
    if not isinstance(handler, dict):
        return False
    arguments = handler.get("args")
    words = [handler.get("command"), *(arguments if isinstance(arguments, list) else [])]
    return bool(re.search(_OURS, " ".join(map(str, words))))
