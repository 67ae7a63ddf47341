"""Evidence in the text itself. It must be about the claim: a number or a name nearby is not enough."""

from collections.abc import Callable

from overclaim.evidence.text import arithmetic, backing, failures, measurements, totals
from overclaim.model.claim import DetectedClaim, Lookup, PassageContext
from overclaim.model.finding import WARNING_CONFIDENCE
from overclaim.model.prose import Prose

_BACKED_IF: dict[str, Callable[[DetectedClaim, PassageContext], bool]] = {
    **dict.fromkeys(("tests", "build", "lint", "types", "checks"), backing.shows_run),
    **dict.fromkeys(("works", "scope", "compatibility"), backing.shows_trial),
    "absence": backing.shows_search,
    "cause": backing.shows_cause,
    "source": backing.names_source,
    "measurement": measurements.is_measured,
}
# These claims are faults only when the text contradicts them.
_CONTRADICTED_BY: dict[str, Callable[[DetectedClaim, PassageContext], Lookup | None]] = {
    "arithmetic": arithmetic.wrong_figure,
    "total": totals.wrong_total,
    "no-failures": failures.counted_failures,
}
# A document that shows work of this kind elsewhere earns the benefit of the doubt: a note.
_EASED_BY: dict[str, Callable[[Prose], bool]] = {"works": backing.has_run_output}
KINDS = (*_BACKED_IF, *_CONTRADICTED_BY)


def look_up(claim: DetectedClaim, context: PassageContext) -> Lookup | None:
    kind = claim.rule.backed_by
    if kind in _CONTRADICTED_BY:
        return _CONTRADICTED_BY[kind](claim, context) or Lookup("unknown")
    if kind in _BACKED_IF and _BACKED_IF[kind](claim, context):
        return Lookup("supported")
    if kind in _EASED_BY and context.once(_EASED_BY[kind], lambda: _EASED_BY[kind](context.prose)):
        return Lookup("unsupported", confidence=min(claim.confidence, WARNING_CONFIDENCE - 10))
    return None
