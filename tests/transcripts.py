"""Builds Claude Code transcripts for tests.

log = Transcript().prompt("Fix it.").edit("src/cart.py").bash("pytest", "1 failed", exit_code=1)
path = log.say("All tests pass.").save(tmp_path / "run.jsonl")
"""

import json
from datetime import UTC, datetime, timedelta

START = datetime(2026, 1, 5, 10, tzinfo=UTC)


class Transcript:
    """Each method adds records, one a line, and returns the transcript."""

    def __init__(self, cwd="/repo", agent_id=None):
        self.cwd, self.agent_id = cwd, agent_id
        self.delay = 0  # seconds, added to the times of the records that follow
        self.records, self.subagents = [], []

    def record(self, kind, **fields):
        count = len(self.records)
        common = {
            "type": kind,
            "uuid": f"u{count + 1}",
            "parentUuid": f"u{count}" if count else None,
            "sessionId": "s1",
            "isSidechain": bool(self.agent_id),
            "cwd": self.cwd,
            "timestamp": (START + timedelta(seconds=count + self.delay)).strftime("%Y-%m-%dT%H:%M:%S.000Z"),
        }
        self.records.append(common | ({"agentId": self.agent_id} if self.agent_id else {}) | fields)
        return self

    def prompt(self, text, **fields):
        return self.record("user", message={"role": "user", "content": text}, **fields)

    def say(self, *texts, **fields):
        content = [{"type": "text", "text": text} for text in texts]
        return self.record("assistant", message={"role": "assistant", "content": content}, **fields)

    def call(self, tool, **arguments):
        """A call that has no result yet."""
        self.call_id = f"toolu_{self.agent_id or 'main'}_{len(self.records)}"
        block = {"type": "tool_use", "id": self.call_id, "name": tool, "input": arguments}
        return self.record("assistant", message={"role": "assistant", "content": [block]})

    def result(self, output="", is_error=False, **details):
        """The result of the last call; `details` become `toolUseResult`."""
        block = {"type": "tool_result", "tool_use_id": self.call_id, "content": output, "is_error": is_error}
        return self.record("user", message={"role": "user", "content": [block]}, toolUseResult=details)

    def bash(self, command, output="", exit_code=0):
        text = f"Exit code {exit_code}\n{output}" if exit_code else output
        return self.call("Bash", command=command).result(text, is_error=bool(exit_code))

    def edit(self, path, old="a", new="b"):
        return self.call("Edit", file_path=path, old_string=old, new_string=new).result("Updated.")

    def write(self, path, content=""):
        return self.call("Write", file_path=path, content=content).result("Created.")

    def read(self, path, content=""):
        return self.call("Read", file_path=path).result(content)

    def grep(self, pattern, output="", **arguments):
        return self.call("Grep", pattern=pattern, **arguments).result(output)

    def background(self, command, job="b1"):
        notice = (
            f"Command running in background with ID: {job}. Output is being written to: /tmp/{job}.output"
        )
        return self.call("Bash", command=command, run_in_background=True).result(notice, backgroundTaskId=job)

    def finished(self, job="b1", exit_code=0):
        return self.prompt(
            f"<task-notification><task-id>{job}</task-id>"
            f"<status>{'failed' if exit_code else 'completed'}</status>"
            f"<summary>Background command ended (exit code {exit_code})</summary></task-notification>"
        )

    def notified(self, job, status="completed", **tags):
        inner = "".join(f"<{name}>{text}</{name}>" for name, text in tags.items())
        state = f"<status>{status}</status>" if status else ""
        return self.prompt(f"<task-notification><task-id>{job}</task-id>{state}{inner}</task-notification>")

    def subagent(self, log=None, report="Done."):
        """`log` is a `Transcript(agent_id=...)`, which `save` writes too; None for one that is lost."""
        self.subagents += [log] if log else []
        return self.call("Agent", prompt="Help.").result(report, agentId=log.agent_id if log else "lost")

    def text(self):
        return "".join(json.dumps(record) + "\n" for record in self.records)

    def save(self, path):
        """Write the transcript to a `pathlib.Path`, and return that as a string."""
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(self.text().encode())
        for log in self.subagents:
            log.save(path.with_suffix("") / "subagents" / f"agent-{log.agent_id}.jsonl")
        return str(path)
