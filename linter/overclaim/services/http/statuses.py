"""What an HTTP status means, and whether to try again."""

import re
import time
from collections.abc import Mapping

_MEANINGS = {
    202: "put up a challenge",
    401: "refused the key",
    402: "has no credit left",
    403: "refused the request",
    404: "has nothing at this address or under this name",
    429: "is over its rate limit",
    432: "is over its usage limit",  # Tavily's own, as is the next
    433: "is over its usage limit",
}
LASTING = frozenset({401, 402, 403, 429, 432, 433})

_FIRST_WAIT = 0.25  # seconds


def meaning_of(status: int) -> str:
    return "redirects elsewhere" if 300 <= status < 400 else _MEANINGS.get(status, "answered with an error")


def wait_before_retry(status: int, headers: Mapping[str, str], body: bytes, attempt: int) -> float | None:
    """In seconds; None when another try is of no use."""
    advice = headers.get("x-should-retry")
    if advice == "false" or not (advice == "true" or status in (408, 409, 429) or status >= 500):
        return None
    if status == 501 or b'"insufficient_quota"' in body:
        return None
    asked = _asked_wait(headers, body)
    return _FIRST_WAIT * 2 ** (attempt - 1) if asked is None else asked


def _asked_wait(headers: Mapping[str, str], body: bytes) -> float | None:
    from email.utils import parsedate_to_datetime

    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
        if re.fullmatch(r"\d+(?:\.\d+)?", value := headers.get(name, "").strip()):
            return float(value) * unit
    if in_body := re.search(rb'"retry_after_seconds"\s*:\s*(\d+(?:\.\d+)?)', body):
        return float(in_body[1])
    try:
        return max(parsedate_to_datetime(headers.get("retry-after", "")).timestamp() - time.time(), 0)
    except (ValueError, OverflowError):
        return None
