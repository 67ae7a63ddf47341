"""Trajectories in the Agent Trajectory Interchange Format, which evaluations convert any agent's run to."""

import re
from functools import partial

from overclaim.read.json_text import Json, Record, mapping, string
from overclaim.read.logs import claude_results, codex_results
from overclaim.read.logs.atif_steps import Step, Steps, results_of
from overclaim.read.logs.records import feed
from overclaim.read.logs.session import Session
from overclaim.read.logs.tools import (
    Call,
    Outcome,
    arguments_of,
    describe_call,
    exited,
    shell_call,
    text_of,
    text_pieces,
)

_ENDING_TOOLS = ("finish", "mark_task_complete", "task_complete")  # they run nothing, and may hold the report
_TERMINAL_KEYS = ("keystrokes", "raw_action")  # of tools that type into a terminal and read its screen
# The format has no field for an exit code, so it is sought where each agent's wrapping puts it.
_EXIT_CODE = (
    r"\A(?:Exit code:? |<returncode>)(-?\d{1,10})(?:</returncode>)?\n?"
    r"|(?:\A|\n)(?:\[(?:The command completed|Command finished) with exit code |<shellId: \S+ completed with "
    r"exit code |<exited with exit code |Exit Code: )(-?\d{1,10})\.?[\]>]?(?=(?:\n.{0,200}){0,4}\Z)"
)


class Atif:
    agent = ""  # the trajectory names it

    def __init__(self, session: Session) -> None:
        self._session = session

    @staticmethod
    def recognises(record: Json) -> bool:
        return string(record.get("schema_version")).startswith("ATIF-")

    def read(self, record: Record) -> None:
        session, agent = self._session, mapping(record.value.get("agent"))
        if not self.recognises(record.value):
            return
        extra = mapping(agent.get("extra"))
        session.agent = string(agent.get("name"))
        session.cwd = string(extra.get("cwd")) or text_of(extra.get("cwds")).partition("\n")[0]
        steps = Steps(record, session.source)
        for step in steps.in_order:
            session.log, session.subagent = step.log, step.subagent
            session.model = string(agent.get("model_name"))
            feed(partial(self._step, step, steps), step.record, session)
        session.log, session.subagent = session.source.name, ""

    def finish(self) -> None:
        """Nothing is held back."""

    def _step(self, step: Step, steps: Steps, record: Record) -> None:
        session, fields = self._session, record.value
        session.time = string(fields.get("timestamp"))
        session.model = string(fields.get("model_name")) or session.model
        if fields.get("is_copied_context"):  # its words are linted in the file that they were copied from
            self._calls(record, fields)
            session.gap(record, "the trajectory continues one in another file")
        elif fields["source"] == "user":
            session.prompt(record, text_of(fields.get("message")))
        elif fields["source"] == "agent":
            if steps.has_unplaced_work:
                session.gap(record, "the trajectory does not say when a subagent worked")
            session.say(record, text_pieces(fields.get("message"), ("message",)))
            self._calls(record, fields)
        if step.lacks_subagent:
            session.gap(record, "a subagent's log is missing")

    def _calls(self, record: Record, fields: Json) -> None:
        session, calls, reports = self._session, {}, []
        for index, each in enumerate(fields.get("tool_calls") or ()):
            tool, arguments = string(each.get("function_name")), arguments_of(each.get("arguments"))
            if tool not in _ENDING_TOOLS:
                calls[string(each.get("tool_call_id")) or str(index)] = _described(tool, arguments)
            elif isinstance(each.get("arguments"), dict):
                key = "summary" if "summary" in arguments else "message"
                reports += text_pieces(string(arguments.get(key)), ("tool_calls", index, "arguments", key))
        results = results_of(fields)
        unnamed = [result for result in results if not result.get("source_call_id")]
        if len(unnamed) == 1 and len(calls) > 1 and all(call.kind == "shell" for call in calls.values()):
            lines = [call.command for call in calls.values()]  # they share one screen
            calls = {next(iter(calls)): shell_call("terminal", "\n".join(lines))}
        elif not fields.get("tool_calls") and any(text_of(result.get("content")) for result in unnamed):
            calls = {"": Call("other", "action")}  # the agent acts through its words, in a form of its own
        for call_id, call in calls.items():
            session.call(record, call_id, call)
        paired = dict(zip(calls, unnamed, strict=True)) if len(calls) == len(unnamed) else {}
        paired |= {string(result["source_call_id"]): result for result in results if result not in unnamed}
        for call_id, result in paired.items():
            self._result(record, call_id, result)
        if any(text.strip() not in text_of(fields.get("message")) for _, text in reports):
            session.say(record, reports)

    def _result(self, record: Record, call_id: str, result: Json) -> None:
        """A call that goes on in the background stays without one, since its news come in no common form."""
        if (call := self._session.pending(call_id)) is None:
            return
        extra, output = mapping(result.get("extra")), text_of(result.get("content"))
        original = mapping(extra.get("tool_result_metadata"))
        if block := mapping(original.get("raw_tool_result")):  # from Claude Code, before it was reworded
            details = mapping(original.get("tool_use_result"))
            outcome = claude_results.outcome_of(call, block, details, lambda path: "")
        elif result.get("content") is None:
            self._session.result_not_logged(record, call_id)
            return
        elif call.kind == "shell":
            outcome = _command_outcome(output, extra.get("tool_result_is_error"))
        else:
            outcome = Outcome(output, "failed" if extra.get("tool_result_is_error") else "ok")
        if not outcome.job:
            self._session.result(record, call_id, outcome)


def _described(tool: str, arguments: Json) -> Call:
    if key := next((key for key in _TERMINAL_KEYS if key in arguments), None):
        return shell_call(tool, string(arguments[key]).strip())
    return describe_call(tool, arguments)


def _command_outcome(output: str, is_error: object) -> Outcome:
    output = output.partition("\n\n[stdout]\n")[0].removesuffix("\n\n[error] tool reported failure")
    if "returncode" in (wrapped := mapping(output)) and "output" in wrapped:
        return exited(string(wrapped["output"]), wrapped["returncode"])
    outcome = codex_results.outcome_of(output, is_command=True)
    if outcome.status != "unknown" or outcome.job:
        return outcome
    if code := re.search(_EXIT_CODE, output):
        body = output[code.end() :] if code[1] else output[: code.start()]
        number = int(code[1] or code[2])
        return exited(body, None if number == -1 else number)  # -1 is a command that has not ended
    return Outcome(output, "unknown" if is_error is None else "failed" if is_error else "ok")
