"""Lets an LLM pick the claims from the sentences that might hold some."""

import re
from collections.abc import Iterator, Sequence

from overclaim.model.finding import Statement
from overclaim.services.llm import Llm
from overclaim.services.llm.shapes import TEXT, WHOLE, record
from overclaim.text.patterns import lazy

_ANSWER = record(claims={"type": "array", "items": record(sentence=WHOLE, claim=TEXT)})
_GLUE = frozenset({"a", "an", "the", "is", "are", "was", "were", "has", "have", "in", "on", "of", "by", "s"})
_CLAUSE_BREAK = lazy(r"[;,(] | (?:and|but) ")
_NEGATION = frozenset({"not", "no", "never", "t", "cannot"})


def claims_among(sentences: Sequence[Statement], llm: Llm) -> list[Statement]:
    """In the order of the text. Raises Unavailable."""
    numbered = [{"number": number, "text": each.claim} for number, each in enumerate(sentences, 1)]
    answer = llm.ask("extract", {"sentences": numbered}, _ANSWER)["claims"]
    picked = dict.fromkeys((item["sentence"], " ".join(item["claim"].split())) for item in answer)
    return [
        statement
        for number, sentence in enumerate(sentences, 1)
        for statement in _statements(sentence, [claim for at, claim in picked if at == number])
    ]


def _statements(sentence: Statement, claims: list[str]) -> Iterator[Statement]:
    faithful = (claim for claim in claims if _is_faithful(claim, sentence.claim))
    for number, claim in enumerate(faithful):
        draft = sentence.draft
        draft = draft._replace(fingerprint=f"{draft.fingerprint}-{number}") if number else draft
        yield sentence._replace(claim=claim, draft=draft, is_raw=False)


def _is_faithful(claim: str, sentence: str) -> bool:
    """The writer must not be accused of what the model made up."""
    own, given = _words(claim), _words(sentence)
    denials = [words for words in map(_words, _CLAUSE_BREAK().split(sentence)) if words & _NEGATION]
    drops_negation = not own & _NEGATION and any(len(words & own - _GLUE) > 1 for words in denials)
    return len(own) >= 3 and own <= given | _GLUE and not drops_negation


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+(?:\.\d+)*", text.casefold()))
