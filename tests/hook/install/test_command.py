"""The installed line, run by each shell that a client may hand it to."""

import os
import shutil
import subprocess
import sys

import pytest

from overclaim.hook.agents import AGENTS
from overclaim.hook.install.command import PORTABLE, hook_command, is_as_installed
from overclaim.hook.install.grouped_hooks import with_hook
from tests.programs import conda_program

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-ins are shell scripts")


@pytest.fixture(params=["sh", pytest.param("powershell", marks=pytest.mark.external)])
def shell(request, tmp_path):
    start = [shutil.which("sh"), "-c"]
    if request.param == "powershell":
        start = [conda_program("powershell", "7.6.6", "pwsh"), "-NoProfile", "-NonInteractive", "-Command"]
    quiet = {"POWERSHELL_TELEMETRY_OPTOUT": "1", "POWERSHELL_UPDATECHECK": "Off"}
    variables = {"PATH": f"{tmp_path}:/usr/bin:/bin", "HOME": str(tmp_path), "LANG": "C.UTF-8", **quiet}
    variables["DOTNET_SYSTEM_GLOBALIZATION_INVARIANT"] = "1"
    return lambda line: subprocess.run(
        [*start, line], input="", capture_output=True, text=True, env=variables
    )


def script(path, body):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


def installed(event, command):
    return with_hook({}, AGENTS["claude-code"].installation().form, command)["hooks"][event][0]["hooks"][0]


@pytest.mark.parametrize("is_there", [True, False])
def test_a_missing_or_broken_overclaim_stops_nothing_and_shows_at_the_start(shell, tmp_path, is_there):
    if is_there:
        script(tmp_path / "overclaim", "exit 2")
    for event in ("PreToolUse", "Stop", "SubagentStop"):
        assert shell(installed(event, PORTABLE)["command"]).returncode == 0
    assert shell(installed("SessionStart", PORTABLE)["command"]).returncode != 0


@pytest.mark.parametrize("folder", ["Program Files (x86)", "O'Neil's env", "a$b;c&d", "l’été", "a,b @c~"])
def test_a_path_that_needs_quotes(shell, tmp_path, monkeypatch, folder):
    script(tmp_path / folder / "python", 'echo "$@"')
    monkeypatch.setattr(sys, "executable", str(tmp_path / folder / "python"))
    handler = installed("Stop", hook_command(is_shared=False))
    assert shell(handler["command"]).stdout == "-P -m overclaim hook\n"
    assert is_as_installed(handler)
