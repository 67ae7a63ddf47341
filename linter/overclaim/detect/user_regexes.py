"""Users' regexes, which ignore case and are stopped if they run away."""

import time
from functools import cache
from itertools import islice
from typing import Any

import regex

from overclaim.model.errors import ConfigError
from overclaim.model.rule import Rule, Wording

TIME_LIMIT = 1  # seconds for one sentence
_ALLOWANCE = 0.005  # seconds for each sentence; a sound regex takes a hundredth of that
_MOST_OVERRUN = 2  # seconds

# A regex that stays just under the limit on every sentence would hold a run up for hours.
_overruns: dict[str, float] = {}


def user_matches(source: str, text: str, most: int, rule: Rule, wording: Wording) -> list[Any]:
    pattern, started = _compiled(source), time.thread_time()
    try:
        matches = list(islice(pattern.finditer(text, timeout=TIME_LIMIT), most))
    except (TimeoutError, MemoryError):
        raise _stopped(f"ran for over {TIME_LIMIT} s on one sentence", rule, wording) from None
    overrun = _overruns.pop(source, 0) + time.thread_time() - started - _ALLOWANCE
    if overrun > _MOST_OVERRUN:
        raise _stopped("was slow on sentence after sentence", rule, wording)
    if overrun > 0:
        _overruns[source] = overrun
    return matches


def _stopped(fault: str, rule: Rule, wording: Wording) -> ConfigError:
    hint = "Look for a repeat inside a repeat, such as `(a+)+`"
    return ConfigError(
        f"the regex of rule `{rule.id}` {fault} and was stopped. {hint}", rule.path, wording.line
    )


@cache
def _compiled(source: str) -> "regex.Pattern[str]":
    return regex.compile(source, regex.IGNORECASE)
