"""Word lists, which a regex names as `(?&list)`."""

import re
from collections.abc import Mapping

from overclaim.config.yaml_files import line_of, unknown_key
from overclaim.model.errors import ConfigError

_REFERENCE = r"\(\?&([a-z][a-z-]*)\)"


def expand_lists(document: Mapping[str, str | list[str]], path: str) -> dict[str, str]:
    """Each list as one regex. A list may name those above it."""
    words: dict[str, str] = {}
    for name, items in document.items():
        regex = expand(
            "|".join(items) if isinstance(items, list) else items, words, path, line_of(document, name)
        )
        words[name] = f"(?:{regex})"
    return words


def expand(regex: str, words: Mapping[str, str], path: str, line: int) -> str:
    """Also joins a regex that is written over several lines, without their margins."""

    def word_list(reference: re.Match[str]) -> str:
        if f"<{reference[1]}>" in regex:  # a call of the regex's own group
            return reference[0]
        if reference[1] not in words:
            raise ConfigError(f"no such word list: {unknown_key(reference[1], words)}", path, line)
        return words[reference[1]]

    if not regex.lstrip().startswith("(?x"):
        regex = re.sub(r"\n[ \t]*", "", regex)
    return re.sub(_REFERENCE, word_list, regex)
