"""The regexes of `cues.yaml`."""

import re
from collections.abc import Mapping
from functools import cache

from overclaim.config.bundled import bundled_data
from overclaim.text.patterns import compiled


def cue(name: str) -> re.Pattern[str]:
    return compiled(_sources()[name])


@cache
def _sources() -> Mapping[str, str]:
    written = bundled_data("evidence/repo/cues.yaml")
    return {name: re.sub(r"\n[ \t]*", "", source) for name, source in written.items()}
