"""A long text cut to a given size, keeping its ends and the lines that bear on the claims."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import chain, islice, zip_longest

from overclaim.text.patterns import lazy

CUT = "[cut]"

_MOST_PIECES = 400  # of each kind that is ranked; no excerpt has room for more
_MOST_TERMS = 100
_PIECE_LENGTH = 120
_PIECE = lazy(rf"[^\n]{{1,{_PIECE_LENGTH}}}\n?")
_NOISE = lazy(
    r"""(?mx) \x1b\[[0-9;?]*+[A-Za-z] | [\x00-\x08\x0b-\x1f\x7f]
    | ^[ ]*+\d++→                                          # a client's line numbers
    | ^<system-reminder>[^<]{0,2000}+</system-reminder>    # and its notes to the agent
    """
)
_FILLER = lazy(r"([ \t=_*#.─━-])\1{3,}+")
_TERM = lazy(r"`([^`\n]{3,60})`|(?<![\w.])(\d[\d,]*\d(?:\.\d+)?|\d\.\d+)")
_OUTCOME = lazy(
    r"(?i)\b(?:fail|error|fatal|panic|exception|traceback|denied|refused|timed out|not found|warning"
    r"|passed|skip|todo|mock|stub|fake|placeholder)"
)


class Terms:
    """The numbers and code spans of the text under review."""

    def __init__(self, text: str) -> None:
        found = _TERM().findall(text)
        numbers = [form for _, number in found if number for form in (number, number.replace(",", ""))]
        self.numbers = _any_of(numbers, r"(?<![\w.])(?:{})(?!\d)")
        self.names = _any_of([name for name, _ in found if name], "{}")


def _any_of(words: list[str], form: str) -> re.Pattern[str]:
    distinct = islice(dict.fromkeys(words), _MOST_TERMS)
    return re.compile(form.format("|".join(map(re.escape, distinct)) or "(?!)"))


class Excerpt:
    def __init__(self, masked: str, terms: Terms, *, is_output: bool) -> None:
        self._is_output = is_output
        self._text, self._terms = _FILLER().sub(r"\1\1", _NOISE().sub("", masked)).strip(), terms

    def within(self, room: int) -> str:
        """Of about `room` characters at most."""
        if len(self._text) <= room + len(CUT):
            return self._text
        chosen: set[int] = set()
        for index in self._ranking:
            if (size := len(self._pieces[index]) + 2) <= room or not chosen:
                chosen.add(index)
                room -= size
            elif room < _PIECE_LENGTH // 4:
                break
        last = len(self._pieces) - 1
        kept = [
            self._pieces[index] + ("" if index + 1 in chosen or index == last else CUT)
            for index in sorted(chosen)
        ]
        return ("" if 0 in chosen else CUT) + "".join(kept)

    @cached_property
    def _pieces(self) -> list[str]:
        """Lines, a long one in several pieces."""
        return [piece for piece in _PIECE().findall(self._text) if piece.strip()]

    @cached_property
    def _ranking(self) -> list[int]:
        """Each kind of piece takes its turn. Output is read from its end, and other text from its start."""
        head, tail = range(len(self._pieces)), reversed(range(len(self._pieces)))
        numbers, outcomes, names = map(self._matching, (self._terms.numbers, _OUTCOME(), self._terms.names))
        kinds = (
            (numbers, outcomes, tail, head, names)
            if self._is_output
            else (head[::2], head[1::2], outcomes, names)
        )
        turns = islice(zip_longest(*kinds), _MOST_PIECES)
        return [index for index in dict.fromkeys(chain.from_iterable(turns)) if index is not None]

    def _matching(self, regex: re.Pattern[str]) -> Iterator[int]:
        """First one piece for each different match, so that one word cannot take all the room."""
        seen: set[str] = set()
        repeats = []
        for index in reversed(range(len(self._pieces))):
            if found := set(regex.findall(self._pieces[index])):
                if found <= seen:
                    repeats.append(index)
                else:
                    seen |= found
                    yield index
        yield from repeats
