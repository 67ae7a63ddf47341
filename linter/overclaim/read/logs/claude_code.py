"""Claude Code: session transcripts, subagents' transcripts and `--output-format stream-json`."""

import os
from functools import partial

from overclaim.read.json_text import Json, Record, mapping, string
from overclaim.read.logs.claude_files import projects_folder, saved_output, session_folder
from overclaim.read.logs.claude_jobs import Jobs
from overclaim.read.logs.claude_results import agent_id, is_forked_skill, outcome_of, tag, unescaped
from overclaim.read.logs.claude_subagents import Subagents
from overclaim.read.logs.places import Place
from overclaim.read.logs.session import Session
from overclaim.read.logs.tools import Outcome, describe_call, shell_call, text_of, text_pieces

_OWN_KEYS = ("parentUuid", "sessionId", "session_id", "leafUuid")
_NOT_TYPED = (
    "<local-command-", "<bash-stdout>", "<bash-stderr>", "[Request interrupted by user", "<system-reminder>",
    "<user-prompt-submit-hook>", "<ide_", "Stop hook feedback:", "Caveat: The messages below",
)  # fmt: skip
_SUMMARY_OPENING = "This session is being continued from a previous conversation"
_SKILL_OPENING = "Base directory for this skill:"
_USERS_COMMAND = "typed"  # the id of a shell line that the user ran with `!`
_OPENING_EVENTS = 50  # among which a log that holds its own start shows some work
_MAX_REMEMBERED = 100_000  # ids


