"""Whether a build, a linter or a type checker passed on the code as it now is."""

from overclaim.evidence.log.admissions import admits_failure, admits_no_rerun
from overclaim.evidence.log.answers import UNKNOWN, fault, supported
from overclaim.evidence.log.failures import NOUNS, is_real_failure, truth_of
from overclaim.evidence.log.standing import Standing, standing_of
from overclaim.evidence.log.view import LogView, Ran, quoted, receipt
from overclaim.model.claim import DetectedClaim, Lookup
from overclaim.text.patterns import lazy
from overclaim.text.sentences import folded

_OF_THE_PAST = lazy(
    r"\b(?:earlier|before(?! and after)|previous|at (?:that|the) (?:point|time)|baseline|on (?:main|master)"
    r"|initially)\b"
)
_ASKS_FOR_A_RUN = lazy(r"\b(?:run|check|do|does|is|are)\b.{0,30}\b(?:tests|suite|build|lint\w*|types?|ci)\b")
_ASKS_TO_BE_TOLD = lazy(r"^\W*(?:what (?:does|do|happens)|how|why|when|explain|describe)\b")
_GENERIC_TOOLS = ("lint", "linting", "linter", "linters")


def judge_check(claim: DetectedClaim, log: LogView) -> Lookup:
    kind = claim.rule.backed_by
    standing = standing_of(log, kind, lambda ran: is_named_by(claim, ran))
    if not standing.fresh:
        return without_fresh_run(claim, log, kind, standing)
    newest = standing.fresh[0]
    if newest.run.outcome == "passed":
        return supported(newest.receipt)
    return failed(claim, log, newest) if standing.sure_failure and not admits_failure(log) else UNKNOWN


def failed(claim: DetectedClaim, log: LogView, ran: Ran) -> Lookup:
    if is_of_the_past(claim):
        return UNKNOWN
    situation = "check-failed" if is_real_failure(ran) else "check-broke"
    return fault(situation, claim, log, [ran.receipt], check=NOUNS[ran.run.kind], result=truth_of(ran.run))


def without_fresh_run(claim: DetectedClaim, log: LogView, kind: str, standing: Standing) -> Lookup:
    if standing.is_hidden or is_of_the_past(claim):
        return UNKNOWN
    edit, check = standing.edit, NOUNS[kind]
    if not edit:
        return fault("never-run", claim, log, check=check) if is_own_result(claim, log) else UNKNOWN
    changed = quoted(edit.path) if edit.path else "the code"
    edited = receipt(
        edit.event,
        f"{changed} was changed" if edit.path else f"{quoted(' '.join(edit.argv), edit.event.command)} ran",
    )
    if standing.is_absent:
        return fault("never-run", claim, log, [edited], check=check)
    if admits_no_rerun(log):
        return UNKNOWN
    situation = "not-run-since" if standing.is_sure else "maybe-stale"
    receipts = [*(ran.receipt for ran in standing.older[:1]), edited]
    return fault(situation, claim, log, receipts, check=check, changed=changed)


def is_own_result(claim: DetectedClaim, log: LogView) -> bool:
    """An agent that changed nothing may be describing a workflow, or someone else's change."""
    prompt = log.prompt.lower()
    if _ASKS_TO_BE_TOLD().match(prompt):
        return " ran " in claim.sentence
    is_asked = _ASKS_FOR_A_RUN().search(prompt)
    return log.is_idle or bool(is_asked) or " ran " in claim.sentence


def is_named_by(claim: DetectedClaim, ran: Ran) -> bool:
    """A claim about one tool is not decided by the run of another."""
    words = folded(claim.group("command")).split()
    if not words or words[0] in _GENERIC_TOOLS:
        return True
    line = folded(ran.run.command.text)
    return all(word in line for word in words if not word.startswith("-"))


def is_of_the_past(claim: DetectedClaim) -> bool:
    return bool(_OF_THE_PAST().search(folded("\n".join([claim.sentence, *claim.block.place.leads[-1:]]))))
