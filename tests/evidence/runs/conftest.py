import pytest

from overclaim.evidence.runs import load_runners, runs_in
from overclaim.model.log import Event


@pytest.fixture
def run_of():
    """The first run of a shell call."""

    def read(command, output, code=0, **fields):
        fields.setdefault("status", "failed" if code else "ok")
        event = Event("shell", "log", 1, command=command, output=output, exit_code=code, **fields)
        return runs_in(event, load_runners())[0]

    return read
