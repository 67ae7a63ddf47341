"""The Action's inputs, which `action.yml` hands over as `INPUT_*` variables."""

import glob
import os
import re
from typing import NamedTuple

from overclaim.config.cascade import Cascade
from overclaim.model.errors import ConfigError


class Inputs(NamedTuple):
    paths: tuple[str, ...]
    cascade: Cascade
    is_changed_only: bool
    lints_pull_request: bool
    lints_commits: bool
    token: str
    notices: tuple[str, ...]


def read_inputs() -> Inputs:
    verify, notices = _verify_flags()
    given = {
        "fail-on": _text("fail-on"),
        "baseline": _text("baseline"),
        "junit": _paths("junit"),
        "log": _paths("log"),
    }
    flags = {name: value for name, value in given.items() if value} | verify
    if _switch("review", False):
        flags["review.enabled"] = True
    return Inputs(
        paths=tuple(_paths("paths") or ["."]),
        cascade=Cascade(flags=flags, config_file=_text("config") or None),
        is_changed_only=_switch("changed-only", True),
        lints_pull_request=_switch("pull-request", True),
        lints_commits=_switch("commits", True),
        token=os.environ.pop("INPUT_TOKEN", "").strip(),  # so that no other process inherits it
        notices=notices,
    )


def _verify_flags() -> tuple[dict[str, object], tuple[str, ...]]:
    if not _switch("verify", False):
        return {}, ()
    if key := _text("verify-key"):
        os.environ["EXA_API_KEY"] = key
    backends = re.findall(r"[^\s,]+", _text("verify-backend")) or (["exa"] if key else [])
    if backends == ["exa"] and not os.environ.get("EXA_API_KEY"):
        return {}, ("facts were not checked: `verify-key` is empty, as it is on a fork's pull request",)
    return {"verify.enabled": True, **({"verify.backend": backends} if backends else {})}, ()


def _text(name: str) -> str:
    return os.environ.get("INPUT_" + name.upper().replace("-", "_"), "").strip()


def _switch(name: str, default: bool) -> bool:
    value = _text(name).lower()
    if value not in ("", "true", "false"):
        raise ConfigError(f"the input `{name}` must be true or false, not `{_text(name)}`")
    return value == "true" if value else default


def _paths(name: str) -> list[str]:
    """A line is one path if there is such a file, and otherwise several, with spaces between."""
    lines = filter(None, map(str.strip, _text(name).splitlines()))
    patterns = [word for line in lines for word in ([line] if _matches(line) else line.split())]
    # What matches nothing is passed on as it is, for its reader to name in an error.
    paths = [path for pattern in patterns for path in _matches(pattern) or [pattern]]
    workspace = os.path.join(os.path.realpath("."), "")
    for path in paths:
        is_in_checkout = os.path.join(os.path.abspath(path), "").startswith(workspace)
        if is_in_checkout and not os.path.join(os.path.realpath(path), "").startswith(workspace):
            raise ConfigError(f"is a link that leads out of the checkout; leave it out of `{name}`", path)
    return paths


def _matches(pattern: str) -> list[str]:
    return [pattern] if os.path.lexists(pattern) else sorted(glob.glob(pattern, recursive=True))
