"""A JSON text with a new value, in which whatever did not change keeps its spelling and its place."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

_parse_at = json.JSONDecoder().raw_decode
_BETWEEN = re.compile(r"[ \t\r\n,:]*")


class _Member(NamedTuple):
    """Of an object or an array."""

    gap: str  # since the bracket or the member before, with the comma
    head: str  # the key and its colon
    text: str
    key: str | None
    value: Any


def respelt(text: str, value: object) -> str:
    """`text` is valid JSON. What is new follows its indentation, line ends and escapes."""
    body = text.strip()
    indent, line_end = re.search(r'[\r\n]([ \t]+)"', body), re.search(r"\r\n?|\n", text)
    writer = _Writer(indent[1] if indent else "  ", text.isascii() and "\\u" in text)
    before, _, after = text.partition(body)
    return before + writer.changed(body, json.loads(body), value, line_end[0] if line_end else "\n") + after


class _Writer(NamedTuple):
    indent: str
    is_ascii: bool

    def changed(self, text: str, old: Any, new: Any, lead: str) -> str:
        """`lead` is the white space before the member that `text` is the value of."""
        if old == new:
            return text
        if not old or not new or type(old) is not type(new) or not isinstance(old, dict | list):
            return self._fresh(new, lead)
        members = list(_members(text))
        written = list(self._written(members, new))
        written[0] = members[0].gap, written[0][1]
        closing = text[len(text[:-1].rstrip()) :]
        return text[0] + "".join(gap + member for gap, member in written) + closing

    def _written(self, members: list[_Member], new: Any) -> Iterator[tuple[str, str]]:
        usual = members[-1].gap if len(members) > 1 else f",{members[0].gap or ' '}"
        left = [members[0]._replace(gap=usual), *members[1:]]
        for key, value in new.items() if isinstance(new, dict) else ((None, item) for item in new):
            kept = next((old for old in left if _is_same(old, key, value)), None)
            if kept:
                left.remove(kept)
                yield kept.gap, kept.head + self.changed(kept.text, kept.value, value, _lead(kept.gap))
            else:
                head = "" if key is None else f"{self._fresh(key, '')}: "
                yield usual, head + self._fresh(value, _lead(usual))

    def _fresh(self, value: object, lead: str) -> str:
        text = json.dumps(value, indent=self.indent if lead else None, ensure_ascii=self.is_ascii)
        return text.replace("\n", lead)


def _is_same(member: _Member, key: str | None, value: object) -> bool:
    return bool(member.value == value) if key is None else member.key == key


def _lead(gap: str) -> str:
    """The line end and indentation before a member; empty if it starts no line."""
    found = re.search(r"(?:\r\n?|\n)[ \t]*\Z", gap)
    return found[0] if found else ""


def _members(text: str) -> Iterator[_Member]:
    end = 1
    while (start := _skip(text, end)) < len(text) - 1:
        key, at = _parse_at(text, start) if text[0] == "{" else (None, start)
        at = _skip(text, at)
        value, after = _parse_at(text, at)
        yield _Member(text[end:start], text[start:at], text[at:after], key, value)
        end = after


def _skip(text: str, offset: int) -> int:
    match = _BETWEEN.match(text, offset)
    return match.end() if match else offset
