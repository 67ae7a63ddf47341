"""GitHub Copilot CLI: `events.jsonl` and `--output-format json`. VS Code writes the same, less results."""

import re

from overclaim.read.json_text import Json, Record, mapping, string
from overclaim.read.logs.places import Place, client_folder
from overclaim.read.logs.session import Session
from overclaim.read.logs.tools import Outcome, arguments_of, describe_call, exited, text_pieces

_SUBJECTS = ("session", "user", "assistant", "tool", "hook", "system", "subagent", "model", "skill")
_NOT_TYPED = ("skill", "agent", "system")  # how the `source` of a user's message may start
_POLLING_TOOLS = ("read_bash", "read_powershell")
_EXITED = r"<(?:shellId: \S+ completed|exited|command with id: \S+ exited) with exit code (-?\d{1,10})>"
_STILL_RUNNING = r"<command (?:started in .*background )?with (?:shellId|sessionId|id): ([^\s>]+).*>"
_INVALID = r"""Tool '.*' does not exist|"\w+": Required"""
_TOO_LARGE = r"Output too large to read at once(?s:.{0,1000}?)Preview \(first \d+ chars\):\n"


class Copilot:
    agent = "copilot"

    def __init__(self, session: Session) -> None:
        self._session = session
        self._reason = ""  # of a hook that has just sent the agent back
        self._seen_at_work: set[str] = set()  # the calls whose subagents' events are in the log

    @staticmethod
    def recognises(record: Json) -> bool:
        kind = string(record.get("type"))
        if kind == "result":
            return "exitCode" in record
        return "." in kind and kind.partition(".")[0] in _SUBJECTS and isinstance(record.get("data"), dict)

    @staticmethod
    def places() -> list[Place]:
        return [
            Place(client_folder("COPILOT_HOME", "~/.copilot", "session-state"), "*/events.jsonl", "*.jsonl")
        ]

    def read(self, record: Record) -> None:
        session, kind, data = self._session, record.value.get("type"), mapping(record.value.get("data"))
        session.time = string(record.value.get("timestamp"))
        if parent := string(data.get("parentToolCallId")):
            self._seen_at_work.add(parent)
        session.subagent = string(record.value.get("agentId")) or parent
        if kind in ("tool.execution_start", "tool.user_requested"):
            self._call(record, data)
        elif kind == "tool.execution_complete":
            self._result(record, data)
        elif kind in ("subagent.completed", "subagent.failed"):
            session.update_job(record, string(data.get("toolCallId")), Outcome("", "ok"))
        elif kind == "system.notification" and "exitCode" in (news := mapping(data.get("kind"))):
            self._update_job(record, string(news.get("shellId")), exited("", news["exitCode"]))
        elif not session.subagent:
            self._of_main_agent(record, kind, data)

    def finish(self) -> None:
        """Nothing is held back."""

    def _of_main_agent(self, record: Record, kind: str, data: Json) -> None:
        session = self._session
        if kind == "assistant.message":
            session.model = string(data.get("model")) or session.model
            session.say(record, text_pieces(data["content"], ("data", "content")))
        elif kind == "user.message":
            self._user(record, data)
        elif kind == "hook.end" and data.get("hookType") == "agentStop":
            self._reason = string(mapping(data.get("output")).get("reason"))
        elif kind in ("session.start", "session.resume", "session.context_changed"):
            session.cwd = string(mapping(data.get("context") or data).get("cwd")) or session.cwd
            session.model = string(data.get("selectedModel")) or session.model
        elif kind == "session.model_change":
            session.model = string(data.get("newModel"))

    def _user(self, record: Record, data: Json) -> None:
        text, reason, self._reason = string(data.get("content")), self._reason, ""
        if (reason and text == reason) or data.get("isAutopilotContinuation"):
            self._session.sent_back(record)
        elif not string(data.get("source")).startswith(_NOT_TYPED):
            self._session.prompt(record, text)

    def _call(self, record: Record, data: Json) -> None:
        session, call_id, tool = self._session, string(data.get("toolCallId")), string(data.get("toolName"))
        if tool == "task_complete":  # on autopilot, the final message is this call's summary
            if isinstance(data.get("arguments"), dict):
                summary = string(data["arguments"].get("summary"))
                session.say(record, text_pieces(summary, ("data", "arguments", "summary")))
        elif not session.pending(call_id):
            session.call(record, call_id, describe_call(tool, arguments_of(data.get("arguments"))))

    def _result(self, record: Record, data: Json) -> None:
        session, call_id = self._session, string(data.get("toolCallId"))
        if (call := session.pending(call_id)) is None:
            if "shellExecution" in data:  # its call lies before the part that is read
                session.result(record, call_id, _outcome(data, is_shell=True))
            return
        if "result" not in data and "error" not in data and (data.get("success") or call.kind == "shell"):
            session.result_not_logged(record, call_id)
            return
        outcome = _outcome(data, is_shell=call.kind == "shell" or call.tool in _POLLING_TOOLS)
        if call.tool in _POLLING_TOOLS:
            arguments = mapping(call.command)
            job = string(arguments.get("shellId") or arguments.get("sessionId"))
            self._update_job(record, job, outcome)
            outcome = Outcome("", "ok") if session.job(job) else outcome._replace(job="")
        elif call.kind == "agent" and outcome.output.startswith("Agent started in background"):
            outcome = Outcome("", "unknown", job=call_id)
        session.result(record, call_id, outcome)
        if call.kind == "agent" and outcome.status == "ok" and call_id not in self._seen_at_work:
            session.gap(record, "a subagent's log is missing")

    def _update_job(self, record: Record, job: str, news: Outcome) -> None:
        if (event := self._session.job(job)) and news.status != "refused":
            # A look at a job gives everything again, or only what is new.
            output = news.output if event.output.strip() in news.output else f"{event.output}\n{news.output}"
            is_cut = news.is_cut or not output.strip()
            self._session.update_job(record, job, news._replace(output=output, is_cut=is_cut))


def _outcome(data: Json, *, is_shell: bool) -> Outcome:
    """`success` is true of a command that exited with any code."""
    if not data.get("success", True):
        error = mapping(data.get("error"))
        message = string(error.get("message"))
        is_refused = error.get("code") in ("denied", "rejected") or re.match(_INVALID, message)
        return Outcome(message, "refused" if is_refused else "unknown" if is_shell else "failed")
    output = string(mapping(data.get("result")).get("content"))
    if preview := output.startswith("Output too large") and re.match(_TOO_LARGE, output):
        output = output[preview.end() :]
    if not is_shell:
        return Outcome(output, "ok", is_cut=bool(preview))
    body, _, last = output.rstrip().rpartition("\n")
    if running := re.fullmatch(_STILL_RUNNING, last):
        return Outcome(body, "unknown", is_cut=True, job=running[1])
    ending = re.fullmatch(_EXITED, last)
    code = mapping(data.get("shellExecution")).get("exitCode", ending and ending[1])
    return exited(body if ending else output, code)._replace(is_cut=bool(preview))
