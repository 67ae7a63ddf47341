"""A page as facts: clauses that each know their subject and release, wherever those stand."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from overclaim.verify.judge.clauses import Clause, clauses_of, has_pronoun, lacks_subject, release_of
from overclaim.verify.judge.passages import paragraphs_of, plain
from overclaim.verify.judge.tokens import Token
from overclaim.verify.judge.values import Version
from overclaim.verify.judge.vocabulary import stem
from overclaim.verify.records import Page

_NEIGHBOURS = 2  # sentences on each side that may explain a setting
_LONGEST_TITLE = 300  # characters


class SourceSentence(NamedTuple):
    text: str
    clauses: tuple[Clause, ...]
    paragraph: int = -1

    @property
    def tokens(self) -> list[Token]:
        return [token for clause in self.clauses for token in clause.own]


class Fact(NamedTuple):
    clause: Clause
    releases: tuple[Token, ...]  # the versions that it is about: its own, then those of the text above
    context: tuple[Token, ...]  # words nearby that describe the same thing
    topics: frozenset[str]  # the keys of its paragraph, headings, title and host
    sentence: str  # the text in which the clause's own tokens stand
    quote: str
    lead: str  # what a reader needs before the quote, such as its heading
    page: Page
    is_dateline: bool = False
    slack: int = 0  # days by which the event may be earlier than its date

    @property
    def release(self) -> Token | None:
        return self.releases[0] if self.releases else None


@lru_cache(maxsize=4096)
def read_sentence(text: str) -> SourceSentence:
    return SourceSentence(text, tuple(clauses_of(text)))


def title_of(page: Page) -> str:
    return plain(page.title[:_LONGEST_TITLE])


def host_of(page: Page) -> str:
    found = re.match(r"\w+://([^/]*)", page.url)
    return found[1].lower() if found else ""


def sections_of(page: Page) -> Iterator[tuple[list[SourceSentence], list[SourceSentence]]]:
    """Runs of sentences, each after the title and headings above it."""
    title = [title_of(page)] if page.title else []
    numbered = enumerate(paragraphs_of(page.text))
    for headings, run in groupby(numbered, key=lambda item: item[1].headings):
        sentences = [
            read_sentence(text)._replace(paragraph=number)
            for number, paragraph in run
            for text in paragraph.sentences
        ]
        yield [read_sentence(heading) for heading in (*title, *headings)], sentences


def facts_of(page: Page) -> Iterator[Fact]:
    site = {stem(word) for word in re.findall(r"[a-z]+", host_of(page))}
    site |= {word.removesuffix("lang") for word in site}
    for headings, sentences in sections_of(page):
        general = site.union(*map(_keys, headings))
        topics: dict[int, set[str]] = {}
        for sentence in sentences:
            topics.setdefault(sentence.paragraph, set(general)).update(_keys(sentence))
        frozen = {number: frozenset(keys) for number, keys in topics.items()}
        previous: Fact | None = None
        for at, sentence in enumerate(sentences):
            around = _Around(
                headings, sentences[max(0, at - _NEIGHBOURS) : at], sentences[at + 1 : at + 1 + _NEIGHBOURS]
            )
            is_same_paragraph = bool(at) and sentences[at - 1].paragraph == sentence.paragraph
            facts = _facts_in(
                sentence, around, previous if is_same_paragraph else None, frozen[sentence.paragraph], page
            )
            previous = facts[0] if facts else None
            yield from facts


class _Around(NamedTuple):
    headings: Sequence[SourceSentence]
    before: Sequence[SourceSentence]
    after: Sequence[SourceSentence]


def _keys(sentence: SourceSentence) -> set[str]:
    owners = {stem(token.text.partition(".")[0]) for token in sentence.tokens if token.kind == "name"}
    return {token.key for token in sentence.tokens if token.kind != "filler"} | owners - {""}


def _facts_in(
    sentence: SourceSentence, around: _Around, previous: Fact | None, topics: frozenset[str], page: Page
) -> list[Fact]:
    if not sentence.clauses or sentence.text.endswith("?"):
        return []
    first = sentence.clauses[0]
    leans = lacks_subject(first.own) and (_is_bare(first) or _opens_with_pronoun(first))
    subject, lead = _antecedent(around, previous) if leans else ((), "")
    heading, release = _release_above(around.headings)
    if previous and previous.release and (leans or _refers_to_release(first)):
        release, lead = previous.release, lead or previous.quote
    releases: tuple[Token, ...] = (release,) if release else ()
    facts = []
    for clause in sentence.clauses:
        if subject and lacks_subject(clause.tokens):
            clause = clause._replace(borrowed=subject + clause.borrowed)
        if own := release_of(clause):
            releases = (own, *releases)
        context = _context(clause, sentence, around)
        quote = f"{lead} {sentence.text}" if previous and lead else sentence.text
        facts.append(
            Fact(
                clause,
                releases,
                context,
                topics,
                sentence.text,
                quote,
                heading or ("" if previous else lead),
                page,
            )
        )
    return facts


def _is_bare(clause: Clause) -> bool:
    """Such as "Default: 30" and "Added in version 3.11"."""
    products = {token.value.product for token in clause.tokens if isinstance(token.value, Version)}
    return all(token.key in products for token in clause.terms) and not any(
        "sort" in t.senses for t in clause.own
    )


def _opens_with_pronoun(clause: Clause) -> bool:
    return has_pronoun(clause.subject) or any(token.word in ("this", "he", "she") for token in clause.subject)


def _refers_to_release(clause: Clause) -> bool:
    words = [token.word for token in clause.own[:3]]
    return bool({"this", "the"} & set(words) and {"release", "version"} & set(words)) or lacks_subject(
        clause.own
    )


def _antecedent(around: _Around, previous: Fact | None) -> tuple[tuple[Token, ...], str]:
    """The subject of the sentence before, or else of the heading; and that text."""
    if previous:
        return previous.clause.subject, previous.quote[-300:]
    for heading in around.headings[-1:]:
        if heading.clauses:
            return heading.clauses[0].subject, heading.text
    return (), ""


def _release_above(headings: Sequence[SourceSentence]) -> tuple[str, Token | None]:
    """The nearest heading that names one version. The title of a manual names one, but is not about it."""
    for heading in reversed(headings):
        versions = [token for token in heading.tokens if token.kind == "version"]
        if versions:
            is_manual = re.search(r"(?i)\b(?:documentation|docs|manual|reference)\b", heading.text)
            is_other = any(token.kind == "reservation" for token in heading.tokens)
            return ("", None) if versions[1:] or is_manual or is_other else (heading.text, versions[0])
    return "", None


def _context(clause: Clause, sentence: SourceSentence, around: _Around) -> tuple[Token, ...]:
    """A neighbour with a value of its own is about another thing."""
    others = [other.own for other in sentence.clauses if other.own != clause.own]
    nearby = [each.tokens for each in (*around.before, *around.after, *around.headings[-1:])]
    return tuple(
        token
        for tokens in (*others, *nearby)
        if not any(token.kind in ("amount", "choice") for token in tokens)
        for token in tokens
    )
