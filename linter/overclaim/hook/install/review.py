"""`install --review`. It goes into the user's own files, since a project's may not turn it on."""

from collections.abc import Iterator
from contextlib import suppress

from overclaim.config.places import user_file
from overclaim.hook.install.background import set_background_entry
from overclaim.hook.install.user_config import own_settings, set_own_settings
from overclaim.model.errors import ConfigError

WAKING_AGENT = "claude-code"
_PROVIDERS = {"claude-code": "claude-cli", "codex": "codex-cli"}
_CHOICES = ("llm.provider", "llm.url", "llm.model", "llm.key")


def turn_on(agent: str, agents_file: str, background_command: str | None) -> Iterator[str]:
    """Yields what to tell the user. `agents_file` holds the agent's settings for this user."""
    known = own_settings()
    values: dict[str, object] = {"review.enabled": True}
    if agent in _PROVIDERS and all(known.get(key, "auto") == "auto" for key in _CHOICES):
        values["llm.provider"] = _PROVIDERS[agent]
    if agent == WAKING_AGENT and (background_command or known.get("review.background")):
        set_background_entry(agents_file, background_command)
        values["review.background"] = bool(background_command)
    set_own_settings(values)
    yield f"The review is on in {user_file()}, for the hook and for `overclaim check`."
    if background_command:
        yield "It runs after a turn has ended, and wakes the agent if it finds a fault."
    provider = (known | values).get("llm.provider")
    if provider in _PROVIDERS.values():
        program = str(provider).removesuffix("-cli")
        yield f"Each review starts your own `{program}`, and counts against its plan or its API key."
    elif known.keys() & _CHOICES:
        yield "Each review goes to the LLM that the file names."
    else:
        yield "Set `llm.provider` there to claude-cli or codex-cli, or the review needs an API key."


def turn_off(agent: str, agents_file: str, *, is_asked: bool) -> Iterator[str]:
    """The background entry goes in any case. The review itself may serve another agent, or `check`."""
    if agent == WAKING_AGENT and set_background_entry(agents_file, None):
        set_own_settings({"review.background": False})
        yield f"Removed the background review from {agents_file}."
    if is_asked and own_settings().get("review.enabled"):
        set_own_settings({"review.enabled": False})
        yield f"The review is off in {user_file()}."


def reminder(agent: str) -> Iterator[str]:
    """The review would go on spending the user's allowance. A broken file is no reason to fail here."""
    with suppress(ConfigError):
        if own_settings().get("review.enabled"):
            yield f"The review is still on; `overclaim uninstall {agent} --review` turns it off."
