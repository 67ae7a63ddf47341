"""Files that nobody wrote as a claim: test fixtures, and what a program generates."""

import os
from collections.abc import Sequence

from overclaim.text.patterns import lazy

_HEAD = 1000  # characters in which a generator leaves its mark
_FIXTURE_FOLDER = lazy(
    r"/(?:_*fixtures?_*|(?:test|spec)[_-]?(?:data|fixtures?)|__snapshots__"
    r"|(?:_*tests?_*|spec)/(?:[^/]+/)*?(?:data|snapshots?|golden|resources|samples|inputs?|expected))/"
)
_COMMENT_OR_FIRST_LINE = lazy(
    r"<!--(?s:.*?)(?:-->|\Z)|\{/\*.*|(?m:^(?:\[//\]:|[>#*_ ]*(?:this|note|warning|auto|do not)).*)"
)
_MARK = lazy(
    r"@generated|generated\b(?s:.{0,200}?)\b(?:do not|don't|never) (?:manually |hand.)?(?:edit|modify|change)"
    r"|(?:do not|don't) (?:manually |hand.)?(?:edit|modify)(?s:.{0,200}?)generated\b"
    r"|^<!--\W*(?:this \w+ (?:is|was) )?(?:auto-?|automatically )generated (?:file|from|by|with)\b"
)
# A table of contents or a list of contributors is generated within a page that somebody wrote.
_OF_A_SECTION = lazy(r"\b(?:start|begin|section|toc|contents|block|below|between)\b")
_MODEL = lazy(r"\b(?:claude|codex|copilot|gemini|cursor|gpt|chatgpt|llm|ai)\b")


def is_fixture(path: str) -> bool:
    """Only the folders below the working directory count: who works among fixtures means them."""
    below = os.path.abspath(path).removeprefix(os.path.join(os.getcwd(), ""))
    folders = "/" + below.lower().replace(os.sep, "/") + "/" * os.path.isdir(path)
    return not os.path.isabs(below) and bool(_FIXTURE_FOLDER().search(folders))


def asks_for_fixtures(paths: Sequence[str]) -> bool:
    """A person who names nothing else does. pre-commit names whatever a commit holds."""
    return "PRE_COMMIT" not in os.environ and all(map(is_fixture, paths))


def is_generated(text: str) -> bool:
    """By a program. What says that a language model generated it is the very thing to lint."""
    head = text[:_HEAD].lower()
    return "generated" in head and any(
        _MARK().search(notice) and not _OF_A_SECTION().search(notice) and not _MODEL().search(notice)
        for notice in _COMMENT_OR_FIRST_LINE().findall(head)
    )
