"""Codex's saved sessions. Their items are those of OpenAI's Responses API."""

import os
import re
from typing import NamedTuple

from overclaim.read.json_text import Json, KeyPath, Record, mapping, string
from overclaim.read.logs.codex_results import command_item, file_change_item, outcome_of
from overclaim.read.logs.codex_scripts import ScriptCall, script_calls
from overclaim.read.logs.places import Place, client_folder
from overclaim.read.logs.session import Session
from overclaim.read.logs.tools import Call, Outcome, describe_call, text_of, text_pieces

# The client sends context as the user: a tagged block, or the project's instructions.
_INJECTED = r"\s*(?:<(?!image)[a-z_]{5,}[ >]|# AGENTS\.md instructions|Warning: apply_patch was requested)"
_MAX_OPEN = 200  # calls; a session that is often interrupted leaves many without an output


class _Script(NamedTuple):
    """One that is running. Its calls wait here, since newer versions go on to record what really ran."""

    record: Record
    calls: dict[str, ScriptCall]  # by an id of our own, those that no item has matched
    recorded: set[str]  # the kinds of the items so far


class CodexRollout:
    agent = "codex"

    def __init__(self, session: Session) -> None:
        self._session = session
        self._scripts: dict[str, list[str]] = {}  # a script's call id to the ids of the calls in it
        self._running: _Script | None = None
        self._polls: dict[str, str] = {}  # the id of a `write_stdin` call to its job
        self._open: dict[str, Call] = {}  # calls whose output is still to come
        self._has_worked = False

    @staticmethod
    def recognises(record: Json) -> bool:
        if record.get("type") in ("session_meta", "response_item", "event_msg", "turn_context"):
            return "payload" in record
        return record.get("record_type") == "state"

    @staticmethod
    def places() -> list[Place]:
        home, names = client_folder("CODEX_HOME", "~/.codex"), ("rollout-*.jsonl", "rollout-*.jsonl.zst")
        return [
            Place(os.path.join(home, "sessions"), *(f"*/*/*/{name}" for name in names), *names),
            Place(os.path.join(home, "archived_sessions"), *names),
        ]

    def read(self, record: Record) -> None:
        session, fields = self._session, record.value
        kind = fields.get("type")
        session.time = string(fields.get("timestamp"))
        if "payload" not in fields:  # the oldest versions wrote bare items
            self.read_item(record, fields, ())
        elif kind == "response_item":
            self.read_item(record, fields["payload"], ("payload",))
        elif kind in ("session_meta", "turn_context"):
            session.cwd = string(fields["payload"].get("cwd")) or session.cwd
            session.model = string(fields["payload"].get("model")) or session.model
            if fields["payload"].get("forked_from_id"):  # the parent's messages follow, without their calls
                session.gap(record, "the calls of the session that it was forked from are missing")
        elif kind == "compacted" and not self._has_worked:
            summary = string(mapping(fields["payload"]).get("message"))
            session.gap(record, "the conversation was compacted", summary)
        elif kind == "event_msg" and fields["payload"].get("type") == "item_completed":
            self._completed(record, fields["payload"]["item"])
        elif kind == "event_msg" and fields["payload"].get("type") == "task_complete":
            session.pause()

    def finish(self) -> None:
        self._release_script()

    def read_item(self, record: Record, item: Json, path: KeyPath) -> None:
        kind, call_id = item.get("type"), string(item.get("call_id"))
        if kind != "reasoning":
            self._release_script()
        if kind == "message":
            self._message(record, item, path)
        elif kind == "function_call":
            self._call(record, call_id, string(item.get("name")), mapping(item.get("arguments")))
        elif kind == "custom_tool_call" and item.get("name") == "exec":
            self._script(record, call_id, string(item.get("input")))
        elif kind == "custom_tool_call":
            self._call(record, call_id, string(item.get("name")), {"input": item.get("input")})
        elif kind == "local_shell_call":
            self._call(record, call_id, "local_shell", mapping(item.get("action")))
        elif kind == "web_search_call":
            self._call(record, "web", "web_search", mapping(item.get("action")))
            self._result(record, "web", Outcome("", "ok", is_cut=True))
        elif string(kind).endswith("_call"):  # of a tool that the API has built in
            self._call(record, call_id, string(kind).removesuffix("_call"), {})
            if not call_id:  # no output will follow
                self._result(record, call_id, Outcome(text_of(item.get("output")), "unknown"))
        elif string(kind).endswith("_output"):
            self._output(record, call_id, item.get("output"))

    def _message(self, record: Record, item: Json, path: KeyPath) -> None:
        pieces = text_pieces(item["content"], (*path, "content"))
        if item.get("role") == "assistant":
            self._has_worked = True
            self._session.say(record, pieces, is_interim=item.get("phase") == "commentary")
        elif item.get("role") == "user":
            typed = [text for _, text in pieces if not re.match(_INJECTED, text)]
            if typed:
                self._session.prompt(record, "\n".join(typed))
            elif any(text.startswith("<hook_prompt") for _, text in pieces):
                self._session.sent_back(record)

    def _call(self, record: Record, call_id: str, tool: str, arguments: Json) -> None:
        self._has_worked = True
        call = self._open[call_id] = describe_call(tool, arguments)
        if len(self._open) > _MAX_OPEN:
            del self._open[next(iter(self._open))]
        if tool == "write_stdin":
            self._polls[call_id] = str(arguments.get("session_id"))
        self._session.call(record, call_id, call)

    def _script(self, record: Record, call_id: str, script: str) -> None:
        calls = script_calls(script)
        self._scripts[call_id] = [f"{call_id}#{index}" for index in range(len(calls))]
        self._running = _Script(record, dict(zip(self._scripts[call_id], calls, strict=True)), set())

    def _release_script(self) -> None:
        """Adds the calls that no item has told of."""
        script, self._running = self._running, None
        if script is None:
            return
        for inner_id, (tool, arguments) in script.calls.items():
            call = describe_call(tool, arguments)
            if not _is_computed(call):
                self._call(script.record, inner_id, tool, arguments)
            elif call.kind not in script.recorded:
                self._call(script.record, inner_id, tool, arguments)
                self._session.gap(script.record, "a script computed its commands")

    def _claim_from_script(self, done: Call) -> None:
        """Opens the call of the running script that this item tells of, if its literals show one."""
        if script := self._running:
            script.recorded.add(done.kind)
            for inner_id, (tool, arguments) in script.calls.items():
                call = describe_call(tool, arguments)
                if (call.kind, call.command) == (done.kind, done.command) and not _is_computed(call):
                    del script.calls[inner_id]
                    self._call(script.record, inner_id, tool, arguments)
                    return

    def _output(self, record: Record, call_id: str, output: object) -> None:
        if call_id in self._scripts:
            self._script_output(
                record, self._scripts.pop(call_id), [text for _, text in text_pieces(output, ())]
            )
            return
        text = string(output.get("content")) if isinstance(output, dict) else text_of(output)
        self._result(record, call_id, outcome_of(text, is_command=self._is_command(call_id)))

    def _is_command(self, call_id: str) -> bool:
        call = self._open.get(call_id)
        return call is None or call.kind == "shell" or call_id in self._polls

    def _script_output(self, record: Record, ids: list[str], texts: list[str]) -> None:
        """What a script printed belongs to its calls only where it printed once for each."""
        header, _, first = (texts[0] if texts else "").partition("Output:\n")
        printed = [first, *texts[1:]] if first else texts[1:]
        is_complete = header.startswith("Script completed")
        if len(ids) == 1:
            printed = ["\n".join(printed)]
        is_matched = len(printed) == len(ids)
        is_told = all(call_id not in self._open or not self._session.pending(call_id) for call_id in ids)
        for index, call_id in enumerate(ids):
            if call_id not in self._open:
                continue
            is_command = self._is_command(call_id)
            outcome = outcome_of(
                printed[index] if is_matched else "", is_command=is_command or not is_complete
            )
            self._result(record, call_id, outcome._replace(is_cut=outcome.is_cut or not is_matched))
        if not is_matched and not (ids and is_told):
            self._session.note("other", record, "\n".join(printed))

    def _result(self, record: Record, call_id: str, outcome: Outcome) -> None:
        session, call = self._session, self._open.pop(call_id, None)
        if call_id in self._polls:
            job = self._polls.pop(call_id)
            if (event := session.job(job)) and outcome.status != "refused":
                session.update_job(record, job, outcome._replace(output=event.output + outcome.output))
            outcome = outcome._replace(job="")
        if call is None or session.pending(call_id):  # else a completed item has told it better
            session.result(record, call_id, outcome)
        if call and call.kind == "agent":
            session.gap(record, "a subagent's log is missing")

    def _completed(self, record: Record, item: Json) -> None:
        """Newer versions also record each command by itself, with its exit code."""
        session, kind = self._session, item.get("type")
        if kind not in ("CommandExecution", "FileChange"):
            return
        call, outcome = command_item(item) if kind == "CommandExecution" else file_change_item(item)
        job = str(item.get("process_id"))
        if (started := session.job(job)) and started.command == call.command:
            session.update_job(record, job, outcome)
            return
        self._claim_from_script(call)
        same = (
            call_id
            for call_id, other in self._open.items()
            if (other.kind, other.command) == (call.kind, call.command) and session.pending(call_id)
        )
        item_id = string(item.get("id"))
        call_id = item_id if session.pending(item_id) else next(same, "")
        if not call_id:
            session.call(record, call_id := item_id, call)
        session.result(record, call_id, outcome)


def _is_computed(call: Call) -> bool:
    return call.kind in ("shell", "edit") and not (call.command or call.changes)
