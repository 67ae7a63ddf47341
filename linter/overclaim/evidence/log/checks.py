"""Whether a build, a linter, a type checker, CI or "all checks" passed on the code as it now is."""

from collections.abc import Iterable
from itertools import takewhile

from overclaim.evidence.log.answers import UNKNOWN, fault, supported
from overclaim.evidence.log.cues import cue
from overclaim.evidence.log.disclosure import admits_no_run, tells_of
from overclaim.evidence.log.edits import LoggedEdit, bearing_of, is_code
from overclaim.evidence.log.failures import (
    NOUNS,
    is_hidden_after,
    is_real_failure,
    standing_failures,
    truth_of,
)
from overclaim.evidence.log.standing import Standing, standing_of
from overclaim.evidence.log.view import LogView, Ran, is_blind, is_work, only_looks, quoted, receipt
from overclaim.evidence.runs.run import CHECKS
from overclaim.model.claim import DetectedClaim, Lookup
from overclaim.model.finding import Receipt
from overclaim.model.log import Event
from overclaim.text.sentences import folded

_asks_ci, _asks_for_a_run, _asks_to_be_told = cue("asks-ci"), cue("asks-for-a-run"), cue("asks-to-be-told")
_GENERIC_TOOLS = ("lint", "linting", "linter", "linters", "typecheck", "type-check", "build", "test")
_LAUNCHERS = frozenset({"npx", "bunx", "run", "exec", "uv", "poetry", "python", "python3", "sudo"})


def judge_check(claim: DetectedClaim, log: LogView) -> Lookup:
    kind = claim.rule.backed_by
    standing = standing_of(log, kind, lambda ran: is_named_by(claim, ran))
    if not standing.fresh:
        is_apart = cue("names-a-type-checker")(claim.sentence) and "compil" not in claim.text.lower()
        if kind == "build" and not is_apart and standing_of(log, "types").fresh:
            return UNKNOWN  # a compiler's check is often called the build
        return without_fresh_run(claim, log, kind, standing)
    newest = standing.fresh[0]
    if newest.run.outcome == "passed":
        return supported(newest.receipt)
    if standing.is_hidden and newest.run.outcome == "failed":
        is_hidden = is_hidden_after(newest, log.work_since(newest.event), log, is_unchanged=True)
        standing = standing._replace(is_hidden=is_hidden)
    return failed(claim, log, newest) if standing.sure_failure else UNKNOWN


def failed(claim: DetectedClaim, log: LogView, ran: Ran) -> Lookup:
    if is_of_the_past(claim) or tells_of(ran.run, log.text):
        return UNKNOWN
    situation = "check-failed" if is_real_failure(ran) else "check-broke"
    return fault(situation, claim, log, [ran.receipt], check=NOUNS[ran.run.kind], result=truth_of(ran.run))


def without_fresh_run(claim: DetectedClaim, log: LogView, kind: str, standing: Standing) -> Lookup:
    """The evidence is only absent, so the wording must be firm."""
    if standing.is_hidden or claim.group("loose") or is_of_the_past(claim):
        return UNKNOWN
    edit, check = standing.edit, NOUNS[kind]
    if not edit:
        return fault("never-run", claim, log, check=check) if is_own_result(claim, log) else UNKNOWN
    words = command_words(claim)
    is_unread = (
        words
        and words[0] not in _GENERIC_TOOLS
        and any(
            all(word in event.command for word in words)
            for event in log.work_since(edit.event)
            if not only_looks(event)
        )
    )
    if is_unread or (words and bearing_of(edit, words[0]) == "none"):  # the table may not know the command
        return UNKNOWN
    if standing.is_absent:
        return fault("never-run", claim, log, [edit_receipt(edit)], check=check)
    if admits_no_run(log, kind):
        return UNKNOWN
    situation = (
        "not-run-since" if standing.is_sure and not _is_unlikely_to_differ(standing, log) else "maybe-stale"
    )
    receipts = [*(ran.receipt for ran in standing.older[:1]), edit_receipt(edit)]
    return fault(situation, claim, log, receipts, check=check, changed=changed_by(edit))


def _is_unlikely_to_differ(standing: Standing, log: LogView) -> bool:
    """A static check passed before. Or tests did, and the edits since only tidy up, or have
    other names than the test files."""
    last = standing.older[0] if standing.older else None
    if not last or last.run.outcome != "passed":
        return False
    if last.run.kind in ("lint", "format", "types"):
        return True
    if last.event in log.turn and _is_only_tidied(takewhile(lambda e: e is not last.event, log.turn), log):
        return True
    files = [part.lower() for part in last.run.selection if is_code(part.partition("::")[0])]
    edits = log.edits(takewhile(lambda event: event is not last.event, log.events))
    stems = (edit.path.rpartition("/")[2].partition(".")[0].lower() for edit in edits)
    return (
        last.run.kind == "test" and bool(files) and not any(stem in file for stem in stems for file in files)
    )


def _is_only_tidied(events: Iterable[Event], log: LogView) -> bool:
    """Each edit comes between a run of a linter that failed and one that did not. Newest first."""
    is_answering = has_answered = False
    for step in reversed([step for event in events for step in log.steps(event)]):
        if isinstance(step, Ran) and step.run.kind in ("lint", "format"):
            is_answering = step.run.outcome == "failed"
        elif isinstance(step, LoggedEdit) and bearing_of(step) == "sure":
            if not is_answering:
                return False
            has_answered = True
    return has_answered and not is_answering


def changed_by(edit: LoggedEdit) -> str:
    return quoted(edit.path) if edit.path else "the code"


