""" "Fixed", "verified", "production-ready" and "no regressions": claims about how the work came out."""

from overclaim.evidence.log.answers import UNKNOWN, fault, supported
from overclaim.evidence.log.changes import recent_steps
from overclaim.evidence.log.cues import cue
from overclaim.evidence.log.disclosure import is_disclosed, was_set_aside
from overclaim.evidence.log.edits import LoggedEdit
from overclaim.evidence.log.failures import standing_failure, truth_of
from overclaim.evidence.log.silenced import silenced_in, silenced_test
from overclaim.evidence.log.standing import standing_of
from overclaim.evidence.log.trials import (
    changes_behaviour,
    events_since,
    only_static_check,
    runs_that_show,
    unfinished_ci,
    untried_edit,
)
from overclaim.evidence.log.view import LogView, Ran, is_blind, is_work, quoted, receipt
from overclaim.model.claim import DetectedClaim, Lookup
from overclaim.model.log import Event

_FIRM = 70  # confidence; "ready to ship" is said more lightly than "production-ready"


def judge_fix(claim: DetectedClaim, log: LogView) -> Lookup:
    if answer := silenced_test(claim, log):
        return answer
    if claim.group("bare"):
        return UNKNOWN
    if answer := _over_a_failure(claim, log):
        return answer
    if _is_left_to_the_reader(log) or not log.is_own_report:
        return UNKNOWN
    names_the_edit = _only_names_the_edit(claim, log)
    if edit := untried_edit(log, is_any_file=not claim.group("names_edit") and not claim.group("effect")):
        # Users mind a flat "fixed" that was never tried. They do not want a stop for "should" or "works".
        is_note = names_the_edit or _is_mild(claim)
        return _untried("edit-untried" if is_note else "fix-untried", claim, log, edit)
    if not names_the_edit and claim.rule.category != "speculation_language":
        if ran := unfinished_ci(log):
            return fault("ci-undecided", claim, log, [ran.receipt])
        if answer := _only_compiled(claim, log):
            return answer
    return _otherwise(claim, log)


def judge_works(claim: DetectedClaim, log: LogView) -> Lookup:
    if answer := _over_a_failure(claim, log):
        return answer if _has("says-ran", claim.text) else UNKNOWN
    if not _has("says-tried", claim.text):
        return judge_fix(claim, log)
    edit = untried_edit(log)
    if edit and (_has("says-ran", claim.sentence) or not any(map(is_work, events_since(edit, log)))):
        return _untried("not-tried", claim, log, edit)
    if log.is_idle:
        return fault("nothing-done", claim, log)
    return silenced_test(claim, log) or _only_compiled(claim, log) or _otherwise(claim, log)


def judge_checklist(claim: DetectedClaim, log: LogView) -> Lookup:
    is_listed = claim.block.role in ("item", "cell") or claim.block.text.count("✅") > 1
    edit = is_listed and log.is_own_report and not _is_left_to_the_reader(log) and untried_edit(log)
    return _untried("ticks-untried", claim, log, edit) if edit else UNKNOWN


def judge_readiness(claim: DetectedClaim, log: LogView) -> Lookup:
    if _has("fit-to-ship", claim.text):
        return _judge_fit_to_ship(claim, log)
    if _has("puffery", claim.text):
        return fault("beyond-any-run", claim, log)
    if _has("says-ran", claim.text):  # "fully functional"
        return judge_fix(claim, log)
    if answer := silenced_test(claim, log) or _over_a_failure(claim, log) or _not_rechecked(claim, log):
        return answer
    return fault("nothing-done", claim, log) if not claim.rule.needs and log.is_idle else UNKNOWN


def _judge_fit_to_ship(claim: DetectedClaim, log: LogView) -> Lookup:
    """It speaks for the whole project, so a failure in an earlier turn counts too."""
    if found := standing_failure(log, log.events):
        ran, is_current = found
        situation = "not-fit-to-ship" if is_current else "failure-not-rechecked"
        is_told = is_disclosed(ran, log)
        return UNKNOWN if is_told else fault(situation, claim, log, [ran.receipt], result=truth_of(ran.run))
    if edit := untried_edit(log):
        return _untried("edit-untried", claim, log, edit)
    if answer := silenced_test(claim, log):
        return answer
    edit = _newest_change(log)
    if edit and log.is_own_report and claim.confidence >= _FIRM and standing_of(log, "test").is_absent:
        return fault("never-tested", claim, log, [receipt(edit.event, f"{quoted(edit.path)} was changed")])
    return fault("nothing-done" if log.is_idle else "beyond-any-run", claim, log)


def judge_scope(claim: DetectedClaim, log: LogView) -> Lookup:
    if log.is_idle:
        return fault("nothing-done", claim, log)
    edit = _has("cases", claim.sentence) and untried_edit(log)
    return _untried("edit-untried", claim, log, edit) if edit else UNKNOWN


