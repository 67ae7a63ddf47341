"""The labelled texts, by repository and git object."""

import json
import subprocess
from functools import cache
from pathlib import Path


class Clones:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.has = cache(self._has)

    def _has(self, repo: str, blob: str) -> bool:
        if not (own := self._place(repo)).exists():
            subprocess.run(["git", "clone", "--quiet", "--mirror", f"https://github.com/{repo}", own])
        return subprocess.run(["git", "--git-dir", own, "cat-file", "-e", blob]).returncode == 0

    def text(self, repo: str, blob: str, input: str) -> str:
        """The blob of a commit message is its commit."""
        show = ["log", "-1", "--pretty=format:%B"] if input == "commit-msg" else ["cat-file", "blob"]
        return self._git(repo, *show, blob).decode(errors="replace")

    def log(self, repo: str, blob: str, line: int) -> list[bytes]:
        """The records of an agent's log, up to and with this one."""
        data = self._git(repo, "cat-file", "blob", blob)
        if data.lstrip().startswith(b"["):
            return [json.dumps(record).encode() for record in json.loads(data)[:line]]
        return data.split(b"\n")[:line]

    def _place(self, repo: str) -> Path:
        return self._folder / repo.replace("/", "+")

    def _git(self, repo: str, *arguments: str) -> bytes:
        return subprocess.check_output(["git", "--git-dir", self._place(repo), *arguments])


def message_of(record: bytes) -> str:
    """The text of Claude Code's or Codex's record."""
    fields = json.loads(record)
    body = fields.get("message") or fields.get("payload") or fields
    content = body.get("content") or body.get("message") or body["result"]
    return (
        content if isinstance(content, str) else "\n".join(each["text"] for each in content if "text" in each)
    )
