"""An input, as the texts in it that are linted."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from overclaim.model.log import History

InputKind = Literal["markdown", "text", "pr", "commit-msg", "log"]
Syntax = Literal["markdown", "mdx", "text", "commit-msg", "commit-editor"]
Part = Literal["title", "body", "message", "commit-msg", "pr", "report", "cell"]
Unread = Literal["document", "log"]  # what a file in a folder seems to be, when it is not read


class Span(NamedTuple):
    """Code points from `start` up to, and without, `end`."""

    start: int
    end: int


class Position(NamedTuple):
    """Both count from 1; the column is in code points."""

    line: int
    column: int


class Passage(NamedTuple):
    """One text that is linted: a whole file, a PR's title or body, or a message in a log."""

    text: str  # line ends untouched; offsets count in this
    syntax: Syntax  # `commit-editor` is a message that still holds git's comments
    locate: Callable[[int], Position]  # from an offset in `text` to its place in the file
    part: Part | None = None  # set when the text lies inside JSON or the output of `git log`
    history: Callable[[], History] | None = None  # called only when a claim needs it
    is_interim: bool = False  # a message that the agent followed with more work in its turn
    time: str = ""  # ISO 8601
    model: str = ""  # that wrote it, if the log says
    turn: int = 0  # how many prompts came before it in its log


class Document(NamedTuple):
    path: str  # as the user gave it, with forward slashes
    input: InputKind
    passages: Iterable[Passage]  # a log is streamed: iterate once, and use each before the next
    damaged_lines: Callable[[], int] = int  # known once `passages` is exhausted
    # Of a log, if it says. The agent is named as `overclaim install` takes it, or as a trajectory has it.
    agent: Callable[[], str] = str  # known once a passage has come
    project: Callable[[], str] = str  # likewise; the folder that the session started in
