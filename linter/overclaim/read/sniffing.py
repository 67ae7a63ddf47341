"""Telling JSON from prose. Read as prose, JSON is all quotations, and would pass whatever it holds."""

import re
from collections.abc import Iterator

from overclaim.text.patterns import lazy

_LINES_WEIGHED = 2000
_FEWEST_LINES = 3  # a sentence or two may end in a JSON value
_START = lazy(r'\s*(?:\[\s*)?\{\s*["}]|\s*\[\s*\]\s*\Z')
_KEY = lazy(r'(?:^\s?|\s\s|[{,] ?)"[^"\s]{1,80}+" ?: ?(?:["\[{\d-]|true|false|null)')
_ITEM = lazy(r'(?:.{1,80}\s\s)?\s*+[\[\]{}][\s\[\]{},]*+|\s++(?:".*"|[-\d.]++),?\s*+')
_ENDINGS = (*',{}[]"0123456789', "true", "false", "null")
_COLOUR_CODE = lazy(r"\x1b\[[0-9;]*+m")
_AGENT_SPEAKS = lazy(
    r'(?i)"(?:role|type|from|author|speaker|sender)" ?: ?'
    r'"(?:assistant(?:[._]message)?|model|agent_message|gemini|gpt|ai|tool_use|function_call)"'
)


def opens_as_json(text: str) -> bool:
    return text.lstrip().startswith(("{", "[")) and bool(_START().match(text))


def looks_like_log(text: str) -> bool:
    """Whether this JSON records a model's turns, in any agent's format."""
    return bool(_AGENT_SPEAKS().search(_COLOUR_CODE().sub("", text)))


def is_mostly_json(text: str) -> bool:
    """It may be cut at either end, or have a banner, colours or a prefix on each line."""
    text = _COLOUR_CODE().sub("", text) if "\x1b" in text else text
    if '":' not in text and '" :' not in text:
        return False
    weighed = list(_weighed_lines(text))
    json_lines = [length for length, is_json in weighed if is_json]
    # The first line may be the end of a long string.
    prose = sum(length for length, is_json in weighed[1:] if not is_json)
    prose += 0 if weighed[0][1] else min(weighed[0][0], 200)
    if sum(json_lines) <= prose:
        return False
    is_enough = len(json_lines) >= _FEWEST_LINES or opens_as_json(text)
    return (is_enough and sum(json_lines) > 9 * prose) or looks_like_log(text)


def _weighed_lines(text: str) -> Iterator[tuple[int, bool]]:
    """Each line's length, and whether it is JSON. An example in a code block or a quotation is not."""
    is_fenced = is_set_off = follows_blank = False
    for line in re.split(r"\r\n?|\n", text.strip(), maxsplit=_LINES_WEIGHED)[:_LINES_WEIGHED]:
        if line.lstrip().startswith(("```", "~~~")):
            is_fenced = not is_fenced
        if follows_blank:
            is_set_off = line.startswith(("  ", "\t", ">", "<"))
        follows_blank = not line.strip()
        yield len(line), not (is_fenced or is_set_off) and _is_json(line)


def _is_json(line: str) -> bool:
    if not _KEY().search(line):
        return bool(_ITEM().fullmatch(line))
    breaks_off = (line.count('"') - line.count('\\"')) % 2 == 1
    return breaks_off or line.rstrip().endswith(_ENDINGS)
