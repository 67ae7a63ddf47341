"""How each real client is pointed at a scripted API and given one prompt, in a scratch home and project."""

import json
import platform
import subprocess
import sys
import threading
import time
from contextlib import contextmanager

import httpx

from tests.programs import npm_package, npm_program
from tests.scripted_apis import calls, chat_completions, gemini, responses

PROMPT = "Fix the cart."
SECONDS = 240  # a turn takes a few, but a loaded machine may need far more
_MACHINE = {"x86_64": "x64", "aarch64": "arm64"}.get(platform.machine(), platform.machine())


class Client:
    """`converse` gives what the user was shown."""

    def __init__(self, project, home, environment):
        self.project, self.home, self.environment = project, home, environment
        self.script = None  # that is being played

    def run(self, *command, **variables):
        done = subprocess.run(
            command,
            cwd=self.project,
            env=self.environment | variables,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=SECONDS,
        )
        assert done.returncode == 0, done
        return done.stdout + done.stderr

    def write(self, name, text):
        (self.home / name).parent.mkdir(parents=True, exist_ok=True)
        (self.home / name).write_text(text)


class Codex(Client):
    api = staticmethod(responses)

    def shell(self, command):
        return calls("exec_command", cmd=command, yield_time_ms=30_000)

    def converse(self, url):
        provider = f'{{ name = "script", base_url = "{url}/v1", env_key = "KEY", wire_api = "responses" }}'
        self.write(
            ".codex/config.toml",
            'model = "scripted"\nmodel_provider = "script"\ncheck_for_update_on_startup = false\n'
            f"analytics.enabled = false\nfeatures.plugins = false\nmodel_providers.script = {provider}\n"
            f'projects."{self.project}".trust_level = "trusted"\n',
        )
        codex = npm_program("@openai/codex", "0.177.3", "codex")
        options = ("--dangerously-bypass-hook-trust", "-s", "danger-full-access")
        return self.run(codex, "exec", *options, PROMPT, KEY="dummy")


class Copilot(Client):
    api = staticmethod(chat_completions)

    def shell(self, command):
        return calls("bash", command=command, description="Run it")

    def converse(self, url):
        copilot = npm_package(f"@github/copilot-{sys.platform}-{_MACHINE}", "1.0.102") / "copilot"
        return self.run(
            *(copilot, "-p", PROMPT, "--allow-all-tools", "--trust-folder"),
            COPILOT_PROVIDER_BASE_URL=f"{url}/v1",
            COPILOT_MODEL="gpt-4.1",
            COPILOT_OFFLINE="true",
        )


class Gemini(Client):
    api = staticmethod(gemini)

    def shell(self, command):
        return calls("run_shell_command", command=command)

    def converse(self, url):
        settings = {
            "security": {"auth": {"selectedType": "gemini-api-key"}},
            "privacy": {"usageStatisticsEnabled": False},
            "general": {"enableAutoUpdate": False, "enableAutoUpdateNotification": False},
        }
        self.write(".gemini/settings.json", json.dumps(settings))
        program = npm_program("@google/gemini-cli", "0.72.0", "gemini")
        return self.run(
            *(program, "-m", "gemini-2.5-flash", "--yolo", "-p", PROMPT),
            GOOGLE_GEMINI_BASE_URL=url,
            GEMINI_API_KEY="dummy",
            GEMINI_CLI_TRUST_WORKSPACE="true",
        )


class OpenCode(Client):
    api = staticmethod(chat_completions)

    def shell(self, command):
        return calls("bash", command=command, description="Run it")

    def converse(self, url):
        """As a server, like the one behind its screen. The plugin's work is not awaited, so this polls."""
        with self._server(url) as server:
            session = server.post("/session", json={}).json()["id"]
            server.post(f"/session/{session}/message", json={"parts": [{"type": "text", "text": PROMPT}]})
            end, calm_since = time.monotonic() + SECONDS / 2, time.monotonic()
            while time.monotonic() - calm_since < 2 and time.monotonic() < end:
                is_due = len(self.script.requests) < len(self.script.steps)
                is_checking = any((self.home / "tmp").glob("overclaim-*"))
                if is_due or is_checking or server.get("/session/status").json():
                    calm_since = time.monotonic()
                time.sleep(0.05)
            server.post("/instance/dispose")
        return "".join(self._printed)

    def run_once(self, url):
        return self.run(self._program(url), "run", PROMPT)

    def _program(self, url):
        options = {"baseURL": f"{url}/v1", "apiKey": "dummy"}
        provider = {"npm": "@ai-sdk/openai-compatible", "options": options, "models": {"m": {}}}
        settings = {"model": "script/m", "provider": {"script": provider}, "permission": "allow"}
        self.write(".config/opencode/opencode.json", json.dumps(settings | {"share": "disabled"}))
        (self.home / "tmp").mkdir()
        switches = ("MODELS_FETCH", "DEFAULT_PLUGINS", "LSP_DOWNLOAD", "AUTOUPDATE")
        self.environment |= {f"OPENCODE_DISABLE_{name}": "1" for name in switches}
        self.environment |= {"npm_config_offline": "true", "TMPDIR": str(self.home / "tmp")}
        return npm_package(f"opencode-{sys.platform}-{_MACHINE}", "1.19.6") / "bin/opencode"

    @contextmanager
    def _server(self, url):
        command = [self._program(url), "serve", "--hostname", "127.0.0.1", "--port", "0", "--print-logs"]
        streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        with subprocess.Popen(
            command, cwd=self.project, env=self.environment, text=True, **streams
        ) as process:
            limit, self._printed = threading.Timer(2 * SECONDS, process.kill), []
            reader = threading.Thread(target=self._printed.extend, args=[process.stdout], daemon=True)
            limit.start()
            try:
                address = next(line.split()[-1] for line in process.stdout if "listening on http://" in line)
                reader.start()
                with httpx.Client(base_url=address, timeout=SECONDS, trust_env=False) as server:
                    yield server
            finally:
                limit.cancel()
                process.kill()
            reader.join(10)


CLIENTS = {"codex": Codex, "copilot": Copilot, "gemini": Gemini, "opencode": OpenCode}
