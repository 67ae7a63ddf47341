"""Which LLM's server is asked, and with which key."""

import os
from typing import NamedTuple

from overclaim.model.settings import LlmSettings
from overclaim.services.http.deadline import Unavailable
from overclaim.text.patterns import lazy

NAME = "the LLM's server"

_HOMES = {"anthropic": "https://api.anthropic.com", "openai": "https://api.openai.com/v1"}
# OpenAI has regional hosts, such as eu.api.openai.com.
_OWN_SERVERS = {
    "anthropic": lazy(r"(?ai)https://api\.anthropic\.com(?:/v1)?"),
    "openai": lazy(r"(?ai)https://(?:[a-z0-9-]+\.)?api\.openai\.com/v1"),
}
_MODELS = {"anthropic": "claude-haiku-5-5"}


class Account(NamedTuple):
    provider: str
    url: str
    model: str  # empty for the one that a compatible server holds
    key: str
    is_token: bool  # the key is ANTHROPIC_AUTH_TOKEN, which goes in another header
    is_home: bool  # the provider's own server, as opposed to a compatible one
    token_field: str

    @property
    def most_tokens(self) -> int:
        """Of an answer, thinking included. A local server's whole context may be 4,000."""
        return 8192 if self.is_home else 2048


def account_for(settings: LlmSettings) -> Account:
    provider = _provider(settings)
    url = (settings.url or _variable(provider, "BASE_URL") or _HOMES[provider]).rstrip("/")
    is_home = _is_own_server(provider, url)
    key, token = (settings.key or "").strip(), ""
    # A provider's key is in the environment for other programs, and `llm.url` may be anyone's server.
    if not key and (is_home or not settings.url):
        key = _variable(provider, "API_KEY")
        token = _variable(provider, "AUTH_TOKEN") if provider == "anthropic" and not key else ""
    if is_home and not (key or token):
        raise Unavailable("no LLM is set up; set ANTHROPIC_API_KEY, OPENAI_API_KEY, llm.url or llm.provider")
    model = settings.model or _MODELS.get(provider, "")
    if is_home and not model:
        raise Unavailable("no LLM is named; set llm.model")
    token_field = settings.token_field.replace("auto", "max_completion_tokens" if is_home else "max_tokens")
    return Account(provider, url, model, key or token, bool(token), is_home, token_field)


def _provider(settings: LlmSettings) -> str:
    if settings.provider != "auto":
        return settings.provider
    if settings.url:
        return "anthropic" if _is_own_server("anthropic", settings.url) else "openai"
    has_anthropic = any(_variable("anthropic", name) for name in ("API_KEY", "AUTH_TOKEN", "BASE_URL"))
    if settings.model:
        is_claude = settings.model.startswith("claude")
        has_openai = _variable("openai", "API_KEY") or _variable("openai", "BASE_URL")
        return (
            "anthropic"
            if (has_anthropic and is_claude) or (not has_openai and (has_anthropic or is_claude))
            else "openai"
        )
    return "anthropic" if has_anthropic and not _variable("openai", "BASE_URL") else "openai"


def _is_own_server(provider: str, url: str) -> bool:
    return bool(_OWN_SERVERS[provider]().fullmatch(url.rstrip("/")))


def _variable(provider: str, name: str) -> str:
    return os.environ.get(f"{provider.upper()}_{name}", "").strip()
