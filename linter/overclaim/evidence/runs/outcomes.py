"""How each check in a shell call came out: by its summary and its own exit status, else by other signs."""

import re
from collections.abc import Callable, Sequence

from overclaim.evidence.runs import filters
from overclaim.evidence.runs.attribution import INERT, Check, deal_out, source_of, stretch_of, unclaimed
from overclaim.evidence.runs.output import Hit, Output, Stretch
from overclaim.evidence.runs.reading import quoted, summarised
from overclaim.evidence.runs.recognition import recognised
from overclaim.evidence.runs.run import ACTIONS, Run
from overclaim.evidence.runs.table import Runner, Runners
from overclaim.model.log import Event
from overclaim.read.shell.commands import Command, parse

_ANY = Runner("command", ())
_MAX_COMMANDS = 100  # of one line; a longer one is a program, and is read no further
_KILLED = (124, 130, 137, 143)  # by a timeout or a signal, which says nothing of the code
# Also a container that broke, a closed pipe, a stopped job and Ctrl-C on Windows. Not 134 and 139, crashes.
_FROM_OUTSIDE = {*range(124, 160), 0xC000013A} - {134, 139}
_THRESHOLD_MISSED = 1  # the status that coverage tools give
_SAY_WHEN_THEY_FAIL = ("cd", "pushd", "popd", "source", ".", "mkdir", "tee")
_HARMLESS_FILTERS = ("tail", "head", "tee", "cat", "Select-Object")
_QUIET_TASKS = ("types", "lint", "build", "format")
_CHATTER = ("> ", "$ ", "npm warn", "npm notice", "yarn run", "Done in", "? ", "Shell cwd")
_EVERY_PACKAGE = frozenset({"--workspaces", "-ws", "--ws", "--recursive", "-r"})
_BANNER = r"(?m)^[>$] (?!\S+@)(.{1,300})$"  # how a package manager shows the script that it starts


def runs_in(event: Event, runners: Runners, only: Callable[[Command], bool] | None = None) -> tuple[Run, ...]:
    """In the order of the line. Other events, and commands that check nothing, give none.

    `only` picks the commands whose runs are wanted, and makes a check of each that the table does not know.
    """
    if event.kind != "shell":
        return ()
    commands = parse(event.command)[:_MAX_COMMANDS]
    found = [pair for command in commands for pair in recognised(command, runners)]
    known = {run.position for _, run in found}
    wanted = [command for command in commands if only(command)] if only else commands
    if only:
        found += [(_ANY, Run("command", each.argv[0], each)) for each in wanted if each.position not in known]
    if event.status == "refused":
        return tuple(run._replace(why="never-started") for _, run in found)
    if not wanted or (not found and not any(source_of(command) for command in commands)):
        return ()
    output = Output(event.output, commands, is_cut=event.is_cut)
    checks = [Check(runner, run, stretch_of(run, commands, output)) for runner, run in found]
    deal_out(checks, output, runners)
    line = _Line(event, commands, checks, output, runners)
    runs = line.judged() + unclaimed(commands, checks, output, runners, line.statuses)
    return tuple(sorted((run for run in runs if not only or only(run.command)), key=lambda run: run.position))


