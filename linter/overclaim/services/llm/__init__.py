"""Questions to a language model, answered in JSON of a given shape."""

import json
import re
from collections.abc import Mapping
from typing import Any

from overclaim.model.settings import Settings
from overclaim.services.http.client import Client
from overclaim.services.http.deadline import Unavailable
from overclaim.services.llm import anthropic, openai
from overclaim.services.llm.account import account_for
from overclaim.services.llm.shapes import fits
from overclaim.text.templating import bundled_template

AT_ONCE = 4  # requests

_PROVIDERS = {"anthropic": anthropic.complete, "openai": openai.complete}


class Llm:
    def __init__(self, settings: Settings, client: Client) -> None:
        """Raises Unavailable when no LLM is set up. It sends nothing."""
        self._account = account_for(settings.llm)
        self._templates, self._client = settings.templates, client

    def ask(self, task: str, data: Mapping[str, object], schema: Mapping[str, Any]) -> dict[str, Any]:
        """The instructions are `templates/prompts/TASK.j2`. Others' text goes in `data`, apart from them."""
        name = f"prompts/{task}"
        instructions = self._templates.get(name) or bundled_template(name)
        complete = _PROVIDERS[self._account.provider]
        question = json.dumps(data, ensure_ascii=False).encode("utf-8", "replace").decode()
        answer = _json_in(complete(self._client, self._account, instructions, question, schema))
        if not isinstance(answer, dict) or not fits(answer, schema):
            raise Unavailable("the LLM's answer was not in the form asked for")
        return answer


def _json_in(text: str) -> Any:
    """Servers that ignore the schema let the model think aloud first, or fence its answer."""
    text = text.rpartition("</think>")[2].strip()
    if fenced := re.fullmatch(r"(?s)```(?:json)?(.*)```", text):
        text = fenced[1]
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None