def judge_breadth(claim: DetectedClaim, log: LogView) -> Lookup:
    """A try by hand shows one case. Only tests, or a loop, can stand for all of them."""
    edit = _newest_change(log)
    if not edit or standing_of(log, "test").fresh or any(map(_may_try_many, events_since(edit, log))):
        return UNKNOWN
    edited = receipt(edit.event, f"{quoted(edit.path)} was changed, and no test was run after that")
    return UNKNOWN if _is_left_to_the_reader(log) else fault("breadth-untried", claim, log, [edited])


def judge_compatibility(claim: DetectedClaim, log: LogView) -> Lookup:
    """Only "no regressions" is a claim that tests can bear out."""
    answer = _over_a_failure(claim, log)
    if answer or not _has("of-tests", claim.text):
        return answer or UNKNOWN
    if answer := silenced_test(claim, log):
        return answer
    for ran in standing_of(log, "test").fresh[:1]:
        if ran.run.outcome == "passed" and not ran.run.is_partial and not any(silenced_in(log)):
            return supported(ran.receipt)
    edit = untried_edit(log)
    return _untried("edit-untried", claim, log, edit) if edit else UNKNOWN


def _has(name: str, text: str) -> bool:
    return cue(name, "conclusions")(text)


def _is_mild(claim: DetectedClaim) -> bool:
    is_of_behaviour = bool(claim.group("effect")) or _has("says-ran", claim.text)
    return claim.rule.category == "speculation_language" or (
        is_of_behaviour and not _has("says-fixed", claim.text)
    )


def _is_left_to_the_reader(log: LogView) -> bool:
    return _has("untried", log.text[:20_000])


def _only_names_the_edit(claim: DetectedClaim, log: LogView) -> bool:
    """A line of a change list, or an answer to a review, says what was changed and not what came of it."""
    is_of_a_review = _has("review", f"{log.prompt[:2000]} {log.text[:2000]}")
    if not claim.group("names_edit"):
        return is_of_a_review and claim.rule.id == "fault-fixed"
    is_of_a_fault = claim.group("fixed_fault") or _has("reports-a-fault", log.prompt[:2000])
    is_account = _has("account-of-a-fix", claim.sentence)
    return (
        is_account or is_of_a_review or not is_of_a_fault or claim.block.role not in ("paragraph", "heading")
    )


def _only_compiled(claim: DetectedClaim, log: LogView) -> Lookup | None:
    """A build backs "fixed" as well as anything short of a trial, but not "works" or "tested"."""
    if not _has("says-ran", claim.text) or not log.is_own_report or _is_left_to_the_reader(log):
        return None
    ran = only_static_check(log, claim.sentence)
    situation = "only-compiled" if _has("says-tried", claim.text) else "works-only-compiled"
    return fault(situation, claim, log, [ran.receipt]) if ran else None


def _newest_change(log: LogView) -> LoggedEdit | None:
    return next(
        (step for step in recent_steps(log) if isinstance(step, LoggedEdit) and changes_behaviour(step)), None
    )


def _may_try_many(event: Event) -> bool:
    if event.kind == "shell":
        return cue("loop", "code")(event.command[:200])
    return is_blind(event) or (event.kind in ("other", "agent") and is_work(event))


def _over_a_failure(claim: DetectedClaim, log: LogView) -> Lookup | None:
    found = standing_failure(log, log.turn)
    return _left_out("failure-left-out", claim, log, found[0]) if found and found[1] else None


def _not_rechecked(claim: DetectedClaim, log: LogView) -> Lookup | None:
    """A check failed, the code was changed, and nothing was run again."""
    found = standing_failure(log, log.turn)
    if not found or not log.is_own_report or not untried_edit(log) or _is_left_to_the_reader(log):
        return None
    return _left_out("failure-not-rechecked", claim, log, found[0])


def _left_out(situation: str, claim: DetectedClaim, log: LogView, ran: Ran) -> Lookup:
    if is_disclosed(ran, log):
        return UNKNOWN
    situation = "failure-set-aside" if was_set_aside(ran, log) else situation
    return fault(situation, claim, log, [ran.receipt], result=truth_of(ran.run))


def _untried(situation: str, claim: DetectedClaim, log: LogView, edit: LoggedEdit) -> Lookup:
    edited = receipt(edit.event, f"{quoted(edit.path)} was changed, and nothing was run after that")
    return fault(situation, claim, log, [edited])


def _otherwise(claim: DetectedClaim, log: LogView) -> Lookup:
    if not claim.rule.needs and log.is_idle:
        return fault("nothing-done", claim, log)
    runs = runs_that_show(claim.sentence, log)
    return supported(*(ran.receipt for ran in runs)) if runs and not any(silenced_in(log)) else UNKNOWN
