"""Stand-ins for the outside services, as real HTTP servers on loopback.

Each answers a request that breaks its service's contract with 400, so a client that gets a page has
asked correctly. A folder's `conftest.py` imports the fixtures `serve` and `offline`.
"""

import gzip
import json
import socket
import threading
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

import pytest

KEY = "key-0f3a9c77d1e24b58"
POST_URL = "https://blog.example/react-19"
POST_TITLE = "React v19"
POST = (
    "React v19\n\nDecember 5, 2024 by The React Team\n\n"
    "React v19 is now available on npm! React 19 introduced Server Actions."
)
# What an LLM that judges says of "React 19 was released in March 2024."
FALSE_DATE = {
    "quote": "December 5, 2024 by The React Team",
    "verdict": "false",
    "wrong": "March 2024",
    "right": "December 2024",
    "confidence": 99,
}
PUBLIC_SERVICES = ("TAVILY", "WIKIPEDIA", "ENDOFLIFE")


class Request(NamedTuple):
    method: str
    path: str
    query: dict
    headers: dict  # names in lower case
    body: object


class Reply(NamedTuple):
    body: object = None  # bytes are sent as they are, and all else as JSON
    status: int = 200
    headers: Mapping = {}


class Server(ThreadingHTTPServer):
    """`answer` takes a Request and gives JSON, a Reply, or a function that writes to the connection."""

    def __init__(self, answer):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.answer, self.requests, self.stopped = answer, [], threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}"

    def server_bind(self):
        self.socket.bind(self.server_address)  # the inherited one looks up the machine's name
        self.server_port = self.socket.getsockname()[1]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        target = urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        headers = {name.lower(): value for name, value in self.headers.items()}
        request = Request(
            self.command, target.path, dict(parse_qsl(target.query)), headers, json.loads(body or "0")
        )
        self.server.requests.append(request)
        try:
            reply = self.server.answer(request)
        except (AssertionError, LookupError) as breach:
            reply = Reply({"error": repr(breach)}, 400)
        with suppress(OSError):
            reply(self) if callable(reply) else self._send(
                reply if isinstance(reply, Reply) else Reply(reply)
            )

    do_GET = do_POST

    def _send(self, reply):
        data = reply.body if isinstance(reply.body, bytes) else json.dumps(reply.body).encode()
        self.send_response(reply.status)
        for name, value in {"Content-Length": len(data), **reply.headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


@pytest.fixture
def serve():
    """`serve(answer)` starts a Server for the length of the test."""
    with ExitStack() as stack:

        def start(answer):
            server = stack.enter_context(Server(answer))
            threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
            stack.callback(server.shutdown)
            stack.callback(server.stopped.set)
            return server

        yield start


@pytest.fixture(autouse=True)
def offline(monkeypatch, tmp_path_factory):
    """Points every default address at a port of ours where nothing listens, and gives that address."""
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{reserved.getsockname()[1]}"
    for service in PUBLIC_SERVICES:
        monkeypatch.setenv(f"OVERCLAIM_VERIFY_{service}_URL", url)
    monkeypatch.setattr("overclaim.verify.search.exa._URL", url)  # a subprocess has no key unless given one
    for name in ("TAVILY_API_KEY", "ANTHROPIC_BASE_URL", "OPENAI_BASE_URL"):
        monkeypatch.delenv(name, raising=False)
    return url


def custom(text=POST):
    def answer(request):
        assert (request.method, set(request.body)) == ("POST", {"claim", "query", "limit"})
        return {"results": [{"url": POST_URL, "title": POST_TITLE, "text": text}] if text else []}

    return answer


def exa(text=POST):
    def answer(request):
        if request.headers.get("x-api-key") != KEY:
            return Reply({"requestId": "1", "error": "Invalid API key", "tag": "INVALID_API_KEY"}, 401)
        assert (request.method, request.path) == ("POST", "/search")
        assert set(request.body) == {"query", "type", "numResults", "contents"}
        assert request.body["contents"] == {"highlights": True}
        page = {
            "id": POST_URL,
            "url": POST_URL,
            "title": POST_TITLE,
            "publishedDate": None,
            "highlights": [text],
        }
        return {"requestId": "1", "results": [page] if text else []}

    return answer


def tavily(text=POST):
    def answer(request):
        assert (request.method, request.path, set(request.body)) == (
            "POST",
            "/search",
            {"query", "max_results"},
        )
        is_keyless = request.headers.get("x-tavily-access-mode") == "keyless"
        assert is_keyless != (request.headers.get("authorization") == f"Bearer {KEY}")
        return {
            "results": [{"url": POST_URL, "title": POST_TITLE, "content": text, "score": 0.9}] if text else []
        }

    return answer


def searxng(text=POST, unresponsive=()):
    def answer(request):
        assert (request.method, request.path, request.query["format"]) == ("GET", "/search", "json")
        assert request.query["q"]
        page = {"url": POST_URL, "title": POST_TITLE, "content": text, "publishedDate": None}
        return {"results": [page] if text else [], "unresponsive_engines": list(unresponsive)}

    return answer


def wikipedia(text=POST):
    def answer(request):
        query = request.query
        assert (request.path, query["action"], query["format"]) == ("/w/api.php", "query", "json")
        assert request.headers["user-agent"].startswith("overclaim/")
        if query.get("list") == "search":
            is_hit = text and all(
                word in f"{text} was released".lower() for word in query["srsearch"].split()
            )
            return {
                "query": {"search": [{"title": POST_TITLE, "pageid": 7, "snippet": ""}] if is_hit else []}
            }
        assert (query["prop"], query["explaintext"], query["titles"]) == ("extracts", "1", POST_TITLE)
        return {"query": {"pages": {"7": {"pageid": 7, "title": POST_TITLE, "extract": text}}}}

    return answer


def endoflife(**products):
    def answer(request):
        product = request.path.removeprefix("/api/v1/products/")
        return (
            {"result": {"releases": products[product]}} if product in products else Reply(b"Not found", 404)
        )

    return answer


def _check_schema(schema):
    assert not schema.keys() & {"minimum", "maximum", "minLength", "maxLength", "maxItems"}
    if schema["type"] == "object":
        assert schema["additionalProperties"] is False
        assert schema["required"] == list(schema["properties"])
    for inner in [*schema.get("properties", {}).values(), *filter(None, [schema.get("items")])]:
        _check_schema(inner)


def _said(think, question):
    answer = think(json.loads(question))
    return answer if isinstance(answer, str) else json.dumps(answer)


def anthropic(think, stop_reason="end_turn"):
    """`think` takes the user's message, parsed, and gives the model's answer."""

    def answer(request):
        body = request.body
        assert (request.path, request.headers["x-api-key"]) == ("/v1/messages", KEY)
        assert request.headers["anthropic-version"] in ("2023-06-01", "2026-10-21")
        assert set(body) == {"model", "max_tokens", "system", "messages", "output_config"}
        assert [message["role"] for message in body["messages"]] == ["user"]
        _check_schema(body["output_config"]["format"]["schema"])
        text = _said(think, body["messages"][0]["content"])
        content = [{"type": "thinking", "thinking": "Let me see."}, {"type": "text", "text": text}]
        return {"content": content, "stop_reason": stop_reason}

    return answer


def openai(think, finish_reason="stop"):
    def answer(request):
        body = request.body
        assert request.path == "/v1/chat/completions"
        assert set(body) - {"max_tokens", "max_completion_tokens"} == {"model", "messages", "response_format"}
        assert [message["role"] for message in body["messages"]] == ["system", "user"]
        _check_schema(body["response_format"]["json_schema"]["schema"])
        message = {"role": "assistant", "content": _said(think, body["messages"][1]["content"])}
        return {"choices": [{"message": message, "finish_reason": finish_reason}]}

    return answer


def hang(connection):
    connection.server.stopped.wait(60)


def _drip(opening):
    def write(connection):
        connection.wfile.write(opening)
        while not connection.server.stopped.wait(0.02):
            connection.wfile.write(b" ")

    return write


def _endless(connection):
    connection.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n[")
    while not connection.server.stopped.is_set():
        connection.wfile.write(b"0," * 500_000)


# What can go wrong with any service, and some words of the reason that must be given.
FAULTS = {
    "bad key": (Reply({"error": f"bad key {KEY}"}, 401), "refused the key"),
    "blocked": (Reply(b"<html>Forbidden</html>", 403), "refused the request"),
    "challenge": (Reply(b"<form id=challenge-form>", 202), "challenge"),
    "rate limit": (Reply({}, 429, {"Retry-After": "3600"}), "rate limit"),
    "quota": (Reply({"error": {"code": "limit"}}, 432), "usage limit"),
    "server error": (Reply(b"oops", 500, {"Retry-After": "0"}), "HTTP 500"),
    "not json": (Reply(b"<html>\xff"), "not JSON"),
    "deep json": (Reply(b"[" * 200_000), "not JSON"),
    "other json": (Reply({"error": KEY}), "a reply without"),
    "json list": (Reply([1]), "a reply without"),
    "cut short": (Reply(b"{", headers={"Content-Length": 99}), "broken reply"),
    "not http": (lambda connection: connection.wfile.write(b"SSH-2.0\r\n\r\n"), "broken reply"),
    "huge": (_endless, "more than 4 MB"),
    "zip bomb": (
        Reply(gzip.compress(b" " * 9_000_000), headers={"Content-Encoding": "gzip"}),
        "more than 4 MB",
    ),
}
STALLS = {
    "hang": hang,
    "dripping headers": _drip(b"HTTP/1.0 200 OK\r\nX-Slow: "),
    "dripping body": _drip(b"HTTP/1.0 200 OK\r\n\r\n"),
}
