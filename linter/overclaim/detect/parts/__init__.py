"""Hears reports of work by their parts: a thing and an outcome, wherever a sentence, list or table puts them.

`words.py` looks words up in `rules/parts.yaml`, and `phrases.py` cuts a sentence at its joints. Then
`checks.py`, `actions.py` and `files.py` each pair the things that they know with outcomes.
For checks, `things.py` and `outcomes.py` find the two halves.
"""

from collections.abc import Sequence
from functools import lru_cache

from overclaim.detect.parts.actions import heard_actions
from overclaim.detect.parts.checks import Listener, heard_checks
from overclaim.detect.parts.files import heard_files, is_change, listing_in
from overclaim.detect.parts.phrases import Heard, Phrase, phrases_of, with_asides
from overclaim.detect.parts.things import things_in
from overclaim.detect.parts.words import Word, words_in
from overclaim.detect.vocabulary import CHECKS
from overclaim.model.document import Span
from overclaim.model.prose import Block
from overclaim.text.sentences import LONGEST_SENTENCE, folded

_LONGEST_LABEL = 200  # characters, at the end of a lead, a heading or a cell
_TELLING = frozenset(
    (
        *CHECKS,
        "command",
        "passes",
        "is-well",
        "tick",
        "none",
        "builds",
        "path",
        "document",
        "version",
        "live",
        "present",
    )
) | {
    f"{action}{part}"
    for action in ("commit", "push", "pull-request", "merge", "deploy")
    for part in ("", "-noun")
}

_folded = lru_cache(maxsize=1)(folded)  # a block is heard sentence by sentence


def hear(block: Block, sentence: Span) -> list[Heard]:
    text = _folded(block.text)
    words = words_in(text, *sentence)
    classes = frozenset().union(*[word.classes for word in words])
    if classes.isdisjoint(_TELLING) or "retraction" in classes or text.endswith("?", 0, sentence.end):
        return []
    is_first = sentence.start == 0
    if block.place.box and is_first:
        words.insert(0, Word("✅", 0, 0, frozenset(["tick"])))
    above = _above(block)
    if not block.place.box and any(phrase.has("agenda") or not phrase.is_real for phrase in above[-1:]):
        return []
    phrases = phrases_of(words)
    lead = above if is_first else []
    listener = _listener(block, lead).hear(phrases)
    heard = list(heard_checks(listener, phrases))
    heard += heard_actions(phrases, is_item=block.role == "item", is_first=is_first)
    if not classes.isdisjoint(("path", "document")):
        listing = listing_in(lead[-1]) if lead and block.role == "item" else ""
        heard += heard_files(
            phrases, listing, tells_of_change=_tells_of_change(*block.place.row or [block.text])
        )
    return heard


@lru_cache(maxsize=1)
def _tells_of_change(*texts: str) -> bool:
    text = folded("; ".join(texts)[:LONGEST_SENTENCE]).replace(". ", "; ")
    return any(
        is_change(phrase) for each in with_asides(phrases_of(words_in(text, 0, len(text)))) for phrase in each
    )


def _above(block: Block) -> Sequence[Phrase]:
    """What introduces a list's item or a table's cell."""
    place = block.place
    if block.role == "cell" and block.column < len(place.header):
        header = _label(place.header[block.column])
        if any(phrase.has("agenda") or not phrase.is_real for phrase in header):
            return header
    labels = (*place.headings[-1:], *place.leads[-1:]) if block.role in ("item", "cell") else ()
    return _label(labels[-1]) if labels else ()


def _listener(block: Block, lead: Sequence[Phrase]) -> Listener:
    """It starts with what the lead, or the labels of a cell's row and column, leave open."""
    before = Listener().hear(lead)
    place = block.place
    if block.role != "cell":
        named = [thing for thing in before.waiting[-1:] if thing.stands_alone and len(lead) == 1]
        return Listener(named, before.spread)
    labels = (*place.header[block.column : block.column + 1], *reversed(place.row[: block.column]))
    for label in labels:
        things = [thing for phrase in _label(label) for thing in things_in(phrase) if thing.stands_alone]
        is_vague = len(_label(label)) > 1 and any(thing.head.is_a("vague") for thing in things)
        if things and things[0].kind != "checks" and not is_vague:
            return Listener(things)
    return Listener()


@lru_cache(maxsize=64)
def _label(label: str) -> Sequence[Phrase]:
    """The last sentence of another block. Its words have no place in this one."""
    text = folded(label[-_LONGEST_LABEL:]).rstrip(".: ").rpartition(". ")[2]
    phrases = phrases_of(words_in(text, 0, len(text)))
    for each in with_asides(phrases):
        for word in (word for phrase in each for word in phrase.words):
            word.start, word.end = word.start - 2 * _LONGEST_LABEL, word.end - 2 * _LONGEST_LABEL
    return phrases
