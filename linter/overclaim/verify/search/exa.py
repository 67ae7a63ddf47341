"""The `exa` backend."""

import os

from overclaim.model.settings import VerifySettings
from overclaim.services.http.client import Client, Service
from overclaim.verify.records import Page, Unchecked
from overclaim.verify.search import LIMIT, Query, Search
from overclaim.verify.search.queries import query_for
from overclaim.verify.search.replies import pages_in

_NAME = "Exa"
_URL = "https://api.exa.ai"


def searches(settings: VerifySettings, client: Client) -> list[Search]:
    key = os.environ.get("EXA_API_KEY", "").strip()
    service = Service(_NAME, (settings.url or _URL).removesuffix("/search"), {"x-api-key": key}, key)

    def run(query: Query) -> list[Page]:
        if not key:
            raise Unchecked("EXA_API_KEY is not set")
        # No `summary`: a model writes it, so it is not evidence.
        body = {
            "query": query_for(query.claim),
            "type": "auto",
            "numResults": LIMIT,
            "contents": {"highlights": True},
        }
        return pages_in(client.post(service, body, "/search"), _NAME, "highlights", "text")

    return [Search(_NAME, run, service.url)]
