"""The history behind one passage, read from its newest end and only as far as a claim needs."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cached_property
from itertools import takewhile
from typing import TYPE_CHECKING

from overclaim.evidence.log.edits import LoggedEdit, edits_in
from overclaim.evidence.log.index import LOOK_BACK, EventIndex
from overclaim.model.claim import PassageContext
from overclaim.model.finding import Receipt
from overclaim.model.log import Event, History
from overclaim.text.masking import one_line
from overclaim.text.patterns import lazy

if TYPE_CHECKING:
    from overclaim.evidence.runs import Run
    from overclaim.evidence.runs.table import Runners

_MAX_QUOTE = 80  # characters of a command, in a receipt

_PIECE = r"""(?>'[^']*+'|"[^"$`]*+"|2>&1|2>/dev/null|[^;&|>\n'"$`(])*+"""
_VIEWER = (
    r"(?:rtk )?(?:cd|ls|cat|head|tail|wc|grep|rg|nl|pwd|echo|which|tree|sort|jq|sed -n"
    r"|find(?![^;&|]{0,500}-(?:exec|delete))"
    r"|git (?:status|diff|log|show|branch|add|blame|grep|ls-files|rev-parse|remote|fetch))\b"
)
_ONLY_LOOKS = lazy(rf"(?>\s*+{_VIEWER}{_PIECE}(?:(?>&&|\|\|?|[;\n])(?!\Z)|\Z))++")
_CHORE = lazy(
    r"(?:$|git|gh pr (?:create|edit)|cd|ls|mkdir|rm|mv|cp|touch|chmod|sed|cat|echo|grep|rg|wc|sleep"
    r"|(?:pip3?|uv pip|gem|brew|apt|apt-get) install|(?:uv|poetry|cargo) add)(?: |$)"
)
_SAVED_OUTPUT = lazy(r"\.(?:log|out|output)\b|/tmp/|/private/|/var/folders/")
_COUNTS = lazy(r"(?i)\d (?:pass|fail|tests?\b|examples?\b|runs\b)|(?:pass|run|test)\w*:? +\d|--- pass: ")
_BOOKKEEPING = lazy(
    r"(?i)todo|task_?(?:create|update|list|get)|plan|memor|knowledge|skill|question|tool_?search"
)


class Ran:
    def __init__(self, event: Event, run: "Run") -> None:
        self.event, self.run = event, run

    @property
    def receipt(self) -> Receipt:
        return receipt(self.event, self.run.summary)

    def repeats(self, other: "Ran") -> bool:
        first, second = ((run.runner, run.selection, run.command.directory) for run in (self.run, other.run))
        return first == second


Step = Ran | LoggedEdit


