"""The `custom` backend: any server that answers a POST of a claim with pages."""

from overclaim.model.settings import VerifySettings
from overclaim.services.http.client import Client, Service
from overclaim.verify.records import Page, Unchecked
from overclaim.verify.search import LIMIT, Query, Search
from overclaim.verify.search.queries import query_for
from overclaim.verify.search.replies import pages_in

_NAME = "the custom backend"


def searches(settings: VerifySettings, client: Client) -> list[Search]:
    def run(query: Query) -> list[Page]:
        if not settings.url:
            raise Unchecked(f"{_NAME} needs --verify-url")
        body = {"claim": query.claim, "query": query_for(query.claim), "limit": LIMIT}
        return pages_in(client.post(Service(_NAME, settings.url), body), _NAME, "text")

    return [Search(_NAME, run, settings.url or _NAME)]
