"""Agents' tools, by name and arguments, in terms that no one agent owns."""

import json
import re
import time
from typing import NamedTuple

from overclaim.model.log import EventKind, FileChange, Status
from overclaim.read.json_text import Json, KeyPath, mapping, string
from overclaim.read.logs.harmless_tools import runs_nothing
from overclaim.read.logs.patches import patch_changes

_TOOLS: dict[EventKind, str] = {
    "shell": "bash powershell shell shell_command exec_command local_shell container.exec run_shell_command "
    "execute_bash execute_command run_command run_terminal_cmd terminal monitor run_in_terminal",
    "edit": "edit multiedit write notebookedit apply_patch applypatch replace write_file edit_file "
    "create_file write_to_file delete_file create insert str_replace_editor str_replace_based_edit_tool "
    "strreplace str_replace delete editnotebook patch file_editor replace_string_in_file "
    "insert_edit_into_file",
    "read": "read notebookread read_file read_many_files view view_file view_image open readfile",
    "search": "grep glob ls list_directory list_dir list_files search_file_content grep_search grep_files "
    "find_file search_dir search_file search_files codebase_search rg list file_search",
    "agent": "task agent sendmessage workflow spawn_agent delegate_to_agent invoke_agent "
    "codebase_investigator subagent runsubagent",
    "web": "webfetch websearch web_fetch web_search google_web_search",
}
KINDS: dict[str, EventKind] = {name: kind for kind, names in _TOOLS.items() for name in names.split()}
_PATH_KEYS = (
    "file_path", "path", "filePath", "notebook_path", "absolute_path", "dir_path", "filename", "target_file",
    "target_notebook", "target_directory", "paths",
)  # fmt: skip
_FOLDER_KEYS = ("workdir", "cwd", "dir_path", "directory", "working_directory")
_SUBJECT_KEYS: dict[EventKind, tuple[str, ...]] = {
    "search": ("pattern", "query", "search_term", "file_name", "glob_pattern"),
    "agent": ("prompt", "message", "objective", "description"),
    "web": ("url", "query", "prompt"),
}
_YEAR_3000 = 32_503_680_000_000  # milliseconds
_TEXT_BLOCKS = ("text", "output_text", "input_text", "Text", None)
_SHELL_NAME = r"(?:.*[/\\])?(?:(?:ba|z|da)?sh|pwsh|powershell)(?:\.exe)?"
_TRUNCATED = (
    r" truncated(?:\] ?\.\.\.|…|\.\.\.| output \(original|\. Consider using|\])|\[\.\.\. omitted \d+ of"
)


class Call(NamedTuple):
    kind: EventKind
    tool: str
    command: str = ""
    paths: tuple[str, ...] = ()
    changes: tuple[FileChange, ...] = ()
    cwd: str = ""

    @property
    def is_opaque(self) -> bool:
        """Whether it may have run something that the log does not show."""
        if self.tool == "write_stdin":  # more than a key may be a command for a shell that is open
            return len(string(mapping(self.command).get("chars")).strip()) > 1
        if self.kind == "other":
            return not runs_nothing(self.tool)
        return self.kind == "shell" and not self.command


class Outcome(NamedTuple):
    output: str
    status: Status
    exit_code: int | None = None
    is_cut: bool = False  # beyond what the marks in the output show
    job: str = ""  # the id under which the call goes on in the background


def exited(output: str, code: object) -> Outcome:
    if type(code) is not int:  # a converter may have made it `1.0` or `"1"`
        written = re.fullmatch(r"(-?\d{1,10})(?:\.0)?", str(code)) if isinstance(code, str | float) else None
        return exited(output, int(written[1])) if written else Outcome(output, "unknown")
    return Outcome(output, "failed" if code else "ok", code)


def is_cut(output: str) -> bool:
    if "\n[...]\n" in output:
        return True
    return (" truncated" in output or "[... omitted" in output) and bool(re.search(_TRUNCATED, output))


