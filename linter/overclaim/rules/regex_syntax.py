"""A regex as a tree, in just the detail that the prefilter needs. Python's own parser is private.

It reads valid regexes of `re`, and those of the `regex` module that are not fuzzy, conditional or under
a flag that changes their syntax. A part that it cannot see into becomes Unknown.
"""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

TOKEN = re.compile(
    r"""(?xs)
      (?P<edge> [$^] | \\[bAZ] )
    | (?P<unknown> \\[1-9]\d* | \\[gL]<[^>]*> | \\[BGKmMRXz] | \(\?(?:P[=>&]|&)\w+\) | \(\?(?:R|[+-]?\d+)\)
        | \(\*[A-Z]+\) )
    | (?P<repeat> (?: [*+?] | \{\d+\} | \{\d*,\d*\} ) [+?]? )
    | (?P<flags> \(\?[-aimsu]+\) )
    | (?P<ahead> \(\?= )
    | (?P<aside> \(\?(?:!|<[=!]) )
    | (?P<group> \(\?(?:P?<\w+>|[>|]|[-aimsu]*:) | \((?!\?) )
    | (?P<mark> [|)] )
    | (?P<character> \[\^?+\]?+(?>\[:\^?[\w =-]+:\]|\\.|[^\]\\])*+\] | \\[pPN]\{[^}]*\} | \\[pP][A-Z]
        | \\x[0-9A-Fa-f]{2} | \\u[0-9A-Fa-f]{4} | \\U[0-9A-Fa-f]{8} | \\0[0-7]{0,2}
        | \\[^gLpPNxuU] | [^\\\[({] )
    | (?P<other> . )
    """
)
_VERBOSE = re.compile(r"\s*\(\?[aimsu]*x[aimsu]*\)")
_IGNORED_IF_VERBOSE = re.compile(r"(?>\s|#.*)*+")
_REPEATS = {"*": (0, sys.maxsize), "+": (1, sys.maxsize), "?": (0, 1)}
_LATIN_1 = "".join(map(chr, range(256)))


class UnreadableRegex(Exception):
    """It may well be valid."""


@dataclass(frozen=True)
class Character:
    source: str  # a literal, an escape or a class


@dataclass(frozen=True)
class Edge:
    """Of a word, a line or the text."""


@dataclass(frozen=True)
class Unknown:
    """Any text, or none."""


@dataclass(frozen=True)
class Either:
    """A group. One that looks behind, or for what is absent, is left with one empty alternative."""

    alternatives: tuple[tuple["Node", ...], ...]


@dataclass(frozen=True)
class Ahead:
    body: "Node"


@dataclass(frozen=True)
class Repeat:
    body: "Node"
    least: int
    most: int


Node = Character | Edge | Unknown | Either | Ahead | Repeat


def parse(regex: str) -> Either:
    return _group(_tokens(regex))


@cache
def latin_matches(character: str) -> str | None:
    """The characters of Latin-1 that it can match, in either case. None if `re` cannot tell."""
    if re.search(r"\[.*(?:\[|--|&&|~~|\|\|)", character, re.S):  # a nested class, to one module or the other
        return None
    try:
        return "".join(re.findall(f"(?s){character}|(?i:{character})", _LATIN_1))
    except re.error:
        return None


def _tokens(regex: str) -> Iterator[tuple[str | None, str]]:
    verbose = _VERBOSE.match(regex)
    at = verbose.end() if verbose else 0
    while True:
        if verbose and (ignored := _IGNORED_IF_VERBOSE.match(regex, at)):
            at = ignored.end()
        if not (token := TOKEN.match(regex, at)):
            return
        at = token.end()
        yield token.lastgroup, token[0]


def _group(tokens: Iterator[tuple[str | None, str]]) -> Either:
    alternatives: list[list[Node]] = [[]]
    for kind, text in tokens:
        nodes = alternatives[-1]
        if text == ")":
            break
        if text == "|":
            alternatives.append([])
        elif kind == "repeat" and nodes:
            nodes[-1] = Repeat(nodes[-1], *_bounds(text))
        elif kind in ("group", "ahead", "aside"):
            body = _group(tokens)
            nodes.append(body if kind == "group" else Ahead(body) if kind == "ahead" else Either(((),)))
        elif kind in ("character", "edge", "unknown"):
            nodes.append(Character(text) if kind == "character" else Edge() if kind == "edge" else Unknown())
        elif kind != "flags":
            raise UnreadableRegex
    return Either(tuple(map(tuple, alternatives)))


def _bounds(repeat: str) -> tuple[int, int]:
    if repeat[0] in _REPEATS:
        return _REPEATS[repeat[0]]
    least, comma, most = repeat.strip("{}+?").partition(",")
    return int(least or 0), int(most or sys.maxsize) if comma else int(least)
