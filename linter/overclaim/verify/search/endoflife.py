"""Release and end-of-life dates from endoflife.date. Only the product's name is sent."""

from collections.abc import Iterator, Mapping
from datetime import date
from typing import Any

from overclaim.model.settings import VerifySettings
from overclaim.services.http.client import Client, NotFound, Service
from overclaim.text.patterns import compiled
from overclaim.verify.months import MONTHS
from overclaim.verify.products import any_of, dated_products
from overclaim.verify.records import Page
from overclaim.verify.search import Query, Search
from overclaim.verify.search.replies import link_to, part_of, text_of

# The verb must follow the version: a beta or a feature of that version has a date of its own.
_EVENT = (
    r" v?(\d+(?:\.\d+){0,2})(?: LTS)? (?:(?:was|is|has|been|first|officially) ){0,3}"
    r"(?:released|launched|shipped|came out|became stable|supported|(?:\w+ )?(?:its )?(?:end.of.life|EOL))\b"
)


def search(settings: VerifySettings, client: Client, patience: float) -> Search:
    service = Service("endoflife.date", settings.endoflife_url, patience=patience)

    def run(query: Query) -> list[Page]:
        if not (named := compiled(f"({any_of(dated_products())}){_EVENT}").match(query.claim)):
            return []
        product, version = named.groups()
        slug = dated_products()[product]
        try:
            reply = client.get(service, f"/api/v1/products/{slug}")
        except NotFound:
            return []
        releases = [
            each
            for each in part_of(reply, service.name, list, "result", "releases")
            if isinstance(each, dict)
        ]
        text = " ".join(f"{product} {version} {fact}." for each in releases for fact in _facts(each, version))
        return [Page(link_to(service.url, f"/{slug}"), f"{product} {version}", text)] if text else []

    return Search(service.name, run, service.url, is_optional=True)


def _facts(release: Mapping[str, Any], version: str) -> Iterator[str]:
    """An entry is a release cycle, such as 3.12, which began with 3.12.0."""
    cycle = text_of(release, "name")
    latest = release["latest"] if isinstance(release.get("latest"), dict) else {}
    if version in (cycle, f"{cycle}.0", f"{cycle}.0.0"):
        if day := _in_words(text_of(release, "releaseDate")):
            yield f"was released on {day}"
        if day := _in_words(text_of(release, "eolFrom")):
            yield f"{'reached' if release.get('isEol') else 'reaches'} end of life on {day}"
    elif text_of(latest, "name") == version and (day := _in_words(text_of(latest, "date"))):
        yield f"was released on {day}"


def _in_words(iso: str) -> str:
    try:
        day = date.fromisoformat(iso)
    except ValueError:
        return ""
    return f"{MONTHS[day.month - 1]} {day.day}, {day.year}"
