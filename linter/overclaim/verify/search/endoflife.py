"""Release and end-of-life dates from endoflife.date. Only the product's name is sent."""

from collections.abc import Iterator, Mapping
from datetime import date
from typing import Any

from overclaim.model.settings import VerifySettings
from overclaim.services.http.client import Client, NotFound, Service
from overclaim.text.patterns import compiled
from overclaim.verify.judge.clauses import clauses_of
from overclaim.verify.judge.values import agreement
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
        facts = (fact for each in releases for fact in _facts(each, version, query.claim))
        text = " ".join(f"{product} {version} {fact}." for fact in facts)
        return [Page(link_to(service.url, f"/{slug}"), f"{product} {version}", text)] if text else []

    return Search(service.name, run, service.url, is_optional=True)


def _facts(release: Mapping[str, Any], version: str, claim: str) -> Iterator[str]:
    """An entry is a release cycle, such as 3.12, which began with 3.12.0."""
    cycle = text_of(release, "name")
    latest = release["latest"] if isinstance(release.get("latest"), dict) else {}
    if version in (cycle, f"{cycle}.0", f"{cycle}.0.0"):
        if day := _in_words(text_of(release, "releaseDate")):
            yield f"was released on {day}"
        yield from _ends(release, claim)
    elif text_of(latest, "name") == version and (day := _in_words(text_of(latest, "date"))):
        yield f"was released on {day}"


def _ends(release: Mapping[str, Any], claim: str) -> Iterator[str]:
    """The ends of standard and of extended support are both called end of life, so a claim may choose."""
    standard, extended = (_in_words(text_of(release, field)) for field in ("eolFrom", "eoesFrom"))
    if _may_mean(claim, extended) and not _may_mean(claim, standard):
        yield f"{'reached' if release.get('isEoes') else 'reaches'} end of life on {extended}"
        if standard:
            yield f"has standard support until {standard}, and extended support after that"
    elif standard:
        yield f"{'reached' if release.get('isEol') else 'reaches'} end of life on {standard}"
        if extended:
            yield f"has extended support until {extended}"


def _may_mean(claim: str, day: str) -> bool:
    said, given = (
        [token.value for clause in clauses_of(text) for token in clause.of_kind("date")]
        for text in (claim, day)
    )
    return any(agreement(one, other) != "different" for one in said for other in given)


def _in_words(iso: str) -> str:
    try:
        day = date.fromisoformat(iso)
    except ValueError:
        return ""
    return f"{MONTHS[day.month - 1]} {day.day}, {day.year}"
