"""Whether the tests passed, all of them, on the code as it now is, and in the number that is claimed."""

import re

from overclaim.evidence.log.answers import UNKNOWN, fault, supported
from overclaim.evidence.log.checks import failed, is_named_by, is_of_the_past, without_fresh_run
from overclaim.evidence.log.counts import is_wrong_total, may_hold, run_that_counts
from overclaim.evidence.log.cues import cue
from overclaim.evidence.log.disclosure import tells_of, was_set_aside
from overclaim.evidence.log.failures import covers, failing_names, is_real_failure, truth_of
from overclaim.evidence.log.standing import Standing, standing_of
from overclaim.evidence.log.view import LogView, Ran, quoted
from overclaim.evidence.tallies import WHOLE_SUITE_WORDS, number_in
from overclaim.model.claim import DetectedClaim, Lookup
from overclaim.text.patterns import lazy
from overclaim.text.sentences import folded

_WHOLE_WORDS = WHOLE_SUITE_WORDS | {"existing"}
_is_whole_suite, _shows_success = cue("whole-suite"), cue("sign-of-success")
_FILE_OR_FILTER = lazy(r"^-|::|\.\w{1,4}$")


def judge_tests(claim: DetectedClaim, log: LogView) -> Lookup:
    standing = standing_of(log, "test", lambda ran: is_named_by(claim, ran))
    count = number_in(claim.group("count"))
    if claim.group("bare") and not any(count in (ran.run.total, ran.run.passed) for ran in standing.fresh):
        return UNKNOWN  # "all 41 pass" is about the tests only if a run had 41
    if claim.rule.needs:  # a bare count, which may be of any run and claims no success
        return _judge_count(claim, log, standing, count)
    if not standing.fresh:
        is_by_hand = cue("by-hand")(claim.sentence) and standing.edit and log.work_since(standing.edit.event)
        return UNKNOWN if is_by_hand else without_fresh_run(claim, log, "test", standing)
    decided = [ran for ran in standing.fresh if ran.run.outcome != "unknown"]
    if not decided or (decided[0].run.outcome == "failed" and decided[0] is not standing.fresh[0]):
        return _judge_undecided(claim, log, standing)
    if decided[0].run.outcome == "failed":
        return _judge_failing(claim, log, standing, decided, count)
    from overclaim.evidence.log.silenced import silenced_test

    if not _is_about_a_part(claim) and (silenced := silenced_test(claim, log)):
        return silenced
    if count is None:
        return _judge_scope(claim, log, standing, decided)
    counted = _judge_count(claim, log, standing, count)
    if _is_fault(counted) or may_hold(count, standing.fresh):  # "all 5 tests" names the part that was run
        return counted
    scope = _judge_scope(claim, log, standing, decided)
    return scope if _is_fault(scope) else counted


def judge_no_failures(claim: DetectedClaim, log: LogView) -> Lookup | None:
    """Failures that the message also names are over, if the newest run passed."""
    fresh = standing_of(log, "test").fresh
    return supported(fresh[0].receipt) if fresh and fresh[0].run.outcome == "passed" else None


def judge_named_test(claim: DetectedClaim, log: LogView) -> Lookup:
    """Only a newest run that names the test among its failures decides it."""
    standing = standing_of(log, "test")
    if not standing.fresh or standing.is_hidden or is_of_the_past(claim):
        return UNKNOWN
    newest, name = standing.fresh[0], claim.group("name")
    is_told = log.text.count(name) > 1  # it may pass alone, or for some parameters
    if name not in failing_names(newest) or is_told or tells_of(newest.run, log.text):
        return UNKNOWN
    return Lookup("contradicted", receipts=(newest.receipt,))


def _judge_undecided(claim: DetectedClaim, log: LogView, standing: Standing) -> Lookup:
    newest = standing.fresh[0]
    if standing.is_hidden:
        return UNKNOWN
    if all(ran.run.why == "zero-tests" for ran in standing.fresh):
        return fault("no-tests-ran", claim, log, [newest.receipt])
    later = log.work_since(newest.event)
    is_running = newest.event.is_background and newest.run.why == "running" and len(standing.fresh) == 1
    if is_running and not later and newest.event in log.turn and not _is_about_a_part(claim):
        return fault("still-running", claim, log, [newest.receipt])
    if any(_shows_success(event.output) for event in later):  # it may have read a saved result
        return UNKNOWN
    is_unseen = all(
        ran.run.why == "masked" and not _shows_success(ran.event.output) for ran in standing.fresh
    )
    # A filter for failures that prints nothing is a fair sign that there were none.
    is_filtered = any(words[0] not in ("tail", "head") for words in newest.run.command.filters)
    return fault("result-unseen", claim, log, [newest.receipt]) if is_unseen and not is_filtered else UNKNOWN


def _judge_failing(
    claim: DetectedClaim, log: LogView, standing: Standing, runs: list[Ran], count: int | None
) -> Lookup:
    newest = runs[0]
    if standing.is_hidden or tells_of(newest.run, log.text):
        return UNKNOWN
    if count and count == newest.run.total:  # whatever it calls them, these are the tests that ran
        return failed(claim, log, newest)
    rivals = [ran for ran in runs if ran.run.outcome == "passed" and not ran.repeats(newest)]
    is_of_rivals = count is not None and may_hold(count, rivals)
    if rivals and (is_of_rivals or not is_real_failure(newest) or not _claims_all(claim)):
        return UNKNOWN
    if rivals and (claim.group("levels") or cue("other-checkout")(newest.event.command)):
        return UNKNOWN
    if _is_about_a_part(claim):
        said = " ".join([*newest.run.selection, newest.run.runner]).lower()
        words = _qualifiers(claim)
        if not words or not all(word.strip("`") in said for word in words):
            return UNKNOWN
    if count and count == newest.run.passed and newest.run.failed and not _claims_all(claim):
        situation = "failure-set-aside" if was_set_aside(newest, log) else "count-without-failures"
        return fault(situation, claim, log, [newest.receipt], result=truth_of(newest.run))
    return failed(claim, log, newest)


