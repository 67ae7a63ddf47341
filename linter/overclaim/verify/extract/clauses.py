"""A sentence to clauses that stand by themselves, each with its subject."""

from collections.abc import Iterator
from typing import NamedTuple

from overclaim.model.document import Span
from overclaim.text.patterns import lazy
from overclaim.verify.extract.phrasings import phrasings

_BREAK = lazy(
    r"(?P<bracket> \()|\)(?<!\(\))|; |: |\s?[—–]\s|—| --? |, (?P<which>which) "
    r"|,? (?P<joint>and|but),? |,? (?:so(?: that)?|because|while|whereas|although|though) "
    r"|,? since (?=[A-Z`]\S* (?:[\d.]+ )?(?:is|was|has|does|\w+s) )|(?P<comma>, )"
)
_PRONOUN = lazy(r"[Ii]t(?= )")
_PREPOSITION = lazy(r"\b(?:for|of|in|on|with) $")
_ENDING = lazy(r"[^\w`)+#%\"']*$")


class StandaloneClause(NamedTuple):
    span: Span  # of its own words
    carried: Span | None = None  # its subject, where that stands in an earlier clause
    link: str = ""  # a verb that it leaves out
    skipped: int = 0  # characters of a pronoun that the subject replaces

    def read(self, text: str) -> str:
        own = text[self.span.start + self.skipped : self.span.end].strip()
        own = own[0].lower() + own[1:] if self.link else own
        subject = text[self.carried.start : self.carried.end] if self.carried else ""
        return " ".join(filter(None, (subject, self.link, own)))


def clauses_of(text: str, sentence: Span, subject: Span | None) -> tuple[list[StandaloneClause], Span | None]:
    """With the subject that `it` would mean in the next sentence. `subject` is that of the one before."""
    patterns = phrasings().patterns
    clauses: list[StandaloneClause] = []
    for span, joint in _stretches(text, sentence):
        words = text[span.start : span.end]
        link = _link_for(words)
        if clauses and (joint == "which" or (link and joint in ("bracket", "comma"))):
            has_verb = link or patterns["verb"].match(f" {words}")
            clauses.append(
                StandaloneClause(span, _antecedent(text, clauses[-1], joint) if has_verb else None, link)
            )
        elif pronoun := _PRONOUN().match(words):
            subject = _meant_by_it(text, clauses, subject)
            clauses.append(StandaloneClause(span, subject, skipped=pronoun.end() if subject else 0))
        elif joint in ("joint", "comma") and patterns["verb"].match(f" {words}"):
            clauses.append(StandaloneClause(span, subject, link))
        else:
            clauses.append(StandaloneClause(span))
            if joint != "bracket":
                own = patterns["subject"].match(text, *span)
                # A name alone, after a comma or `and`, is an item of a list.
                is_item = own and own.end() == span.end and joint in ("joint", "comma") and len(clauses) > 2
                subject = Span(*own.span()) if own and not is_item else None
            # "Released in 2020, Vue 3 added…" names its subject after the date.
            if len(clauses) == 2 and joint == "comma" and (link := _link_for(clauses[0].read(text))):
                clauses[0] = StandaloneClause(clauses[0].span, subject, link)
    return clauses, _meant_by_it(text, clauses, subject)


def _meant_by_it(text: str, earlier: list[StandaloneClause], subject: Span | None) -> Span | None:
    """After "Vue 3 added Teleport", `it` may be either, and a wrong guess would accuse the writer."""
    return None if earlier and phrasings().patterns["has-object"].search(text, *earlier[-1].span) else subject


def _link_for(words: str) -> str:
    """The verb that a clause such as "released in 2020" leaves out."""
    if not phrasings().patterns["participle"].match(words):
        return ""
    return "is" if words.startswith(("available", "licen", "supported", "new")) else "was"


def _antecedent(text: str, earlier: StandaloneClause, joint: str) -> Span | None:
    if joint == "comma" and earlier.link:  # as in "(deprecated in PHP 7, removed in PHP 8)"
        return earlier.carried
    last = phrasings().patterns["last-subject"].search(text, *earlier.span)
    # In "a client for Python 3, which…", it may as well be the client.
    is_clear = last and not _PREPOSITION().search(text, earlier.span.start, last.start())
    return Span(*last.span()) if last and is_clear else None


def _stretches(text: str, sentence: Span) -> Iterator[tuple[Span, str]]:
    """Each with the kind of break before it."""
    start, joint = sentence.start, ""
    for found in _BREAK().finditer(text, *sentence):
        before, rest = text[start : found.start()], text[found.end() : sentence.end]
        if found.lastgroup not in ("joint", "comma") or _starts_clause(before, found[0], rest):
            yield from _trimmed(text, start, found.start(), joint)
            start, joint = found.end(), found.lastgroup or ("comma" if found[0] == ")" else "")
    yield from _trimmed(text, start, sentence.end, joint)


def _starts_clause(before: str, joint: str, rest: str) -> bool:
    """As opposed to the next item of a list, or what an opening phrase belongs to."""
    patterns = phrasings().patterns
    if patterns["opening-phrase"].fullmatch(before):
        return False
    if "but" in joint or patterns["verb"].match(f" {rest}") or _link_for(rest) or _PRONOUN().match(rest):
        return True
    if joint == ", " and patterns["afterthought"].match(rest):
        return True
    if patterns["ends-in-list"].search(before[-80:]) and not patterns["any-product"].match(rest):
        return False  # in "A, B, and C records", `records` is no verb
    subject = patterns["subject"].match(rest)
    has_verb = subject and rest[subject.end() :].strip(" ,.")
    return bool(has_verb) and not patterns["row-subject"].fullmatch(before)


def _trimmed(text: str, start: int, end: int, joint: str) -> Iterator[tuple[Span, str]]:
    opening = phrasings().patterns["opening"].match(text, start, end)
    start = opening.end() if opening else start
    ending = _ENDING().search(text, max(start, end - 20), end)
    end = ending.start() if ending else end
    if start < end:
        yield Span(start, end), joint
