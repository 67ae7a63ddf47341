"""The changes that an event made to files, and whether one could alter the result of a check."""

import posixpath
from functools import lru_cache
from typing import Literal, NamedTuple

from overclaim.model.log import Event
from overclaim.text.languages import LANGUAGE_OF
from overclaim.text.paths import from_folder, is_same_file
from overclaim.text.patterns import lazy

# `possible`: the log does not show what changed, or nothing need depend on it.
Bearing = Literal["none", "possible", "sure"]

_CONFIG = frozenset({"toml", "json", "yaml", "yml", "ini", "cfg", "gradle", "xml", "mod", "csproj"})
_SUPPORTING = frozenset({"css", "scss", "sass", "less", "html", "sql", "sh", "bash", "templ", "j2", "proto"})
_PROGRAMS = {
    "python": "pytest unittest mypy pyright ruff flake8 pylint tox nox",
    "javascript": "jest vitest mocha playwright tsc eslint biome npm pnpm yarn bun next",
    "go": "go golangci-lint",
    "rust": "cargo",
}
_LANGUAGE_CHECKED = {program: name for name, programs in _PROGRAMS.items() for program in programs.split()}
_ASIDE = lazy(
    r"(?:^|/)(?:\.(?!\.?/)[\w-]++|docs?|tmp|temp|scratch(?:pad)?|node_modules)/|^/(?:private/)?var/folders/"
    r"|^(?:~|\$HOME)/"
)
_TOOLING = lazy(r"(?:^|/)(?:scripts|examples?|demos?|bench(?:marks|es)?)/|\.stories\.")
_LINT_SETTINGS = lazy(r"(?:^|/)(?:eslint|prettier|stylelint|commitlint|lint-staged)\.config\.")
_TEST_FILE = lazy(r"(?:^|/)(?:tests?|specs?|__tests__)/|(?:^|/)test_|[._-](?:test|spec)\.|Tests?\.\w+$")
_PROJECT_FILE = lazy(
    r"(?i)config|settings|(?:^|/)(?:package|pyproject|cargo|pom|setup|tox|pytest|go|build)\."
)
_NO_CODE = lazy(r"""\s*+(?:$|#(?![\[!]|include|define)|//|/\*|\*(?:[ /]|$)|"?_*version_*"?\s*[:=])""")
_METADATA = lazy(r"""\s*+"?(?:description|authors?|license|keywords|homepage|repository|readme)"?\s*[:=]""")
_DOCSTRING = lazy(r"""(?ms)^[ \t]*+r?"{3}(?>(?!"{3}).){0,4000}+"{3}[ \t]*$""")
# A string is matched whole and kept, since a space or a `#` in it is content.
_STRING = r"""("[^"\n]{0,300}+"|'[^'\n]{0,300}+'|`[^`\n]{0,300}+`)"""
_REMARKS = {True: lazy(rf"{_STRING}| ++#.*+"), False: lazy(rf"{_STRING}| ++//.*+")}  # by: is it Python?
_LAYOUT = lazy(rf"{_STRING}|,(?=\s*+[)\]}}])|\s++")  # what a formatter changes


class LoggedEdit(NamedTuple):
    event: Event
    path: str  # with forward slashes, from the working folder if it lies inside; empty when unknown
    action: str  # write, append, patch, delete, format or checkout
    old: str = ""
    new: str = ""
    position: int = 0  # in a shell line
    argv: tuple[str, ...] = ()  # of the shell command that made it

    @property
    def suffix(self) -> str:
        return suffix_of(self.path)

    @property
    def is_test(self) -> bool:
        return bool(_TEST_FILE().search(self.path))

    def is_to(self, path: str) -> bool:
        return bool(self.path) and is_same_file(self.path, path, self.event.cwd)


def edits_in(event: Event) -> list[LoggedEdit]:
    """In order. A shell line that failed may have written before it did."""
    if event.status == "refused":
        return []
    if event.kind == "edit":
        changes = event.changes if event.status != "failed" else ()
        return [
            LoggedEdit(event, from_folder(each.path, event.cwd), each.action, each.old, each.new)
            for each in changes
        ]
    from overclaim.read.shell.writes import writes_in

    return [
        LoggedEdit(
            event,
            from_folder(each.path or "", event.cwd),
            each.action,
            new=each.text or "",
            position=each.position,
            argv=each.command.argv,
        )
        for each in writes_in(event.command)
    ]


def suffix_of(path: str) -> str:
    return posixpath.splitext(path)[1][1:].lower()


def is_code(path: str) -> bool:
    return suffix_of(path) in LANGUAGE_OF and not _ASIDE().search(path)


def bearing_of(edit: LoggedEdit, program: str = "") -> Bearing:
    """On a check that `program` ran."""
    if (
        edit.action == "format"
        or edit.argv[:1] == ("touch",)
        or _ASIDE().search(edit.path)
        or _changes_no_code(edit)
    ):
        return "none"
    if not edit.path:
        return "possible" if edit.action in ("patch", "checkout") else "none"
    language, checked = LANGUAGE_OF.get(edit.suffix), _LANGUAGE_CHECKED.get(program)
    if not language:
        if edit.suffix in _CONFIG and _PROJECT_FILE().search(edit.path):
            return "sure"
        is_data = edit.suffix in _CONFIG and (edit.is_test or "src/" in edit.path)
        return "possible" if is_data or edit.suffix in _SUPPORTING else "none"
    if checked and language != checked:
        return "none"
    is_new = edit.action == "write" and "creat" in edit.event.output[:40].lower() and not edit.is_test
    is_doubtful = edit.action == "delete" or edit.event.status != "ok" or _TOOLING().search(edit.path)
    is_apart = _LINT_SETTINGS().search(edit.path) or _is_outside(edit)
    return "possible" if is_new or is_doubtful or is_apart else "sure"


def _is_outside(edit: LoggedEdit) -> bool:
    """Far from the working folder: not even the first folder of the path is shared."""
    cwd = edit.event.cwd
    return edit.path.startswith("/") and cwd.startswith("/") and edit.path.split("/")[1] != cwd.split("/")[1]


def _changes_no_code(edit: LoggedEdit) -> bool:
    """Only comments, layout or the package's description differ."""
    if edit.action != "patch" or not edit.old:
        return False
    return _code_in(edit.old, edit.suffix) == _code_in(edit.new, edit.suffix)


@lru_cache(maxsize=512)  # each later claim asks again
def _code_in(text: str, suffix: str) -> str:
    is_python = LANGUAGE_OF.get(suffix) == "python"
    lines = (_DOCSTRING().sub("", text) if is_python else text).splitlines()
    code = "\n".join(
        line
        for line in lines
        if not _NO_CODE().match(line) and not (suffix in ("toml", "json") and _METADATA().match(line))
    )
    code = _REMARKS[is_python]().sub(r"\1", code)
    return code if is_python or suffix in ("yaml", "yml") else _LAYOUT().sub(r"\1", code)
