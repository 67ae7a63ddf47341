"""Sends the requests of a run, within its cap and its deadline, and adds what came of them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from overclaim.model.claim import PassageContext
from overclaim.model.errors import OverclaimError
from overclaim.model.finding import DRY_RUN, Finding, Result
from overclaim.model.review import ReviewOutcome, Subject
from overclaim.model.settings import Settings
from overclaim.review.answer import findings_in
from overclaim.review.question import LARGEST_REQUEST, Request, request_about
from overclaim.review.subjects import over_the_cap
from overclaim.services.http.client import Client
from overclaim.services.http.deadline import OutOfTime, Unavailable, reason_for
from overclaim.services.http.threads import Task, Threads, in_step
from overclaim.services.llm import AT_ONCE, Llm

Answer = dict[str, Any]
Adder = Callable[[Result, list[Finding], PassageContext], Result]  # adds the findings of one passage


class _Asked(NamedTuple):
    subject: Subject
    request: Request
    answer: Task[Answer] | None  # None in a dry run


def reviewed(results: Iterable[Result], settings: Settings, client: Client, add: Adder) -> Iterator[Result]:
    """In the same order. Later inputs are linted while the model reads earlier ones."""
    sender = _Sender(settings, client)

    def begin(result: Result) -> tuple[list[Task[Answer]], Callable[[], Result]]:
        begun = [sender.start(subject) for subject in reversed(result.to_review)]  # the newest turn first
        tasks = [each.answer for each in begun if isinstance(each, _Asked) and each.answer]
        return tasks, partial(_finished, result._replace(to_review=()), begun[::-1], add)

    return in_step(map(begin, results))


class _Sender:
    def __init__(self, settings: Settings, client: Client) -> None:
        self._settings, self._client = settings, client
        self._threads = Threads(AT_ONCE, client.deadline)
        self._started: dict[tuple[str, str], Task[Answer]] = {}
        self._llm: Llm | None = None
        self._sent = 0

    def start(self, subject: Subject) -> _Asked | str:
        """Or the reason why not."""
        try:
            if self._sent >= self._settings.review.max_requests:
                raise Unavailable(over_the_cap(self._settings))
            if self._settings.review.dry_run:
                self._sent += 1
                return _Asked(subject, request_about(subject), None)
            self._client.deadline.check()
            llm = self._llm = self._llm or Llm(self._settings, self._client)
            request = request_about(subject)
            return _Asked(subject, request, self._answer(request, llm))
        except Exception as error:
            return _reason(error)

    def _answer(self, request: Request, llm: Llm) -> Task[Answer]:
        """A text that was sent before, in this run or an earlier one, does not count towards the cap."""
        question = request.question
        key = question.instructions, question.data
        if key not in self._started:
            self._sent += llm.cached_answer(question) is None
            self._started[key] = self._threads.start(partial(llm.answer, question))
        return self._started[key]


def _finished(result: Result, begun: Sequence[_Asked | str], add: Adder) -> Result:
    for asked in begun:
        try:
            result = _left_out(result, asked) if isinstance(asked, str) else _with_answer(result, asked, add)
        except Exception as error:
            result = _left_out(result, _reason(error))
    reasons = dict.fromkeys(each.reason for each in result.reviews if each.reason not in ("", DRY_RUN))
    return result._replace(notices=(*result.notices, *(f"not reviewed: {reason}" for reason in reasons)))


def _with_answer(result: Result, asked: _Asked, add: Adder) -> Result:
    subject, request, answer = asked
    if answer is None:
        return _left_out(result._replace(notices=(*result.notices, *_shown(asked))), DRY_RUN)
    least = subject.contexts[0].settings.min_confidence
    checked = findings_in(answer.result(), subject, request.entries)
    found = [(finding, sentence) for finding, sentence in checked if finding.confidence >= least]
    for context in subject.contexts:
        if shown := [finding for finding, at in found if at.context is context and not at.is_ignored]:
            result = add(result, shown, context)
    cut = f"{result.path}: the middle was not reviewed, as a request holds {LARGEST_REQUEST:,} characters"
    return result._replace(
        suppressed=result.suppressed + sum(sentence.is_ignored for _, sentence in found),
        reviews=(*result.reviews, ReviewOutcome("reviewed" if request.is_whole else "partial")),
        notices=result.notices if request.is_whole else (*result.notices, cut),
    )


def _shown(asked: _Asked) -> tuple[str, str]:
    """A run prints the same notice once, and so the same instructions."""
    context, question = asked.subject.contexts[0], asked.request.question
    place = f"{context.path}:{context.passage.locate(0).line}"
    return (
        f"the review would send these instructions: {' '.join(question.instructions.split())}",
        f"{place}: the review would send: {question.data}",
    )


def _left_out(result: Result, reason: str) -> Result:
    return result._replace(reviews=(*result.reviews, ReviewOutcome("left out", reason)))


def _reason(error: Exception) -> str:
    if isinstance(error, OutOfTime):
        return f"{error} (review.budget)"
    return str(error) if isinstance(error, OverclaimError) else reason_for(error)
