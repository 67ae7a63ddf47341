"""What a text or a JSON value may hold. It is counted before parsing, which takes far more memory.

The Markdown parser is native code: when its memory runs out, the process aborts.
"""

from itertools import islice

from overclaim.model.errors import InputError
from overclaim.read.source import MAX_TEXT_BYTES, MB
from overclaim.text.patterns import lazy

MAX_MARKS = 1_500_000  # each may cost 500 bytes; a megabyte of real Markdown has 70,000
MAX_JSON_VALUES = 5_000_000  # each may cost 200 bytes

_SMALL_TEXT = 10_000  # characters; too few for any table to reach the limit
_MARK = lazy(r"[\n\x1b*_~`$&\\\[\]<>{|!]|[ \t]{2,}+|\t|(?<![^\s>])(?:[-+]|\d{1,9}+[.)])[ \t]")
_TABLE = lazy(r"\n[ \t>:-]*+\|[ \t|:-]*+\r?(?>\n[^\r\n]++\r?)++")  # from the row of dashes on
_JSON_VALUE = lazy(r'(?s)"(?>[^"\\]++|\\.)*+"?|([\[{,])')


def require_readable(text: str) -> None:
    """Raises InputError for a text that is beyond a limit. Its lines end in LF or CRLF."""
    if len(text) <= _SMALL_TEXT:
        return
    if len(text) > MAX_TEXT_BYTES:
        raise InputError(f"too large: the limit for one message is {MAX_TEXT_BYTES // MB} MB")
    room = MAX_MARKS - _cells_left_out(text)
    if room < 0 or (len(text) > room and next(islice(_MARK().finditer(text), room, None), None)):
        raise InputError(f"too much markup: the limit is {MAX_MARKS:,} marks, line ends and cells; split it")


def has_too_many_values(json: str) -> bool:
    if len(json) <= MAX_JSON_VALUES or sum(map(json.count, "[{,")) <= MAX_JSON_VALUES:
        return False
    outside_strings = (token for token in _JSON_VALUE().finditer(json) if token.lastindex)
    return next(islice(outside_strings, MAX_JSON_VALUES, None), None) is not None


def _cells_left_out(text: str) -> int:
    """The parser fills each short row of a table, so a few kilobytes can stand for a million cells."""
    if (text.count("|") + 1) * text.count("\n") + len(text) <= MAX_MARKS:
        return 0
    cells = 0
    for table in _TABLE().finditer(text):
        if table[0].count("\n") > MAX_MARKS:
            return MAX_MARKS
        widths = [row.count("|") for row in table[0].split("\n")[1:]]
        cells += max(widths) * len(widths) - sum(widths)
    return cells
