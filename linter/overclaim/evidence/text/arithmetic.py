"""A percentage or ratio against the two numbers that its sentence gives."""

from overclaim.evidence.quantities import Quantity, is_close, quantities_in, readings
from overclaim.model.claim import DetectedClaim, Lookup, PassageContext

_TOLERANCE = 0.12  # "about 60%" may stand for 67%


def wrong_figure(claim: DetectedClaim, context: PassageContext) -> Lookup | None:
    names = ("part", "whole") if "part" in claim.groups else ("old", "new")
    figure, first, second = (
        next(iter(quantities_in(claim.group(name))), None) for name in ("figure", *names)
    )
    if not (figure and first and second and first.value and second.value):
        return None
    right = _share(figure, first, second) if "part" in claim.groups else _change(figure, first, second)
    if right is None:
        return None
    shown = f"{right:.0f}%" if figure.dimension == "percent" else f"{right:.1f}".removesuffix(".0") + "x"
    given = " and ".join(claim.group(name).strip() for name in names)
    return Lookup("contradicted", message=f"{given} give {shown}, not {claim.text}.", values={"right": shown})


def _share(figure: Quantity, part: Quantity, whole: Quantity) -> float | None:
    share = 100 * part.value / whole.value
    fits = any(abs(figure.value - value) <= 2.5 for value in (share, 100 - share))
    return None if fits or share > 100 else share


def _change(figure: Quantity, old: Quantity, new: Quantity) -> float | None:
    if old.dimension != new.dimension:  # "200 to 150 ms" may be a range
        return None
    low, high = sorted((old, new))
    # Each number may have been rounded, so the truth lies between the readings of their extremes.
    least = readings(low.value + low.step / 2, high.value - high.step / 2, figure.dimension)
    most = readings(low.value - low.step / 2, high.value + high.step / 2, figure.dimension)
    plain = readings(low.value, high.value, figure.dimension)
    for *ends, value in zip(least, most, plain, strict=True):
        if min(ends) <= figure.value <= max(ends) or is_close(figure, value, _TOLERANCE):
            return None
    return plain[figure.dimension == "percent" and new.value > old.value]
