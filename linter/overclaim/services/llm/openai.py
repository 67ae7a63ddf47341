"""OpenAI's chat completions, which Ollama, llama.cpp and many others also serve."""

from collections.abc import Mapping
from typing import Any

from overclaim.services.http.client import Client, Service
from overclaim.services.http.deadline import Unavailable
from overclaim.services.llm.account import NAME, Account
from overclaim.text.masking import one_line

_ANY_MODEL = "default"  # for a server that lists none, and so most likely takes any name
_LIST_SECONDS = 5


def complete(client: Client, account: Account, system: str, user: str, schema: Mapping[str, Any]) -> str:
    body = {
        "model": model_of(client, account),
        account.token_field: account.most_tokens,
        "messages": [{"role": "system", "content": system}, {"role": "user", "content": user}],
        "response_format": {
            "type": "json_schema",
            "json_schema": {"name": "answer", "strict": True, "schema": schema},
        },
    }
    reply = client.post(_service(account), body, "/chat/completions")
    try:
        choice = reply["choices"][0]
        content = choice["message"].get("content")
        if choice["finish_reason"] != "stop" or not isinstance(content, str):
            raise Unavailable("the LLM refused, or did not finish its answer")
    except (LookupError, TypeError, AttributeError):
        raise Unavailable(f"{NAME} sent a reply without a message") from None
    return content


def model_of(client: Client, account: Account) -> str:
    """Where the user named none, the server is asked, once a run: Ollama has no default."""
    return account.model or client.once(f"model at {account.url}", lambda: _only_model(client, account))


def _only_model(client: Client, account: Account) -> str:
    # By another name, since a key that may not list the models may still use one.
    service = _service(account)._replace(name="the list of models", patience=_LIST_SECONDS)
    try:
        names = [str(model["id"]) for model in client.get(service, "/models")["data"] or ()]
    except (Unavailable, LookupError, TypeError):
        return _ANY_MODEL
    if not names:
        raise Unavailable(f"{NAME} holds no model; give it one")
    if len(names) > 1 and _ANY_MODEL not in names:
        shown = one_line("".join(filter(str.isprintable, ", ".join(sorted(names)))), 150)
        raise Unavailable(f"{NAME} holds several models; set llm.model to one of them: {shown}")
    return _ANY_MODEL if len(names) > 1 else names[0]


def _service(account: Account) -> Service:
    headers = {"Authorization": f"Bearer {account.key}"} if account.key else {}
    return Service(NAME, account.url, headers, account.key)