def text_pieces(content: object, path: KeyPath) -> list[tuple[KeyPath, str]]:
    """The visible text in a string or a list of blocks, and the place of each piece."""
    if isinstance(content, str):
        return [(path, content)]
    pieces: list[tuple[KeyPath, str]] = []
    for index, block in enumerate(content if isinstance(content, list) else ()):
        if isinstance(block, str):
            pieces.append(((*path, index), block))
        elif isinstance(block, dict) and block.get("type") in _TEXT_BLOCKS and not block.get("thought"):
            text = block.get("text")
            if isinstance(text, str):
                pieces.append(((*path, index, "text"), text))
    return pieces


def text_of(content: object) -> str:
    return content if isinstance(content, str) else "\n".join([text for _, text in text_pieces(content, ())])


def iso_time(milliseconds: object) -> str:
    if not isinstance(milliseconds, int | float) or not 0 < milliseconds < _YEAR_3000:
        return ""
    seconds, rest = divmod(int(milliseconds), 1000)
    return time.strftime(f"%Y-%m-%dT%H:%M:%S.{rest:03}Z", time.gmtime(seconds))


def arguments_of(given: object) -> Json:
    """A tool that takes free text, such as a patch, is logged with that in place of an object."""
    return mapping(given) or ({"input": given} if isinstance(given, str) else {})


def describe_call(tool: str, arguments: Json) -> Call:
    kind = KINDS.get(tool.lower(), "other")
    if kind == "shell":
        command = shell_line(arguments.get("command") or arguments.get("cmd"))
        return shell_call(tool, command, _first(arguments, _FOLDER_KEYS))
    path = _first(arguments, _PATH_KEYS)
    if kind == "edit" and arguments.get("command") == "view":
        kind = "read"
    if kind == "edit":
        return edit_call(tool, _changes(tool, path, arguments))
    if kind == "search" and (glob := _first(arguments, ("glob", "include"))):
        path = f"{path.rstrip('/')}/**/{glob}" if path else glob
    paths: tuple[str, ...] = (path,) if path else ()
    if isinstance(many := arguments.get("paths"), list):
        paths += tuple(item for item in many if isinstance(item, str))
    subject = _first(arguments, _SUBJECT_KEYS.get(kind, ()))
    return Call(kind, tool, subject or json.dumps(arguments, ensure_ascii=False), paths)


def edit_call(tool: str, changes: tuple[FileChange, ...]) -> Call:
    return Call("edit", tool, paths=tuple(dict.fromkeys(c.path for c in changes if c.path)), changes=changes)


def shell_call(tool: str, command: str, cwd: str = "") -> Call:
    # Codex handles this itself, though it is written as a command.
    if "*** Begin Patch" in command and re.match(r"\s*(?:cd \S+ && )?apply_?patch\b", command):
        return edit_call(tool, patch_changes(command))._replace(cwd=cwd)
    return Call("shell", tool, command, cwd=cwd)


def shell_line(command: object) -> str:
    """The line that a person would type, from a line or from an argument vector."""
    if not isinstance(command, list):
        return string(command)
    words = [str(word) for word in command]
    if (
        len(words) >= 3
        and re.fullmatch(r"(?i)-l?c|-command", words[-2])
        and re.fullmatch(_SHELL_NAME, words[0])
    ):
        return words[-1]
    if len(words) == 2 and words[0] in ("apply_patch", "applypatch"):
        return "\n".join(words)
    import shlex

    return shlex.join(words)


def _changes(tool: str, path: str, arguments: Json) -> tuple[FileChange, ...]:
    if "patch" in tool.lower():
        return patch_changes(_first(arguments, ("input", "patch", "patchText")))
    if tool.lower() in ("delete_file", "delete"):
        return (FileChange(path, "delete"),)
    for key in ("content", "file_text", "contents"):
        if key in arguments:
            return (FileChange(path, "write", new=string(arguments[key])),)
    edits = arguments.get("edits")
    old_keys = ("old_string", "old_str", "oldString")
    new_keys = ("new_string", "new_str", "newString", "new_source", "insert_text", "replacement_text")
    return tuple(
        FileChange(path, "patch", _first(edit, old_keys), _first(edit, new_keys))
        for edit in (edits if isinstance(edits, list) else [arguments])
        if isinstance(edit, dict)
    )


def _first(arguments: Json, keys: tuple[str, ...]) -> str:
    for key in keys:
        if (value := arguments.get(key)) and isinstance(value, str):
            return value
    return ""
