"""A block's text to sentences. Libraries split `main.rs` and `e.g.` wrongly, or are slow."""

import re

from overclaim.model.document import Span
from overclaim.model.prose import HARD_BREAK, SOFT_BREAK
from overclaim.text.patterns import lazy

LONGEST_SENTENCE = 1000  # characters; longer ones are cut at a space, which bounds every regex's work
_WRAPPED_LINE = 55  # characters; a shorter line was ended on purpose

_CODE_OR_URL = lazy(r"`([^`]*)`|\b(?:https?://|www\.)([^\s<>]*[^\s<>.,;:!?)])")
_BOUNDARY = lazy(rf"[.!?。](?<![.!?]{{2}})[.!?]*+[\"'”’)\]]*+(?=\s)|[{SOFT_BREAK}{HARD_BREAK}]")
_ABBREVIATION = lazy(
    r"(?:\b(?i:e\.g|i\.e|vs|cf|approx|incl|fig|eq|et al|dr|mr|mrs|ms|st)|^\s*\d+|\s[A-Z])\.$"
)
_OPEN_END = lazy(
    r"(?i)(?:[,(/+&=—–-]|\b(?:a|an|the|and|or|but|of|in|on|to|by|for|with|from|is|are|that|as|at))$"
)
_LABEL_OR_MARK = lazy(r"[A-Z][\w /-]{0,30}:\s|[•\u2190-\u2bff\U0001f000-\U0001faff]")
_CLAUSE_BREAK = lazy(r"[;(]|: |\s[—–-]+\s|—|, (?:and|but|so|which|though|although|while|yet) | but ")
_PLAIN = {"’": "'", "‘": "'", "“": '"', "”": '"', "\u00a0": " ", "\u202f": " ", "\u2011": "-"}


def folded(text: str) -> str:
    """What bundled regexes read: lower case, straight quotes, plain spaces, and the same length."""
    return straightened(text).lower()


def straightened(text: str) -> str:
    text = text.replace(SOFT_BREAK, " ").replace(HARD_BREAK, " ")
    if not text.isascii():
        text = text.replace("İ", "I")  # the one letter that grows when lowered
        for fancy, plain in _PLAIN.items():
            text = text.replace(fancy, plain)
    return text


def last_clause(text: str) -> str:
    start = 0
    for clause_break in _CLAUSE_BREAK().finditer(text):
        start = clause_break.end()
    return text[start:]


def masked(text: str) -> str:
    """The text with the inside of code spans and URLs turned into underscores, length kept."""
    if "`" in text or "://" in text or "www." in text:
        return _CODE_OR_URL().sub(_mask, text)
    return text


def _mask(match: re.Match[str]) -> str:
    if match[1] is not None:
        return "`" + "_" * len(match[1]) + "`"
    return match[0][: -len(match[2])] + "_" * len(match[2])


def split_sentences(text: str) -> list[Span]:
    """The sentences of masked text, without the white space around them."""
    if len(text) < LONGEST_SENTENCE and not _BOUNDARY().search(text) and text and text == text.strip():
        return [Span(0, len(text))]
    spans: list[Span] = []
    start = 0
    for boundary in _BOUNDARY().finditer(text):
        if _ends_sentence(text, start, boundary):
            _add(spans, text, start, boundary.end())
            start = boundary.end()
    _add(spans, text, start, len(text))
    return spans


def _ends_sentence(text: str, start: int, boundary: re.Match[str]) -> bool:
    at, end = boundary.span()
    if boundary[0] == HARD_BREAK:
        return True
    if boundary[0] != SOFT_BREAK:
        if boundary[0].startswith("..") or text.endswith("etc.", 0, at + 1) or len(boundary[0]) > 1:
            return not text[end + 1 : end + 2].islower()
        # "12 ms." ends a sentence; "Ms. Lee" does not.
        return text.endswith(" ms.", 0, end) or not _ABBREVIATION().search(text[max(start, at - 8) : at + 1])
    line = text[max(start, at - _WRAPPED_LINE) : at].rpartition(SOFT_BREAK)[2]
    if text[end : end + 1].islower() or _OPEN_END().search(line[-6:]):
        return False
    return len(line) < _WRAPPED_LINE or bool(_LABEL_OR_MARK().match(text, end))


def _add(spans: list[Span], text: str, start: int, end: int) -> None:
    while start < end:
        stop = end
        if end - start > LONGEST_SENTENCE:
            limit = start + LONGEST_SENTENCE
            stop = text.rfind(" ", limit - 100, limit) + 1 or limit
        sentence = text[start:stop]
        if trimmed := sentence.strip():
            first = start + sentence.index(trimmed[0])
            spans.append(Span(first, first + len(trimmed)))
        start = stop
