"""Commits, pushes, pull requests, merges and deployments that the agent says it made."""

from functools import partial
from itertools import takewhile

from overclaim.evidence.log.answers import UNKNOWN, fault, supported
from overclaim.evidence.log.cues import cue, without
from overclaim.evidence.log.view import LogView, Ran, is_blind, is_work, named, only_looks, quoted, receipt
from overclaim.model.claim import DetectedClaim, Lookup
from overclaim.model.log import Event
from overclaim.text.patterns import lazy

_NEW_COMMIT = lazy(r"(?m)^\[[^\]\n]+ ([0-9a-f]{7,40})\]")
_ADDRESS = lazy(r"/(?:pull|merge_requests)/(\d+)")


def judge_action(claim: DetectedClaim, log: LogView) -> Lookup:
    kind = claim.rule.backed_by
    event = next(log.where(partial(_may_do, kind), ("may do", kind)), None)
    if event and _is_plainly_done(claim, event) and event in log.turn:  # which spares parsing its line
        return supported(receipt(event, f"{named(event)} succeeded"))
    runs = [ran for ran in log.runs([event] if event else []) if ran.run.kind == kind]
    ran = next((ran for ran in runs if ran.run.outcome == "passed"), runs[0] if runs else None)
    if named_one := _judge_name(claim, log, ran):
        return named_one
    if event is None:
        return fault(f"no-{kind}", claim, log) if _is_absent(claim, log) else UNKNOWN
    if ran is None:
        return UNKNOWN
    is_of_this_turn = any(each is event for each in log.turn)
    in_turn = [each for each in log.runs(log.turn) if each.run.outcome == "passed"]
    if ran.run.outcome == "passed":
        commit = next((each for each in in_turn if each.run.kind == "commit"), None)
        if kind == "push" and commit and not is_of_this_turn and not cue("unpushed", "actions")(log.text):
            return fault("commit-not-pushed", claim, log, [ran.receipt, commit.receipt])
        return supported(ran.receipt) if is_of_this_turn or not any(log.edits(log.turn)) else UNKNOWN
    if kind == "merge" and any(
        map(cue("ends-a-merge", "actions"), (each.command for each in log.work_since(event)))
    ):
        return UNKNOWN
    from overclaim.evidence.log.disclosure import tells_of

    has_failed = ran.run.outcome == "failed" or ran.run.why == "never-started"
    is_excused = any(each.run.kind == kind for each in in_turn) or tells_of(ran.run, log.text)
    if not has_failed or not is_of_this_turn or is_excused or _has_signs(kind, log, since=event):
        return UNKNOWN
    return fault(f"{kind}-failed", claim, log, [ran.receipt])


def _is_plainly_done(claim: DetectedClaim, event: Event) -> bool:
    kind = claim.rule.backed_by
    if (
        kind not in ("commit", "push")
        or event.status != "ok"
        or claim.group("hash").lower()[:7] not in event.output
    ):
        return False
    return cue(f"{kind}-done", "actions")(event.output) and not cue("refused", "actions")(event.output)


def _judge_name(claim: DetectedClaim, log: LogView, ran: Ran | None) -> Lookup | None:
    """A commit's hash or a pull request's number, against those that the log shows."""
    kind = claim.rule.backed_by
    name = claim.group("hash").lower()[:7] or (claim.group("number") if kind == "pull-request" else "")
    if not name:
        return None
    for event in log.where(is_work):
        if name in event.output and (kind == "commit" or name in _ADDRESS().findall(event.output)):
            return supported(receipt(event, f"{named(event)} shows {quoted(name)}"))
    made = ran and (_NEW_COMMIT if kind == "commit" else _ADDRESS)().findall(ran.event.output)
    if not ran or not made or not log.is_complete or ran.event.is_cut:
        return None
    is_told = any(name in event.output for event in log.events if event.kind != "message")
    return (
        UNKNOWN
        if is_told
        else fault(f"wrong-{kind}", claim, log, [ran.receipt], commit=made[-1], number=made[-1])
    )


def _is_absent(claim: DetectedClaim, log: LogView) -> bool:
    """An agent that only read may be retelling the history that it read."""
    kind = claim.rule.backed_by
    if claim.group("loose") and kind in ("push", "merge", "deploy"):
        return False
    is_own = claim.group("own") or claim.text[:2] in ("I ", "I'") or log.is_idle
    is_own = is_own or any(log.edits(log.events)) or cue("asked-for", "actions")(log.prompt)
    is_told = any(
        cue(f"{kind}-told", "actions")(event.output)
        for event in log.events
        if event.kind in ("prompt", "context", "agent")
    )
    is_retold = claim.group("loose") and any(
        "git" in event.command or "gh " in event.command for event in log.events
    )
    return bool(is_own) and log.reaches_start and not (is_told or is_retold or _has_signs(kind, log))


def _has_signs(kind: str, log: LogView, since: Event | None = None) -> bool:
    """Git showed it done, or a script ran that may have. For a commit or a push, after the last edit."""
    is_per_edit = kind in ("commit", "push")
    shows_it, is_script = cue(f"{kind}-shown", "actions"), cue("script", "actions")
    return any(
        shows_it(event.output)
        or (event.kind == "shell" and is_script(event.command) and not only_looks(event))
        for event in takewhile(
            lambda each: each is not since and not (is_per_edit and each.kind == "edit"), log.events
        )
        if is_work(event)
    )


def _may_do(kind: str, event: Event) -> bool:
    """By git, or in another way: a script, another client, a tool of the agent's."""
    names_it = cue(f"{kind}-ways", "actions")
    if event.tool == "Skill":  # most only load instructions; one that runs apart answers with a report
        return names_it(event.command) and not event.output.startswith("Launching skill")
    if event.kind == "shell" and not is_blind(event):
        return (
            names_it(event.command)
            and names_it(without("message", event.command, "actions"))
            and not only_looks(event)
        )
    return is_blind(event) or (event.kind == "other" and is_work(event) and names_it(event.tool))
