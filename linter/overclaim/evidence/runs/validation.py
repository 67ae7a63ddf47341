"""A file of runners, checked and turned into plain data."""

from collections.abc import Collection, Mapping
from typing import Any, NoReturn

from overclaim.config.yaml_files import line_of, load_yaml, unknown_key
from overclaim.evidence.runs.run import KINDS
from overclaim.evidence.runs.table import SAYS
from overclaim.model.errors import ConfigError

# A key's value is of this type, or one of these words. `list` is a list of texts, or a single one.
_Shape = Mapping[str, type | tuple[str, ...]]
RUNNER: _Shape = {
    **dict.fromkeys(("commands", "summaries", "also", "only-with", "not-with", "selectors", "valued"), list),
    "kind": KINDS,
    "tasks": ("first", "all"),
    "paths": bool,
    "quiet": bool,
    "wraps": bool,
}
SUMMARY: _Shape = {"kind": (*KINDS, "any"), "lines": object, "repeats": bool, "nested": bool}
PATTERN: _Shape = {"has": list, "regex": str, "says": SAYS, "identifies": bool}
_TASKS: _Shape = dict.fromkeys((*KINDS, "none"), list)
_FILE: _Shape = {"version": int, "runners": dict, "summaries": dict, "tasks": dict}
_COUNTING_GROUPS = ("tally", "passed", "failed", "skipped", "errors", "total", "cancelled", "apart")
_TYPE_NAMES = {bool: "true or false", str: "text", int: "a number", dict: "a map", list: "a list of texts"}


class TableReader:
    """A file may name the summaries of the files read before it."""

    def __init__(self) -> None:
        self._summaries: set[str] = set()
        self._path = self._origin = ""

    def read(self, path: str, *, is_bundled: bool) -> dict[str, Any]:
        self._path, self._origin = path, "" if is_bundled else path
        data = load_yaml(path)
        if not isinstance(data, dict):
            raise ConfigError("expected a map with `runners`, `summaries` or `tasks`", path, 1)
        table = self._checked(data, _FILE)
        if table.get("version", 1) != 1:
            self._fail("`version` must be 1; a later one needs a later overclaim", data, "version")
        summaries, runners = table.get("summaries", {}), table.get("runners", {})
        self._summaries |= {str(name) for name in summaries}
        return {
            "summaries": {str(name): self._summary(summaries, name) for name in summaries},
            "runners": {str(name): self._runner(runners, name) for name in runners},
            "tasks": self._checked(table.get("tasks", {}), _TASKS),
        }

    def _runner(self, rows: Any, name: object) -> dict[str, Any]:
        row = self._row(rows, name, RUNNER, ("commands",))
        if "kind" not in row and "tasks" not in row:
            self._fail(f"`{name}` needs a `kind`, or `tasks` if its operands name one", rows, name)
        for key, known in (("summaries", self._summaries), ("also", set(KINDS))):
            for value in set(row.get(key, ())) - known:
                self._fail(
                    f"`{key}` names `{value}`; choose from {', '.join(sorted(known))}", rows[name], key
                )
        return row

    def _summary(self, rows: Any, name: object) -> dict[str, Any]:
        row = self._row(rows, name, SUMMARY, ("kind", "lines"))
        if not isinstance(row["lines"], list):
            self._fail("`lines` must be a list of patterns", rows[name], "lines")
        return {**row, "lines": [self._pattern(row["lines"], at) for at in range(len(row["lines"]))]}

    def _pattern(self, rows: Any, at: int) -> dict[str, Any]:
        row = self._row(rows, at, PATTERN, ("has", "regex"))
        if not self._origin:
            return {**row, "regex": row["regex"].replace("\n", "")}  # a long one is folded
        import regex

        try:
            groups = regex.compile(row["regex"]).groupindex
        except (regex.error, RecursionError, OverflowError) as error:
            self._fail(f"invalid regex: {error}", rows[at], "regex")
        is_counting = row.get("says", "counts") in ("counts", "suites", "test")
        if is_counting and not groups.keys() & _COUNTING_GROUPS:
            cause = f"the regex needs a group named one of {', '.join(_COUNTING_GROUPS)}; or set `says`"
            self._fail(cause, rows[at], "regex")
        return {**row, "origin": self._origin}

    def _row(self, rows: Any, key: object, shape: _Shape, required: Collection[str]) -> dict[str, Any]:
        if not isinstance(rows[key], dict):
            self._fail(f"expected a map with {' and '.join(f'`{each}`' for each in required)}", rows, key)
        row = self._checked(rows[key], shape)
        for name in required:
            if not row.get(name):
                self._fail(f"`{name}` is missing", rows, key)
        return row

    def _checked(self, row: Any, shape: _Shape) -> dict[str, Any]:
        checked = {}
        for key, value in row.items():
            if key not in shape:
                self._fail(unknown_key(key, shape), row, key)
            expected = shape[key]
            value = [value] if expected is list and isinstance(value, str) else value
            if isinstance(expected, tuple):
                if value not in expected:
                    self._fail(f"`{key}` must be one of {', '.join(expected)}", row, key)
            elif not isinstance(value, expected) or (expected is list and not _are_texts(value)):
                self._fail(f"`{key}` must be {_TYPE_NAMES[expected]}", row, key)
            checked[key.replace("-", "_")] = value
        return checked

    def _fail(self, cause: str, container: Any, key: object) -> NoReturn:
        raise ConfigError(cause, self._path, line_of(container, key))


def _are_texts(values: Any) -> bool:
    return all(isinstance(value, str) and value.strip() for value in values)
