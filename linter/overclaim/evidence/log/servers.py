""" "It is running on localhost:3000", against what became of the command that served that port."""

import json

from overclaim.evidence.log.answers import UNKNOWN, fault
from overclaim.evidence.log.view import LogView, is_blind, named, only_looks, programs_run, receipt
from overclaim.model.claim import DetectedClaim, Lookup
from overclaim.model.log import Event
from overclaim.text.patterns import lazy

_STOPPING_TOOLS = ("KillShell", "KillBash", "TaskStop")
# What it starts may outlive the command.
_DETACHES = lazy(r"(?<![&>])&(?![&>])|\b(?:nohup|setsid|docker|podman|pm2|tmux|screen|systemctl)\b|--d\w*on")
# Another server has the port, or one is reached without being started.
_WAS_THERE = lazy(r"(?i)in use|EADDRINUSE|already running")
_OWNS_UP = lazy(r"(?i)\b(?:stopped|killed|terminated|shut) (?:it|the|down|that)\b|\bnot running")
_QUOTES_OUTPUT = lazy(r"(?i)\b(?:show(?:s|ed)|print(?:s|ed)|output|logged|reported)\b")
_SAYS_HOW_TO_START = lazy(r"(?i)```|\b(?:run|start|with|using)\W{1,4}`|\bto (?:re)?start\b")


def judge_server(claim: DetectedClaim, log: LogView) -> Lookup:
    if _OWNS_UP().search(log.text) or (claim.group("offer") and _SAYS_HOW_TO_START().search(log.text)):
        return UNKNOWN
    if _QUOTES_OUTPUT().search(" ".join([*claim.block.place.leads[-1:], claim.sentence])):
        return UNKNOWN
    port = f":{claim.group('port')}"
    starts = [event for event in log.events if _shows_port(event, port)]
    if not starts or not log.is_own_report or not any(event is starts[0] for event in log.turn):
        return UNKNOWN
    ends = [_end_of(start, log) for start in starts]
    end = ends[0]
    if end is None or not all(ends) or any(map(_may_start_it, log.work_since(starts[0]))):
        return UNKNOWN
    return fault("server-stopped", claim, log, [receipt(end, f"{named(starts[0])} was stopped")])


def _shows_port(event: Event, port: str) -> bool:
    return event.kind == "shell" and port in event.output and not only_looks(event) and _runs_programs(event)


def _end_of(start: Event, log: LogView) -> Event | None:
    """A timeout is no end: the server often outlives the command that timed out."""
    if not start.is_background or _DETACHES().search(start.command) or _WAS_THERE().search(start.output):
        return None
    named_as = f"({json.dumps(start.command, ensure_ascii=False)[1:-1]})"
    stops = (event for event in log.work_since(start) if event.tool in _STOPPING_TOOLS)
    return next((event for event in stops if event.status == "ok" and named_as in event.output), None)


def _may_start_it(event: Event) -> bool:
    return is_blind(event) or event.kind == "agent" or (event.kind == "shell" and _runs_programs(event))


def _runs_programs(event: Event) -> bool:
    return any(not program.startswith(("tail ", "head ")) for program in programs_run(event))
