"""Claude Code's background jobs: news of one arrives long after the call that started it."""

import re
from collections.abc import Callable

from overclaim.model.log import Event
from overclaim.read.json_text import Record, mapping, string
from overclaim.read.logs.claude_results import job_news, tag, unescaped
from overclaim.read.logs.session import Session
from overclaim.read.logs.tools import Outcome

_POLLING_TOOLS = ("BashOutput", "TaskOutput", "AgentOutputTool", "BashOutputTool")
_READS_OUTPUT_FILE = r"(?:sleep \d+ *(?:&&|;) *)?(cat|tail|head|grep|rg|sed|type|Get-Content)\b"
_MOST_SEARCHED = 50  # events since a monitor began, for an edit


class Jobs:
    def __init__(self, session: Session, on_agent_finished: Callable[[Record, str, str], None]) -> None:
        self._session, self._on_agent_finished = session, on_agent_finished
        self._by_file: dict[str, str] = {}  # an output file's name to its job

    def notified(self, record: Record, text: str) -> None:
        for notice in text.split("<task-notification>")[1:]:
            job = tag("task-id", notice)
            self._remember_file(tag("output-file", notice), job)
            news, event = job_news(notice), self._session.job(job)
            if event is None:
                if "<result>" in notice and not self._session.timeline.is_whole:  # it began before the window
                    self._on_agent_finished(record, job, job)
                continue
            if lines := unescaped(tag("event", notice)):
                self._monitor_printed(record, job, event, lines)
            if event.kind == "agent" and tag("status", notice) in ("killed", "stopped"):
                news = news._replace(status="failed")  # what it did until then still happened
            self._update(record, job, news, is_all_output=False)

    def _monitor_printed(self, record: Record, job: str, monitor: Event, lines: str) -> None:
        output = f"{monitor.output}\n{lines}" if monitor.output else lines
        self._session.update_job(record, job, Outcome(output, "unknown", is_cut=monitor.is_cut))
        since = self._session.since_job(job, _MOST_SEARCHED)
        if since is None or any(map(_is_edit, since)):  # a watcher may have run again, on the new code
            self._session.context(record, monitor.tool, lines)

    def saw(self, record: Record, call: Event, outcome: Outcome, launch_notice: str) -> None:
        """Take from any call's result what it says of a job."""
        if outcome.job:
            written = re.search(r"written to: (\S+?)\.?(?:\s|\Z)", launch_notice)
            self._remember_file(written[1] if written else f"{outcome.job}.output", outcome.job)
        elif outcome.status != "ok":
            return
        elif call.tool in _POLLING_TOOLS:
            arguments = mapping(call.command)
            job = next(filter(None, map(arguments.get, ("task_id", "bash_id", "shell_id", "agentId"))), "")
            news = job_news(outcome.output)
            self._update(record, string(job), news, is_all_output=news.status != "unknown")
        elif call.kind in ("read", "shell") and ".output" in call.command:
            self._read_output_file(record, call, outcome)

    def _read_output_file(self, record: Record, call: Event, outcome: Outcome) -> None:
        names = set(re.findall(r"(?<![\w-])[\w-]+\.output\b", call.command))
        job = self._by_file.get(names.pop(), "") if len(names) == 1 else ""
        event = self._session.job(job)
        reader = re.match(_READS_OUTPUT_FILE, call.command)
        if event is None or event.kind != "shell" or not (reader or call.kind == "read"):
            return
        output = outcome.output if reader else re.sub(r"(?m)^ *\d+[→\t]", "", outcome.output)
        is_part = reader[1] != "cat" or "|" in call.command if reader else '"limit"' in call.command
        is_all = event.status != "unknown" and not is_part and not outcome.is_cut
        self._update(record, job, Outcome(output, "unknown"), is_all_output=is_all)

    def _update(self, record: Record, job: str, news: Outcome, *, is_all_output: bool) -> None:
        if (event := self._session.job(job)) is None:
            return
        # Some tools give only what is new, others everything again.
        if event.output.strip() in news.output:
            output = news.output
        else:
            output = event.output if news.output in event.output else f"{event.output}\n{news.output}"
        is_cut = event.is_cut and not is_all_output
        self._session.update_job(record, job, news._replace(output=output, is_cut=is_cut))
        if event.kind == "agent" and news.status != "unknown":
            self._on_agent_finished(record, job, job)

    def _remember_file(self, path: str, job: str) -> None:
        self._by_file[re.split(r"[/\\]", path)[-1]] = job


def _is_edit(event: Event) -> bool:
    from overclaim.read.shell.writes import writes_in

    return event.kind == "edit" or (event.kind == "shell" and bool(writes_in(event.command)))
