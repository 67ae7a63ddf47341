"""From the settings to the one who answers."""

import os
from collections.abc import Callable, Mapping
from functools import partial
from importlib import import_module
from typing import Any, NamedTuple

from overclaim.model.settings import Settings
from overclaim.services.http.client import Client
from overclaim.services.llm import anthropic, openai
from overclaim.services.llm.account import account_for

# Each with its program, and its model unless one is named. `auto` never picks them: they spend the
# allowance of the user's own plan.
_AGENT_CLIENTS = {"claude-cli": ("claude", "haiku"), "codex-cli": ("codex", "")}


class Provider(NamedTuple):
    # Given the instructions, the question and the answer's schema. Raises Unavailable.
    complete: Callable[[str, str, Mapping[str, Any]], str]
    identity: Callable[[], tuple[str, ...]]  # what tells its answers from another model's


def provider_for(settings: Settings, client: Client) -> Provider:
    """Raises Unavailable when none is set up. It sends nothing and starts nothing."""
    if settings.llm.provider in _AGENT_CLIENTS:
        return _agent_client(settings, client)
    account = account_for(settings.llm)
    if account.provider == "anthropic":
        return Provider(partial(anthropic.complete, client, account), lambda: (account.url, account.model))
    return Provider(
        partial(openai.complete, client, account), lambda: (account.url, openai.model_of(client, account))
    )


def _agent_client(settings: Settings, client: Client) -> Provider:
    from overclaim.services.programs import find_program

    provider = settings.llm.provider
    name, usual_model = _AGENT_CLIENTS[provider]
    model = settings.llm.model or usual_model
    program = find_program(name, filter(None, (os.curdir, settings.root, settings.repo)))
    module = import_module(f"overclaim.services.llm.{provider.replace('-', '_')}")
    return Provider(partial(module.complete, client, program, model), lambda: (program.path, model))
