"""How Codex words a tool's result, and the finished items that both of its formats share."""

import re

from overclaim.model.log import FileChange, Status
from overclaim.read.json_text import Json, mapping, string
from overclaim.read.logs.patches import hunk_changes
from overclaim.read.logs.tools import Call, Outcome, edit_call, exited, shell_call, shell_line
from overclaim.text.patterns import lazy

_HEADER = lazy(r"(?:(?:Chunk ID|Wall time|Exit code|Process|Original token|Total output).*\n){1,8}Output:\n?")
_REFUSED = lazy(
    r"(?:exec command|patch|command) rejected|rejected by user|failed to parse function|unsupported call"
    r"|approval policy is|exec_command failed|write_stdin failed|execution error"
    r"|(?:Command|Tool call) blocked by PreToolUse hook"
)
_STATUSES: dict[str, Status] = {"completed": "ok", "failed": "failed", "declined": "refused"}


def outcome_of(text: str, *, is_command: bool) -> Outcome:
    if header := _HEADER().match(text):
        output = text[header.end() :]
        if code := re.search(r"(?:exited with code|Exit code:) (-?\d{1,10})", header[0]):
            return exited(output, int(code[1]))
        running = re.search(r"session ID (\d+)", header[0])
        return Outcome(output, "unknown" if is_command else "ok", job=running[1] if running else "")
    if text.startswith("{") and (wrapped := _wrapped(text)):
        return wrapped
    if _REFUSED().match(text):
        return Outcome(text, "refused")
    if text.startswith(("apply_patch verification failed", "failed in sandbox")):
        return Outcome(text, "failed")
    return Outcome(text, "unknown" if is_command or text.startswith("aborted") else "ok")


def _wrapped(text: str) -> Outcome | None:
    fields = mapping(text)
    if isinstance(fields.get("output"), str):
        outcome = exited(fields["output"], mapping(fields.get("metadata") or fields).get("exit_code"))
        is_running = outcome.status == "unknown" and fields.get("session_id") is not None
        return outcome._replace(job=str(fields["session_id"])) if is_running else outcome
    if not fields and text.startswith(('{"output"', '{"chunk_id"')):  # cut, and so no longer JSON
        code = re.search(r'(?<!\\)"exit_code": ?(-?\d{1,10})', text)
        output = text.partition('"output":')[2].lstrip(' "').replace("\\n", "\n")
        return exited(output, int(code[1]) if code else None)._replace(is_cut=True)
    return None


def command_item(item: Json) -> tuple[Call, Outcome]:
    command = item.get("command")
    if isinstance(command, str) and re.match(r"\S+ (?:-NoProfile )?-(?:l?c|Command) ", command):
        import shlex

        try:
            command = shlex.split(command)
        except ValueError:
            command = item["command"]
    outcome = exited(string(item.get("aggregated_output")), item.get("exit_code"))
    if item.get("status") in ("declined", "failed") and outcome.status != "failed":
        outcome = outcome._replace(status=_STATUSES[item["status"]])
    return shell_call("shell", shell_line(command), _folder(string(item.get("cwd")))), outcome


def _folder(cwd: str) -> str:
    """Newer versions give it as a URI, of whichever system they ran on."""
    if not cwd.startswith("file://"):
        return cwd
    from urllib.parse import unquote

    path = unquote(cwd.removeprefix("file:"))  # `//server/share`, `///home` or `///C:/work`
    return re.sub(r"\A//(?:localhost)?(?:/(?=[A-Za-z]:)|(?=/))", "", path)


def file_change_item(item: Json) -> tuple[Call, Outcome]:
    listed = item["changes"]
    by_path = listed if isinstance(listed, dict) else {change["path"]: change for change in listed}
    changes: list[FileChange] = []
    for path, change in by_path.items():
        kind = change.get("kind") or change.get("type")
        if kind == "add":
            changes.append(FileChange(string(path), "write", new=string(change.get("content"))))
        elif kind == "delete":
            changes.append(FileChange(string(path), "delete"))
        else:
            changes += hunk_changes(string(path), string(change.get("unified_diff")))
    return edit_call("apply_patch", tuple(changes)), Outcome(string(item.get("stdout")), status_of(item))


def status_of(item: Json) -> Status:
    return _STATUSES.get(string(item.get("status")), "unknown")
