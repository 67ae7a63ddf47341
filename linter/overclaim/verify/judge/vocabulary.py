"""The word lists of vocabulary.yaml, and the form in which words are compared."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple

from overclaim.config.bundled import bundled_data

_ENDING = re.compile(r"(?<=\w{3})(?:ings?|(?<!e)ed|(?<![su])s)$")
_DOUBLED = re.compile(r"(?<=\w\w)([bdglmnprt])\1$")


class Meaning(NamedTuple):
    kind: str  # of the token
    senses: frozenset[str]


class Unit(NamedTuple):
    dimension: str
    sizes: tuple[float, ...]


class Vocabulary(NamedTuple):
    exact: Mapping[tuple[str, ...], Meaning]  # by lower-case words
    inflected: Mapping[tuple[str, ...], Meaning]  # by stems
    lists: Mapping[str, frozenset[str]]
    numbers: Mapping[str, float]
    multipliers: Mapping[str, float]
    units: Mapping[str, Unit]
    licences: Mapping[str, str]
    affirmations: Mapping[str, str]


@lru_cache(maxsize=65536)
def stem(word: str) -> str:
    """One key for `retry` and `retries`, `keep-alive` and `keepalive`, `Node.js` and `Node`."""
    word = re.sub(r"^-+|[-_]|['’]s?$|(?<=\w{3})\.?js$", "", word.lower())
    word = re.sub(r"(?<=\w\w)i(?:es|ed)$", "y", word)
    word = {"used": "use", "using": "use", "uses": "use"}.get(word) or _ENDING.sub("", word)
    return re.sub(r"(?<=\w{3})e$", "", _DOUBLED.sub(r"\1", word))


@cache
def vocabulary() -> Vocabulary:
    data = bundled_data("verify/judge/vocabulary.yaml")
    lists = {name: frozenset(words) for name, words in data.items() if isinstance(words, list)}
    exact: dict[tuple[str, ...], Meaning] = {}
    inflected: dict[tuple[str, ...], Meaning] = {}
    plain = ("fillers", "auxiliaries", "pronouns", "prepositions", "turns", "comparisons", "approximations")
    _enter(exact, "filler", {"": [word for name in plain for word in lists[name]]})
    _enter(exact, "negation", {"": data["negations"]})
    _enter(exact, "reservation", data["reservations"])
    _enter(inflected, "generic", {"": data["generic"], "sort": data["sorts"]}, stem)
    _enter(inflected, "word", {stem(word): others for word, others in data["synonyms"].items()}, stem)
    _enter(inflected, "role", data["roles"], stem)
    _enter(inflected, "event", data["events"], stem)
    units = {
        spelling: Unit(dimension, tuple(sizes))
        for dimension, rows in data["units"].items()
        for spellings, *sizes in rows
        for spelling in spellings
    }
    return Vocabulary(
        exact,
        inflected,
        lists,
        data["numbers"],
        data["multipliers"],
        units,
        data["licences"],
        data["affirmations"],
    )


def is_listed(word: str, name: str) -> bool:
    return word.lower() in vocabulary().lists[name]


def _enter(
    table: dict[tuple[str, ...], Meaning], kind: str, phrases: Mapping[str, list[str]], form: Any = str
) -> None:
    for sense, listed in phrases.items():
        for phrase in listed:
            words = tuple(map(form, phrase.split()))
            known = table.get(words)
            senses = known.senses if known and known.kind == kind else frozenset()
            table[words] = Meaning(kind, senses | {sense})
