import pytest

from overclaim.services.http.client import Client, Service
from overclaim.services.http.deadline import Deadline, Unavailable
from overclaim.services.http.statuses import wait_before_retry
from tests.servers import Reply


@pytest.fixture
def client():
    with Client(Deadline(60)) as client:
        yield client


def test_a_passing_fault_is_tried_again(client, serve):
    replies = iter([Reply({}, 529, {"Retry-After": "0"}), Reply({}, 429, {"retry-after-ms": "1"}), {"a": 1}])
    assert client.get(Service("it", serve(lambda _: next(replies)).url)) == {"a": 1}


def test_a_service_that_refuses_is_not_asked_again(client, serve):
    server = serve(lambda _: Reply({}, 429, {"Retry-After": "600"}))
    for _ in range(3):
        with pytest.raises(Unavailable, match=r"it is over its rate limit \(HTTP 429\)"):
            client.get(Service("it", server.url))
    assert len(server.requests) == 1


def test_a_redirect_to_another_server_is_not_followed(client, serve):
    other = serve(lambda _: {})
    server = serve(lambda _: Reply({}, 307, {"Location": other.url}))
    with pytest.raises(Unavailable, match="redirects elsewhere"):
        client.post(Service("it", server.url, {"x-api-key": "k"}), {"claim": "c"})
    assert not other.requests


def test_an_address_keeps_its_path_and_query_and_loopback_skips_the_proxy(
    client, serve, offline, monkeypatch
):
    monkeypatch.setenv("HTTP_PROXY", offline)
    server = serve(lambda request: [request.path, request.query])
    reply = client.get(Service("it", f"{server.url}/base/?token=t"), "/search", {"q": "a&b=c"})
    assert reply == ["/base/search", {"token": "t", "q": "a&b=c"}]


@pytest.mark.parametrize(
    ("status", "headers", "body", "wait"),
    [
        (503, {}, b"", 0.5),
        (429, {"retry-after": "1.5"}, b"", 1.5),
        (429, {"retry-after": "Wed, 21 Oct 2015 07:28:00 GMT"}, b"", 0),
        (429, {"retry-after": "-1"}, b'{"error": {"retry_after_seconds": 90}}', 90),
        (429, {}, b'{"error": {"code": "insufficient_quota"}}', None),
        (500, {"x-should-retry": "false"}, b"", None),
        (400, {"x-should-retry": "true"}, b"", 0.5),
        (401, {}, b"", None),
    ],
)
def test_the_wait_before_a_third_try(status, headers, body, wait):
    assert wait_before_retry(status, headers, body, 2) == wait
