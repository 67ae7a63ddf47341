"""What every format's reader reports to: it pairs calls with results and decides what is linted."""

from collections.abc import Callable, Sequence
from typing import Literal

from overclaim.model.document import Passage, Position
from overclaim.model.feedback import is_feedback
from overclaim.model.log import Event, EventKind
from overclaim.read.json_text import KeyPath, Record, StringLocator
from overclaim.read.logs.published import may_publish, published_passages
from overclaim.read.logs.timeline import Timeline
from overclaim.read.logs.tools import Call, Outcome, is_cut
from overclaim.read.source import InputBytes

_MAX_HELD = 100  # messages that wait to learn whether more work follows
_MAX_JOB_OUTPUT = 1 << 17  # characters; a server that is polled for hours keeps its newest
_SAVED_OUTPUT = (
    ".log",
    ".out",
    ".output",
    ".txt",
    ".xml",
)  # a file in which a check's result may have been read


class Session:
    def __init__(
        self, source: InputBytes, keep: Literal["all", "last-turn", "none"], look_back: int | None = None
    ) -> None:
        self.source, self.look_back = source, look_back
        self.timeline = Timeline()
        self.ready: list[Passage] = []
        self.damaged_lines = 0
        # Readers keep these up to date, and each event takes them.
        self.log, self._cwd, self.time, self.subagent = source.name, "", "", ""
        self.model = ""  # of the main agent
        self.agent = ""  # set where the format is not one agent's own
        self.project = ""  # the first `cwd`, unless the reader knows better
        self._turn = 0
        self._lacks_readings = False
        self._keep = keep
        self._pending: dict[str, int] = {}  # call id to slot
        self._publishing: dict[str, tuple[Record, str, int]] = {}  # call id to its record, model and turn
        self._jobs: dict[str, int] = {}  # background job's id to slot
        self._held: list[Passage] = []
        self._last_published: list[Passage] = []
        self._last_message: list[Passage] = []
        self._message_id = ""
        self._is_new_turn = False

    @property
    def cwd(self) -> str:
        return self._cwd

    @cwd.setter
    def cwd(self, folder: str) -> None:
        self._cwd, self.project = folder, self.project or folder

    def note(self, kind: EventKind, record: Record, text: str, command: str = "", tool: str = "") -> None:
        event = Event(
            kind, self.log, record.line, tool, command, output=text,
            subagent=self.subagent, cwd=self.cwd, time=self.time,
        )  # fmt: skip
        self.timeline.add(event)

    def gap(self, record: Record, reason: str, summary: str = "") -> None:
        self.note("gap", record, reason, summary)

    def context(self, record: Record, source: str, text: str) -> None:
        if text.strip():
            self.note("context", record, text, tool=source)

    def prompt(self, record: Record, text: str) -> None:
        if is_feedback(text):
            self.sent_back(record)
        elif not self.subagent:
            self.pause()
            self._is_new_turn, self._turn = True, self._turn + 1
            self.note("prompt", record, text)

    def sent_back(self, record: Record) -> None:
        """The agent meant to stop, and was refused. The turn goes on, and the reason is no evidence."""
        if not self.subagent:
            self.pause()
            self._message_id = ""
            self.timeline.add(Event("other", self.log, record.line, "stop", status="refused", time=self.time))

    def say(
        self,
        record: Record,
        pieces: Sequence[tuple[KeyPath, str]],
        message_id: str = "",
        *,
        is_interim: bool = False,
    ) -> None:
        """The agent's words: the strings at these places in the record."""
        text = "\n".join([piece for _, piece in pieces])
        self.say_text(record, text, StringLocator(record, pieces).locate, message_id, is_interim=is_interim)

    def say_text(
        self,
        record: Record,
        text: str,
        locate: Callable[[int], Position],
        message_id: str = "",
        *,
        is_interim: bool = False,
    ) -> None:
        if self.subagent or not text or text.isspace():
            return
        self._begin_work()
        if not message_id or message_id != self._message_id:
            self._message_id, self._last_message = message_id, []
            if self._keep == "last-turn" or len(self._held) >= _MAX_HELD:
                self.pause()
                self._last_message = []
        if self._keep != "none":
            history = self.timeline.history()
            passage = Passage(
                text, "markdown", locate, "message", lambda: history, is_interim,
                self.time, self.model, self._turn,
            )  # fmt: skip
            self._held.append(passage)
        self.note("message", record, text)

    def pause(self) -> None:
        """The agent stopped here, so what it last said was no interim message."""
        (self.ready if self._keep == "all" else self._last_message).extend(self._held)
        self._held = []

    def call(self, record: Record, call_id: str, call: Call) -> None:
        if not self.subagent:
            self._begin_work()
            self._message_id = ""
            if self._held:
                self._held = [passage._replace(is_interim=True) for passage in self._held]
                self.pause()
            if self._keep != "none" and may_publish(call):
                self._publishing[call_id] = record, self.model, self._turn
        event = Event(
            call.kind, self.log, record.line, call.tool, call.command, call.paths, call.changes,
            status="unknown", is_pending=True, subagent=self.subagent,
            cwd=call.cwd or self.cwd, time=self.time, is_opaque=call.is_opaque,
        )  # fmt: skip
        self._pending[call_id] = self.timeline.add(event)

    def pending(self, call_id: str) -> Event | None:
        return self.timeline.get(self._pending.get(call_id, -1))

    def result(self, record: Record, call_id: str, outcome: Outcome) -> None:
        slot = self._pending.pop(call_id, -1)
        event = self.timeline.get(slot)
        if event is None:  # its call is lost, but what it shows was still seen
            event = Event(
                "other", self.log, record.line, subagent=self.subagent, cwd=self.cwd, time=self.time
            )
            slot = self.timeline.add(event)
        event = event._replace(
            log=self.log,
            line=record.line,
            output=outcome.output,
            status=outcome.status,
            exit_code=outcome.exit_code,
            is_cut=outcome.is_cut or is_cut(outcome.output),
            is_background=bool(outcome.job),
            is_pending=False,
            is_opaque=event.is_opaque and outcome.status != "refused",
        )
        self.timeline.replace(slot, event)
        if outcome.job:
            self._jobs[outcome.job] = slot
        if call_id in self._publishing:
            self._publish(*self._publishing.pop(call_id), slot)

    def result_not_logged(self, record: Record, call_id: str) -> None:
        """For a call that has ended, in a format that leaves out what came of it.

        One that may have run or shown a check stays without a result, so nothing is held against the agent.
        """
        if (call := self.pending(call_id)) is None:
            return
        if call.kind == "edit" or "todo" in call.tool.lower():
            self.result(record, call_id, Outcome("", "ok"))
        elif call.kind in ("read", "search") and not any(path.endswith(_SAVED_OUTPUT) for path in call.paths):
            self.result(record, call_id, Outcome("", "ok", is_cut=True))
            if not self._lacks_readings:  # once, since a gap also hides the runs before it
                self._lacks_readings = True
                self.gap(record, "the log does not hold what the agent read")

    def job(self, job: str) -> Event | None:
        return self.timeline.get(self._jobs.get(job, -1))

    def since_job(self, job: str, most: int) -> list[Event] | None:
        """The events after the job's start; None if there are more than `most`."""
        slots = range(self._jobs[job] + 1, self.timeline.next_slot)
        return list(filter(None, map(self.timeline.get, slots))) if len(slots) <= most else None

    def update_job(self, record: Record, job: str, outcome: Outcome) -> None:
        """News of a background job. It stays where it started, since that is the code it ran on."""
        if (event := self.job(job)) is None:
            return
        cut = outcome.is_cut or len(outcome.output) > _MAX_JOB_OUTPUT or is_cut(outcome.output)
        output = outcome.output
        if len(output) > _MAX_JOB_OUTPUT:  # at white space, since half a secret cannot be masked
            output = "".join(output[-_MAX_JOB_OUTPUT:].split(None, 1)[1:])
        event = event._replace(log=self.log, line=record.line, output=output, is_cut=cut)
        if outcome.status != "unknown":
            event = event._replace(status=outcome.status, exit_code=outcome.exit_code)
        self.timeline.replace(self._jobs[job], event)

    def rewind(self, slot: int) -> None:
        """The user went back: what happened from `slot` on is no longer this conversation's past."""
        self.pause()
        self.timeline.rewind(slot)
        self._pending = {key: at for key, at in self._pending.items() if at < slot}
        self._jobs = {key: at for key, at in self._jobs.items() if at < slot}

    def finish(self) -> None:
        self.pause()
        for call_id, occasion in self._publishing.items():
            self._publish(*occasion, self._pending.get(call_id, -1))
        self.ready += self._last_published + self._last_message

    def take_ready(self) -> list[Passage]:
        ready, self.ready = self.ready, []
        return ready

    def _begin_work(self) -> None:
        # Not at the prompt: one that was never answered, such as `/exit`, is no turn to lint.
        if self._is_new_turn:
            self._is_new_turn, self._message_id = False, ""
            self._last_published, self._last_message = [], []
            if self._keep == "last-turn":
                self._publishing = {}

    def _publish(self, record: Record, model: str, turn: int, slot: int) -> None:
        found = published_passages(record, self.timeline, slot)
        passages = [passage._replace(model=model, turn=turn) for passage in found]
        (self.ready if self._keep == "all" else self._last_published).extend(passages)
