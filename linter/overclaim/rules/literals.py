"""Works out from a regex the words that any match must hold, for the prefilter.

Text is seen as the prefilter sees it: letters, `0` for any digit, `%` and `/` as words of their
own (`×` counts as `%`), and a space for all else. A condition is a set of literals of which one must occur.
"""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from overclaim.model.rule import LANES, Triggers

Condition = frozenset[str]
Stems = frozenset[str]  # what the word being read may start with; "" when nothing is known

_UNKNOWN: Stems = frozenset({""})
_EDGE: Stems = frozenset({" "})
_MOST_STEMS = 600
_USELESS = 1  # a condition this frequent costs more to test than it saves
_IN_MANY_WORDS = frozenset([*"abcdefghilmnoprstuwy", "ed", "ing", "ly"])
_EVERYDAY = (
    " a all an and are as at be by for from has have i in is it no not now of on or s t test tests"
    " that the this to was we will with / "
)


def triggers_for(regexes: Iterable[str]) -> Triggers:
    unique = list(dict.fromkeys(regexes))
    bits: dict[str, list[int]] = {}
    always = 0
    for number, regex in enumerate(unique):
        conditions = conditions_of(regex)
        for lane in range(LANES):
            bit = lane * len(unique) + number
            always |= (lane >= len(conditions)) << bit
            for literal in sorted(conditions[lane]) if lane < len(conditions) else ():
                bits.setdefault(literal, []).append(bit)
    return Triggers(unique, bits, always)


def conditions_of(regex: str) -> list[Condition]:
    """The most selective conditions first."""
    internals: Any = re
    found: list[Condition] = []
    _close(_read(internals._parser.parse(regex), _UNKNOWN, found), "", found)
    ranked = _ranked(found)
    return ranked[:1] + [condition for condition in ranked[1:LANES] if _frequency(condition) < _USELESS]


def _read(nodes: Iterable[tuple[Any, Any]], stems: Stems, found: list[Condition]) -> Stems:
    for operator, argument in nodes:
        name = str(operator)
        if name in ("LITERAL", "IN"):
            stems = _read_character(
                _characters([(operator, argument)] if name == "LITERAL" else argument), stems, found
            )
        elif name == "AT":
            if str(argument) != "AT_NON_BOUNDARY":
                stems = _close(stems, " ", found)
        elif name in ("SUBPATTERN", "ATOMIC_GROUP"):
            stems = _read(argument[-1] if name == "SUBPATTERN" else argument, stems, found)
        elif name == "BRANCH":
            stems = _read_either(argument[1], stems, found)
        elif name.endswith("_REPEAT"):
            least, most, body = argument
            stems = _read_repeat(least, most, body, stems, found)
        elif name == "ASSERT" and argument[0] > 0:
            _close(_read(argument[1], stems, found), "", found)
        elif not name.startswith("ASSERT"):
            stems = _close(stems, "", found)
    return stems


def _read_character(options: set[str] | None, stems: Stems, found: list[Condition]) -> Stems:
    if options and options <= {" ", "%", "/"}:
        stems = _close(stems, " ", found)
        if " " not in options:
            found.append(frozenset(f" {mark} " for mark in options))
        return stems
    if (
        not options
        or options & {" ", "%", "/"}
        or len(options) > 6
        or len(options) * len(stems) > _MOST_STEMS
    ):
        return _close(stems, "", found)
    return frozenset(stem + character for stem in stems for character in options)


def _read_either(alternatives: Sequence[Any], stems: Stems, found: list[Condition]) -> Stems:
    """A match takes one alternative, so one condition from each of them makes a condition."""
    ends: set[str] = set()
    ranked = []
    for alternative in alternatives:
        own: list[Condition] = []
        end = _read(alternative, stems, own)
        ends |= end
        _close(end, "", own)
        ranked.append(_ranked(own))
    if all(ranked):
        for rank in range(min(LANES, max(map(len, ranked)))):
            found.append(frozenset().union(*(own[min(rank, len(own) - 1)] for own in ranked)))
    return frozenset(ends) if len(ends) <= _MOST_STEMS else _UNKNOWN


def _read_repeat(least: int, most: int, body: Any, stems: Stems, found: list[Condition]) -> Stems:
    if most == 1:
        return _read_either([body] if least else [body, []], stems, found)
    _close(stems, "", found)
    first = _read(body, stems, found if least else [])
    _close(first, "", found if least else [])
    last = _read(body, _UNKNOWN, [])
    return last if least else last | stems


def _close(stems: Stems, edge: str, found: list[Condition]) -> Stems:
    """Ends the word being read: at a word's edge, or at something unknown."""
    if all(stem.strip() for stem in stems):
        found.append(frozenset(stem + edge for stem in stems))
    return _EDGE if edge else _UNKNOWN


def _characters(items: Sequence[tuple[Any, Any]]) -> set[str] | None:
    """What a character class can match, as the prefilter sees it; None for too much."""
    seen: set[str] = set()
    names = [str(argument if str(operator) == "CATEGORY" else operator) for operator, argument in items]
    if names == ["CATEGORY_NOT_WORD"] or (names[0] == "NEGATE" and "CATEGORY_WORD" in names):
        return {" "}
    for name, (_, argument) in zip(names, items, strict=True):
        if name in ("CATEGORY_DIGIT", "CATEGORY_SPACE"):
            seen.add("0" if name == "CATEGORY_DIGIT" else " ")
        elif name in ("LITERAL", "RANGE"):
            low, high = (argument, argument) if name == "LITERAL" else argument
            seen.update(_as_seen(chr(point)) for point in range(min(low, 256), min(high, 256) + 1))
        else:
            return None
    return seen


def _as_seen(character: str) -> str:
    if character == "×":
        return "%"
    if character in "%/" or (character.isascii() and character.isalpha()):
        return character.lower()
    return "0" if character in "0123456789" else " "


def _ranked(conditions: Iterable[Condition]) -> list[Condition]:
    """Rarest first, without those that a rarer one implies."""
    kept: list[Condition] = []
    for condition in sorted(set(conditions), key=lambda own: (_frequency(own), sorted(own))):
        if not any(all(any(weak in strong for weak in condition) for strong in rarer) for rarer in kept):
            kept.append(condition)
    return kept


def _frequency(condition: Condition) -> float:
    """A rough guess at how often one of the literals turns up in a sentence."""
    return sum(map(_literal_frequency, sorted(condition)))


def _literal_frequency(literal: str) -> float:
    word = literal.strip()
    if literal != f" {word} " and word in _IN_MANY_WORDS:
        return _USELESS
    if not word.strip("0"):
        return 0.4
    if f" {word} " in _EVERYDAY:
        return 0.1
    return 0.03 if word in "%/" else 0.002 + 3.0 ** -len(literal)
