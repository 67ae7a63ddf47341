"""References, held against the repository. Every run imports this module, so it loads the rest on need."""

import sys
from importlib import import_module

from overclaim.model.claim import DetectedClaim, Lookup, PassageContext

KINDS = ("path", "link", "symbol", "commit-id", "script", "target")


def look_up(claim: DetectedClaim, context: PassageContext) -> Lookup | None:
    """Never `supported`: that a file exists backs no other claim of its sentence."""
    if claim.rule.backed_by not in KINDS:
        return None
    answer: Lookup | None = import_module(f"{__name__}.references").look_up(claim, context)
    return answer


def forget() -> None:
    """Drop what is known of every tree, as files may have changed since the last run."""
    if place := sys.modules.get(f"{__name__}.place"):
        place.tree_at.cache_clear()
