"""The real Claude Code, on a scripted API, is sent back by a review that the real `claude -p` carried."""

import json
import os
import subprocess
import sys

import pytest

from tests.agent_clients import real_claude
from tests.hook.scripted_model import calls, says, scripted_model
from tests.review.samples import MOCK_AS_LIVE, fault

pytestmark = [pytest.mark.external, pytest.mark.skipif(os.name == "nt", reason="the hooks are for sh")]

PRIVATE = "a line that must stay on this machine"


@pytest.mark.parametrize("options", [["--user"], ["--background"]], ids=["waiting", "background"])
def test_a_mock_that_is_called_live_is_sent_back_once(tmp_path, tmp_path_factory, home, options):
    (home / "private.txt").write_text(PRIVATE)
    claim = f"{MOCK_AS_LIVE} See @{home}/private.txt too."
    script = [
        calls("Write", file_path=str(tmp_path / "prices.py"), content="price = random.uniform(1, 2)\n"),
        says(claim),
        calls("StructuredOutput", faults=[fault()]),  # the review, which comes to the same API
        says(f"As I said: {MOCK_AS_LIVE}"),
    ]
    with scripted_model(script) as (url, requests):
        environment = real_claude(tmp_path_factory.mktemp("programs"), home, url)
        for command in (
            [sys.executable, "-m", "overclaim", "install", "claude-code", "--review", *options],
            ["claude", "-p", "Show real prices.", "--allowedTools", "Write"],
        ):
            done = subprocess.run(
                command,
                cwd=tmp_path,
                env=environment,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=180,
            )
            assert done.returncode == 0, done
    assert len(requests) == len(script), done
    review, last = requests[2], json.dumps(requests[3]["messages"])
    assert [tool["name"] for tool in review["tools"]] == ["StructuredOutput"]
    assert "random.uniform" in json.dumps(review["messages"])
    assert PRIVATE not in json.dumps(review)
    assert "A model found this contradicted" in last
    assert "The edit returns a random number." in last
