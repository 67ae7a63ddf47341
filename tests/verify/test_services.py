"""What sets each service apart, and the order in which they are tried."""

import json
import os
from pathlib import Path

import pytest

from overclaim import check_text
from overclaim.model.settings import VerifySettings
from overclaim.services.http.client import Client
from overclaim.services.http.deadline import Deadline
from overclaim.verify import cache
from overclaim.verify.records import Page
from overclaim.verify.search import Query, Search, searches_for
from tests import servers
from tests.servers import FAULTS, KEY, Reply

WRONG = "React 19 was released in March 2024."
RECORDINGS = Path(__file__).parents[3] / "shared/contracts/data"
NODE = [
    {
        "name": "20",
        "releaseDate": "2023-04-18",
        "isEol": True,
        "eolFrom": "2026-04-30",
        "latest": {"name": "20.19.5", "date": "2025-09-03"},
    },
    {"name": "2", "releaseDate": "soon", "eolFrom": None, "latest": None},
]


def claim_of(text, **verify):
    config = {"no-cache": True, "verify": {"enabled": True, "budget": 60, **verify}}
    [claim] = check_text(text, config=config).claims
    return claim


def found(name, claim, **settings):
    with Client(Deadline(60)) as client:
        [search] = [each for each in searches_for(VerifySettings(**settings), client) if each.name == name]
        return search.run(Query(claim))


def test_wikipedia_is_asked_only_when_tavily_does_not_settle_it(serve):
    tavily, wikipedia = serve(servers.tavily()), serve(servers.wikipedia())
    urls = {"tavily-url": tavily.url, "wikipedia-url": wikipedia.url}
    assert claim_of(WRONG, **urls).sources[0].url == servers.POST_URL
    assert not wikipedia.requests
    for answer in (servers.tavily("React is a library."), lambda _: FAULTS["rate limit"][0]):
        tavily.answer = answer
        claim = claim_of(WRONG, **urls)
        assert (claim.verdict, claim.sources[0].url) == ("contradicted", f"{wikipedia.url}/wiki/React_v19")


def test_a_service_that_hangs_leaves_time_for_the_next(serve):
    hanging = serve(lambda _: servers.hang)
    with Client(Deadline(0.4)) as client:
        settings = VerifySettings(tavily_url=hanging.url)
        tavily = searches_for(settings, client)[1]
        client.deadline = Deadline(60)
        with pytest.raises(Exception, match="Tavily did not answer in time"):
            tavily.run(Query(WRONG))


def test_a_list_of_backends_is_tried_in_order(serve):
    server = serve(servers.custom())
    assert claim_of(WRONG, backend=["exa", "custom"], url=server.url).verdict == "contradicted"


def test_searxng_stands_in_for_every_public_service(serve):
    public = serve(servers.tavily())
    blocked = serve(servers.searxng("", unresponsive=[["google", "CAPTCHA"]]))
    urls = dict.fromkeys(("tavily-url", "wikipedia-url", "endoflife-url"), public.url)
    claim = claim_of(WRONG, url=blocked.url, **urls)
    assert (claim.verdict, claim.reason) == ("unchecked", "SearXNG's engines were blocked or did not answer")
    assert not public.requests


def test_a_claim_cannot_use_an_engines_operators(serve):
    searxng, wikipedia = serve(servers.searxng("")), serve(servers.wikipedia(""))
    claim = '!!g Foo :de has intitle:"bar" OR -baz'
    found("SearXNG", claim, url=searxng.url)
    found("Wikipedia", claim, wikipedia_url=wikipedia.url)
    assert searxng.requests[0].query["q"] == 'g Foo de has intitle:"bar" OR -baz'
    assert wikipedia.requests[0].query["srsearch"] == "g foo de intitle bar baz"


def test_the_date_in_doubt_is_not_searched_for(serve):
    server = serve(servers.custom())
    claim_of(WRONG, backend="custom", url=server.url)
    assert server.requests[0].body == {"claim": WRONG, "query": "React 19 was released date", "limit": 5}


@pytest.mark.parametrize(
    ("key", "reason"),
    [("", "EXA_API_KEY is not set"), ("wrong-key", "refused the key"), ("kéy\nX-More: 1", "malformed")],
)
def test_exa_without_a_good_key(serve, monkeypatch, key, reason):
    monkeypatch.setenv("EXA_API_KEY", key)
    assert reason in claim_of(WRONG, backend="exa", url=serve(servers.exa()).url).reason


def test_a_key_that_a_page_echoes_is_struck(serve, monkeypatch):
    monkeypatch.setenv("TAVILY_API_KEY", KEY)
    [page] = found("Tavily", WRONG, tavily_url=serve(servers.tavily(f"Your key is {KEY}")).url)
    assert page.text == "Your key is [masked]"


def test_wikipedia_is_told_the_contact_and_searched_again_by_name(serve):
    server = serve(servers.wikipedia())
    [page] = found("Wikipedia", "React 19 removed hooks.", wikipedia_url=server.url, contact="me@a.example")
    assert page.title == "React v19"
    assert [request.query.get("srsearch") for request in server.requests] == [
        "react 19 removed hooks",
        "react",
        None,
    ]
    assert server.requests[0].headers["user-agent"].endswith(" (me@a.example)")


