import json

import pytest

from tests import servers
from tests.servers import offline, serve

__all__ = ["offline", "serve"]


class Model:
    """An LLM's server. `reply` is its answer to each review, or a function of what it was sent."""

    def __init__(self, serve):
        self.reply, self.asked = {"faults": []}, []
        self.server = serve(servers.openai(self._think))

    def finds(self, *faults):
        self.reply = {"faults": list(faults)}

    def _think(self, data):
        self.asked.append(data)
        return self.reply(data) if callable(self.reply) else self.reply


@pytest.fixture
def model(serve, monkeypatch):
    own = Model(serve)
    variables = {"LLM_URL": f"{own.server.url}/v1", "LLM_MODEL": "small", "NO_CACHE": "1"}
    for name, value in variables.items():
        monkeypatch.setenv(f"OVERCLAIM_{name}", value)
    return own


@pytest.fixture
def review(model, tmp_path, monkeypatch, capsys):
    """Runs `check --review` on a text or a transcript, in this process, and gives the JSON report."""
    from overclaim.__main__ import main

    monkeypatch.chdir(tmp_path)

    def run(text, *options, name=None):
        name = name or ("notes.md" if isinstance(text, str) else "run.jsonl")
        (tmp_path / name).write_bytes((text if isinstance(text, str) else text.text()).encode())
        code = main(["check", name, "--review", "--format", "json", *options])
        out, err = capsys.readouterr()
        return {**json.loads(out), "code": code, "stderr": err}

    return run
