"""What `overclaim check` does once its arguments are read. It needs no click."""

from collections.abc import Callable, Iterable, Sequence

from overclaim.cli import console, reporting
from overclaim.config.cascade import Cascade
from overclaim.engine import pipeline
from overclaim.read.discover import Target, discover


def run_check(paths: Sequence[str], cascade: Cascade | None = None) -> int:
    """The exit code. Without a cascade, no option was given."""
    cascade = cascade or Cascade()
    settings = cascade.settings
    evidence = (*settings.log, *settings.junit, *filter(None, [settings.baseline]))
    destinations = reporting.destinations(settings, (*paths, *evidence, *settings.runners, *cascade.files))

    def find(paths: Sequence[str], is_excluded: Callable[[str], bool]) -> Iterable[Target]:
        return reporting.without_reports(discover(paths, is_excluded), destinations)

    results = pipeline.check_paths(paths or (".",), settings, cascade.settings_for, find)
    code = reporting.deliver(results, results.total, results.rules, settings, destinations)
    for notice in results.notices:
        console.notice(notice)
    return code
