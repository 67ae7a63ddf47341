"""Anthropic's Messages API."""

from collections.abc import Mapping
from typing import Any

from overclaim.services.http.client import Client, Service
from overclaim.services.http.deadline import Unavailable
from overclaim.services.llm.account import NAME, Account

_VERSION = "2026-10-21"
_GATEWAY_VERSION = "2023-06-01"  # which compatible servers are likelier to know


def complete(client: Client, account: Account, system: str, user: str, schema: Mapping[str, Any]) -> str:
    headers = {"anthropic-version": _VERSION if account.is_home else _GATEWAY_VERSION}
    if account.key:
        headers |= (
            {"Authorization": f"Bearer {account.key}"} if account.is_token else {"x-api-key": account.key}
        )
    body = {
        "model": account.model,
        "max_tokens": account.most_tokens,
        "system": system,
        "messages": [{"role": "user", "content": user}],
        "output_config": {"format": {"type": "json_schema", "schema": schema}},
    }
    service = Service(NAME, account.url.removesuffix("/v1"), headers, account.key)
    reply = client.post(service, body, "/v1/messages")
    try:
        if reply["stop_reason"] != "end_turn":
            raise Unavailable("the LLM refused, or did not finish its answer")
        return "".join(block["text"] for block in reply["content"] if block["type"] == "text")
    except (LookupError, TypeError):
        raise Unavailable(f"{NAME} sent a reply without a message") from None
