"""What a pull request or a commit says of its own changes, held against the diff."""

from overclaim.evidence.diff import verdicts
from overclaim.evidence.diff.choice import bounds_of, branch_of, known_branch
from overclaim.evidence.repo.tree import CannotTell
from overclaim.model.claim import DetectedClaim, Lookup, PassageContext
from overclaim.model.settings import Settings

_JUDGES = {
    "added-tests": verdicts.added_tests,
    "docs-only": verdicts.docs_only,
    "added-file": verdicts.added_file,
    "added-symbol": verdicts.added_symbol,
}
KINDS = tuple(_JUDGES)


def check(settings: Settings) -> None:
    """Finds the base afresh. Raises OverclaimError, which says how to fetch it, if it is missing."""
    known_branch.cache_clear()
    branch_of(settings)


def look_up(claim: DetectedClaim, context: PassageContext) -> Lookup | None:
    if (judge := _JUDGES.get(claim.rule.backed_by)) is None or verdicts.is_put_off(claim):
        return None
    try:
        return judge(claim, context, bounds_of(context))
    except CannotTell:
        return None
