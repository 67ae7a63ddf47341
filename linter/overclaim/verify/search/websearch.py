"""The `websearch` backend, which needs no key: a chain of services that offer a public API."""

import os

from overclaim.model.settings import VerifySettings
from overclaim.services.http.client import Client, Service
from overclaim.verify.records import Page, Unchecked
from overclaim.verify.search import LIMIT, Query, Search, endoflife, wikipedia
from overclaim.verify.search.queries import query_for
from overclaim.verify.search.replies import pages_in


def searches(settings: VerifySettings, client: Client) -> list[Search]:
    if settings.url:  # whoever runs their own search does not want claims sent to others
        return [_searxng(settings.url, client)]
    # One service that hangs must leave time for the next.
    return [
        endoflife.search(settings, client, patience=client.deadline.left / 4),
        _tavily(settings.tavily_url, client, patience=client.deadline.left / 2),
        wikipedia.search(settings, client),
    ]


def _tavily(url: str, client: Client, patience: float) -> Search:
    key = os.environ.get("TAVILY_API_KEY", "").strip()
    headers = {"Authorization": f"Bearer {key}"} if key else {"X-Tavily-Access-Mode": "keyless"}
    service = Service("Tavily", url, headers, key, patience)

    def run(query: Query) -> list[Page]:
        reply = client.post(service, {"query": query_for(query.claim), "max_results": LIMIT}, "/search")
        return pages_in(reply, service.name, "content")

    return Search(service.name, run, url)


def _searxng(url: str, client: Client) -> Search:
    service = Service("SearXNG", url.rstrip("/").removesuffix("/search"))

    def run(query: Query) -> list[Page]:
        # A word that starts with one of these signs would choose an engine, a language or a redirect.
        words = " ".join(word.lstrip("!:<?") for word in query_for(query.claim).split())
        reply = client.get(service, "/search", {"q": words, "format": "json"})
        pages = pages_in(reply, service.name, "content")
        if not pages and reply.get("unresponsive_engines"):
            raise Unchecked("SearXNG's engines were blocked or did not answer")
        return pages[:LIMIT]

    return Search(service.name, run, url)
