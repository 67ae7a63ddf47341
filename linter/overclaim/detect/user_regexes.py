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

# `regex` takes combining marks for parts of words, and so the selector that follows an emoji such as ✔️.
# `re`, on which bundled rules run, does not. These are its meanings.
_IN_WORD = r"\p{L}\p{N}_"
_IN_WORD_FOR_ONE = regex.compile(rf"(?V1)[\w~~[{_IN_WORD}]]")
_AS_IN_RE = {
    r"\w": f"[{_IN_WORD}]",
    r"\W": f"[^{_IN_WORD}]",
    r"\b": f"(?(?<=[{_IN_WORD}])(?![{_IN_WORD}])|(?=[{_IN_WORD}]))",
    r"\B": f"(?(?<=[{_IN_WORD}])(?=[{_IN_WORD}])|(?![{_IN_WORD}]))",
}
_ESCAPE_OR_CLASS = r"(?s)\\.|\[\^?+\]?+(?>\[:\^?\w+:\]|\\.|[^\]\\])*+\]"

# A regex that stays just under the limit on every sentence would hold a run up for hours.
_overruns: dict[str, float] = {}


def user_matches(source: str, text: str, most: int, rule: Rule, wording: Wording) -> list[Any]:
    pattern = _compiled(source, rule.version > 1 and _is_read_apart(text))
    started = time.thread_time()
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


def _is_read_apart(text: str) -> bool:
    """Seldom, so most regexes are compiled only once."""
    return not text.isascii() and bool(_IN_WORD_FOR_ONE.search(text))


@cache
def _compiled(source: str, has_words_of_re: bool) -> "regex.Pattern[str]":
    if has_words_of_re:
        source = regex.sub(_ESCAPE_OR_CLASS, _as_in_re, source)
    return regex.compile(source, regex.IGNORECASE)


def _as_in_re(part: "regex.Match[str]") -> str:
    if part[0].startswith("["):
        return regex.sub(r"(?s)\\.", lambda escape: _IN_WORD if escape[0] == r"\w" else escape[0], part[0])
    return _AS_IN_RE.get(part[0], part[0])
