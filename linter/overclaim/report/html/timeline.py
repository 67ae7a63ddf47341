"""The edits and runs that led up to a message."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice

from overclaim.evidence.runs import Run, Runners, load_runners, runs_in
from overclaim.model.checked_message import Step
from overclaim.model.claim import PassageContext
from overclaim.model.finding import Receipt
from overclaim.model.log import Event
from overclaim.read.shell.writes import writes_in
from overclaim.text.masking import one_line
from overclaim.text.paths import from_folder

MOST_RECENT = 8  # steps; those that a receipt cites are shown however old they are
_RECENT_EVENTS = 400  # searched for those steps
_CITED_EVENTS = 50_000  # searched for the cited ones
_LONGEST_TEXT = 120  # code points
_MOST_FILES = 4
_SCRATCH = ("/tmp/", "/private/tmp/", "/var/folders/")

Place = tuple[str, int]  # a log and a line
StepsIn = Callable[[Event], Sequence[Step]]


def steps_before(context: PassageContext, receipts: Iterable[Receipt]) -> tuple[Step, ...]:
    if context.passage.history is None:
        return ()
    events = context.passage.history().events
    steps_in = context.once("timeline steps", lambda: _remembering(load_runners(context.settings.runners)))
    cited = {(receipt.path, receipt.line) for receipt in receipts if receipt.path and receipt.line}
    if len(events) > 1 and (events[0].log, events[0].line) == (events[-1].log, events[-1].line):
        # In JSON that is all one line, a line tells no event from another.
        return tuple(step._replace(line=0) for step in reversed(_recent(events, set(), steps_in)[0]))
    recent, rest = _recent(events, cited, steps_in)
    missing = cited - {(step.log, step.line) for step in recent}
    return tuple(reversed([*recent, *_cited(events, rest, missing, steps_in)]))


def _cited(events: Sequence[Event], end: int, places: set[Place], steps_in: StepsIn) -> Iterator[Step]:
    """Those before `end`, the newest first, with a mark wherever events are passed over."""
    for index in reversed(range(max(end - _CITED_EVENTS, 0), end)):
        if not places:
            break
        event = events[index]
        if (event.log, event.line) in places:
            places = places - {(event.log, event.line)}
            if index < end - 1:
                yield Step("skipped", "")
            for step in reversed(steps_in(event) or [_call(event)]):
                yield step._replace(text=_listed(step.text.split("\n")))
            end = index


def _recent(events: Sequence[Event], cited: set[Place], steps_in: StepsIn) -> tuple[list[Step], int]:
    """The newest first, and the number of events before them. Edits in a row are one step, unless cited."""
    steps: list[Step] = []
    files: dict[str, None] = {}
    rest = len(events)
    for event in islice(reversed(events), _RECENT_EVENTS):
        if len(steps) >= MOST_RECENT:
            break
        rest -= 1
        is_cited = (event.log, event.line) in cited
        for step in reversed(steps_in(event) or ([_call(event)] if is_cited else [])):
            if step.kind == "edit":
                joins = steps and steps[-1].kind == "edit" and not is_cited and files
                files = dict.fromkeys([*(files if joins else ()), *step.text.split("\n")])
                step = (steps.pop() if joins else step)._replace(text=_listed(list(files)))
                files = {} if is_cited else files
            elif steps and step.kind == steps[-1].kind == "prompt":
                continue
            steps.append(step)
    return steps, rest


def _remembering(runners: Runners) -> StepsIn:
    """The messages of a log look back over the same events."""
    return lru_cache(_RECENT_EVENTS + 1)(lambda event: tuple(_steps_in(event, runners)))


def _steps_in(event: Event, runners: Runners) -> Iterator[Step]:
    """The text of an edit has one file a line."""
    step = _placed(event)
    if event.kind == "prompt":
        yield step._replace(kind="prompt", text=_short(event.output))
    elif event.kind == "gap":
        yield step._replace(kind="gap", text=_short(event.output))
    elif event.kind == "edit" and event.status in ("ok", "unknown"):
        if paths := [_short(from_folder(change.path, event.cwd)) for change in event.changes]:
            yield step._replace(kind="edit", text="\n".join(paths))
    elif event.kind == "shell" and event.status != "refused":
        found = [
            (run.position, _run(run, step)) for run in runs_in(event, runners) if run.source != "implied"
        ]
        for write in writes_in(event.command):
            path = from_folder(write.path, event.cwd) if write.path else f"files, by {write.command.argv[0]}"
            if not path.startswith(_SCRATCH):
                found.append((write.position, step._replace(kind="edit", text=_short(path, event.command))))
        yield from dict.fromkeys(each for _, each in sorted(found, key=lambda pair: pair[0]))


def _run(run: Run, step: Step) -> Step:
    detail = run.summary.rpartition("` ")[2] if run.why and not run.detail else run.detail
    detail = "" if run.outcome == "passed" and run.kind in ("commit", "push") else detail
    line = run.command.line
    return step._replace(
        kind="run", text=_short(run.command.text, line), outcome=run.outcome, detail=_short(detail, line)
    )


def _call(event: Event) -> Step:
    """Neither an edit nor a check, but a receipt cites it."""
    subject = event.command or ", ".join(from_folder(path, event.cwd) for path in event.paths) or event.output
    text = subject if event.kind == "shell" else f"{event.tool} {subject}"
    return _placed(event)._replace(text=_short(text), outcome="failed" if event.status == "failed" else "")


def _placed(event: Event) -> Step:
    return Step("call", "", log=event.log, line=event.line, time=event.time, is_subagent=bool(event.subagent))


def _listed(files: list[str]) -> str:
    more = len(files) - _MOST_FILES
    return ", ".join(files[:_MOST_FILES]) + (f" and {more} more" if more > 0 else "")


def _short(text: str, source: str = "") -> str:
    return one_line(text, _LONGEST_TEXT, source)