@pytest.mark.parametrize(
    ("claim", "text"),
    [
        (
            "Node.js 20 reached end of life in 2025.",
            "Node.js 20 was released on April 18, 2023. Node.js 20 reached end of life on April 30, 2026.",
        ),
        ("Node 20.19.5 came out in 2024.", "Node 20.19.5 was released on September 3, 2025."),
        ("Node.js 20.3 was released in 2023.", None),
        ("Node.js 20 Beta was released in 2023.", None),
        ("Node.js 2 was released in 2015.", None),
        ("React 19 was released in 2024.", None),
    ],
)
def test_endoflife_speaks_only_of_the_very_version(serve, claim, text):
    server = serve(servers.endoflife(nodejs=NODE))
    assert [page.text for page in found("endoflife.date", claim, endoflife_url=server.url)] == [text] * bool(
        text
    )


def test_endoflife_settles_a_release_date_without_a_search(serve):
    def moved(request):
        if request.path.endswith("/nodejs"):
            return Reply(b"", 301, {"Location": "/api/v1/products/node"})
        return servers.endoflife(node=NODE)(request)

    server = serve(moved)
    claim = claim_of("Node.js 20 was released in May 2023.", **{"endoflife-url": server.url})
    assert (claim.verdict, claim.sources[0].url) == ("contradicted", f"{server.url}/nodejs")


@pytest.mark.parametrize(
    ("claim", "verdict"),
    [
        ("Debian 10 reached end of life in September 2022.", "supported"),
        ("Debian 10 reached end of life on June 30, 2024.", "supported"),
        ("Debian 10 was supported until June 2024.", "supported"),
        ("Debian 10 reached EOL in 2024.", "supported"),
        ("Debian 10 reached end of life on July 1, 2024.", "unsupported"),
        ("Debian 10 reached end of life in March 2023.", "contradicted"),
        ("Debian 10 was supported until 2026.", "contradicted"),
        ("Debian 10 was released in June 2024.", "contradicted"),
    ],
)
def test_the_end_of_extended_support_is_an_end_of_life_too(serve, claim, verdict):
    ends = {"isEol": True, "eolFrom": "2022-09-10", "isEoes": True, "eoesFrom": "2024-06-30"}
    server = serve(servers.endoflife(debian=[{"name": "10", "releaseDate": "2019-07-06", **ends}]))
    others = {"tavily-url": serve(servers.tavily("")).url, "wikipedia-url": serve(servers.wikipedia("")).url}
    assert claim_of(claim, **{"endoflife-url": server.url}, **others).verdict == verdict


@pytest.mark.parametrize("fault", FAULTS)
def test_when_endoflife_fails_the_search_goes_on(serve, fault):
    failing = serve(lambda _: FAULTS[fault][0])
    claim = claim_of(WRONG, **{"endoflife-url": failing.url, "tavily-url": serve(servers.tavily()).url})
    assert failing.requests
    assert claim.verdict == "contradicted"


def test_odd_results_are_passed_over(serve):
    results = [
        None,
        {"url": 5, "text": "x"},
        {"url": "u", "text": None},
        {"url": "v", "title": [1], "text": "\ud800!"},
    ]
    server = serve(lambda _: {"results": results})
    assert found("the custom backend", WRONG, backend=("custom",), url=server.url) == [Page("v", "", "?!")]


def test_the_cache_expires_and_survives_damage(tmp_path, monkeypatch):
    monkeypatch.setenv("OVERCLAIM_CACHE_DIR", str(tmp_path))
    answers = iter(Page("u", "", word) for word in ("first", "second", "third"))
    search = Search("any", lambda _: [next(answers)], "address")

    def text():
        return cache.cached_search(search, Query(WRONG))[0].text

    assert (text(), text()) == ("first", "first")
    [entry] = tmp_path.glob("searches/*")
    os.utime(entry, (0, entry.stat().st_mtime - 24 * 3600 - 1))
    assert text() == "second"
    entry.write_text('{"pages": [[1]]}')
    assert text() == "third"


@pytest.mark.skipif(not RECORDINGS.exists(), reason="the recordings are not part of the repository")
@pytest.mark.parametrize(
    ("name", "backend", "field", "words"),
    [
        ("Exa", "exa", "url", "Pydantic"),
        ("Tavily", "websearch", "tavily_url", "Pydantic"),
        ("SearXNG", "websearch", "url", "Succession"),
        ("Wikipedia", "websearch", "wikipedia_url", "2008"),
    ],
)
def test_real_recordings_are_read(serve, monkeypatch, name, backend, field, words):
    def replay(request):
        kind = "extract" if "titles" in request.query else "search"
        recording = json.loads((RECORDINGS / f"{name.lower()}-{kind}.json").read_text("utf-8"))
        return recording.get("body", recording)

    monkeypatch.setenv("EXA_API_KEY", KEY)
    pages = found(name, "Python 3.0 was released in 2009.", backend=(backend,), **{field: serve(replay).url})
    assert all(page.url.startswith("http") and page.title for page in pages)
    assert words in pages[0].text
