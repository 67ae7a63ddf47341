"""Users' files of runners: the schema, and then what a schema cannot tell."""

from collections.abc import Sequence
from typing import Any

import regex

from overclaim.config.validation import as_list, read_checked
from overclaim.config.yaml_files import line_of
from overclaim.model.errors import ConfigError

_COUNTING_GROUPS = ("tally", "passed", "failed", "skipped", "errors", "total", "cancelled", "apart")


def read_tables(paths: Sequence[str], bundled: Sequence[Any]) -> list[Any]:
    """A file may name the summaries of the tables before it."""
    tables: list[Any] = []
    for path in paths:
        tables.append(table := read_checked(path, "runners"))
        for section in table.keys() & {"summaries", "runners"}:  # YAML may take a name for a number or a date
            table[section] = {str(name): row for name, row in table[section].items()}
        known = {name for each in (*bundled, *tables) for name in each.get("summaries", ())}
        for summary in table.get("summaries", {}).values():
            for pattern in summary["lines"]:
                if cause := _fault_in(pattern):
                    raise ConfigError(cause, path, line_of(pattern, "regex"))
        for runner in table.get("runners", {}).values():
            for name in set(as_list(runner.get("summaries", []))) - known:
                cause = f"`summaries` names `{name}`; choose from {', '.join(sorted(known))}"
                raise ConfigError(cause, path, line_of(runner, "summaries"))
    return tables


def _fault_in(pattern: Any) -> str | None:
    try:
        groups = regex.compile(pattern["regex"]).groupindex
    except (regex.error, RecursionError, OverflowError) as error:
        return f"invalid regex: {error}"
    if pattern.get("says", "counts") in ("counts", "suites", "test") and not groups.keys() & _COUNTING_GROUPS:
        return f"the regex needs a group named one of {', '.join(_COUNTING_GROUPS)}; or set `says`"
    return None
