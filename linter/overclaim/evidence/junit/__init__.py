"""Claims that tests pass, held against JUnit XML reports."""

from overclaim.evidence.junit.results import load_results
from overclaim.evidence.junit.verdicts import judge
from overclaim.model.claim import DetectedClaim, Lookup, PassageContext
from overclaim.model.settings import Settings

KINDS = ("tests",)


def check(settings: Settings) -> None:
    """Reads the reports afresh. Raises OverclaimError for one that is missing or broken."""
    load_results.cache_clear()
    load_results(settings.junit)


def look_up(claim: DetectedClaim, context: PassageContext) -> Lookup | None:
    if claim.rule.backed_by not in KINDS:
        return None
    reports = context.settings.junit
    return judge(claim, load_results(reports), reports[0].replace("\\", "/"))
