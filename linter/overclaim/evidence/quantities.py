"""Numbers with units, as writers round them, and the figures that two of them give."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from overclaim.text.patterns import lazy

_UNITS: dict[str, dict[str, float]] = {
    "": {"k": 1000},
    "percent": {"%": 1, "percent": 1},
    "ratio": {"x": 1, "×": 1, "times": 1},
    "time": {"ns": 1e-9, "us": 1e-6, "µs": 1e-6, "μs": 1e-6, "ms": 1e-3, "millisecond": 1e-3}
    | {"s": 1, "sec": 1, "second": 1, "min": 60, "minute": 60, "h": 3600, "hour": 3600},
    "size": {"b": 1, "byte": 1, "kb": 1e3, "mb": 1e6, "gb": 1e9, "tb": 1e12}
    | {"kib": 2**10, "mib": 2**20, "gib": 2**30, "tib": 2**40},
}
_SCALES = {name: (dimension, scale) for dimension, names in _UNITS.items() for name, scale in names.items()}
# Not a version. The first digit comes before the look behind, so that `re` skips ahead to it.
_NUMBER = r"(\d(?<![\w.]\d)(?:\d{0,2}(?:,\d{3}){1,4}|\d{0,11}+))(?>(?:\.(\d{1,20}+))?)(?!\.?\d)"
_RANGE = r"(?=(?:-|–| to )[\d.]{1,8} ?(%|x\b|ms\b|s\b))"  # its lower end takes the unit of its upper
_WORD = "|".join(sorted(filter(str.isalpha, _SCALES), key=len, reverse=True))
_QUANTITY = lazy(rf"(?i){_NUMBER}(?:{_RANGE}| ?([%×]|(?:{_WORD})(?=s?(?![a-z\d]))))?")
_CLOCK = lazy(r"(?<![\w.:])(\d{1,4})(?:m ?|:)(\d{1,2}(?:\.\d{1,9})?)(?:s\b| ?(?:total|elapsed))")  # of `time`
_ROUGHLY = lazy(r"(?i)(?:[~≈><]|about|around|roughly|nearly|almost|over|approx\w*) ?$")
_DIGIT = lazy(r"\d")
_OR_MORE = lazy(r"s?\+")
_SLACK = 0.1  # of a figure that is called rough
_SIZE_SLACK = 0.025  # a kB may stand for a KiB


class Quantity(NamedTuple):
    value: float  # in seconds, bytes, or as written
    dimension: str  # a key of _UNITS; empty for a count
    step: float  # of its last digit
    digits: str  # as written, without commas
    is_rough: bool = False

    @property
    def margin(self) -> float:
        """How far the true value may lie from it. Writers cut digits off as often as they round."""
        if not self.dimension:
            return self.step * 0.999 if self.step > 1 else 0  # a count is exact, unless it is in thousands
        share = _SLACK if self.is_rough else _SIZE_SLACK if self.dimension == "size" else 0
        return max(self.step * 0.999, self.value * share)

    def fits(self, value: float) -> bool:
        return abs(value - self.value) <= self.margin

    def may_be_in(self, text: str) -> bool:
        """The same for every figure of this dimension; for a count, for each in the same thousand."""
        if self.dimension == "percent":
            return "%" in text or "percent" in text
        return bool(_DIGIT().search(text)) if self.dimension else self.digits[:-3] in text

    def places_in(self, text: str) -> Iterator[re.Match[str]]:
        """Where a text gives this figure, to more places or in another unit."""
        if not self.may_be_in(text):
            return
        for match in _CLOCK().finditer(text) if self.dimension == "time" else ():
            if self.fits(60 * int(match[1]) + float(match[2])):
                yield match
        for match in _QUANTITY().finditer(text):
            other = _quantity(match, is_rough=False)
            if self.fits(other.value) if other.dimension == self.dimension else self._is_written_as(other):
                yield match

    def _is_written_as(self, bare: "Quantity") -> bool:
        """Tables and JSON name the unit elsewhere. A short number alone would match by chance."""
        if bare.dimension or self.dimension == "ratio":
            return False
        if self.dimension == "percent":
            return "." in bare.digits and self.fits(bare.value)
        return bare.digits == self.digits or (self.dimension == "time" and bare.value == self.value * 1000)


@lru_cache(maxsize=256)  # a block is read for each claim around it
def quantities_in(text: str) -> tuple[Quantity, ...]:
    found = []
    for match in _CLOCK().finditer(text):
        step = 10 ** -len(match[2].partition(".")[2])
        found.append(Quantity(60 * int(match[1]) + float(match[2]), "time", step, match[2]))
    for match in _QUANTITY().finditer(
        _CLOCK().sub(lambda clock: " " * len(clock[0]), text) if found else text
    ):
        is_rough = _ROUGHLY().search(text[max(0, match.start() - 14) : match.start()])
        found.append(_quantity(match, is_rough=bool(is_rough) or bool(_OR_MORE().match(text, match.end()))))
    return tuple(found)


def follows_from(figure: Quantity, known: Sequence[Quantity]) -> bool:
    """As the ratio, the change, the difference or the sum of two figures in one unit."""
    for one, other in permutations(known, 2):
        if one.dimension != other.dimension or not other.value:
            continue
        ratio = one.value / other.value
        if figure.dimension == "percent":
            values = [
                100 * ratio,
                100 * abs(1 - ratio),
                *([one.value - other.value] if one.dimension == "percent" else []),
            ]
        elif figure.dimension == "ratio":
            values = [ratio]
        else:
            values = (
                [one.value - other.value, one.value + other.value]
                if one.dimension == figure.dimension
                else []
            )
        if any(map(figure.fits, values)):
            return True
    return False


def readings(low: float, high: float, dimension: str) -> tuple[float, ...]:
    """Every figure that a writer might draw from two positive values. The plainest comes first."""
    if dimension == "ratio":
        return (high / low, high / low - 1)
    return (100 * (1 - low / high), 100 * (high / low - 1), 100 * high / low)


def is_close(figure: Quantity, value: float, tolerance: float) -> bool:
    return abs(figure.value - value) <= max(figure.step, tolerance * value)


def _quantity(match: re.Match[str], *, is_rough: bool) -> Quantity:
    whole, fraction, range_unit, own_unit = match.groups("")
    digits = whole.replace(",", "") + (f".{fraction}" if fraction else "")
    dimension, scale = _SCALES.get((own_unit or range_unit).lower(), ("", 1))
    return Quantity(float(digits) * scale, dimension, scale / 10 ** len(fraction), digits, is_rough)
