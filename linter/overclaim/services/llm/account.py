"""Which LLM is asked, and with which key."""

import os
from typing import NamedTuple

from overclaim.model.settings import LlmSettings
from overclaim.services.http.deadline import Unavailable

NAME = "the LLM's server"
MOST_TOKENS = 2048  # of an answer, thinking included

_HOMES = {"anthropic": "https://api.anthropic.com", "openai": "https://api.openai.com/v1"}
_MODELS = {"anthropic": "claude-haiku-5-5"}


class Account(NamedTuple):
    provider: str
    url: str
    model: str
    key: str
    is_home: bool  # the provider's own server, as opposed to a compatible one
    token_field: str


def account_for(settings: LlmSettings) -> Account:
    provider = _provider(settings)
    url = (settings.url or _variable(provider, "BASE_URL") or _HOMES[provider]).rstrip("/")
    is_home = url == _HOMES[provider]
    # A provider's key is in the environment for other programs, and `llm.url` may be anyone's server.
    key = (settings.key or (_variable(provider, "API_KEY") if is_home or not settings.url else "")).strip()
    if is_home and not key:
        raise Unavailable("no LLM is set up; set ANTHROPIC_API_KEY, OPENAI_API_KEY or llm.url")
    # A server that holds one model, as llama.cpp does, takes any name.
    model = settings.model or _MODELS.get(provider, "" if is_home else "default")
    if not model:
        raise Unavailable("no LLM is named; set llm.model")
    usual = "max_completion_tokens" if is_home else "max_tokens"
    return Account(provider, url, model, key, is_home, settings.token_field.replace("auto", usual))


def _provider(settings: LlmSettings) -> str:
    if settings.provider != "auto":
        return settings.provider
    if settings.url:
        return "anthropic" if settings.url.rstrip("/") == _HOMES["anthropic"] else "openai"
    has_anthropic = _variable("anthropic", "API_KEY") or _variable("anthropic", "BASE_URL")
    if settings.model:
        is_claude = settings.model.startswith("claude")
        has_openai = _variable("openai", "API_KEY") or _variable("openai", "BASE_URL")
        return (
            "anthropic"
            if (has_anthropic and is_claude) or (not has_openai and (has_anthropic or is_claude))
            else "openai"
        )
    return "anthropic" if has_anthropic and not _variable("openai", "BASE_URL") else "openai"


def _variable(provider: str, name: str) -> str:
    return os.environ.get(f"{provider.upper()}_{name}", "").strip()