class ClaudeCode:
    agent = "claude-code"

    def __init__(self, session: Session) -> None:
        self._session = session
        self._jobs = Jobs(session, self._agent_finished)
        self._folder = session_folder(session.source.path)
        self._subagents = Subagents(session, self._folder, self.read)
        self._is_subagents_own: bool | None = None
        self._branches: dict[str, tuple[str, int]] = {}  # a prompt's parent to that prompt and its slot
        self._subagent_calls: set[str] = set()  # progress records repeat what a subagent's file holds
        self._inline_records = 0
        self._inline_at_launch: dict[str, int] = {}  # by call id or job id
        self._workflows: dict[str, str] = {}  # a job's id to that of its run
        self._expanding = ""  # the skill or slash command whose text comes next
        self._last_prompt = "", ""  # its words and its time
        self._has_work = False  # `--output-format json` prints the result alone
        self._has_spoken = False  # then a `result` record only repeats a message

    @staticmethod
    def recognises(record: Json) -> bool:
        kind = record.get("type")
        if kind in ("user", "assistant"):
            return "content" in mapping(record.get("message"))
        kinds = ("system", "summary", "result", "attachment", "progress", "queue-operation", "last-prompt")
        return kind == "file-history-snapshot" or (kind in kinds and any(key in record for key in _OWN_KEYS))

    @staticmethod
    def places() -> list[Place]:
        """A session is named by a UUID. Beside it, 2.0 kept its subagents as `agent-<id>.jsonl`."""
        return [Place(projects_folder(), "*/[!a]*.jsonl", "*/a[!g]*.jsonl")]

    def read(self, record: Record) -> None:
        session, fields = self._session, record.value
        kind = fields.get("type")
        if kind == "tool_call":  # other clients imitate the stream, but for their calls
            session.gap(record, "the log has its calls in a form that cannot be read")
        if kind not in ("user", "assistant", "attachment", "system", "progress", "result"):
            return
        session.time = string(fields.get("timestamp"))
        if (cwd := string(fields.get("cwd"))) and cwd != session.cwd:
            session.cwd = cwd
        session.subagent = self._speaker(fields)
        if kind == "assistant":
            self._has_work = True
            self._assistant(record, fields)
        elif kind == "user":
            self._user(record, fields)
        elif kind == "attachment":
            self._attachment(record, mapping(fields.get("attachment")))
        elif kind == "system":
            self._system(record, fields)
        elif kind == "progress":
            self._progress(record, mapping(fields.get("data")))
        else:
            if not self._has_spoken and not fields.get("is_error"):
                if not self._has_work and fields.get("num_turns") != 1:
                    session.gap(record, "the log holds the final result alone")
                session.say(record, text_pieces(string(fields.get("result")), ("result",)))
            session.pause()

    def finish(self) -> None:
        """Nothing is held back."""

    def _speaker(self, fields: Json) -> str:
        """The subagent that a record belongs to, or nothing for the agent whose log this is."""
        if self._subagents.speaker:
            return self._subagents.speaker
        is_side = bool(fields.get("isSidechain"))
        if self._is_subagents_own is None and "message" in fields:
            is_named_so = os.path.basename(self._session.source.name).startswith("agent-")
            self._is_subagents_own = is_side and (is_named_so or "agentId" in fields)
        if is_side and not self._is_subagents_own:
            self._inline_records += 1
            return string(fields.get("agentId")) or "sidechain"
        parent = string(fields.get("parent_tool_use_id"))
        self._inline_records += bool(parent) and fields["type"] == "assistant"
        return parent

    def _assistant(self, record: Record, fields: Json) -> None:
        session, message = self._session, fields["message"]
        if message.get("model") == "<synthetic>" or fields.get("isApiErrorMessage"):
            return
        content, self._expanding = message["content"], ""
        if not session.subagent:
            session.model = string(message.get("model"))
        if pieces := text_pieces(content, ("message", "content")):
            session.say(record, pieces, string(message.get("id")))
            self._has_spoken |= not session.subagent
        for block in content if isinstance(content, list) else ():
            if isinstance(block, dict) and block.get("type") == "tool_use":
                self._call(record, block)

    def _call(self, record: Record, block: Json) -> None:
        call_id, arguments = string(block.get("id")), mapping(block.get("input"))
        if self._session.subagent:
            if call_id in self._subagent_calls:
                return
            if len(self._subagent_calls) > _MAX_REMEMBERED:
                self._subagent_calls.clear()
            self._subagent_calls.add(call_id)
        call = describe_call(string(block.get("name")), arguments)
        if call.kind == "agent" or call.tool == "Skill":
            self._inline_at_launch[call_id] = self._inline_records
        self._session.call(record, call_id, call)

    def _user(self, record: Record, fields: Json) -> None:
        content = fields["message"]["content"]
        blocks = content if isinstance(content, list) else ()
        results = [b for b in blocks if isinstance(b, dict) and b.get("type") == "tool_result"]
        details = fields.get("toolUseResult") or fields.get("tool_use_result")
        for block in results:
            self._result(record, block, details if isinstance(details, dict) and len(results) == 1 else {})
        if results:
            return
        texts = [text for _, text in text_pieces(content, ())]
        opening = texts[0].lstrip() if texts else ""
        if fields.get("isCompactSummary") or opening.startswith(_SUMMARY_OPENING):
            self._compacted(record, "\n".join(texts))
        elif opening.startswith(("<task-notification>", "Stop hook feedback:")):
            if not self._session.subagent:
                self._session.pause()
            self._jobs.notified(record, opening)
        elif opening.startswith("<local-command-std"):
            self._local_command(record, opening)
        elif opening.startswith(("<bash-stdout>", "<bash-stderr>")):
            output = "\n".join(filter(None, [tag("bash-stdout", opening), tag("bash-stderr", opening)]))
            self._session.result(record, _USERS_COMMAND, Outcome(unescaped(output), "unknown"))
        elif fields.get("isMeta") or fields.get("isSynthetic"):
            if (self._expanding or opening.startswith(_SKILL_OPENING)) and not opening.startswith(_NOT_TYPED):
                self._session.context(record, self._expanding or "Skill", "\n".join(texts))
        else:
            typed = [text for text in texts if not text.startswith(_NOT_TYPED)]
            if typed or not texts:
                self._prompt(record, fields, "\n".join(typed))

    def _prompt(self, record: Record, fields: Json, text: str) -> None:
        session = self._session
        parent, own = string(fields.get("parentUuid")), string(fields.get("uuid"))
        if parent and not session.subagent:
            # A second prompt under one parent: the user went back, and left the first branch behind.
            first, slot = self._branches.get(parent, (own, 0))
            if first != own:
                session.rewind(slot)
                while self._branches and next(reversed(self._branches.values()))[1] >= slot:
                    self._branches.popitem()
            if len(self._branches) > _MAX_REMEMBERED:
                self._branches.clear()
            self._branches.pop(parent, None)  # so that the slots stay in order
            self._branches[parent] = own, session.timeline.next_slot
        session.prompt(record, text)
        if not session.subagent:
            self._expanding, self._last_prompt = tag("command-name", text), (text, session.time)
            if text.startswith("<bash-input>"):
                session.call(record, _USERS_COMMAND, shell_call("Bash", unescaped(tag("bash-input", text))))

    def _local_command(self, record: Record, output: str) -> None:
        """The answer to a slash command that the main agent did not get. A forked skill is one."""
        words, time = self._last_prompt
        if not self._subagents.read_started_since(time) and words.startswith("/"):
            self._session.gap(record, "a subagent's log is missing")
        if output.startswith("<local-command-stderr>Shell command failed"):
            self._session.context(record, self._expanding, unescaped(tag("local-command-stderr", output)))

    def _result(self, record: Record, block: Json, details: Json) -> None:
        session, call_id = self._session, string(block.get("tool_use_id"))
        call = session.pending(call_id)
        if call is None and call_id in self._subagent_calls:
            return
        session_id = string(record.value.get("session_id") or record.value.get("sessionId"))
        find_saved = partial(saved_output, folder=self._folder, session_id=session_id)
        outcome = outcome_of(call, block, details, find_saved)
        session.result(record, call_id, outcome)
        if call is None:
            return
        if is_forked_skill(call, details, outcome.output):
            self._agent_finished(record, agent_id(details, outcome.output), call_id)
        elif call.tool in ("Skill", "SlashCommand"):
            self._expanding = call.tool
            self._inline_at_launch.pop(call_id, None)
        elif call.kind != "agent":
            self._jobs.saw(record, call, outcome, text_of(block.get("content")) if outcome.job else "")
        elif outcome.job:
            self._inline_at_launch[outcome.job] = self._inline_at_launch.pop(call_id, 0)
            if call.tool == "Workflow":
                self._workflows[outcome.job] = string(details.get("runId"))
        elif outcome.status != "refused" and details.get("totalToolUseCount") != 0:
            self._agent_finished(record, agent_id(details, outcome.output), call_id)

    def _attachment(self, record: Record, attachment: Json) -> None:
        if attachment.get("type") == "queued_command":
            self._jobs.notified(record, text_of(attachment.get("prompt")))
        elif (
            attachment.get("type") == "hook_additional_context"
            and attachment.get("hookEvent") == "PostToolUse"
        ):
            self._session.context(record, "PostToolUse", text_of(attachment.get("content")))

    def _system(self, record: Record, fields: Json) -> None:
        if fields.get("subtype") == "compact_boundary":
            self._compacted(record)
        elif fields.get("subtype") == "local_command":
            if (output := string(fields.get("content"))).startswith("<local-command-std"):
                self._local_command(record, output)
        elif fields.get("subtype") == "task_notification":
            tags = {
                "task-id": "task_id",
                "status": "status",
                "summary": "summary",
                "output-file": "output_file",
            }
            body = "".join(f"<{name}>{string(fields.get(key))}</{name}>" for name, key in tags.items())
            self._jobs.notified(record, f"<task-notification>{body}")

    def _progress(self, record: Record, data: Json) -> None:
        inner = mapping(data.get("message"))
        if data.get("type") != "agent_progress" or "message" not in inner:
            return
        self._session.subagent = (
            string(data.get("agentId") or record.value.get("parentToolUseID")) or "sidechain"
        )
        if inner.get("type") == "assistant":
            self._inline_records += 1
            self._assistant(record, inner)
        else:
            self._user(record, inner)

    def _compacted(self, record: Record, summary: str = "") -> None:
        # The client keeps what it compacted in the file, unless it started a new one.
        first = self._session.timeline.history().events[:_OPENING_EVENTS]
        if all(event.kind in ("prompt", "gap") for event in first):
            self._session.gap(record, "the conversation was compacted", summary)

    def _agent_finished(self, record: Record, agent: str, launch: str) -> None:
        """Add what a subagent did, or a gap if that is recorded nowhere."""
        was_inline = self._inline_records > self._inline_at_launch.pop(launch, self._inline_records)
        if agent in self._workflows:  # its agents' records are never inline
            is_known = self._subagents.read_workflow(self._workflows[agent])
        else:
            is_known = self._subagents.read_agent(agent) or was_inline
        if not is_known:
            self._session.gap(record, "a subagent's log is missing")
