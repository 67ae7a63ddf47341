"""Keeps what a search found for a day."""

from collections.abc import Sequence
from contextlib import suppress

from overclaim.services.cache import DAY, CacheEntry
from overclaim.verify.records import Page
from overclaim.verify.search import Query, Search


def cached_search(search: Search, query: Query) -> Sequence[Page]:
    entry = CacheEntry("searches", [search.name, search.address, query.claim], DAY)
    if pages := _pages_in(entry):
        return pages
    found = search.run(query)
    if found:  # an empty answer may be a passing fault
        entry.write({"pages": found})
    return found


def _pages_in(entry: CacheEntry) -> list[Page]:
    with suppress(KeyError, TypeError):
        pages = [Page(*fields) for fields in entry.read()["pages"]]
        return pages if all(isinstance(field, str) for page in pages for field in page) else []
    return []
