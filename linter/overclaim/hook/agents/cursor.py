"""Cursor, which runs the hooks in Claude Code's settings. It is left alone."""

from overclaim.hook.payload import Fields
from overclaim.hook.reply import Answer, Reply


def recognises(fields: Fields) -> bool:
    return "cursor_version" in fields


def read(fields: Fields) -> None:
    """It sends no message to check, and would let a hook loop for ever."""


def answer(reply: Reply, event: str) -> Answer:
    return {}


def installation() -> None:
    return None
