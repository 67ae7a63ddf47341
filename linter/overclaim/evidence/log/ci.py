""" "CI is green" and "all checks pass"."""

from itertools import takewhile

from overclaim.evidence.log.admissions import admits_failure
from overclaim.evidence.log.answers import UNKNOWN, fault, supported
from overclaim.evidence.log.checks import failed, is_of_the_past, is_own_result
from overclaim.evidence.log.edits import bearing_of
from overclaim.evidence.log.failures import is_real_failure
from overclaim.evidence.log.standing import standing_of
from overclaim.evidence.log.trials import untried_edit
from overclaim.evidence.log.view import LogView, Ran, is_blind, is_work, quoted, receipt
from overclaim.model.claim import DetectedClaim, Lookup
from overclaim.model.log import Event
from overclaim.text.patterns import lazy

_LOCAL = ("test", "build", "lint", "types")
_LOOP = lazy(r"\bfor \w+ in [^;]{0,200}; *do\b[^\n]*gh pr checks \W?\$|\bxargs\b")
_TASK_PREFIX = lazy(r"\w:$")
_ASKS_CI = lazy(
    r"(?i)\b(?:gh (?:run|api|pr (?:view|status|list|checks|merge))|glab|circleci|buildkite)\b"
    r"|actions/runs|check.?runs"
)


def judge_checks(claim: DetectedClaim, log: LogView) -> Lookup:
    if is_of_the_past(claim):
        return UNKNOWN
    is_task = _TASK_PREFIX().search(claim.block.text[: claim.span.start][-2:])  # as in `test:ci`
    return _judge_ci(claim, log) if claim.group("ci") and not is_task else _judge_all(claim, log)


def _judge_ci(claim: DetectedClaim, log: LogView) -> Lookup:
    lookup = _judge_remote(claim, log)
    # "The CI checks" also names the same commands run here, by hand or by a hook.
    if lookup.verdict == "unsupported" and ("check" in claim.text.lower() or "local" in claim.sentence):
        is_unread = not any(ran.run.kind == "ci" for ran in log.runs(log.turn))
        if is_unread and _judge_all(claim, log).verdict == "supported":
            return UNKNOWN
    return lookup


def _judge_remote(claim: DetectedClaim, log: LogView) -> Lookup:
    for event in log.events:
        for ran in log.runs([event]):
            if ran.run.kind == "ci":
                return _judge_ci_run(claim, log, ran)
            if _sends_code(ran) and not _ASKS_CI().search(event.command):
                has_hooks = any(each.run.source == "hook" for each in log.runs([event]))
                return UNKNOWN if has_hooks else fault("ci-unread", claim, log, [ran.receipt])
        if is_blind(event) or _may_tell_of_ci(event):
            return UNKNOWN
    is_own = is_own_result(claim, log) or any(event.kind == "edit" for event in log.turn)
    return fault("ci-unread", claim, log) if log.reaches_start and is_own else UNKNOWN


def _sends_code(ran: Ran) -> bool:
    is_of_refs = any(word in ("--delete", "-d", "--tags") for word in ran.run.command.argv)
    return ran.run.kind == "push" and ran.run.outcome == "passed" and not is_of_refs


def _judge_ci_run(claim: DetectedClaim, log: LogView, ran: Ran) -> Lookup:
    if ran.run.outcome == "passed":
        return supported(ran.receipt)
    # `gh run view` may show any run, an old one among them. `gh pr checks` shows the present state.
    if "checks" not in ran.run.command.argv or admits_failure(log) or _is_one_of_many(ran, log):
        return UNKNOWN
    if ran.run.outcome == "failed":
        return fault("ci-failed", claim, log, [ran.receipt])
    is_waiting = (
        ran.run.why == "running" and ran.event.status != "unknown" and "pending" not in log.text.lower()
    )
    return fault("ci-running", claim, log, [ran.receipt]) if is_waiting else UNKNOWN


def _is_one_of_many(ran: Ran, log: LogView) -> bool:
    """The agent looked at several pull requests, and may speak of another."""
    lines = [each.run.command.argv for each in log.runs(log.turn) if each.run.kind == "ci"]
    numbers = {word for argv in lines if "checks" in argv for word in argv if word.isdecimal()}
    return len(numbers) > 1 or bool(_LOOP().search(ran.event.command))


def _may_tell_of_ci(event: Event) -> bool:
    if event.kind in ("prompt", "context"):
        return "green" in event.output or "passed" in event.output or "passing" in event.output
    return is_work(event) and (event.kind in ("web", "other") or bool(_ASKS_CI().search(event.command)))


def _judge_all(claim: DetectedClaim, log: LogView) -> Lookup:
    """Any check may be meant, so one must have failed, or none have run."""
    recent = takewhile(lambda event: all(bearing_of(e) != "sure" for e in log.edits([event])), log.turn)
    runs = [ran for ran in log.runs(list(recent)) if ran.run.kind in (*_LOCAL, "ci")]
    if runs and runs[0].run.kind == "ci":
        return _judge_remote(claim, log)
    for kind in dict.fromkeys(
        ran.run.kind for ran in runs if ran.run.kind in _LOCAL and is_real_failure(ran)
    ):
        if failure := standing_of(log, kind).sure_failure:
            return UNKNOWN if admits_failure(log) else failed(claim, log, failure)
    if passed := [ran.receipt for ran in runs if ran.run.outcome == "passed"]:
        return supported(*passed[:3])
    if edit := untried_edit(log):
        edited = receipt(edit.event, f"{quoted(edit.path)} was changed")
        return fault("not-run-since", claim, log, [edited], check="the checks", changed=quoted(edit.path))
    return fault("never-run", claim, log, check="the checks") if log.is_idle else UNKNOWN
