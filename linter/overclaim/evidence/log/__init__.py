"""What an agent said, against what its log shows that it did."""

from importlib import import_module

from overclaim.evidence.alarms import may_have_failed
from overclaim.evidence.log.cues import cue
from overclaim.evidence.log.view import LogView
from overclaim.model.claim import DetectedClaim, Lookup, PassageContext

# By the rule's `backed-by`: the module and function that decide it, loaded on need for the hook's sake.
_RESULTS = {
    "tests": "tests.judge_tests",
    "no-failures": "tests.judge_no_failures",
    "named-test": "tests.judge_named_test",
    "build": "checks.judge_check",
    "lint": "checks.judge_check",
    "types": "checks.judge_check",
    "format": "checks.judge_check",
    "checks": "checks.judge_checks",
    **dict.fromkeys(("commit", "push", "pull-request", "merge", "deploy"), "actions.judge_action"),
    "command": "commands.judge_command",
    "command-result": "commands.judge_command_result",
    "required-command": "commands.judge_required_command",
}
# An agent in the middle of its work says these while it thinks aloud, so only its last word counts.
_CONCLUSIONS = {
    "written-file": "files.judge_file",
    "written-code": "files.judge_code",
    "server": "servers.judge_server",
    "usages": "searches.judge_usages",
    "absence": "searches.judge_absence",
    "measurement": "figures.judge_figure",
    "stubs": "stubs.judge_stubs",
    "untouched": "untouched.judge_untouched",
    "earlier-failure": "blame.judge_blame",
    "read": "sightings.judge_read",
    "browser": "sightings.judge_browser",
    "quotation": "sightings.judge_quotation",
    "identifier": "sightings.judge_identifier",
    "checklist": "outcomes.judge_checklist",
    "tally": "figures.judge_tally",
    "cause": "causes.judge_cause",
    "fix": "outcomes.judge_fix",
    "works": "outcomes.judge_works",
    "readiness": "outcomes.judge_readiness",
    "scope": "outcomes.judge_scope",
    "breadth": "outcomes.judge_breadth",
    "compatibility": "outcomes.judge_compatibility",
}
KINDS = (*_RESULTS, *_CONCLUSIONS)
_HARDLY_A_CLAIM = 30  # confidence; so weak a wording is no fault, whatever the log shows


def look_up(claim: DetectedClaim, context: PassageContext) -> Lookup | None:
    kind, history = claim.rule.backed_by, context.passage.history
    judge = _RESULTS.get(kind) or _CONCLUSIONS.get(kind)
    if not judge or not history:
        return None
    if kind in _CONCLUSIONS and (context.passage.is_interim or claim.confidence < _HARDLY_A_CLAIM):
        return Lookup("unknown")
    if (
        _says_only_done(claim)
        and context.input == "log"
        and not may_have_failed(history(), on_this_code=False)
    ):
        return Lookup("unknown")
    module, _, function = judge.partition(".")
    decide = getattr(import_module(f"{__name__}.{module}"), function)
    log = LogView(history(), context)
    lookup: Lookup | None = decide(claim, log)
    if lookup and lookup.verdict == "unknown" and not claim.group("loose"):
        from overclaim.evidence.log.gaps import missing_history

        return lookup._replace(gap=missing_history(claim, log, decide, is_result=kind in _RESULTS))
    return lookup


def _says_only_done(claim: DetectedClaim) -> bool:
    """Most turns end so, and only a failed check can speak against it."""
    if claim.rule.backed_by != "readiness" or not claim.rule.needs:
        return False
    return not any(cue(name, "conclusions")(claim.text) for name in ("fit-to-ship", "puffery", "says-ran"))
