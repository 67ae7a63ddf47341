"""A text as the prefilter sees it: letters in lower case, `0` for any digit, and a few marks as words."""

from collections.abc import Sequence
from itertools import compress, count
from operator import not_

from overclaim.text.patterns import lazy

MARKS = "%/`"
_KEPT = {
    **{sign: sign.lower() for sign in map(chr, range(128)) if sign.isalpha() or sign in MARKS},
    **dict.fromkeys("0123456789", "0"),
    "×": "%",
    "\0": "\n",  # between texts
}
_SIMPLIFY = bytes(ord(_KEPT.get(chr(byte), " ")) for byte in range(256))
# Beyond ASCII, what a regex takes for a digit, or for one of our letters when it ignores case.
_LOOKALIKE = lazy(r"[^\D0-9]|[İıſ\u212a]")
_LETTERS = {"İ": "i", "ı": "i", "ſ": "s", "\u212a": "k"}

Words = list[bytes]


def words_of(texts: Sequence[str]) -> list[Words]:
    words = _simplified(texts)
    for at in compress(count(), map(not_, map(str.isascii, texts))):
        if _LOOKALIKE().search(texts[at]):
            words[at] += _simplified([_LOOKALIKE().sub(lambda odd: _LETTERS.get(odd[0], "0"), texts[at])])[0]
    return words


def _simplified(texts: Sequence[str]) -> list[Words]:
    joined = "\0".join(texts)
    if joined.count("\0") >= len(texts):
        joined = "\0".join([text.replace("\0", " ") for text in texts])
    simple = joined.encode("latin-1", "replace").translate(_SIMPLIFY)
    for mark in MARKS:
        simple = simple.replace(mark.encode(), f" {mark} ".encode())
    return list(map(bytes.split, simple.split(b"\n")))
