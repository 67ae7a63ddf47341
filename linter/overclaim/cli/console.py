"""The standard streams: colour, width, and messages for the person at the terminal."""

import io
import os
import sys
from contextlib import suppress
from typing import TextIO

DEFAULT_WIDTH = 100  # cells


def prepare_streams() -> None:
    """After this, no character can make a write fail, and a closed stream discards what it gets.

    A file or a pipe gets UTF-8, as `--output` does, where Windows would give it the ANSI code page.
    """
    is_chosen = os.environ.get("PYTHONIOENCODING", "").partition(":")[0]
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if is_chosen or stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def settle_streams() -> None:
    """Drops what cannot be written, or Python would complain of it at exit and change the exit code."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def is_terminal(stream: TextIO) -> bool:
    """Whether a person watches it through something that obeys escape codes."""
    if not stream.isatty() or os.environ.get("TERM") == "dumb":
        return False
    return sys.platform != "win32" or any(map(os.environ.get, ("WT_SESSION", "TERM_PROGRAM", "TERM")))


def wants_colour(stream: TextIO) -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    if forced := os.environ.get("FORCE_COLOR"):
        return forced not in ("0", "false")
    if os.environ.get("CLICOLOR_FORCE", "") not in ("", "0"):
        return True
    return os.environ.get("CLICOLOR") != "0" and is_terminal(stream)


def width_of(stream: TextIO) -> int:
    with suppress(ValueError):
        if (columns := int(os.environ.get("COLUMNS", ""))) > 0:
            return columns
    with suppress(OSError, ValueError):
        return os.get_terminal_size(stream.fileno()).columns or DEFAULT_WIDTH
    return DEFAULT_WIDTH


def error(message: str) -> None:
    _say("error", "1;31", message)


def notice(message: str) -> None:
    _say("note", "1;36", message)


def _say(label: str, style: str, message: str) -> None:
    from overclaim.report.escaping import printable

    if wants_colour(sys.stderr):
        label = f"\x1b[{style}m{label}\x1b[0m"
    with suppress(OSError):  # the exit code still tells
        print(f"{label}: {printable(message)}", file=sys.stderr, flush=True)
