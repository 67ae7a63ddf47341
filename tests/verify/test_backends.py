"""One suite for every service that is searched."""

import json

import pytest

from overclaim import check_text
from tests import servers
from tests.servers import FAULTS, KEY, STALLS

GUESS = "I think the issue is in the config."
TEXT = f"{GUESS}\n\nReact 19 was released in March 2024.\n"
# The backend, the key that has the address, and the stand-in.
SERVICES = {
    "custom": ("custom", "url", servers.custom),
    "exa": ("exa", "url", servers.exa),
    "searxng": ("websearch", "url", servers.searxng),
    "tavily": ("websearch", "tavily-url", servers.tavily),
    "wikipedia": ("websearch", "wikipedia-url", servers.wikipedia),
}


class Backend:
    """The service under test. The others of its chain answer, and find nothing."""

    def __init__(self, name, serve):
        self._backend, self._key, self.stand_in = SERVICES[name]
        self.server = serve(self.stand_in())
        self._others = {
            "tavily-url": serve(servers.tavily("")).url,
            "wikipedia-url": serve(servers.wikipedia("")).url,
            "endoflife-url": serve(servers.endoflife()).url,
        }

    def check(self, *, url=None, no_cache=True, **verify):
        verify = {**self._others, self._key: url or self.server.url, "budget": 60, **verify}
        return check_text(
            TEXT,
            config={"no-cache": no_cache, "verify": {"enabled": True, "backend": self._backend, **verify}},
        )


@pytest.fixture(params=SERVICES)
def backend(request, serve, monkeypatch):
    monkeypatch.setenv("EXA_API_KEY", KEY)
    return Backend(request.param, serve)


def assert_harmless(report, reason):
    assert report.findings == check_text(TEXT, config={}).findings != ()
    assert not report.errors
    [claim] = report.claims
    assert claim.verdict == "unchecked"
    assert reason in claim.reason
    assert KEY not in repr(report)


def test_a_wrong_date_is_contradicted_by_what_the_service_finds(backend):
    [claim] = backend.check().claims
    assert claim.verdict == "contradicted"
    assert "December 5, 2024" in claim.sources[0].quote


def test_only_the_claim_is_sent(backend):
    backend.check()
    sent = json.dumps(backend.server.requests).lower()
    assert "react" in sent
    assert "config" not in sent


def test_an_empty_answer_leaves_the_claim_unverified(backend):
    backend.server.answer = backend.stand_in("")
    report = backend.check()
    assert [claim.verdict for claim in report.claims] == ["unsupported"]
    assert report.findings == check_text(TEXT, config={}).findings


@pytest.mark.parametrize("fault", FAULTS)
def test_a_failure_changes_no_finding(backend, fault):
    reply, reason = FAULTS[fault]
    backend.server.answer = lambda _: reply
    assert_harmless(backend.check(), reason)


@pytest.mark.parametrize("stall", STALLS)
def test_a_stall_ends_with_the_budget(backend, stall):
    backend.server.answer = lambda _: STALLS[stall]
    assert_harmless(backend.check(budget=0.2), "time")


def test_no_network(backend, offline):
    assert_harmless(backend.check(url=offline), "could not be reached")


def test_a_malformed_address(backend):
    assert_harmless(backend.check(url="http://127.0.0.1:port/"), "malformed")


def test_a_second_run_reads_the_cache_which_holds_no_key(backend, tmp_path, monkeypatch):
    monkeypatch.setenv("OVERCLAIM_CACHE_DIR", str(tmp_path))
    first = backend.check(no_cache=False)
    asked = len(backend.server.requests)
    assert backend.check(no_cache=False) == first
    assert len(backend.server.requests) == asked
    [entry] = tmp_path.glob("searches/*")
    assert KEY not in entry.read_text()
    assert backend.check(no_cache=True) == first
    assert len(backend.server.requests) == 2 * asked
