"""Keeps every test away from the developer's own settings, and runs the real command."""

import os
import subprocess
import sys

import pytest

AMBIENT_PREFIXES = (
    "ANTHROPIC_",
    "OPENAI_",
    "CLAUDE_",
    "CODEX_",
    "COPILOT_",
    "CURSOR_",
    "GEMINI_",
    "OPENCODE_",
    "OVERCLAIM_",
    "XDG_",
    "GIT_",
    "GITHUB_",
    "CLICOLOR",
    "_OVERCLAIM_",
)
AMBIENT_NAMES = {"NO_COLOR", "FORCE_COLOR", "COLUMNS", "EXA_API_KEY", "TAVILY_API_KEY"}
# Installers find their index and their downloads through the real home.
INSTALLER_HOMES = {
    "PIP_CONFIG_FILE": ("~/.config/pip/pip.conf", "~/.pip/pip.conf"),
    "PIP_CACHE_DIR": ("~/.cache/pip",),
    "NPM_CONFIG_USERCONFIG": ("~/.npmrc",),
    "CONDARC": ("~/.condarc",),
}


@pytest.fixture(scope="session", autouse=True)
def _isolated_session(tmp_path_factory):
    """Covers fixtures of wider scope too. Tests share one cache, so the rules compile once."""
    with pytest.MonkeyPatch.context() as patch:
        for name, places in INSTALLER_HOMES.items():
            found = [path for path in map(os.path.expanduser, places) if os.path.exists(path)]
            if found and name not in os.environ:
                patch.setenv(name, found[0])
        for name in list(os.environ):
            if name.startswith(AMBIENT_PREFIXES) or name in AMBIENT_NAMES:
                patch.delenv(name)
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        _move_home(patch, tmp_path_factory.mktemp("home"))
        yield


@pytest.fixture(autouse=True)
def home(_isolated_session, tmp_path_factory, monkeypatch):
    """An empty home folder. The user's settings are `.config/overclaim/config.yaml` in it."""
    folder = tmp_path_factory.mktemp("home")
    _move_home(monkeypatch, folder)
    return folder


def _move_home(patch, folder):
    for name in ("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"):
        patch.setenv(name, str(folder))
    patch.setenv("XDG_CONFIG_HOME", str(folder / ".config"))


@pytest.fixture
def overclaim(tmp_path):
    """Runs the command in `tmp_path`: `overclaim("check", "-", stdin="text")` gives a CompletedProcess."""

    def run(*arguments, stdin="", cwd=tmp_path, env=None):
        done = subprocess.run(
            [sys.executable, "-m", "overclaim", *map(str, arguments)],
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            cwd=cwd,
            env={**os.environ, "PYTHONIOENCODING": "utf-8", **(env or {})},
            capture_output=True,
            timeout=120,
        )
        stdout, stderr = (data.decode().replace("\r\n", "\n") for data in (done.stdout, done.stderr))
        assert "Traceback (most recent call last)" not in stderr
        return subprocess.CompletedProcess(done.args, done.returncode, stdout, stderr)

    return run
