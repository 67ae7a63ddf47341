"""A sentence as words, each with its classes from `rules/parts.yaml`."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import TYPE_CHECKING

from overclaim.detect.vocabulary import CHECKS, phrases_by_class
from overclaim.text.languages import LANGUAGE_OF
from overclaim.text.patterns import lazy

if TYPE_CHECKING:
    from overclaim.detect.parts.phrases import Phrase

_LONGEST_PHRASE = 4  # words
_TOKEN = lazy(
    r"`[^`]*`|https?://[^\s<>)]*[\w/]|\d{1,3}(?:,\d{3})+\b|[#~.]?/?\w(?:[\w'./@:\\*-]*\w)?|->|=>|--|\S"
)
_NO_WORDS = frozenset("*_\ufe0f.!🎉🚀✨")
_SUFFIXES = LANGUAGE_OF.keys() | {
    *("md", "mdx", "rst", "txt", "json", "jsonc", "yaml", "yml", "toml", "ini", "cfg", "xml", "sql", "sh"),
    *("ps1", "css", "scss", "html", "proto", "tf", "gradle", "j2", "templ", "graphql", "prisma", "nix"),
}


class Word:
    """Beside the vocabulary's classes there are `code`, `number`, `hash`, `id`, `version`, `url`, `path`,
    `command` and `verb-ed`, which its form gives."""

    __slots__ = ("aside", "classes", "end", "start", "text")

    def __init__(self, text: str, start: int, end: int, classes: frozenset[str]) -> None:
        self.text, self.start, self.end, self.classes = text, start, end, classes
        self.aside: list[Phrase] = []  # in the brackets that follow it

    def is_a(self, *classes: str) -> bool:
        return not self.classes.isdisjoint(classes)

    @property
    def check(self) -> str:
        """The kind of check that it names, if any."""
        return next((kind for kind in (*CHECKS, "command") if kind in self.classes), "")


def words_in(text: str, start: int, end: int) -> list[Word]:
    """`text` is folded. A phrase of the vocabulary is one word."""
    known, openings = vocabulary()
    tokens = [
        part for match in _TOKEN().finditer(text, start, end) for part in _parts(match[0], match.start())
    ]
    words, at = [], 0
    while at < len(tokens):
        name, first = tokens[at]
        size = 1
        for longer in range(_LONGEST_PHRASE, 1, -1) if name in openings else ():
            phrase = " ".join([token for token, _ in tokens[at : at + longer]])
            if phrase in known and at + longer <= len(tokens):
                name, size = phrase, longer
                break
        at += size
        last, offset = tokens[at - 1]
        words.append(Word(name, first, offset + len(last), _classes(name)))
    return words


@cache
def vocabulary() -> tuple[Mapping[str, frozenset[str]], frozenset[str]]:
    """The classes of each phrase, and the words that open a longer one."""
    classes: dict[str, list[str]] = {",": ["list"]}
    for name, phrases in phrases_by_class().items():
        for phrase in phrases:
            classes.setdefault(phrase, []).append(name)
    openings = frozenset([phrase.partition(" ")[0] for phrase in classes if " " in phrase])
    return {phrase: frozenset(names) for phrase, names in classes.items()}, openings


def _parts(token: str, start: int) -> Iterator[tuple[str, int]]:
    """`lint/format` and `lint-clean` are several words."""
    known = vocabulary()[0]
    if token in _NO_WORDS:
        return
    if token.endswith("-clean") and token[:-6] in known:
        yield from ((token[:-6], start), ("clean", start + len(token) - 5))
    elif "/" in token and token not in known and _is_a_pair(token):
        for at, name in enumerate(token.split("/")):
            yield from [("/", start - 1), (name, start)][not at :]
            start += len(name) + 1
    else:
        yield token, start


def _is_a_pair(token: str) -> bool:
    names = token.split("/")
    return all(names) and all(name in vocabulary()[0] for name in names[-2:])


def _classes(text: str) -> frozenset[str]:
    known = vocabulary()[0].get(text, frozenset())
    if text.isalpha() or "no-file" in known:
        return known | {"verb-ed"} if text.endswith("ed") and len(text) > 4 else known
    if text[0] == "`":
        return frozenset(["code", *_by_form(text[1:-1].strip(), is_code=True)])
    return known.union(_by_form(text, is_code=False)) if not known or text == "0" else known


def _by_form(text: str, *, is_code: bool) -> list[str]:
    if is_code and " " in text and _by_form(text.partition(" ")[0], is_code=False) == ["hash"]:
        return ["hash"]  # with its commit's subject
    digits = text.replace(",", "").replace("/", "", 1)
    if 7 <= len(text) <= 40 and not text.strip("0123456789abcdef") and not text.isalpha():
        return ["hash"]
    if digits.isdecimal():
        return ["number"]
    if text.startswith("http"):
        return ["url"]
    if text[:1] == "#" and text[1:].isdecimal():
        return ["id"]
    if text.rpartition("@")[2].removeprefix("v").partition("-")[0].replace(".", "", 2).isdecimal():
        return ["version"]
    if not is_code and text.count(".") > 1 and "/" not in text and text.rpartition(".")[2] not in _SUFFIXES:
        return ["url"]  # a host
    if is_code and (check := _check_run_by(text)):
        return check
    stem, _, suffix = file_in(text).rpartition(".")
    if suffix in _SUFFIXES and stem[-1:].isalnum() and not any(mark in stem for mark in (*" *<{$", "()")):
        return ["path"]
    return _check_run_by(text) if ":" in text else ["verb-ed"] * text.endswith("ed")


def file_in(text: str) -> str:
    """Without its code marks and its line."""
    return (
        text.strip("`").partition("#")[0].partition("::")[0].rstrip("0123456789:-–~,l")
        if (":" in text[3:] or "#" in text)
        else text.strip("`")
    )


def _task_words(word: str) -> list[str]:
    """Those of `lint:fix` or `lint-fix`. A known name such as `type-check` stays whole."""
    return [word] if word in vocabulary()[0] else word.replace("-", ":").split(":")


def _check_run_by(line: str) -> list[str]:
    """`npm run typecheck` checks types, and `make verify` is some command."""
    known = vocabulary()[0]
    words = [word for word in line.split() if "=" not in word and not word.startswith("-")]
    first = words[0].removeprefix("./") if words else ""
    is_program = "program" in known.get(first, ()) and len(words) > 1
    names = [name for word in words[:5] if "." not in word and "/" not in word for name in _task_words(word)]
    is_task = (
        bool(names) and first.startswith(names[0]) and (len(words) == 1 or "tool" in known.get(first, ()))
    )
    kinds = [
        kind for name in (" ".join(names[:2]), *names) for kind in CHECKS[1:-1] if kind in known.get(name, ())
    ]
    if kinds and (is_program or is_task) and "&" not in line:
        is_vague = len(names) == 1 and "vague" in known[names[0]]
        return [] if is_vague else [kinds[0], "command"]
    return ["command"] if is_program else []
