"""Which of a line's commands printed each summary."""

import re
from collections.abc import Mapping, Sequence

from overclaim.evidence.runs.filters import may_drop_lines
from overclaim.evidence.runs.output import Hit, Output, Stretch
from overclaim.evidence.runs.reading import blocks, summarised
from overclaim.evidence.runs.run import Run, Source
from overclaim.evidence.runs.table import Runner, Runners, Summary
from overclaim.read.shell.commands import Command

_VIEWERS = {"cat", "tail", "head", "grep", "egrep", "rg", "sed", "awk", "bat", "Get-Content", "Select-String"}
# They print no run's summary of their own, and hardly ever fail.
INERT = {
    *("", "cd", "pushd", "popd", "echo", "printf", "sleep", "set", "true", ":", "pwd", "date", "source", "."),
    *("mkdir", "exit", "Set-Location", "Push-Location", "Pop-Location", "Write-Host", "Write-Output"),
}
_NO_WRAPPERS = INERT | {
    "ls",
    "find",
    "fd",
    "wc",
    "diff",
    "jq",
    "curl",
    "which",
    "rm",
    "cp",
    "mv",
    "nl",
    "tree",
}
_SCRIPT_BANNER = r"\n> \S+ (\S+)"  # npm and pnpm print the package, then the script's name
_LOG_SUFFIXES = (".log", ".out", ".output")
_TEMPORARY = ("/tmp/", "/private/", "/var/folders/", "$TMP")
_KINDS_WITHIN = {
    "build": ("build", "types"),
    "lint": ("lint", "format", "types"),
    "format": ("format", "lint"),
}


class Check:
    """A run while its outcome is being worked out."""

    def __init__(self, runner: Runner, run: Run, stretch: Stretch) -> None:
        self.runner, self.run, self.stretch = runner, run, stretch
        self.hits: list[Hit] = []
        self.is_shared = False


def stretch_of(run: Run, commands: Sequence[Command], output: Output) -> Stretch:
    """Output that went to a file shows where the line prints that file."""
    command = run.command
    later = commands[command.position + 1 :] if command.output_to else ()
    viewer = next((each for each in later if command.output_to in each.argv[1:]), command)
    start, end = output.stretch(viewer.position)
    if any(each.argv[0] == command.argv[0] for each in commands[: command.position]):
        banners = re.finditer(_SCRIPT_BANNER, output.text[start:end])
        start += next((each.start() for each in banners if each[1] == run.runner), 0)
    return Stretch(start, end)


def deal_out(checks: Sequence[Check], output: Output, runners: Runners) -> None:
    """Gives each check its own summary lines."""
    claims: dict[tuple[str, Stretch], list[Check]] = {}
    for check in checks:
        for summary in _summaries_of(check, runners):
            claims.setdefault((summary.name, check.stretch), []).append(check)
    for (name, stretch), rivals in claims.items():
        if hits := output.hits(runners.summaries[name], stretch):
            kind = runners.summaries[name].kind
            _share(hits, [each for each in rivals if each.run.kind == kind] or rivals)
    for check in checks:
        check.hits = _best_fit(check.hits)


def _summaries_of(check: Check, runners: Runners) -> list[Summary]:
    if check.runner.summaries:
        return [runners.summaries[name] for name in check.runner.summaries]
    kinds = _KINDS_WITHIN.get(check.run.kind, (check.run.kind,))
    return [summary for summary in runners.summaries.values() if summary.kind in kinds]


def _share(hits: list[Hit], rivals: list[Check]) -> None:
    if len(rivals) == 1:
        rivals[0].hits += hits
        return
    groups = blocks(hits)
    # A sign may come before its summary or after it, so whose it is cannot be told.
    groups = [[hit for hit in group if hit.pattern.says not in ("failure", "broken")] for group in groups]
    outcomes = [summarised(rivals[0].run, group).outcome for group in groups]
    if "broken" in _said(hits) and "failed" not in outcomes:
        for check in rivals:
            check.is_shared = True
    is_chain = all(each.run.command.needs is not None for each in rivals[1:])
    stopped_early = is_chain and outcomes[-1] == "failed" and not any(e.run.command.filters for e in rivals)
    if len(groups) == len(rivals) or (
        len(groups) < len(rivals) and stopped_early and "counts" in _said(hits)
    ):
        for check, group in zip(rivals, groups, strict=False):
            check.hits += group
    elif len(groups) > len(rivals) and set(outcomes) == {"passed"}:
        for check in rivals:  # all passed, but whose counts are whose cannot be told
            last = groups[-1][-1]
            check.hits.append(last._replace(pattern=last.pattern._replace(says="passed"), groups={}))
    else:
        for check in rivals:
            check.is_shared = True


def _said(hits: Sequence[Hit]) -> set[str]:
    return {hit.pattern.says for hit in hits}


def _best_fit(hits: Sequence[Hit]) -> list[Hit]:
    """One reading of each line: that of the summary which explains the most lines."""
    support: dict[str, int] = {}
    for hit in hits:
        support[hit.summary.name] = support.get(hit.summary.name, 0) + 1
    by_line: dict[int, Hit] = {}
    for hit in sorted(hits, key=lambda hit: (-support[hit.summary.name], hit.pattern.says == "failure")):
        by_line.setdefault(hit.offset, hit)
    return [by_line[offset] for offset in sorted(by_line)]


def source_of(command: Command) -> Source | None:
    """How this command could come to print some runner's summary; None if it could only quote one."""
    name, *rest = command.argv
    if command.is_filter:
        return None
    if name in _VIEWERS:
        is_log = any(
            word.endswith(_LOG_SUFFIXES) or (word.startswith(_TEMPORARY) and word.endswith(".txt"))
            for word in rest
        )
        return "log" if is_log else None
    if name == "git":
        return "hook" if "commit" in rest or "push" in rest else None
    if name == "gh":
        return "log" if rest[:1] == ["run"] else None
    return None if name in _NO_WRAPPERS else "wrapper"


def unclaimed(
    commands: Sequence[Command],
    checks: Sequence[Check],
    output: Output,
    runners: Runners,
    statuses: Mapping[int, int],
) -> list[Run]:
    """Runs that only their summaries reveal: under an unknown wrapper, in a hook or in a saved log."""
    direct = {check.run.position for check in checks if check.runner.summaries and not check.runner.tasks}
    hosts: dict[Stretch, tuple[Command, Source]] = {}
    for command in commands:
        source = source_of(command)
        if source and (source != "wrapper" or command.position not in direct):
            hosts.setdefault(output.stretch(command.position), (command, source))
    found = []
    for stretch, (command, source) in hosts.items():
        covered = {check.run.kind for check in checks if check.stretch.end == stretch.end}
        by_kind: dict[str, list[Hit]] = {}
        for summary in runners.summaries.values():
            if summary.kind not in covered and output.may_identify(summary):
                hits = output.hits(summary, stretch)
                script = f"{command.text}{command.stdin}"  # what the agent printed itself is no result
                if any(hit.pattern.identifies and hit.line not in script for hit in hits):
                    by_kind.setdefault(summary.kind, []).extend(hits)
        for kind, hits in by_kind.items():
            is_part = any(hit.summary.repeats for hit in hits) and (output.is_cut or may_drop_lines(command))
            is_whole = source != "log" and not is_part
            run = Run(kind, hits[0].summary.name, command, source=source, has_all_counts=is_whole)
            status = None if source == "log" else statuses.get(command.position)
            run = summarised(run, _best_fit(hits), status)
            if run.outcome != "unknown":
                found.append(run)
    return found
