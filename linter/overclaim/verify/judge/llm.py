"""The `llm` judge. The model's word counts only as far as its quote bears it out."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from overclaim.model.finding import SourceQuote
from overclaim.model.settings import Settings
from overclaim.services.http.client import Client
from overclaim.services.llm import Llm
from overclaim.services.llm.shapes import TEXT, WHOLE, record
from overclaim.text.masking import mask_secrets
from overclaim.verify.records import Judge, Judgement, Page, Unchecked
from overclaim.verify.search.index import Index, passages_of

# The quote comes first, so that the model has read it when it gives its verdict.
_ANSWER = record(
    quote=TEXT,
    verdict={**TEXT, "enum": ["true", "false", "insufficient"]},
    wrong=TEXT,
    right=TEXT,
    confidence=WHOLE,
)
_MOST_PAGES = 5
_LONGEST_PAGE = 1800  # characters; five of them fit the 4,000 tokens that a local server allows
_SHORTEST_QUOTE = 3  # words
# Models overrate themselves, so what can be checked in the quote limits their confidence.
_BORNE_OUT, _PLAUSIBLE, _DOUBTFUL = 90, 75, 50


def load(settings: Settings, client: Client) -> Judge:
    return partial(_judge, Llm(settings, client))


def _judge(llm: Llm, claim: str, pages: Sequence[Page]) -> Judgement:
    shown = [_fitted(page, claim) for page in pages[:_MOST_PAGES]]
    # No URL is sent: that of a local page is a path.
    sources = [{"title": page.title, "published": page.published, "text": page.text} for page in shown]
    answer = llm.ask("judge", {"claim": claim, "sources": sources}, _ANSWER)
    if answer["verdict"] == "insufficient":
        return Judgement("unsupported", min(max(answer["confidence"], 0), _BORNE_OUT))
    quote = " ".join(answer["quote"].split())
    page = next((page for page in shown if _holds(page.text, quote)), None)
    if page is None or len(quote.split()) < _SHORTEST_QUOTE:
        raise Unchecked("the LLM's verdict was thrown away, since its quote is not in the sources")
    return _weighed(answer, claim, page, SourceQuote(page.url, page.title, quote))


def _weighed(answer: Mapping[str, Any], claim: str, page: Page, source: SourceQuote) -> Judgement:
    stated = max(answer["confidence"], 0)
    figures = _figures(claim)
    if answer["verdict"] == "true":
        is_borne_out = figures <= _figures(f"{page.title} {page.published} {page.text}")
        return Judgement("supported", min(stated, _BORNE_OUT if is_borne_out else _DOUBTFUL), (source,))
    wrong, right = answer["wrong"].strip(), answer["right"].strip()
    if wrong and right and wrong in claim and _has_words(source.quote, right):
        if not _has_words(source.quote, wrong):
            corrected = claim.replace(wrong, right, 1)
            return Judgement("contradicted", min(stated, _BORNE_OUT), (source,), corrected, wrong, right)
        return Judgement("contradicted", min(stated, _DOUBTFUL), (source,))
    # With no value to show, only a denial makes a contradiction.
    is_denial = _is_negative(claim) != _is_negative(source.quote) and figures <= _figures(
        page.title + " " + page.text
    )
    return Judgement("contradicted", min(stated, _PLAUSIBLE if is_denial else _DOUBTFUL), (source,))


def _fitted(page: Page, claim: str) -> Page:
    text = mask_secrets(page.text)
    if len(text) > _LONGEST_PAGE:
        index = Index()
        lines = re.sub(r"(?<=\w\.) (?=[A-Z])", "\n", text)
        index.add((page._replace(text=passage) for _, _, passage in passages_of(lines)), page.url)
        text = "\n...\n".join(best.text for best in index.best(claim, 2)) or text
    return page._replace(title=mask_secrets(page.title)[:200], text=text[:_LONGEST_PAGE])


def _holds(text: str, quote: str) -> bool:
    return quote.casefold() in " ".join(text.split()).casefold()


def _has_words(text: str, words: str) -> bool:
    return _words(words) <= _words(text)


def _words(text: str) -> set[str]:
    return {word.lstrip("0") or word for word in re.findall(r"\d+(?:\.\d+)*|[^\W\d]+", text.casefold())}


def _figures(text: str) -> set[str]:
    return {word for word in _words(re.sub(r"(?<=\d),(?=\d{3})", "", text)) if word[0].isdigit()}


def _is_negative(text: str) -> bool:
    return bool(re.search(r"(?i)\b(?:not|no|never|cannot|without|off|disabled|removed)\b|n['’]t\b", text))
