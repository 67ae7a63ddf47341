"""How Claude Code words a tool's result. It has no field for an exit code."""

import os
import re
from collections.abc import Callable

from overclaim.model.log import Event, Status
from overclaim.read.json_text import Json, mapping, string
from overclaim.read.logs.tools import Outcome, exited, text_of
from overclaim.text.encoding import decode
from overclaim.text.patterns import lazy

_PERSISTED_TAIL_BYTES = 64 * 1024  # a runner's summary comes last
_EXIT = lazy(r"(?:Error: )?Exit code:? (-?\d{1,10})[^\S\n]*\n?")
_REFUSED = lazy(
    r"<tool_use_error>|The user doesn't want to|User rejected|PreToolUse:|Hook PreToolUse|Blocked:"
    r"|(?:Error: )?Permission (?:to|for) |Claude requested permissions|InputValidationError"
    r"|This (?:Bash )?command (?:requires|contains)"
    r"|.{0,80}(?:blocked by hook|was blocked\.|requires approval)"
)
_UNFINISHED = ("[Request interrupted", "Command timed out", "Command was aborted", "Interrupted by user")
_JOB = lazy(
    r"(?:(?:Command (?:running in|was manually|did not complete|exceeded)|Workflow launched).{0,200}?\bID:?"
    r"|Monitor started \(task) ([\w-]+)"
)
JOB_STATUSES: dict[str, Status] = {"completed": "ok", "failed": "failed"}


def outcome_of(call: Event | None, block: Json, details: Json, find_saved: Callable[[str], str]) -> Outcome:
    """`details` is the record's `toolUseResult`; `find_saved` finds the file of a large output."""
    output = _without_reminders(text_of(block.get("content")))
    kind, tool = (call.kind, call.tool) if call else ("other", "")
    if block.get("is_error"):
        return _failure(output, is_shell=kind == "shell")
    if job_id := _started_job(kind, tool, details, output):
        return Outcome("", "unknown", is_cut=kind == "shell", job=job_id)
    if tool == "SendMessage" and (details or mapping(output)).get("success") is False:
        return Outcome(output, "refused")
    cut = details.get("truncated") is True
    if output.startswith("<persisted-output>"):
        output, cut = _persisted(output, details, find_saved)
    if kind != "shell":
        return Outcome(output, "ok", is_cut=cut)
    output = "" if output == f"({tool} completed with no output)" else output
    if details.get("interrupted"):
        return Outcome(output, "unknown", is_cut=cut)
    # Exit 1 from grep, diff and the like is no error to the client, which then explains it.
    return Outcome(output, "ok", 1 if details.get("returnCodeInterpretation") else 0, cut)


def _started_job(kind: str, tool: str, details: Json, output: str) -> str:
    """The id under which the call goes on in the background, if it does."""
    if tool == "SendMessage":
        return string((details or mapping(output)).get("resumedAgentId"))
    if kind == "shell" or tool == "Workflow":
        named = _JOB().match(output) if output.startswith(("Command ", "Workflow ", "Monitor ")) else None
        return string(details.get("backgroundTaskId") or details.get("taskId")) or (named[1] if named else "")
    is_async = details.get("isAsync") or output.startswith("Async agent launched")
    return agent_id(details, output) if kind == "agent" and is_async else ""


def is_forked_skill(call: Event, details: Json, output: str) -> bool:
    return call.tool == "Skill" and (details.get("status") == "forked" or "(forked execution" in output[:500])


def agent_id(details: Json, output: str) -> str:
    named = re.search(r"(?m)^agentId: ([\w-]+)", output)
    return string(details.get("agentId")) or (named[1] if named else "")


def tag(name: str, text: str) -> str:
    inner = text.partition(f"<{name}>")[2]
    return inner.partition(f"</{name}>")[0].strip()


def unescaped(text: str) -> str:
    """The client escapes the output that it puts between tags."""
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def job_news(text: str) -> Outcome:
    """What a notification, or a look at a background job, says of it."""
    output = "\n".join(filter(None, [tag(name, text) for name in ("output", "stdout", "stderr", "result")]))
    header = re.split(r"<(?:output|stdout|stderr|result|event)>", text, maxsplit=1)[0]
    codes = re.findall(r"(?:<exit_code>|exit code:? |\(exit )(-?\d{1,10})", header)
    status = tag("status", header)
    if codes and status in JOB_STATUSES:
        return exited(output, int(codes[-1]))
    return Outcome(output, JOB_STATUSES.get(status, "unknown"))


def _failure(output: str, *, is_shell: bool) -> Outcome:
    code = _EXIT().match(output) if is_shell else None
    output = output[code.end() :] if code else output
    if output.startswith(_UNFINISHED):
        return Outcome(output, "unknown")
    if code:
        return Outcome(output, "failed", int(code[1]))
    # Clients before 2.0 gave a failed command's output without the exit line.
    status: Status = "refused" if _REFUSED().match(output) else "failed"
    return Outcome(output.removeprefix("<tool_use_error>").removesuffix("</tool_use_error>"), status)


def _without_reminders(output: str) -> str:
    while output.endswith(("</system-reminder>", "</system-reminder>\n")):
        before, found, _ = output.rpartition("<system-reminder>")
        if not found:
            break
        output = before.rstrip("\n")
    return output


def _persisted(notice: str, details: Json, find_saved: Callable[[str], str]) -> tuple[str, bool]:
    """The preview, with the end of the saved output if that lies in the session's own folder."""
    preview = re.sub(r"(?s)\A.{0,2000}?Preview \(first [^)\n]*\):\n", "", notice, count=1)
    preview = preview.removesuffix("</persisted-output>").removesuffix("\n").removesuffix("\n...")
    named = re.search(r"saved to: (.+)", notice)
    saved = string(details.get("persistedOutputPath")) or (named[1].strip() if named else "")
    path = find_saved(saved)
    if not path:
        return preview, True
    try:
        with open(path, "rb") as file:
            start = file.seek(max(os.path.getsize(path) - _PERSISTED_TAIL_BYTES, 0))
            data = file.read(_PERSISTED_TAIL_BYTES)
    except OSError:
        return preview, True
    if not start:
        return decode(data), False
    return preview + "\n[...]\n" + decode(data.split(b"\n", 1)[-1]), True