class _Line:
    def __init__(
        self, event: Event, commands: Sequence[Command], checks: list[Check], output: Output, runners: Runners
    ) -> None:
        self.event, self.commands, self.checks = event, commands, checks
        self.output, self.runners = output, runners
        self.is_finished = event.status != "unknown" and event.exit_code not in _KILLED
        self.statuses = self._known_statuses()  # by position

    def judged(self) -> list[Run]:
        for check in self.checks:
            check.run = summarised(check.run, check.hits, self.statuses.get(check.run.position))
        for check in self.checks:
            check.run = self._judge(check)
        runs = [check.run for check in self.checks]
        kinds = {run.kind for run in runs}
        for check in self.checks:
            runs += [run for run in self._implied(check) if run.kind not in kinds]
        return runs

    def _known_statuses(self) -> dict[int, int]:
        """A command that is seen to have run shows that the one it needed succeeded."""
        statuses = dict(self.output.statuses)
        if self.event.status == "ok":
            statuses.update({each.position: 0 for each in self.commands if each.is_vouched})
        ran = {*self.output.markers, *(check.run.position for check in self.checks if check.hits)}
        for command in reversed(self.commands):
            if command.needs is not None and (command.position in ran or statuses.get(command.position) == 0):
                statuses.setdefault(command.needs, 0)
            status = statuses.get(command.position)
            is_handed_on = status == 0 or command.argv[0] in _HARMLESS_FILTERS
            if command.is_filter and command.is_pipefail and status is not None and is_handed_on:
                statuses.setdefault(command.position - 1, status)
        return statuses

    def _judge(self, check: Check) -> Run:
        run = check.run
        if run.outcome == "failed" or run.why == "running":
            return run._replace(has_all_counts=self._has_all_counts(check))
        # `gh run view` exits 0 whatever the jobs did, and 1 when it cannot reach them.
        status = None if run.kind == "ci" else self._status(check)
        if run.why == "zero-tests":
            return self._judge_empty(check, status)
        if run.outcome == "passed":
            return self._judge_passing(check, status)
        if status == 0:
            return run._replace(outcome="passed", detail="exit status 0")
        if run.kind in ACTIONS and self._did_not_happen(run.command):
            return run._replace(outcome="failed", detail="its chain of commands stopped at an error")
        if not check.hits and self._was_prevented(run.command):
            return run._replace(why="never-started")
        sign = self._sign_of_failure(check)
        if sign or status:
            return run._replace(outcome="failed", detail=quoted(sign) if sign else f"exit status {status}")
        return self._judge_masked(check)

    def _judge_empty(self, check: Check, status: int | None) -> Run:
        run = check.run
        if status:
            return run._replace(outcome="failed", why="", detail="it found nothing to run")
        if run.parts and not run.is_partial and not self._has_all_counts(check):  # the last part may be empty
            check.run = Run(run.kind, run.runner, run.command, "passed")
            return self._judge_passing(check, status)
        return run

    def _judge_passing(self, check: Check, status: int | None) -> Run:
        run = check.run._replace(has_all_counts=self._has_all_counts(check))
        if status == 0:
            return run
        if status and self._outranks_summary(check, status):
            is_hidden = self.output.is_cut or filters.may_drop_lines(run.command)
            if is_hidden and status == _THRESHOLD_MISSED and run.kind == "test":
                return run._replace(outcome="unknown", why="unexplained")
            return run._replace(outcome="failed", detail=f"exit status {status}, despite its summary")
        repeats = any(hit.summary.repeats for hit in check.hits)
        has_parts = repeats or check.runner.runs_others
        if check.is_shared or (has_parts and (status or self._error(check, is_sure=True))):
            return run._replace(outcome="unknown", why="shared")  # a part passed, and something else did not
        if repeats and not self.is_finished and (self.event.is_background or self.event.exit_code):
            return run._replace(outcome="unknown", why="running", detail="")
        if repeats and filters.may_hide_a_package(run.command, len(self.output.lines(check.stretch))):
            return run._replace(outcome="unknown", why="masked", detail="")
        return run

    def _outranks_summary(self, check: Check, status: int) -> bool:
        """Whether a failing status is the verdict of the very program that printed a passing summary."""
        command = check.run.command
        if check.run.kind in ACTIONS:  # their summaries tell of what has already been done
            return False
        if status < 0 or status in _FROM_OUTSIDE or any(words[0] == "head" for words in command.filters):
            return False
        if command.position not in self.statuses:
            later = [each.run.command for each in self.checks if each.run.position > command.position]
            if not self.event.exit_code or any(each.is_vouched for each in later):
                return False  # a client's own timeout has no code, and a later summary may mislead too
        excuses = self.output.hits(self.runners.summaries["excuses"], Stretch(0, len(self.output.text)))
        if any(hit.pattern.says == "excuse" for hit in (*check.hits, *excuses)):
            return False
        return not check.runner.runs_others or self._starts_one_runner(check)

    def _starts_one_runner(self, check: Check) -> bool:
        """Whether it shows its script, and that is a runner's command and no more: `> vitest run`."""
        is_of_many = not _EVERY_PACKAGE.isdisjoint(check.run.command.argv)
        scripts = [each for each in self._scripts(check) if each != check.run.runner]
        if is_of_many or len(scripts) != 1 or len(inner := parse(scripts[0])) != 1:
            return False
        found = recognised(inner[0], self.runners)
        return any(run.kind == check.run.kind and not runner.runs_others for runner, run in found)

    def _scripts(self, check: Check) -> list[str]:
        return re.findall(_BANNER, self.output.text[check.stretch.start : check.stretch.end])[:20]

    def _judge_masked(self, check: Check) -> Run:
        run = check.run
        if not self.is_finished or run.command.is_background:
            return run._replace(why="running")
        if check.is_shared:
            return run._replace(why="shared")
        if self.output.is_cut:
            return run._replace(why="cut")
        is_quiet = check.runner.quiet or (check.runner.tasks and run.kind in _QUIET_TASKS)
        if filters.counts_failures(run.command):
            counts = [line.strip() for line in self.output.lines(check.stretch) if line.strip().isdecimal()]
            if len(counts) == 1 and counts[0] != "0":
                return run._replace(outcome="failed", detail=f"{counts[0][:9]} lines report a failure")
            if counts == ["0"] and is_quiet:
                return run._replace(outcome="passed", detail="no line reports a failure")
        if is_quiet and self._has_started(run.command) and self._is_silent(check):
            return run._replace(outcome="passed", detail="it reported nothing")
        return run._replace(why="masked")

    def _status(self, check: Check) -> int | None:
        """The check's own exit status, where the line lets it be known."""
        command = check.run.command
        status = self.statuses.get(command.position)
        is_printed = status is not None
        if not is_printed and self.event.status == "failed" and command.is_vouched and self.is_finished:
            status = self.event.exit_code or 1
        if not status:
            return status
        rivals = self._needed(command) if is_printed else [each for each in self.commands if each.is_vouched]
        is_alone = all(each is command or self._is_cleared(each) for each in rivals)
        has_twin = any(
            e is not check and e.run.command is command and e.run.outcome != "passed" for e in self.checks
        )
        return status if is_alone and not has_twin and status not in _KILLED else None

    def _is_cleared(self, command: Command) -> bool:
        """Whether a failure of the line cannot be this command's."""
        if command.argv[0] in _SAY_WHEN_THEY_FAIL:
            return f"{command.argv[0]}: " not in self.output.text
        if command.argv[0] == "exit" and command.argv[1:] not in ((), ("0",), ("$?",)):
            return command.is_conditional  # `|| exit 1` only hands a failure on
        if command.argv[0] in INERT or self.statuses.get(command.position) == 0:
            return True
        if command.is_filter:
            return command.argv[0] in _HARMLESS_FILTERS
        return any(each.run.command is command and each.run.outcome == "passed" for each in self.checks)

    def _needed(self, command: Command) -> list[Command]:
        chain = []
        while command.needs is not None:
            command = self.commands[command.needs]
            chain.append(command)
        return chain

    def _was_prevented(self, command: Command) -> bool:
        failed = {check.run.position for check in self.checks if check.run.outcome == "failed"}
        return any(
            each.position in failed and each.position not in self.statuses for each in self._needed(command)
        )

    def _did_not_happen(self, command: Command) -> bool:
        later = [each for each in self.commands[command.position + 1 :] if each.is_vouched]
        is_last = command.is_vouched and all(self._is_cleared(each) for each in later)
        return self._was_prevented(command) or (
            is_last and self.is_finished and self.event.status == "failed"
        )

    def _has_started(self, command: Command) -> bool:
        return not command.is_conditional and all(self._is_cleared(each) for each in self._needed(command))

    def _has_all_counts(self, check: Check) -> bool:
        may_repeat = check.runner.tasks or any(hit.summary.repeats for hit in check.hits)
        is_part = self.output.is_cut or filters.may_drop_lines(check.run.command)
        return check.run.has_all_counts and not (may_repeat and is_part)

    def _is_silent(self, check: Check) -> bool:
        others = {hit.line for each in self.checks if each is not check for hit in each.hits}
        return filters.shows_failures(check.run.command) and all(
            line.startswith(_CHATTER) or line.strip() in others for line in self.output.lines(check.stretch)
        )

    def _sign_of_failure(self, check: Check) -> Hit | None:
        others = [hit for each in self.checks if each is not check for hit in each.hits]
        taken = {hit.offset for hit in others if hit.pattern.says == "counts"}
        signs = (hit for hit in check.hits if hit.pattern.says == "failure" and hit.offset not in taken)
        return next(signs, None) or self._error(check, is_sure=False)

    def _error(self, check: Check, *, is_sure: bool) -> Hit | None:
        """A line in which a shell or a task runner reports that this check broke."""
        command = check.run.command
        is_alone = all(
            each is command or each.is_filter or self._is_cleared(each)
            for each in self.commands
            if self.output.stretch(each.position) == check.stretch
        )
        for hit in self.output.hits(self.runners.summaries["errors"], check.stretch):
            if is_sure and hit.pattern.says != "failed":
                continue
            name = hit.groups.get("program") or hit.groups.get("task")
            if name in (check.run.runner, *command.argv[:1], *command.words[:1]):
                return hit
            if is_alone and ("program" not in hit.groups or (check.runner.tasks and not is_sure)):
                return hit
        return None

    def _implied(self, check: Check) -> list[Run]:
        """The other checks that a passing one includes: `npm run build` may show that it ran `tsc`."""
        if check.run.outcome != "passed":
            return []
        kinds = list(check.runner.also)
        if check.runner.tasks and self.statuses.get(check.run.position) == 0:
            inner = [each for script in self._scripts(check) for each in parse(script) if each.is_vouched]
            kinds += [run.kind for each in inner for _, run in recognised(each, self.runners)]
        run = check.run
        return [
            Run(kind, run.runner, run.command, "passed", selection=run.selection, source="implied")
            for kind in dict.fromkeys(kinds)
        ]
