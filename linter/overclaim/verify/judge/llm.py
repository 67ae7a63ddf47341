"""The `llm` judge. The model's word counts only as far as its quote bears it out."""

import re
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Any

from overclaim.model.finding import SourceQuote
from overclaim.model.settings import Settings
from overclaim.services.http.client import Client
from overclaim.services.llm import Llm
from overclaim.services.llm.shapes import TEXT, WHOLE, record
from overclaim.text.masking import mask_secrets
from overclaim.verify.judge.calibration import with_confidence
from overclaim.verify.judge.clauses import clauses_of
from overclaim.verify.judge.rulings import Ruling
from overclaim.verify.judge.values import agreement
from overclaim.verify.records import Judge, Judgement, Page, Unchecked
from overclaim.verify.search.index import Index, passages_of

# The quote comes first, so that the model has read it when it gives its verdict.
_ANSWER = record(
    quote=TEXT,
    verdict={**TEXT, "enum": ["true", "false", "disputed", "insufficient"]},
    wrong=TEXT,
    right=TEXT,
    confidence=WHOLE,
)
_LONGEST_PAGE, _ALL_PAGES = 1800, 9000  # characters, to fit the 4,000 tokens that a local server allows
_SHORTEST_QUOTE = 3  # words
_MOST_PIECES = 4  # of a quote; from many, anything can be put together
_OUTRIGHT, _INFERRED = 90, 70  # where the prompt's bands of confidence begin
_DOUBTFUL = 50  # the most for a verdict that the sources' words do not bear out, whichever model gave it
_DENIALS = {"not", "no", "none", "nothing", "never", "cannot", "without", "off", "disabled", "removed"}
_STRAIGHT = str.maketrans("‘’“”\u2013\u2014", "''\"\"--")


def load(settings: Settings, client: Client) -> Judge:
    llm = Llm(settings, client)
    return lambda claim, pages: with_confidence("llm", rule(llm, claim, pages))


def rule(llm: Llm, claim: str, pages: Sequence[Page]) -> Ruling:
    fitted = [_fitted(page, claim) for page in pages]
    sizes = accumulate(len(page.text) for page in fitted)
    shown = [page for page, size in zip(fitted, sizes, strict=True) if size <= _ALL_PAGES]
    # No URL is sent: that of a local page is a path.
    sources = [{"title": page.title, "published": page.published, "text": page.text} for page in shown]
    answer = llm.ask("judge", {"claim": claim, "sources": sources}, _ANSWER)
    if answer["verdict"] == "insufficient":
        return Ruling("nothing", Judgement("unsupported", 0))
    return _weighed(answer, claim, _quoted(answer["quote"], shown))


def _fitted(page: Page, claim: str) -> Page:
    text = mask_secrets(page.text)
    if len(text) > _LONGEST_PAGE:
        index = Index()
        lines = re.sub(r"(?<=\w\.) (?=[A-Z])", "\n", text)
        index.add((page._replace(text=passage) for _, _, passage in passages_of(lines)), page.url)
        text = "\n...\n".join(best.text for best in index.best(claim, 2)) or text
    return page._replace(title=mask_secrets(page.title)[:200], text=text[:_LONGEST_PAGE])


def _quoted(quote: str, pages: Sequence[Page]) -> dict[Page, str]:
    """The pages that the quote's pieces come from, each with its own."""
    pieces = [piece for piece in re.split(r" (?:\.\.\.|…) ", " ".join(quote.split())) if piece]
    found: dict[Page, list[str]] = {}
    for piece in pieces[:_MOST_PIECES]:
        if page := next((page for page in (*found, *pages) if _plain(piece) in _plain(page.text)), None):
            found.setdefault(page, []).append(piece)
    if sum(map(len, found.values())) < len(pieces) or len(" ".join(pieces).split()) < _SHORTEST_QUOTE:
        raise Unchecked("the LLM's verdict was thrown away, since its quote is not in the sources")
    return {page: " ... ".join(own) for page, own in found.items()}


def _weighed(answer: Mapping[str, Any], claim: str, quotes: Mapping[Page, str]) -> Ruling:
    sources = tuple(SourceQuote(page.url, page.title, quote) for page, quote in quotes.items())
    if answer["verdict"] == "disputed":
        return Ruling("dispute", Judgement("unsupported", 0, sources, is_disputed=True))
    given = " ".join(f"{page.title} {page.published} {page.text}" for page in quotes)
    if answer["verdict"] == "true":
        judgement, is_borne_out = Judgement("supported", 0, sources), _has_figures(given, claim)
    else:
        wrong, right = answer["wrong"].strip(), answer["right"].strip()
        judgement = _contradiction(claim, wrong, right, sources)
        quote = " ".join(quotes.values())
        is_borne_out = _has_words(given, right) and _speaks_against(quote, claim, wrong, right)
    stated = max(answer["confidence"], 0)
    if not is_borne_out:
        return Ruling("not borne out", judgement, min(stated, _DOUBTFUL))
    if stated < _INFERRED:
        return Ruling("likely", judgement, stated)
    if stated < _OUTRIGHT:
        return Ruling("inferred value" if judgement.right else "inferred", judgement)
    return Ruling("outright", judgement)


def _contradiction(claim: str, wrong: str, right: str, sources: Sequence[SourceQuote]) -> Judgement:
    """Only a source's own words go into the user's text, and that source is named first."""
    giver = next((source for source in sources if _has_words(source.quote, right)), None)
    if not (giver and wrong and right and wrong in claim):
        return Judgement("contradicted", 0, tuple(sources))
    ordered = tuple(sorted(sources, key=lambda source: source != giver))
    return Judgement("contradicted", 0, ordered, claim.replace(wrong, right, 1), wrong, right)


def _speaks_against(quote: str, claim: str, wrong: str, right: str) -> bool:
    """It has other words in place of some of the claim's, or one of the two denies."""
    if wrong and right and _has_words(claim, wrong):
        is_replaced = _has_words(quote, right) and not _has_words(claim, right)
        if is_replaced or not _has_words(quote, wrong):
            return True
    return _is_negative(claim) != _is_negative(quote)


def _has_figures(text: str, claim: str) -> bool:
    """As they stand, or in another form: 900 seconds are 15 minutes."""
    said, given = ([token for clause in clauses_of(each) for token in clause.own] for each in (claim, text))
    values = [token.value for token in given if token.value]
    agreed = [
        token.text for token in said if any(agreement(token.value, value) == "same" for value in values)
    ]
    return _figures(claim) <= _figures(" ".join([text, *agreed]))


def _plain(text: str) -> str:
    return " ".join(text.split()).casefold().translate(_STRAIGHT)


def _has_words(text: str, words: str) -> bool:
    return _words(words) <= _words(text)


def _words(text: str) -> set[str]:
    return {word.lstrip("0") or word for word in re.findall(r"\d+(?:\.\d+)*|[^\W\d]+", text.casefold())}


def _figures(text: str) -> set[str]:
    return {word for word in _words(re.sub(r"(?<=\d),(?=\d{3})", "", text)) if word[0].isdigit()}


def _is_negative(text: str) -> bool:
    return bool(_words(text) & _DENIALS or re.search(r"(?i)n['’]t\b", text))
