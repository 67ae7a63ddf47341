"""A service's own words about an error, made short and safe to print."""

import json
from collections.abc import Iterable
from urllib.parse import unquote

from overclaim.text.masking import MASK, mask_secrets, one_line
from overclaim.text.patterns import lazy

SHORTEST_KEY = 8  # characters; a local server's stand-in, such as `none`, is an ordinary word

_LONGEST = 200  # characters shown
_LONGEST_READ = 10_000
_FIELDS = ("error", "message", "detail", "msg")
_URL_BREAK = lazy(r"[/?&#=@:]")
# A gateway may repeat a key of its own. With a request's id gone too, like errors have one reason.
_RANDOM_RUN = lazy(r"(?<![A-Za-z\d])(?=[A-Za-z]*+\d)(?=\d*+[A-Za-z])[A-Za-z\d]{12}")
_WORD = lazy(r"[\w-]{12,}")


def explained(reason: str, said: object, secrets: Iterable[str]) -> str:
    """`said` is a message, or JSON data that holds one. Without one, `reason` stays as it is."""
    text = _message_in(said)[:_LONGEST_READ]
    for secret in sorted(secrets, key=len, reverse=True):
        text = text.replace(secret, MASK) if len(secret) >= SHORTEST_KEY else text
    text = "".join(filter(str.isprintable, " ".join(mask_secrets(text).split())))
    line = one_line(
        _WORD().sub(lambda word: MASK if _RANDOM_RUN().search(word[0]) else word[0], text), _LONGEST
    )
    return f'{reason}: "{line}"' if line else reason


def said_in(body: bytes, content_type: str) -> object:
    """A page of HTML, as a proxy sends, explains nothing in its first line."""
    try:
        return json.loads(body)
    except (ValueError, RecursionError):
        return body.decode("utf-8", "replace") if content_type.startswith("text/plain") else ""


def secrets_in(url: str) -> list[str]:
    """Any part but the host may be a token, and an error may repeat the address."""
    place, _, rest = url.partition("://")[2].partition("/")
    parts = _URL_BREAK().split(f"{place.rpartition('@')[0]}/{rest}")
    return [*parts, *map(unquote, parts)]


def _message_in(said: object) -> str:
    while isinstance(said, (dict, list)):
        values = said if isinstance(said, list) else [said.get(field) for field in _FIELDS]
        # Where `error` is only the name of the status, `message` says more.
        texts = [value for value in values if isinstance(value, str)]
        said = next(
            (value for value in values if isinstance(value, (dict, list))), max(texts, key=len, default="")
        )
    return said if isinstance(said, str) else ""