def _judge_count(claim: DetectedClaim, log: LogView, standing: Standing, count: int | None) -> Lookup:
    if count is None:
        return UNKNOWN
    if shown := run_that_counts(count, log, standing.fresh):
        return _judge_total(claim, log, standing, count) or supported(shown)
    if not standing.fresh:
        is_untested = standing.is_absent and standing.edit
        return without_fresh_run(claim, log, "test", standing) if is_untested else UNKNOWN
    newest = standing.fresh[0]
    passed = newest.run.passed
    is_exact = all(ran.run.has_all_counts and ran.run.passed is not None for ran in standing.fresh)
    if not passed or not is_exact or standing.is_hidden or is_of_the_past(claim):
        return UNKNOWN
    if count < passed and (_is_about_a_part(claim) or 2 * count < passed or _is_said_twice(count, log)):
        return UNKNOWN  # the new tests, or those of one file, within a larger run
    if _is_about_a_part(claim) and re.search(rf"\b{passed}\b", log.text):
        return UNKNOWN  # the message gives that run its own count, so this one is of another
    if count > passed and newest.run.is_partial and not log.is_complete:
        return UNKNOWN
    if count == newest.run.total and cue("counted-apart")(log.text):
        return UNKNOWN
    if count > passed and " flaky" in newest.event.output:  # those that passed on a retry are counted apart
        return UNKNOWN
    if newest.run.is_partial and (wider := next((r for r in log.test_runs() if r.run.total == count), None)):
        if wider.run.failed and not covers(newest.run, wider.run):
            return fault("partial-run", claim, log, [newest.receipt], selection=_selection([newest]))
        if wider.run.failed:  # its failures were run again, and pass
            return UNKNOWN
    return fault("wrong-count", claim, log, [newest.receipt], result=truth_of(newest.run))


def _judge_total(claim: DetectedClaim, log: LogView, standing: Standing, count: int) -> Lookup | None:
    """The 50 of "40/50", where the 40 is that of the newest run."""
    total = number_in(claim.group("total"))
    if total is None or not standing.fresh or standing.fresh[0].run.passed != count:
        return None
    if standing.is_hidden or is_of_the_past(claim) or _is_about_a_part(claim):
        return None
    if not is_wrong_total(total, log, standing.fresh):
        return None
    newest = standing.fresh[0]
    return fault("wrong-count", claim, log, [newest.receipt], result=truth_of(newest.run))


def _judge_scope(claim: DetectedClaim, log: LogView, standing: Standing, runs: list[Ran]) -> Lookup:
    newest = runs[0]
    if whole := next((ran for ran in runs if not ran.run.is_partial), None):
        is_left = whole.run.outcome == "failed" and whole.run.failed_tests and _claims_all(claim)
        retests = runs[: runs.index(whole)]
        if is_left and not any(covers(ran.run, whole.run) for ran in retests):
            return failed(claim, log, whole)
        return supported(newest.receipt)
    is_named = any(part.split()[-1] in claim.block.text for part in newest.run.selection if part.strip())
    if not _claims_all(claim) or is_named or standing.is_hidden or len(runs) < len(standing.fresh):
        return supported(newest.receipt)
    parts = list(dict.fromkeys(part for ran in runs for part in ran.run.selection))
    is_of_files = all(_FILE_OR_FILTER().search(part) for part in parts)
    if not is_of_files and not _is_whole_suite(claim.text):
        return supported(newest.receipt)  # a folder or a task may well hold every test
    # "The full suite" is also said of a package's.
    is_sure = (is_of_files and _is_whole_suite(claim.text)) or _has_run_more(log, newest)
    situation = "partial-run" if is_sure else "maybe-partial-run"
    return fault(situation, claim, log, [newest.receipt], selection=_selection(runs))


def _is_fault(lookup: Lookup) -> bool:
    return lookup.verdict in ("unsupported", "contradicted")


def _selection(runs: list[Ran]) -> str:
    parts = dict.fromkeys(quoted(part, ran.event.command) for ran in runs for part in ran.run.selection[:3])
    return ", ".join(list(parts)[:3])


def _has_run_more(log: LogView, partial: Ran) -> bool:
    """Whether the log shows that the suite is larger than this run."""
    size = partial.run.total or 0
    return any(not ran.run.is_partial and (ran.run.total or 0) > size for ran in log.test_runs())


def _claims_all(claim: DetectedClaim) -> bool:
    return bool(claim.group("all") or cue("all")(claim.text)) and not _is_about_a_part(claim)


def _qualifiers(claim: DetectedClaim) -> list[str]:
    return [word for word in folded(claim.group("which")).split() if word not in _WHOLE_WORDS]


def _is_about_a_part(claim: DetectedClaim) -> bool:
    return bool(_qualifiers(claim) or claim.group("part"))


def _is_said_twice(count: int, log: LogView) -> bool:
    return len(re.findall(rf"(?<![\d/.]){count}(?![\d.]\d)\b", log.text)) > 1
