"""The commit messages in the output of `git log` or `git show`, which indent them as Markdown does code."""

import io
from collections.abc import Iterator

from overclaim.model.document import Passage, Position
from overclaim.read.positions import LineIndex
from overclaim.text.patterns import lazy

_COLOUR = r"(?>\x1b\[[\d;]*+m)*+"
_GRAPH = rf"(?>{_COLOUR}[*|/\\_ ])*+{_COLOUR}"  # the margin of `--graph`
_HEADER = rf"(?>{_COLOUR}[|/\\_ ])*+{_COLOUR}(?>\*{_GRAPH})?+commit [0-9a-f]{{4,64}}\b"
_OPENING = lazy(rf"\s*+{_HEADER}.*\n(?:[ \t]*+\S.*+\n){{0,12}}?{_GRAPH}[Aa]uthor:? ")
_COMMIT = lazy(rf"(?! +commit){_HEADER}")
_COLOUR_CODE = lazy(r"\x1b\[[\d;]*+m")
_INDENT = 4


def is_git_log(text: str) -> bool:
    return bool(_OPENING().match(text))


def git_log_passages(text: str) -> Iterator[Passage]:
    """Headers, notes, lists of files and patches are left out."""
    message: list[tuple[Position, str]] = []
    state, margin = "after", 0
    for number, line in enumerate(io.StringIO(text), 1):
        shown = _COLOUR_CODE().sub("", line).rstrip("\r\n")
        if _COMMIT().match(line):
            yield from _passage(message)
            message, state, margin = [], "header", shown.index("commit")
        elif state == "header":
            state = "header" if shown[margin:].strip() else "message"
        elif state == "message" and shown[margin : margin + _INDENT].strip():
            state = "after"
        elif state == "message":
            own = shown[margin + _INDENT :]
            message.append((Position(number, line.rfind(own) + 1), own))
    yield from _passage(message)


def _passage(lines: list[tuple[Position, str]]) -> Iterator[Passage]:
    text = "\n".join(line for _, line in lines)
    index = LineIndex(text)

    def locate(offset: int) -> Position:
        line, column = index.locate(offset)
        start = lines[min(line, len(lines)) - 1][0]
        return Position(start.line, start.column + column - 1)

    if lines:
        yield Passage(text, "commit-msg", locate, "commit-msg")
