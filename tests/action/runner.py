"""Plays GitHub's part: a repository to fetch from, its checkout, and a runner for `action.yml`.

The shell steps run as they are written. Of the steps that use other actions, `setup-python` gives this
interpreter and `upload-sarif` records what it was given.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

from ruamel.yaml import YAML

from tests.clones import Repository

PROJECT = Path(__file__).parents[2]
ACTION = YAML(typ="safe").load(PROJECT / "action.yml")
TOKEN = "job-token"
NO_COMMIT = "0" * 40


class Hub(Repository):
    """The repository on the server."""

    def __init__(self, folder):
        super().__init__(folder)
        self.git("config", "uploadpack.allowAnySHA1InWant", "true")

    def advance(self, count):
        """Adds so many empty commits to the current branch, quickly."""
        ref, now = self.git("symbolic-ref", "HEAD"), int(time.time())
        step = f"commit {ref}\ncommitter Test <test@example.com> {now} +0000\ndata 4\nStep\n"
        self.git("fast-import", "--quiet", stdin=f"{step}from {ref}^0\n" + step * (count - 1))

    def pull_request(self, title="Add notes", body=None, action="opened"):
        """Opens one from the current branch, which then exists only in a fork. Gives its payload."""
        branch, head, base = self.git("branch", "--show-current"), *self.git("rev-parse", "@", "main").split()
        self.git("switch", "--detach", "main")
        self.git("merge", "--no-ff", "-m", f"Merge {head} into {base}", head)
        self.git("update-ref", "refs/pull/7/head", head)
        self.git("update-ref", "refs/pull/7/merge", "HEAD")
        self.git("switch", "main")
        self.git("branch", "--delete", "--force", branch)
        repository = {"full_name": "shop/cart", "default_branch": "main", "fork": False}
        pull = {
            "number": 7,
            "title": title,
            "body": body,
            "commits": int(self.git("rev-list", "--count", f"{base}..{head}")),
            "base": {"ref": "main", "sha": base, "repo": repository},
            "head": {"ref": branch, "sha": head, "repo": {"full_name": "guest/cart", "fork": True}},
        }
        return {"action": action, "number": 7, "pull_request": pull, "repository": repository}

    def push(self, before, **fields):
        """The payload for a push of the current branch."""
        return {
            "ref": self.git("symbolic-ref", "HEAD"),
            "before": before,
            "after": self.git("rev-parse", "HEAD"),
            "forced": False,
            "commits": [],
            "repository": {"full_name": "shop/cart", "default_branch": "main"},
        } | fields

    def checkout(self, ref="refs/pull/7/merge", *, is_shallow=True):
        """As `actions/checkout` does it."""
        clone = Repository(Path(tempfile.mkdtemp(dir=self.folder.parent)).resolve())
        clone.git("remote", "add", "origin", self.folder.as_uri())
        clone.git("fetch", "--no-tags", *(["--depth=1"] if is_shallow else []), "origin", ref)
        clone.git("switch", "--detach", "FETCH_HEAD")
        return clone


@dataclass
class Job:
    exit_code: int = 0
    log: str = ""
    summary: str = ""
    outputs: dict = field(default_factory=dict)
    uploads: list = field(default_factory=list)  # (category, SARIF)

    @property
    def commands(self):
        """(name, properties, message) for each line that the runner would obey, in either syntax."""
        found = []
        for line in re.split(r"\r\n?|\n", self.log):
            if match := re.match(r"\s*::([\w-]+) ?(.*?)::(.*)", line):
                pairs = (pair.split("=", 1) for pair in match[2].split(",") if pair)
                found.append((match[1], {key: unquote(value) for key, value in pairs}, unquote(match[3])))
            elif match := re.search(r"##\[([\w-]+)", line):
                found.append((match[1], {}, line))
        return found

    @property
    def places(self):
        findings = json.loads(Path(self.outputs["json-file"]).read_text("utf-8"))["findings"]
        return [each.get("part") or f"{each['path']}:{each['line']}" for each in findings]

    @property
    def alerts(self):
        ((_, sarif),) = self.uploads
        locations = (result["locations"][0]["physicalLocation"] for result in sarif["runs"][0]["results"])
        return [f"{each['artifactLocation']['uri']}:{each['region']['startLine']}" for each in locations]


def run_action(
    workspace,
    event,
    payload,
    inputs=None,
    *,
    refuses_upload=False,
    source=None,
    variables=None,
    python=sys.executable,
):
    """With `source`, the Action installs itself from that folder; otherwise this environment stands in."""
    temp = Path(tempfile.mkdtemp(prefix="runner temp ", dir=workspace.parent))
    (temp / "event.json").write_text(json.dumps(payload))
    environment = os.environ | {
        "CI": "true",
        "GITHUB_ACTIONS": "true",
        "GITHUB_ACTION_PATH": str(source or PROJECT),
        "GITHUB_EVENT_NAME": event,
        "GITHUB_EVENT_PATH": str(temp / "event.json"),
        "GITHUB_WORKSPACE": str(workspace),
        "RUNNER_OS": "Linux",
        "RUNNER_TEMP": str(temp),
        **(variables or {}),
    }
    context, job = {"github.token": TOKEN}, Job()
    assert (inputs or {}).keys() <= ACTION["inputs"].keys()
    for name, declared in ACTION["inputs"].items():
        context[f"inputs.{name}"] = (inputs or {}).get(name, _filled(declared["default"], context))
    for step in ACTION["runs"]["steps"]:
        if job.exit_code or not _holds(step.get("if"), context):
            continue
        if step.get("id") == "install" and source is None:
            code, outputs = 0, {"python": sys.executable}
        elif "run" in step:
            own = {name: _filled(value, context) for name, value in step.get("env", {}).items()}
            code, outputs = _run_script(step, environment | own, workspace, temp, job)
        elif step["uses"].startswith("actions/setup-python@"):
            code, outputs = 0, {"python-path": str(python)}
        else:
            assert step["uses"].startswith("github/codeql-action/upload-sarif@")
            category, file = (_filled(step["with"][key], context) for key in ("category", "sarif_file"))
            job.uploads.append((category, json.loads(Path(file).read_text("utf-8"))))
            code, outputs = int(refuses_upload), {}
        context[f"steps.{step.get('id')}.outcome"] = "failure" if code else "success"
        context |= {f"steps.{step.get('id')}.outputs.{name}": value for name, value in outputs.items()}
        job.exit_code = 0 if step.get("continue-on-error") else code
    job.outputs = {name: _filled(output["value"], context) for name, output in ACTION["outputs"].items()}
    assert "Traceback" not in job.log, job.log
    return job


def _run_script(step, environment, workspace, temp, job):
    script, output, summary = (temp / name for name in ("step.sh", "output", "summary"))
    script.write_text(step["run"])
    output.write_text("")
    summary.write_text("")
    done = subprocess.run(
        [step["shell"], "--noprofile", "--norc", "-eo", "pipefail", script],
        cwd=workspace,
        env=environment | {"GITHUB_OUTPUT": str(output), "GITHUB_STEP_SUMMARY": str(summary)},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    job.log += done.stdout.decode()
    job.summary += summary.read_text("utf-8")
    return done.returncode, dict(line.split("=", 1) for line in output.read_text().splitlines())


def _filled(text, context):
    return re.sub(r"\$\{\{ ([\w.-]+) \}\}", lambda match: context.get(match[1], ""), text)


def _holds(condition, context):
    terms = (
        (re.fullmatch(r"(\S+) ([=!])= '(.*)'", term) for term in condition.split(" && ")) if condition else ()
    )
    return all((context.get(term[1], "").lower() == term[3]) == (term[2] == "=") for term in terms)
