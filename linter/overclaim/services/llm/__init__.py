"""Questions to a language model, answered in JSON of a given shape."""

import json
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from overclaim.model.settings import Settings
from overclaim.services.cache import DAY, CacheEntry
from overclaim.services.http.client import Client
from overclaim.services.http.deadline import Unavailable
from overclaim.services.llm.providers import provider_for
from overclaim.services.llm.shapes import fits
from overclaim.text.templating import bundled_template

AT_ONCE = 4  # requests

_LIFETIME = 7 * DAY  # of an answer in the cache; a name such as `haiku` moves on to newer models


class Question(NamedTuple):
    """All that is sent."""

    instructions: str
    data: str  # a JSON object
    schema: Mapping[str, Any]


def question_for(
    task: str, data: Mapping[str, object], schema: Mapping[str, Any], templates: Mapping[str, str]
) -> Question:
    """The instructions are `templates/prompts/TASK.j2`. Others' text goes in `data`, apart from them."""
    name = f"prompts/{task}"
    text = json.dumps(data, ensure_ascii=False).encode("utf-8", "replace").decode()
    return Question(templates.get(name) or bundled_template(name), text, schema)


class Llm:
    def __init__(self, settings: Settings, client: Client) -> None:
        """Raises Unavailable when no LLM is set up. It sends nothing."""
        self._provider, self._settings = provider_for(settings, client), settings

    def ask(self, task: str, data: Mapping[str, object], schema: Mapping[str, Any]) -> dict[str, Any]:
        return self.answer(question_for(task, data, schema, self._settings.templates))

    def answer(self, question: Question) -> dict[str, Any]:
        """One that fits the schema, from the cache if it is there. Raises Unavailable."""
        if (answer := self.cached_answer(question)) is not None:
            return answer
        answer = _json_in(self._provider.complete(*question))
        if not isinstance(answer, dict) or not fits(answer, question.schema):
            raise Unavailable("the LLM's answer was not in the form asked for")
        if not self._settings.no_cache:
            self._entry(question).write({"answer": answer})
        return answer

    def cached_answer(self, question: Question) -> dict[str, Any] | None:
        """What this model said to the same question before. It costs no tokens."""
        answer = None if self._settings.no_cache else self._entry(question).read().get("answer")
        return answer if isinstance(answer, dict) and fits(answer, question.schema) else None

    def _entry(self, question: Question) -> CacheEntry:
        return CacheEntry("answers", [self._provider.identity(), question], _LIFETIME)


def _json_in(text: str) -> Any:
    """Servers that ignore the schema let the model think aloud first, or fence its answer."""
    for candidate in (text, text.partition("</think>")[2]):  # an answer may quote that tag
        fenced = re.fullmatch(r"(?s)```(?:json)?(.*)```", candidate.strip())
        try:
            return json.loads(fenced[1] if fenced else candidate)
        except (ValueError, RecursionError):
            continue
    return None