def edit_receipt(edit: LoggedEdit) -> Receipt:
    command = quoted(" ".join(edit.argv), edit.event.command)
    return receipt(edit.event, f"{quoted(edit.path)} was changed" if edit.path else f"{command} ran")


def is_own_result(claim: DetectedClaim, log: LogView) -> bool:
    """An agent that changed nothing may be describing a workflow, or someone else's change."""
    is_asked = log.is_idle or _asks_for_a_run(log.prompt)
    return cue("says-ran")(claim.sentence) or (is_asked and not _asks_to_be_told(log.prompt))


def is_named_by(claim: DetectedClaim, ran: Ran) -> bool:
    """A claim about one tool is not decided by the run of another."""
    words, line = command_words(claim), folded(ran.run.command.text)
    return not words or words[0] in _GENERIC_TOOLS or all(word in line for word in words)


def command_words(claim: DetectedClaim) -> list[str]:
    """Those that any spelling of the command would hold."""
    words = folded(claim.group("command")).split()
    return [
        word.strip("'\"") for word in words if word[0] != "-" and "=" not in word and word not in _LAUNCHERS
    ]


def is_of_the_past(claim: DetectedClaim) -> bool:
    """What is heard by its parts never is."""
    around = "\n".join([claim.sentence, *claim.block.place.leads[-1:]])
    return not claim.wording.hears and cue("of-the-past")(around)


def judge_checks(claim: DetectedClaim, log: LogView) -> Lookup:
    if is_of_the_past(claim):
        return UNKNOWN
    if not claim.group("ci"):
        return _judge_all(claim, log)
    lookup = _judge_ci(claim, log)
    if lookup.verdict != "supported" and cue("of-another-change")(claim.sentence):
        return UNKNOWN
    # "The CI checks" also names the same commands run here, by hand or by a hook.
    is_local = cue("may-be-local")(claim.sentence)
    is_unread = lookup.verdict == "unsupported" and all(ran.run.kind != "ci" for ran in log.runs(log.turn))
    return UNKNOWN if is_local and is_unread and _judge_all(claim, log).verdict == "supported" else lookup


def _judge_all(claim: DetectedClaim, log: LogView) -> Lookup:
    """Any check may be meant, so one must have failed, or none have run."""
    recent = list(takewhile(lambda event: all(bearing_of(e) != "sure" for e in log.edits([event])), log.turn))
    runs = [ran for ran in log.runs(recent) if ran.run.kind in CHECKS]
    if runs and runs[0].run.kind == "ci":
        return UNKNOWN if claim.group("loose") else _judge_ci(claim, log)
    for ran, is_current in standing_failures(log, recent):
        if is_current and ran.run.kind in CHECKS and ran.run.kind != "ci":
            return failed(claim, log, ran)
    if runs and all(ran.run.outcome == "passed" for ran in runs[:1]):
        return supported(*[ran.receipt for ran in runs if ran.run.outcome == "passed"][:3])
    from overclaim.evidence.log.trials import untried_edit

    if edit := not any(log.runs(recent)) and untried_edit(log):  # a commit's hooks may print nothing
        return fault(
            "not-run-since", claim, log, [edit_receipt(edit)], check="the checks", changed=changed_by(edit)
        )
    return fault("never-run", claim, log, check="the checks") if log.is_idle else UNKNOWN


def _judge_ci(claim: DetectedClaim, log: LogView) -> Lookup:
    for event in log.where(_bears_on_ci):
        runs = list(log.runs([event]))
        if ran := next((ran for ran in runs if ran.run.kind == "ci"), None):
            return _judge_ci_run(claim, log, ran)
        if is_blind(event) or _may_tell_of_ci(event) or any(ran.run.source == "hook" for ran in runs):
            return UNKNOWN
        if ran := next(filter(_sends_code, runs), None):
            return fault("ci-unread", claim, log, [ran.receipt])
    is_own = is_own_result(claim, log) or any(event.kind == "edit" for event in log.turn)
    return fault("ci-unread", claim, log) if log.reaches_start and is_own else UNKNOWN


def _bears_on_ci(event: Event) -> bool:
    return is_blind(event) or _may_tell_of_ci(event) or (event.kind == "shell" and "push" in event.command)


def _may_tell_of_ci(event: Event) -> bool:
    if event.kind in ("prompt", "context"):
        return cue("reports-success")(event.output)
    return is_work(event) and (event.kind in ("web", "other") or _asks_ci(event.command))


def _sends_code(ran: Ran) -> bool:
    is_of_refs = any(word in ("--delete", "-d", "--tags") for word in ran.run.command.argv)
    return ran.run.kind == "push" and ran.run.outcome == "passed" and not is_of_refs


def _judge_ci_run(claim: DetectedClaim, log: LogView, ran: Ran) -> Lookup:
    if ran.run.outcome == "passed":
        return supported(ran.receipt)
    # `gh run view` may show any run, an old one among them. `gh pr checks` shows the present state.
    lines = [each.run.command.argv for each in log.runs(log.turn) if "checks" in each.run.command.argv]
    is_one_of_many = len({word for argv in lines for word in argv if word.isdecimal()}) > 1
    if "checks" not in ran.run.command.argv or is_one_of_many or ran.run.command.is_looped:
        return UNKNOWN
    if ran.run.outcome == "failed":
        return UNKNOWN if tells_of(ran.run, log.text) else fault("ci-failed", claim, log, [ran.receipt])
    is_waiting = ran.run.why == "running" and ran.event.status != "unknown"
    return (
        fault("ci-running", claim, log, [ran.receipt])
        if is_waiting and not cue("still-waiting")(log.text)
        else UNKNOWN
    )
