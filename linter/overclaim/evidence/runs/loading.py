"""The bundled table of runners and the user's additions."""

from collections.abc import Sequence
from typing import Any

from overclaim.config.bundled import bundled_data
from overclaim.evidence.runs.table import Runners
from overclaim.storage import cached_json

_LISTS = ("commands", "summaries", "also", "only-with", "not-with", "selectors", "valued", "has")


def load_runners(extra_files: Sequence[str] = ()) -> Runners:
    """Raises ConfigError for a broken file."""
    bundled = [bundled_data(f"evidence/runs/{name}.yaml") for name in ("summaries", "runners")]

    def read() -> list[Any]:
        from overclaim.evidence.runs.validation import read_tables

        return read_tables(extra_files, bundled)

    own = cached_json("runner files", extra_files, read) if extra_files else []
    return Runners([*(_table(each, "") for each in bundled), *map(_table, own, extra_files)])


def _table(written: Any, origin: str) -> dict[str, Any]:
    """With the names and types of the records' fields. `origin` is the user's file, if it is one."""

    def pattern(row: Any) -> dict[str, Any]:
        regex = row["regex"] if origin else row["regex"].replace("\n", "")  # a long bundled one is folded
        return {**_fields(row), "regex": regex, "origin": origin}

    return {
        "summaries": {
            name: {**row, "lines": list(map(pattern, row["lines"]))}
            for name, row in written.get("summaries", {}).items()
        },
        "runners": {name: _fields(row) for name, row in written.get("runners", {}).items()},
        "tasks": {kind: _listed(words) for kind, words in written.get("tasks", {}).items()},
    }


def _fields(row: Any) -> dict[str, Any]:
    return {key.replace("-", "_"): _listed(value) if key in _LISTS else value for key, value in row.items()}


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value
