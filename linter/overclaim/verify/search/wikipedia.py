"""The passages of Wikipedia's best articles that bear on a claim."""

from functools import partial
from urllib.parse import quote

from overclaim.model.settings import VerifySettings
from overclaim.services.http.client import USER_AGENT, Client, Service
from overclaim.services.http.threads import Once
from overclaim.verify.records import Page
from overclaim.verify.search import LIMIT, Query, Search
from overclaim.verify.search.index import Index, passages_of
from overclaim.verify.search.queries import keywords_of
from overclaim.verify.search.replies import LONGEST_PAGE, link_to, part_of, text_of

_ARTICLES = 2  # each costs a request, and a caller who gives no contact has ten a minute
_API = "/w/api.php"
_QUERY = {"action": "query", "format": "json"}


def search(settings: VerifySettings, client: Client) -> Search:
    contact = quote(settings.contact or "", safe=" @:/+=?&#%~,;")
    agent = f"{USER_AGENT} ({contact})" if contact else USER_AGENT
    service = Service("Wikipedia", settings.wikipedia_url, {"User-Agent": agent})
    articles: dict[str, Once[list[Page]]] = {}  # claims of one text are often about one thing

    def run(query: Query) -> list[Page]:
        words = keywords_of(query.claim)
        names = [word for word in words if not word.islower() and not word[0].isdigit()]
        # Every word must occur in an article, and a false claim has one that does not.
        titles = _titles(words, service, client) or _titles(names if names != words else [], service, client)
        index = Index()
        for title in titles:
            read = Once(partial(_article, title, service, client), client.deadline)
            index.add(articles.setdefault(title, read)(), title)
        return index.best(query.claim, LIMIT)

    return Search(service.name, run, service.url)


def _titles(words: list[str], service: Service, client: Client) -> list[str]:
    if not words:
        return []
    terms = " ".join(words).lower()  # in capitals, OR and NOT are operators
    reply = client.get(service, _API, {**_QUERY, "list": "search", "srsearch": terms})
    hits = part_of(reply, service.name, list, "query", "search")[:_ARTICLES]
    return [title for hit in hits if isinstance(hit, dict) and (title := text_of(hit, "title"))]


def _article(title: str, service: Service, client: Client) -> list[Page]:
    query: dict[str, str | int] = {"prop": "extracts", "explaintext": 1, "redirects": 1, "titles": title}
    found = part_of(client.get(service, _API, {**_QUERY, **query}), service.name, dict, "query", "pages")
    url = link_to(service.url, "/wiki/" + quote(title.replace(" ", "_"), safe="/:,()"))
    return [
        Page(url, title, passage[:LONGEST_PAGE])
        for article in found.values()
        if isinstance(article, dict)
        for _, _, passage in passages_of(text_of(article, "extract"))
    ]
