"""OpenAI's chat completions, which Ollama, llama.cpp and many others also serve."""

from collections.abc import Mapping
from typing import Any

from overclaim.services.http.client import Client, Service
from overclaim.services.http.deadline import Unavailable
from overclaim.services.llm.account import MOST_TOKENS, NAME, Account


def complete(client: Client, account: Account, system: str, user: str, schema: Mapping[str, Any]) -> str:
    headers = {"Authorization": f"Bearer {account.key}"} if account.key else {}
    body = {
        "model": account.model,
        account.token_field: MOST_TOKENS,
        "messages": [{"role": "system", "content": system}, {"role": "user", "content": user}],
        "response_format": {
            "type": "json_schema",
            "json_schema": {"name": "answer", "strict": True, "schema": schema},
        },
    }
    reply = client.post(Service(NAME, account.url, headers, account.key), body, "/chat/completions")
    try:
        choice = reply["choices"][0]
        content = choice["message"].get("content")
        if choice["finish_reason"] != "stop" or not isinstance(content, str):
            raise Unavailable("the LLM refused, or did not finish its answer")
    except (LookupError, TypeError, AttributeError):
        raise Unavailable(f"{NAME} sent a reply without a message") from None
    return content
