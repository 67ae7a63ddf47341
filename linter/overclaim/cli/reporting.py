"""Sends a run's results to standard output, to report files and to standard error, and judges them."""

import os
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from overclaim.cli import console
from overclaim.cli.exit_codes import COULD_NOT_RUN, FINDINGS, PASSED
from overclaim.cli.progress import Progress
from overclaim.config.cascade import STANDARD_STREAM
from overclaim.config.registry import FORMATS
from overclaim.model.errors import ConfigError, OverclaimError
from overclaim.model.finding import SEVERITY_RANK, Result
from overclaim.model.rule import Rule
from overclaim.model.settings import Settings
from overclaim.read.discover import Target
from overclaim.report.context import Audit, ReportContext
from overclaim.report.formats import render
from overclaim.report.recognition import holds_other_content
from overclaim.storage import write_atomically


class Destination(NamedTuple):
    format: str
    path: str


def destinations(settings: Settings, inputs: Sequence[str] = ()) -> list[Destination]:
    """Standard output first. Whatever is wrong with them is raised here, before any work is done."""
    wanted = [Destination(settings.format, settings.output or STANDARD_STREAM)]
    wanted += [Destination(*report.split(":", 1)) for report in settings.report]
    for key, (_, path) in zip(["output", *["report"] * len(settings.report)], wanted, strict=True):
        if key in settings.from_project and path != STANDARD_STREAM and holds_other_content(path):
            raise ConfigError(
                f"is no report, and `{key}` in {settings.origins[key]} would replace it; name another file",
                path,
            )
    files = [path for _, path in wanted if path != STANDARD_STREAM]
    taken = {_identity(path): "an input" for path in inputs if files and path != STANDARD_STREAM}
    for format, path in wanted:
        if format not in FORMATS:
            raise ConfigError(f"there is no report format `{format}`; choose from {', '.join(FORMATS)}")
        if path != STANDARD_STREAM and os.path.isdir(path):
            raise ConfigError("is a folder; name a file for the report", path)
        if (identity := _identity(path)) in taken:
            raise ConfigError(f"is already {taken[identity]}; name another file for the report", path)
        taken[identity] = f"the place of the {format} report"
    return sorted(wanted, key=lambda destination: destination.path != STANDARD_STREAM)


def without_reports(targets: Iterable[Target], to: Sequence[Destination]) -> Iterator[Target]:
    """A folder may hold this run's reports from an earlier run. Any other file there is an input."""
    reports = {_identity(path) for _, path in to if path != STANDARD_STREAM}
    for target in targets:
        if not reports or _identity(target.path) not in reports:
            yield target
        elif not target.unread and holds_other_content(target.path):
            raise ConfigError("is already an input; name another file for the report", target.path)


def deliver(
    results: Iterable[Result],
    total: int,
    rules: Mapping[str, Rule],
    settings: Settings,
    to: Sequence[Destination],
    audit: Audit | None = None,
) -> int:
    """Writes every report, the first as the results arrive, and gives the exit code."""
    progress = Progress(total, sys.stderr)
    watch = _Watch(progress, settings.fail_on, keeps_results=len(to) > 1)
    arriving = watch.over(results)
    context = ReportContext(rules, root=settings.root, rule_options=_rule_options(settings), audit=audit)
    is_written = True
    try:
        for destination in to:
            try:
                _write(destination, watch.kept if watch.is_done else arriving, context, progress)
            except BrokenPipeError:
                if len(to) == 1:
                    raise
                console.settle_streams()  # a reader that left must not cost the other reports
            except _Unwritable as error:
                console.error(str(error))
                is_written = False
            for _ in arriving:
                pass
    finally:
        progress.clear()
    return watch.exit_code if is_written else COULD_NOT_RUN


def exit_code_of(result: Result, fail_on: str) -> int:
    """A run's exit code is the highest of its results'."""
    if result.errors:
        return COULD_NOT_RUN
    fails = any(SEVERITY_RANK[finding.severity] >= SEVERITY_RANK[fail_on] for finding in result.findings)
    return FINDINGS if fails else PASSED


class _Unwritable(OverclaimError):
    pass


class _Watch:
    """Sees each result go by: tells of its errors and notices, and works out the exit code."""

    def __init__(self, progress: Progress, fail_on: str, *, keeps_results: bool) -> None:
        self._progress, self._keeps_results = progress, keeps_results
        self._fail_on = fail_on
        self._told: set[str] = set()
        self.kept: list[Result] = []
        self.exit_code = PASSED
        self.is_done = False

    def over(self, results: Iterable[Result]) -> Iterator[Result]:
        for result in results:
            self._tell(result)
            self.exit_code = max(self.exit_code, exit_code_of(result, self._fail_on))
            if self._keeps_results:
                self.kept.append(result)
            yield result
            self._progress.advance()
        self._progress.clear()
        self.is_done = True

    def _tell(self, result: Result) -> None:
        for failure in result.errors:
            self._progress.clear()
            console.error(f"{failure.path}: {failure.message}")
        for notice in result.notices:
            if notice not in self._told:
                self._told.add(notice)
                self._progress.clear()
                console.notice(notice)


def _rule_options(settings: Settings) -> str:
    if settings.origins.get("rules") != "options":
        return ""
    from shlex import quote

    return "".join(f" --rules {quote(folder)}" for folder in settings.rules)


def _write(
    destination: Destination, results: Iterable[Result], context: ReportContext, progress: Progress
) -> None:
    format, path = destination
    if path == STANDARD_STREAM:
        context = context._replace(
            colour=console.wants_colour(sys.stdout), width=console.width_of(sys.stdout)
        )
        is_shared = sys.stdout.isatty()
        for piece in render(format, results, context):
            if is_shared:
                progress.clear()
            _print(piece)
        return
    data = "".join(render(format, results, context)).encode("utf-8", "backslashreplace")
    try:
        os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
        write_atomically(path, data)
    except OSError as error:
        raise _Unwritable(f"cannot write the report: {error.strerror or error}", path) from None


def _print(piece: str) -> None:
    try:
        sys.stdout.write(piece)
        sys.stdout.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        console.settle_streams()
        raise _Unwritable(f"cannot write the report: {error.strerror or error}", "<stdout>") from None


def _identity(path: str) -> object:
    """The same for every name of a file, on a disk that ignores case too."""
    if path == STANDARD_STREAM or "\0" in path:
        return path
    if os.path.isfile(path) and (status := os.stat(path)).st_ino:
        return status.st_dev, status.st_ino
    return os.path.normcase(os.path.realpath(path))
