"""Agent clients for the providers `claude-cli` and `codex-cli` to start: stand-ins, and the real ones.

Either kind gets a PATH of its own, so no client that the developer has installed is ever found.
"""

import json
import os
import platform
import shutil
import sys
import time
from pathlib import Path

from tests.programs import npm_package, npm_program

_OPENING = """\
import json, os, subprocess, sys, time
prompt = sys.stdin.read()
call = dict(arguments=sys.argv[1:], prompt=prompt, folder=os.getcwd(), files=os.listdir(), env={**os.environ})
with open(sys.argv[0] + ".calls", "a") as file:
    file.write(json.dumps(call) + "\\n")
"""
# Like npm's launcher, it leaves the work to a child. Both hold the named pipe `alive` open.
HANGS = """\
alive = open(os.path.join(os.path.dirname(sys.argv[0]), "alive"), "w")
subprocess.Popen([sys.executable, "-c", "import time; time.sleep(100)"], stdout=alive)
print("started", file=alive, flush=True)
time.sleep(100)
"""


class StandIn:
    """A program that notes how it was called, and then runs some Python `code`."""

    def __init__(self, folder, name, code):
        self.path = Path(folder, name)
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.path.write_text(f"#!{sys.executable}\n{_OPENING}{code}")
        self.path.chmod(0o755)

    @property
    def calls(self):
        notes = Path(f"{self.path}.calls")
        return list(map(json.loads, notes.read_text().splitlines())) if notes.exists() else []


def prints(*objects, code=0):
    return f"print({chr(10).join(map(json.dumps, objects))!r})\nsys.exit({code})"


def answers(name, answer):
    """The code of a stand-in whose model gives this answer."""
    if name == "claude":
        return prints({"type": "result", "is_error": False, "structured_output": answer})
    warning = {"type": "item.completed", "item": {"type": "error", "message": "a warning"}}
    message = {"type": "item.completed", "item": {"type": "agent_message", "text": json.dumps(answer)}}
    return prints(warning, message, {"type": "turn.completed"})


def wait_until(is_so, seconds=30):
    end = time.monotonic() + seconds
    while not is_so():
        assert time.monotonic() < end
        time.sleep(0.02)


def real_claude(folder, home, url):
    """The whole environment in which `claude` is the real client, and asks the API at `url`."""
    machine = {"x86_64": "x64", "aarch64": "arm64"}.get(platform.machine(), platform.machine())
    claude = npm_package(f"@anthropic-ai/claude-code-{sys.platform}-{machine}", "2.1.358") / "claude"
    variables = {"ANTHROPIC_BASE_URL": url, "ANTHROPIC_API_KEY": "dummy"}
    return _environment(folder, home, claude) | variables | {"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1"}


def real_codex(folder, home, url, settings=""):
    """The same for `codex`. `settings` go into its config.toml."""
    (home / ".codex").mkdir(exist_ok=True)
    (home / ".codex/config.toml").write_text(
        f'model_provider = "scripted"\n{settings}\n[model_providers.scripted]\nname = "Scripted"\n'
        f'base_url = "{url}/v1"\nwire_api = "responses"\nenv_key = "SCRIPTED_KEY"\n'
    )
    codex = npm_program("@openai/codex", "0.177.3", "codex")
    return _environment(folder, home, codex, shutil.which("node")) | {"SCRIPTED_KEY": "dummy"}


def _environment(folder, home, *programs):
    for program in map(Path, (*programs, *map(shutil.which, ("sh", "git", "touch")))):
        if not (link := folder / program.name).exists():
            link.symlink_to(program)
    return {"PATH": str(folder), "HOME": str(home), "XDG_CACHE_HOME": os.environ["XDG_CACHE_HOME"]}
