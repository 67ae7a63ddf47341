"""The regexes of `cues.yaml`."""

import os
import re
from collections.abc import Mapping
from functools import cache

from overclaim.storage import cached_json
from overclaim.text.patterns import compiled

_FILE = os.path.join(os.path.dirname(__file__), "cues.yaml")


def cue(name: str) -> re.Pattern[str]:
    return compiled(_sources()[name])


@cache
def _sources() -> Mapping[str, str]:
    def build() -> dict[str, str]:
        from overclaim.config.yaml_files import load_yaml

        return {name: re.sub(r"\n[ \t]*", "", source) for name, source in load_yaml(_FILE).items()}

    return cached_json("reference cues", [_FILE], build)
