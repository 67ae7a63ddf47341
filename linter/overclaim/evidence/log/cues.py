"""Named phrasings from a YAML file beside this one. `tests/evidence/log/test_cues.py` runs their examples.

An entry has `words` or a `regex`, and texts that it must `match` and `miss`. Both read lower case.
`words` are phrases between commas, where a `*` at an edge stands for more letters. They need no compiling,
so prefer them. A regex in a `|-` block is joined without its line breaks.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

from overclaim.config.bundled import bundled_data
from overclaim.text.patterns import compiled

Cue = Callable[[str], bool]

_MARKS = '!"#$%&()+*,-./:;<=>?@[\\]^`{|}~\t\n\r—–→…·«»¿¡'
_SPACED = str.maketrans(_MARKS, " " * len(_MARKS))


def cue(name: str, file: str = "cues") -> Cue:
    """Whether a text holds the phrasing. Nothing is loaded until the first call."""
    return lambda text: _test(name, file)(text)


def without(name: str, text: str, file: str = "cues") -> str:
    """The text in lower case, less what the entry's regex matches."""
    return compiled(_entries(file)[name]["regex"].replace("\n", "")).sub(" ", _lowered(text))


@cache
def _test(name: str, file: str) -> Cue:
    entry = _entries(file)[name]
    if "regex" in entry:
        pattern = compiled(entry["regex"].replace("\n", ""))
        return lambda text: bool(pattern.search(_lowered(text)))
    phrases = [
        f" {phrase.strip()} ".replace(" *", "").replace("* ", "") for phrase in entry["words"].split(",")
    ]
    return lambda text: any(map(_words_of(text).__contains__, phrases))


@cache
def _entries(file: str) -> Any:
    return bundled_data(f"evidence/log/{file}.yaml")


def _lowered(text: str) -> str:
    return text.lower().replace("’", "'")


@lru_cache(maxsize=8)  # several cues are tried on one text in a row
def _words_of(text: str) -> str:
    return f" {' '.join(_lowered(text).translate(_SPACED).split())} "
