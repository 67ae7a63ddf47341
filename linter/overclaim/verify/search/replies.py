"""From a service's JSON, which may be anything, to pages."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

from overclaim.text.masking import masked_start
from overclaim.verify.records import Page, Unchecked

LONGEST_PAGE = 20_000  # characters
_MOST_PAGES = 10
_LONGEST_FIELD = 2000  # characters of a URL or title


def part_of(reply: Any, service: str, kind: type, *trail: str) -> Any:
    """What lies at the end of the keys in `trail`. A reply of another shape is no answer at all."""
    for key in trail:
        reply = reply.get(key) if isinstance(reply, dict) else None
    if not isinstance(reply, kind):
        raise Unchecked(f"{service} sent a reply without `{'.'.join(trail)}`")
    return reply


def pages_in(reply: Any, service: str, *text_fields: str) -> list[Page]:
    """Of `results[]`. A page's text is the first of `text_fields` that it has."""
    results = part_of(reply, service, list, "results")
    items = [item for item in results if isinstance(item, dict) and text_of(item, "url")]
    if results and not any(field in item for item in items for field in text_fields):
        raise Unchecked(f"{service} sent results without `url` and `{text_fields[0]}`")
    return [page for item in items[:_MOST_PAGES] if (page := _page(item, text_fields)).text.strip()]


def text_of(item: Mapping[str, Any], field: str) -> str:
    value = item.get(field)
    if isinstance(value, list):
        value = "\n...\n".join(each for each in value if isinstance(each, str))
    return value.encode("utf-8", "replace").decode() if isinstance(value, str) else ""


def link_to(address: str, path: str) -> str:
    """A page of the site at `address`, which may hold a login or a token that the link must not."""
    site = urlsplit(address)
    return f"{site.scheme}://{site.netloc.rpartition('@')[2]}{path}"


def _page(item: Mapping[str, Any], text_fields: tuple[str, ...]) -> Page:
    text = next(filter(None, (text_of(item, field) for field in text_fields)), "")
    return Page(
        url=masked_start(text_of(item, "url"), _LONGEST_FIELD),
        title=masked_start(text_of(item, "title"), _LONGEST_FIELD),
        text=masked_start(text, LONGEST_PAGE),
        published=(text_of(item, "publishedDate") or text_of(item, "published_date"))[:40],
    )
