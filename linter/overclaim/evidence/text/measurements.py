"""Whether a figure comes with its method, or follows from numbers that the text gives."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from overclaim.evidence.quantities import Quantity, is_close, quantities_in, readings
from overclaim.evidence.text.backing import shows_run
from overclaim.evidence.text.comparisons import pairs_near
from overclaim.evidence.text.links import has_link
from overclaim.evidence.text.nearby import blocks_around, code_around, passage_around
from overclaim.model.claim import DetectedClaim, PassageContext
from overclaim.text.patterns import lazy

# Without one of these, `_METHOD` cannot match, and need not be tried at every word.
_METHOD_HINTS = (
    *("measured", "bench", "profiled", "time", "hyperfine", "criterion", "lighthouse", "wrk", "k6", "jmh"),
    *("pprof", "codecov", " runs", " iterations", " trials", " samples", "=", "p50", "p9"),
)
_METHOD = lazy(
    r"\b(?:measured|benchmarked|profiled|timed"
    r"|(?:in|per|from|on) (?:the |my |our |a )?(?:\w+ )?(?:micro)?bench(?:mark)?s?"
    r"|bench(?:mark)?s? (?:shows?|showed|results?|on)|hyperfine|criterion|timeit"
    r"|lighthouse|wrk|k6|jmh|pprof|codecov"
    r"|(?:over|across|of) \d+ (?:runs|iterations|trials|samples)|n ?= ?\d+|p(?:50|95|99))\b"
)
_IMAGINED = lazy(r"\b[Ww]ould (?:achieve|reach|be|give|get)\b")  # no nearby number can back what was not run
_COUNTS = lazy(r"(\d(?<![\w./]\d)\d{0,6})(?:/| (?:out )?of )(\d{1,7})(?![\w/])")
_TIMES = lazy(r"x(?<=\dx)")
_RATE = lazy(r"(?i)coverage|\brate\b|accura")
_BOUND = lazy(r">|%\+")  # no tool prints "95%+"
_UNEVEN_RATE = lazy(r"(?<![\d.])(?:\d[1-46-8]|\d\d\.\d\d?)%")
_RATES_IN_A_REPORT = 5
_MOST_QUANTITIES = 12  # among more, some pair gives any figure by chance
_SECTION = 12  # blocks on each side


def is_measured(claim: DetectedClaim, context: PassageContext) -> bool:
    around = passage_around(claim)
    if any(map(_names_method, [around, *claim.block.place.leads])) or has_link(claim, context):
        return True
    if _IMAGINED().search(claim.sentence):
        return False
    figures = quantities_in(claim.group("figure"))
    if not figures:
        return any(own.dimension for own in quantities_in(around))
    figure = figures[-1]
    if figure.dimension not in ("percent", "ratio"):
        return shows_run(claim, context) or any(
            own[:2] == figure[:2] for own in quantities_in(code_around(claim, context, _SECTION))
        )
    if _follows(figure, [around], is_beside=True) or ("`" in around and shows_run(claim, context)):
        return True
    is_rate = _RATE().search(claim.sentence) and not _BOUND().search(claim.group("figure"))
    if is_rate and context.once("rate report", lambda: _holds_rate_report(context)):
        return True
    if len(figures) > 1:  # a range is an estimate, unless its method stands right beside it
        return False
    section = [block.text for _, block in blocks_around(claim, context, _SECTION)]
    if any(map(_names_method, section)):
        return True
    is_derived = _follows(figure, section, is_beside=False) or any(
        is_close(figure, option, 0.03)
        for low, high in pairs_near(claim, context)
        for option in readings(low, high, figure.dimension)[:2]
    )
    return is_derived or figure[:2] in context.once("figures shown", lambda: _figures_shown(context))


@lru_cache(maxsize=256)
def _names_method(text: str) -> bool:
    lowered = text.lower()
    return any(map(lowered.__contains__, _METHOD_HINTS)) and bool(_METHOD().search(lowered))


def _follows(figure: Quantity, texts: Sequence[str], *, is_beside: bool) -> bool:
    """Bare counts and loose rounding are allowed only right beside the figure."""
    for text in texts if figure.dimension == "percent" else ():
        shares = _COUNTS().findall(text) if "/" in text or " of " in text else ()
        if any(int(whole) and is_close(figure, 100 * int(part) / int(whole), 0) for part, whole in shares):
            return True
    values: dict[str, set[float]] = {}
    for value, dimension in {own[:2] for text in texts for own in quantities_in(text)} - {figure[:2]}:
        if value and (dimension in ("time", "size") or (is_beside and dimension != "ratio")):
            values.setdefault(dimension, set()).add(value)
    for dimension, own in values.items():
        for low, high in combinations(sorted(own)[:_MOST_QUANTITIES], 2):
            other = high - low if dimension == "percent" else 100 * low / high
            options = (*readings(low, high, figure.dimension), other)
            if any(is_close(figure, option, 0.1 if is_beside else 0.03) for option in options):
                return True
    return False


def _holds_rate_report(context: PassageContext) -> bool:
    """Invented rates are round, so many uneven ones were copied from a tool. The rest sum them up."""
    text = "\n".join([block.text for block in context.prose.blocks if "%" in block.text])
    return len(set(_UNEVEN_RATE().findall(text))) >= _RATES_IN_A_REPORT


def _figures_shown(context: PassageContext) -> set[tuple[float, str]]:
    """The document's percentages and ratios that are in output, or beside the numbers that give them.

    A summary repeats these without their backing.
    """
    shown = set()
    for block in context.prose.blocks:
        if "%" in block.text or "×" in block.text or ("x" in block.text and _TIMES().search(block.text)):
            text = " | ".join(block.place.row[:20]) if block.role == "cell" else block.text
            for own in quantities_in(block.text[:4000]):
                is_new = own.dimension in ("percent", "ratio") and own.value != 100 and own[:2] not in shown
                if is_new and (block.role == "code" or _follows(own, [text[:400]], is_beside=True)):
                    shown.add(own[:2])
    return shown