class LogView:
    """Every sequence here has the newest first. To find an event, prefer `where` to a walk of `events`."""

    def __init__(self, history: History, context: PassageContext, index: EventIndex | None = None) -> None:
        """A history that is not the log's own needs an index of its own."""
        index = index or context.once("log index", EventIndex)
        index.move_to(history.events)
        self._index, self.where, self.may_have = index, index.where, index.may_have
        self.context = context
        self.text = context.passage.text
        self._history = history
        self._steps: dict[int, tuple[Event, tuple[Step, ...]]] = context.once("log steps", dict)
        self._answers: dict[tuple[int, str], tuple[Event, bool]] = context.once("log answers", dict)
        for memo in (self._steps, self._answers):
            if len(memo) > 4 * LOOK_BACK:
                memo.clear()

    @cached_property
    def events(self) -> list[Event]:
        return self._index.events[::-1]

    @cached_property
    def turn(self) -> list[Event]:
        """Since the user last spoke. A description given with `--log` speaks for the whole log."""
        if self.context.input != "log" or not any(self.where(is_prompt)):
            return self.events
        return list(takewhile(lambda event: event.kind != "prompt", self.events))

    @cached_property
    def prompt(self) -> str:
        return next((event.output for event in self.where(is_prompt)), "")

    @property
    def reaches_start(self) -> bool:
        return self._history.is_whole and len(self._history.events) <= LOOK_BACK

    @property
    def is_complete(self) -> bool:
        """Whether what the log lacks can be taken not to have happened."""
        return self.reaches_start and not any(self.where(is_blind))

    @property
    def is_idle(self) -> bool:
        """The agent read nothing and ran nothing."""
        return self.is_complete and not any(self.where(is_work))

    @property
    def is_own_report(self) -> bool:
        """A commit or a pull request may also describe the work of other sessions."""
        return self.context.passage.part == "message"

    @property
    def runners(self) -> "Runners":
        from overclaim.evidence.runs import load_runners

        return self.context.once("runners", lambda: load_runners(self.context.settings.runners))

    def once(self, event: Event, question: str, answer: Callable[[], bool]) -> bool:
        """Each claim of a long log asks the same of the same events."""
        if (id(event), question) not in self._answers:
            self._answers[id(event), question] = event, answer()
        return self._answers[id(event), question][1]

    def in_turn(self, test: Callable[[Event], object], question: Hashable = None) -> Iterator[Event]:
        """`where`, within `turn`."""
        if self.context.input != "log":
            return self.where(test, question)
        found = self.where(lambda event: is_prompt(event) or test(event), ("in turn", question or test))
        return takewhile(lambda event: not is_prompt(event), found)

    def work_since(self, event: Event) -> list[Event]:
        return list(filter(is_work, takewhile(lambda later: later is not event, self.events)))

    def steps(self, event: Event) -> tuple[Step, ...]:
        """The checks that an event ran and the files that it changed."""
        if event.kind not in ("shell", "edit"):
            return ()
        if id(event) not in self._steps:  # the entry holds the event, so its id is not reused
            self._steps[id(event)] = event, () if only_looks(event) else self._read(event)
        return self._steps[id(event)][1]

    def runs(self, events: Iterable[Event]) -> Iterator[Ran]:
        return (step for event in events for step in self.steps(event) if isinstance(step, Ran))

    def test_runs(self) -> Iterator[Ran]:
        """Those that may have counts. It passes over other calls without parsing them."""
        return (ran for ran in self.runs(self.where(_has_counts)) if ran.run.kind == "test")

    def edits(self, events: Iterable[Event]) -> Iterator[LoggedEdit]:
        return (step for event in events for step in self.steps(event) if isinstance(step, LoggedEdit))

    def _read(self, event: Event) -> tuple[Step, ...]:
        if event.kind == "edit":
            return tuple(reversed(edits_in(event)))
        from overclaim.evidence.runs import runs_in

        # A command that both checks and writes, such as `eslint --fix`, checks what it wrote.
        steps: list[tuple[int, Step]] = [(edit.position, edit) for edit in edits_in(event)]
        steps += [(run.position, Ran(event, run)) for run in runs_in(event, self.runners)]
        steps.sort(key=lambda pair: pair[0])
        return tuple(step for _, step in reversed(steps))


def _has_counts(event: Event) -> bool:
    return event.kind == "shell" and bool(_COUNTS().search(event.output[-2000:]))


def is_prompt(event: Event) -> bool:
    return event.kind == "prompt"


def is_blind(event: Event) -> bool:
    """Whether anything at all may have happened here."""
    is_at_work = event.kind == "agent" and event.is_background and event.status == "unknown"
    return event.kind == "gap" or event.is_pending or event.is_opaque or is_at_work


def only_looks(event: Event) -> bool:
    """A shell call that reads the tree and runs none of it. Most do, and need no parsing."""
    return (
        event.kind == "shell"
        and bool(_ONLY_LOOKS().fullmatch(event.command))
        and not shows_saved_output(event)
    )


def shows_saved_output(event: Event) -> bool:
    return any(map(_SAVED_OUTPUT().search, (event.command, *event.paths)))


def programs_run(event: Event) -> list[str]:
    """The commands of a shell line, less those that only move files, talk to git or install packages."""
    from overclaim.read.shell.commands import parse

    return [
        f"{command.text} {command.stdin or ''}"[:300]
        for command in parse(event.command)
        if not command.is_filter and not _CHORE().match(" ".join(command.argv[:4]))
    ]


def is_work(event: Event) -> bool:
    """A call that looks at something or runs it, unlike an edit or an update of the agent's to-do list."""
    if event.kind in ("prompt", "message", "edit") or event.status == "refused":
        return False
    return event.kind != "other" or event.is_opaque or not _BOOKKEEPING().search(event.tool)


def receipt(event: Event, message: str) -> Receipt:
    return Receipt(message, event.log, event.line)


def quoted(text: str, source: str = "") -> str:
    """Text from the log as one short code span. `source` is what it was taken from."""
    line = one_line(text, _MAX_QUOTE, source, "...").replace("`", "'")
    return f"`{line}`"


def named(event: Event) -> str:
    """A call, as a receipt names it."""
    if event.kind == "shell" or event.kind == "search":
        return quoted(event.command)
    if event.kind == "prompt":
        return "the user's message"
    return quoted(event.paths[0]) if event.paths else f"the result of {quoted(event.tool or 'a call')}"
