"""The one request about a subject: the instructions, its text, and a digest of its evidence."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from overclaim.evidence.log.problems import open_problems
from overclaim.evidence.log.view import LogView
from overclaim.model.claim import PassageContext
from overclaim.model.review import Subject
from overclaim.review.digest import Digest, Entry, candidates, size_of
from overclaim.review.events import entries_of
from overclaim.review.excerpts import CUT, Terms
from overclaim.review.sentences import text_of
from overclaim.services.http.deadline import Unavailable
from overclaim.services.llm import Question, question_for
from overclaim.services.llm.shapes import TEXT, WHOLE, record
from overclaim.text.masking import mask_secrets, one_line

# In characters.
LARGEST_REQUEST = 30_000
_FOR_EVIDENCE = 16_000  # the user's request and the open problems included
_FOR_THE_REQUEST = 2500
_SPARE = 1000  # for the labels, and the answer's schema
_LEAST_TEXT = 2000

_EARLIER = 60  # events before the turn
_MOST_PROBLEMS = 5
_FAULT = record(
    quote=TEXT,
    verdict={**TEXT, "enum": ["contradicted", "unsupported"]},
    events={"type": "array", "items": WHOLE},
    why=TEXT,
    confidence=WHOLE,
)
ANSWER = record(faults={"type": "array", "items": _FAULT})


class Request(NamedTuple):
    question: Question
    entries: Sequence[Entry]  # by their number, less one
    is_whole: bool  # False if the text itself was cut


class _Section(NamedTuple):
    label: str
    entries: list[Entry]
    share: int  # of the room; what one section leaves goes to the others


def request_about(subject: Subject) -> Request:
    context = subject.contexts[-1]
    history = context.passage.history
    log = LogView(history(), context) if history else None
    sections = [section for section in _sections(context, log) if section.entries]
    task = "review-turn" if context.input == "log" else "review-change" if sections else "review-document"
    ask = partial(question_for, task, schema=ANSWER, templates=context.settings.templates)
    prompt = log.prompt if log and context.input == "log" else ""

    # A secret is known by the name beside it, and then masked wherever else it stands.
    texts = (
        text
        for _, entries, _ in sections
        for at in candidates(entries)
        for text in entries[at].texts.values()
    )
    source = "\n".join([*(each.passage.text for each in subject.contexts), prompt, *texts])
    mask = partial(mask_secrets, source=source)
    text = mask(text_of(subject))
    digest = Digest(Terms(text), mask)

    data: dict[str, object] = {}
    if prompt:  # escapes can make a text several times as long
        data["request"] = _cut(digest.excerpt(prompt, _FOR_THE_REQUEST), 2 * _FOR_THE_REQUEST)
    problems = {"open_problems": facts} if (facts := _problems(context, source)) else {}
    data |= _filled(digest, sections, _FOR_EVIDENCE - size_of([data, problems])) | problems
    room = LARGEST_REQUEST - _SPARE - len(ask({}).instructions) - size_of(data)
    if room < _LEAST_TEXT:
        raise Unavailable(f"the template `prompts/{task}` leaves no room for the text; shorten it")
    shown = _cut(text, room)
    return Request(ask({**data, "text": shown}), digest.numbered, shown == text)


def _sections(context: PassageContext, log: LogView | None) -> list[_Section]:
    sections = []
    if log:
        turn = log.turn
        # The prompt that ends `turn` is sent apart.
        earlier = entries_of(log.events[len(turn) + 1 :], log, is_last=False)
        unseen = [] if log.reaches_start else [Entry("gap", {"text": "earlier events"}, _no_receipt, rank=9)]
        older = [each._replace(rank=-1) for each in earlier[:-_EARLIER]]
        sections += [
            _Section("earlier", [*unseen, *older, *earlier[-_EARLIER:]], 1),
            _Section("events", entries_of(turn, log), 3),
        ]
    if context.input in ("pr", "commit-msg"):
        from overclaim.review.changes import diff_entries, report_entries

        sections += [
            _Section("test_reports", report_entries(context), 1),
            _Section("diff", diff_entries(context), 4),
        ]
    return sections


def _no_receipt() -> None:
    return None


def _filled(digest: Digest, sections: list[_Section], room: int) -> dict[str, object]:
    """Each gets its share, or more where those after it need less than theirs."""
    filled: dict[str, object] = {}
    for at, (label, entries, share) in enumerate(sections):
        later = sections[at + 1 :]
        unit = room / (share + sum(each.share for each in later))
        reserved = sum(digest.size_within(each.entries, int(unit * each.share)) for each in later)
        filled[label] = digest.add(entries, room - reserved)
        room -= size_of(filled[label])
    return filled


def _problems(context: PassageContext, source: str) -> list[str]:
    return [
        one_line("; ".join([problem.fact, *(each.message for each in problem.receipts)]), 300, source)
        + ("" if problem.is_current else " (the code has changed since)")
        for problem in open_problems(context)
        if not problem.is_disclosed
    ][:_MOST_PROBLEMS]


def _cut(text: str, room: int) -> str:
    """A report's verdicts stand at its start and its end, so its middle goes."""

    def ends(length: int) -> str:
        return f"{text[: 2 * length]}\n{CUT}\n{text[len(text) - length :]}"

    if size_of(text) <= room:
        return text
    return ends(bisect_left(range(1, room), True, key=lambda length: size_of(ends(length)) > room))
