"""Works out from a regex the words that any match must hold, for the prefilter.

Text is seen as the prefilter sees it: letters, `0` for any digit, each of MARKS as a word of its
own (`×` counts as `%`), and a space for all else. A condition is a set of literals of which one must occur.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from overclaim.model.rule import LANES, Triggers
from overclaim.rules import regex_syntax as syntax
from overclaim.text.words import MARKS

Condition = frozenset[str]
Stems = frozenset[str]  # what the word being read may start with; "" when nothing is known

_UNKNOWN: Stems = frozenset({""})
_EDGE: Stems = frozenset({" "})
_NO_LETTERS = frozenset(f" {MARKS}")
_MOST_STEMS = 600
_LONGEST_REGEX = 50_000  # characters; a longer one would take seconds to read
_USELESS = 1  # a condition this frequent costs more to test than it saves
_IN_MANY_WORDS = frozenset([*"abcdefghilmnoprstuwy", "ed", "ing", "ly"])
_EVERYDAY = (
    " a all an and are as at be by for from has have i in is it no not now of on or s t test tests"
    " that the this to was we will with / ` "
)


def triggers_for(regexes: Iterable[str]) -> Triggers:
    unique = list(dict.fromkeys(regexes))
    bits: dict[str, list[int]] = {}
    always = 0
    for number, regex in enumerate(unique):
        conditions = conditions_of(regex)
        for lane in range(LANES):
            bit = number * LANES + lane
            always |= (lane >= len(conditions)) << bit
            for literal in sorted(conditions[lane]) if lane < len(conditions) else ():
                bits.setdefault(literal, []).append(bit)
    return Triggers(unique, bits, always)


def conditions_of(regex: str) -> list[Condition]:
    """The most selective conditions first. A regex that has none runs on every sentence."""
    found: list[Condition] = []
    try:
        if len(regex) <= _LONGEST_REGEX:
            _close(_read([syntax.parse(regex)], _UNKNOWN, found), "", found)
    except (syntax.UnreadableRegex, RecursionError):
        return []
    ranked = _ranked(found)
    return ranked[:1] + [condition for condition in ranked[1:] if _frequency(condition) < _USELESS]


def _read(nodes: Iterable[syntax.Node], stems: Stems, found: list[Condition]) -> Stems:
    for node in nodes:
        match node:
            case syntax.Character(source):
                stems = _read_character(_seen(source), stems, found)
            case syntax.Edge():
                stems = _close(stems, " ", found)
            case syntax.Either([only]):
                stems = _read(only, stems, found)
            case syntax.Either(alternatives):
                stems = _read_either(alternatives, stems, found)
            case syntax.Repeat():
                stems = _read_repeat(node, stems, found)
            case syntax.Ahead(body):
                _close(_read([body], stems, found), "", found)
            case syntax.Unknown():
                stems = _close(stems, "", found)
    return stems


def _read_character(options: frozenset[str] | None, stems: Stems, found: list[Condition]) -> Stems:
    if options and options <= _NO_LETTERS:
        stems = _close(stems, " ", found)
        if " " not in options:
            found.append(frozenset(f" {mark} " for mark in options))
        return stems
    if not options or options & _NO_LETTERS or len(options) > 6 or len(options) * len(stems) > _MOST_STEMS:
        return _close(stems, "", found)
    return frozenset(stem + character for stem in stems for character in options)


def _read_either(
    alternatives: Sequence[Sequence[syntax.Node]], stems: Stems, found: list[Condition]
) -> Stems:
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
        for rank in range(max(map(len, ranked))):
            found.append(frozenset().union(*(own[min(rank, len(own) - 1)] for own in ranked)))
    return frozenset(ends) if len(ends) <= _MOST_STEMS else _UNKNOWN


def _read_repeat(repeat: syntax.Repeat, stems: Stems, found: list[Condition]) -> Stems:
    body, least = [repeat.body], repeat.least
    if repeat.most == 1:
        return _read_either([body] if least else [body, []], stems, found)
    _close(stems, "", found)
    if least:
        _close(_read(body, stems, found), "", found)
    return _ends(repeat.body) if least else _ends(repeat.body) | stems


@lru_cache(maxsize=256)  # or each level of nested repeats would double the time
def _ends(node: syntax.Node) -> Stems:
    return _read([node], _UNKNOWN, [])


def _close(stems: Stems, edge: str, found: list[Condition]) -> Stems:
    """Ends the word being read: at a word's edge, or at something unknown."""
    if all(stem.strip() for stem in stems):
        found.append(frozenset(stem + edge for stem in stems))
    return _EDGE if edge else _UNKNOWN


@cache
def _seen(character: str) -> frozenset[str] | None:
    """What it can match, as the prefilter sees it; None for too much."""
    if (latin := syntax.latin_matches(character)) is None:
        return None
    goes_further = max(character) > "\xff" or any(mark in character for mark in ("[^", "\\u", "\\U", "\\N"))
    return frozenset(map(_as_seen, latin + " " if goes_further else latin))


def _as_seen(character: str) -> str:
    if character == "×":
        return "%"
    if character in MARKS or (character.isascii() and character.isalpha()):
        return character.lower()
    return "0" if character in "0123456789" else " "


def _ranked(conditions: Iterable[Condition]) -> list[Condition]:
    """The few rarest, in order, without those that a rarer one implies."""
    kept: list[Condition] = []
    for condition in sorted(set(conditions), key=lambda own: (_frequency(own), sorted(own))):
        if not any(all(any(weak in strong for weak in condition) for strong in rarer) for rarer in kept):
            kept.append(condition)
        if len(kept) == LANES:
            break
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
