"""Where sources come from."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import NamedTuple

from overclaim.config.registry import BACKENDS
from overclaim.model.finding import SourceQuote
from overclaim.model.settings import VerifySettings, url_owner
from overclaim.services.http.client import Client
from overclaim.verify.records import Page

LIMIT = 5  # results asked of a service


class Query(NamedTuple):
    claim: str
    origin: str = ""  # the real path of the file that makes the claim; it is never sent


class Search(NamedTuple):
    name: str
    run: Callable[[Query], Sequence[Page]]  # raises Unchecked or Unavailable
    address: str = ""  # tells its cache entries from another server's; empty if it is offline
    is_optional: bool = False  # its failure does not leave a claim unchecked
    locate: Callable[[SourceQuote, Sequence[Page]], SourceQuote] | None = None  # points a source at its quote


def searches_for(settings: VerifySettings, client: Client) -> list[Search]:
    """In the order in which they are tried."""
    names = list(dict.fromkeys(settings.backend))
    owner = url_owner(names)
    return [
        search
        for name in names
        for search in import_module(BACKENDS[name]).searches(
            settings if name == owner else settings._replace(url=None), client
        )
    ]
