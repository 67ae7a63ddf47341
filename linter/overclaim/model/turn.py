"""One turn of an agent's log, as reports count it."""

from typing import NamedTuple

from overclaim.model.document import Position


class Turn(NamedTuple):
    number: int  # how many prompts came before it in its log
    agent: str  # this and the next three are empty where the log does not say
    model: str
    project: str
    identity: str  # the same in a resumed or forked session that repeats the turn
    supported: int = 0  # claims
    undecided: int = 0
    findings: tuple[Position, ...] = ()  # where each starts; a filter may hide some later
