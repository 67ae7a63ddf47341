"""Regexes that are compiled on first use. `re` compiles in Python, at up to a millisecond a pattern."""

import re
from collections.abc import Callable
from functools import cache, partial


def lazy(source: str) -> Callable[[], re.Pattern[str]]:
    """For a module's constants: call the result to get the pattern."""
    return partial(compiled, source)


@cache
def compiled(source: str) -> re.Pattern[str]:
    """Unlike `re.compile`, it never forgets a pattern, of which the rules have hundreds."""
    return re.compile(source)
