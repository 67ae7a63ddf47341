"""JSON over HTTP. Whatever goes wrong comes out as Unavailable, with a reason that is safe to print."""

import json
import threading
import time
from collections.abc import Callable, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from overclaim import __version__
from overclaim.services.http.deadline import Deadline, Unavailable
from overclaim.services.http.explanations import SHORTEST_KEY, explained, said_in, secrets_in
from overclaim.services.http.statuses import LASTING, meaning_of, wait_before_retry
from overclaim.services.http.threads import Once
from overclaim.text.encoding import decode
from overclaim.text.masking import MASK

if TYPE_CHECKING:
    import ssl

    import httpx

LARGEST_REPLY = 4_000_000  # bytes, unpacked
USER_AGENT = f"overclaim/{__version__}"

_TRIES = 3
_MOST_REDIRECTS = 3
_LOOPBACK = ("localhost", "127.0.0.1", "[::1]")


class Service(NamedTuple):
    name: str  # as reasons call it
    url: str
    headers: Mapping[str, str] = {}
    key: str = ""  # the secret among the headers, which is struck from replies
    patience: float | None = None  # seconds for one call, so that the next source gets its turn


class NotFound(Unavailable):
    pass


class _Reply(NamedTuple):
    status: int
    headers: Mapping[str, str]
    body: bytes


class Client:
    """One for a run, shared by its threads. httpx is loaded by the first call."""

    def __init__(self, deadline: Deadline) -> None:
        self.deadline = deadline
        self._lock = threading.Lock()
        self._http: httpx.Client | None = None
        self._refusals: dict[str, str] = {}  # by service
        self._learnt: dict[str, Once[str]] = {}

    def get(self, service: Service, path: str = "", query: Mapping[str, str | int] | None = None) -> Any:
        return self._call(service, path, query, None)

    def post(self, service: Service, body: Mapping[str, object], path: str = "") -> Any:
        return self._call(service, path, None, json.dumps(body).encode())

    def once(self, name: str, work: Callable[[], str]) -> str:
        """What `work` gave, or raised, the first time that this run asked for `name`."""
        return self._learnt.setdefault(name, Once(work, self.deadline))()

    def refuse(self, service: str, reason: str) -> Unavailable:
        """The service is not asked again in this run. Its first reason stands, so the user is told of one."""
        return Unavailable(self._refusals.setdefault(service, reason))

    def check_refusal(self, service: str) -> None:
        if refusal := self._refusals.get(service):
            raise Unavailable(refusal)

    def __enter__(self) -> "Client":
        return self

    def __exit__(self, *_: object) -> None:
        self.deadline.end()
        if self._http:
            self._http.close()

    def _call(
        self, service: Service, path: str, query: Mapping[str, str | int] | None, body: bytes | None
    ) -> Any:
        limit = Deadline(min(self.deadline.left, service.patience or self.deadline.left))
        for attempt in range(1, _TRIES + 1):
            self.check_refusal(service.name)
            reply = self._send(service, path, query, body, limit)
            if reply.status == 200:
                return _parsed(reply.body, service)
            wait = wait_before_retry(reply.status, reply.headers, reply.body, attempt)
            if wait is None or wait >= limit.left or attempt == _TRIES:
                break
            time.sleep(wait)
        reason = explained(
            f"{service.name} {meaning_of(reply.status)} (HTTP {reply.status})",
            said_in(reply.body, reply.headers.get("content-type", "")),
            [service.key, *secrets_in(service.url)],
        )
        if reply.status in LASTING:
            raise self.refuse(service.name, reason)
        raise (NotFound if reply.status == 404 else Unavailable)(reason)

    def _send(
        self,
        service: Service,
        path: str,
        query: Mapping[str, str | int] | None,
        body: bytes | None,
        limit: Deadline,
    ) -> _Reply:
        import httpx

        self.deadline.check()
        headers = {**service.headers, **({"Content-Type": "application/json"} if body else {})}
        try:
            url = httpx.URL(service.url)
            url = url.copy_with(path=url.path.rstrip("/") + path) if path else url
            url = url.copy_merge_params(query) if query else url
            return self._exchange(service, url, headers, body, limit)
        except httpx.TimeoutException:
            fault = "did not answer in time"
        except (
            httpx.InvalidURL,
            httpx.UnsupportedProtocol,
            httpx.LocalProtocolError,
            ValueError,
            OverflowError,
        ):
            fault = "was not asked, since its URL or key is malformed"
        except (httpx.ConnectError, httpx.ProxyError, OSError):
            fault = "could not be reached"
        except httpx.HTTPError:
            fault = "sent a broken reply"
        self.deadline.check()
        raise Unavailable(f"{service.name} {fault}")

    def _exchange(
        self, service: Service, url: "httpx.URL", headers: dict[str, str], body: bytes | None, limit: Deadline
    ) -> _Reply:
        http = self._opened()
        for _ in range(_MOST_REDIRECTS + 1):
            method, timeout = "POST" if body else "GET", max(limit.left, 0.001)
            with http.stream(method, url, headers=headers, content=body, timeout=timeout) as response:
                reply = _Reply(response.status_code, response.headers, _read(response, service, limit))
                onward = response.next_request
            # Another host must get neither the claim nor the key.
            if not onward or onward.method != method or _origin(onward.url) != _origin(url):
                break
            url = onward.url
        return reply

    def _opened(self) -> "httpx.Client":
        import httpx

        with self._lock:
            try:
                self._http = self._http or httpx.Client(
                    headers={
                        "User-Agent": USER_AGENT,
                        "Accept": "application/json",
                        "Accept-Encoding": "gzip",
                    },
                    verify=_certificates(),
                    mounts={f"all://{host}": None for host in _LOOPBACK},  # never through a proxy
                )
            except (ImportError, OSError, ValueError):
                raise Unavailable("the environment's proxy or certificate settings do not work") from None
            return self._http


@cache
def _certificates() -> "ssl.SSLContext":
    """Slow to load, so runs in one process share them."""
    import httpx

    return httpx.create_ssl_context()


def _origin(url: "httpx.URL") -> tuple[str, str, int | None]:
    return url.scheme, url.host, url.port


def _read(response: "httpx.Response", service: Service, limit: Deadline) -> bytes:
    import httpx

    # Layers of compression would multiply a reply before its size could be checked.
    if response.headers.get("content-encoding", "").lower() not in ("", "identity", "gzip"):
        raise httpx.DecodingError("an encoding that was not asked for")
    body = bytearray()
    for chunk in response.iter_bytes():
        body += chunk
        if len(body) > LARGEST_REPLY:
            raise Unavailable(f"{service.name} sent more than {LARGEST_REPLY // 1_000_000} MB")
        if not limit.left:  # httpx times each read, so a reply that drips would never end
            raise httpx.ReadTimeout("too slow")
    return bytes(body)


def _parsed(body: bytes, service: Service) -> Any:
    if len(service.key) >= SHORTEST_KEY:
        body = body.replace(service.key.encode(), MASK.encode())
    try:
        return json.loads(decode(body))
    except (ValueError, RecursionError):
        raise Unavailable(f"{service.name} sent a reply that is not JSON") from None
