"""The one way in to all report formats."""

from collections.abc import Iterable, Iterator
from importlib import import_module

from overclaim.config.registry import FORMATS
from overclaim.model.errors import ConfigError
from overclaim.model.finding import Result
from overclaim.report.context import ReportContext
from overclaim.text.masked_results import without_secrets


def render(format: str, results: Iterable[Result], context: ReportContext) -> Iterator[str]:
    """The report in pieces that carry their own line ends. Text and JSONL keep pace with `results`."""
    if format not in FORMATS:
        raise ConfigError(f"there is no report format `{format}`; choose from {', '.join(FORMATS)}")
    module = "overclaim.report.audit" if context.audit and format == "text" else FORMATS[format]
    pieces: Iterator[str] = import_module(module).render(map(without_secrets, results), context)
    return pieces
