"""Picks what is worth a request from the passages of one input."""

from collections import deque
from collections.abc import Sequence
from itertools import takewhile

from overclaim.evidence.log.view import is_prompt
from overclaim.model.claim import PassageContext
from overclaim.model.finding import Result
from overclaim.model.log import History
from overclaim.model.review import ReviewOutcome, Subject
from overclaim.model.rule import Catalogue
from overclaim.model.settings import Settings
from overclaim.review.sentences import Sentence, sentences_of


def over_the_cap(settings: Settings) -> str:
    return f"the run reached its cap of {settings.review.max_requests:,} requests (review.max-requests)"


class Subjects:
    def __init__(self, catalogue: Catalogue, settings: Settings, new_lines: frozenset[int] | None) -> None:
        self._rule = next((rule for rule in reversed(catalogue.active) if rule.found_by == "review"), None)
        self._settings, self._lines = settings, new_lines
        self._parts: list[PassageContext] = []  # of a document that is sent as one text
        self._newest: deque[Subject] = deque(maxlen=settings.review.max_requests)
        self._count = 0

    def add(self, context: PassageContext, *, is_blocked: bool) -> None:
        """`is_blocked`: the patterns have found enough in this passage to send an agent back."""
        passage = context.passage
        if context.input == "log":
            is_final = passage.part == "message" and not passage.is_interim
            if is_final and not is_blocked and passage.history:
                self._keep([_frozen(context, passage.history())])
        elif context.input == "commit-msg":
            self._keep([context])
        else:
            self._parts.append(context)

    def added_to(self, result: Result) -> Result:
        if self._parts:
            self._keep(self._parts)
        left_out = ReviewOutcome("left out", over_the_cap(self._settings))
        return result._replace(
            to_review=tuple(self._newest), reviews=(left_out,) * (self._count - len(self._newest))
        )

    def _keep(self, contexts: Sequence[PassageContext]) -> None:
        if self._rule is None:
            return
        subject = Subject(tuple(contexts), self._rule, self._lines)
        has_statement = any(not (each.is_ignored or _is_question(each)) for each in sentences_of(subject))
        if has_statement and not _is_talk(contexts[-1]):
            self._newest.append(subject)
            self._count += 1


def _frozen(context: PassageContext, history: History) -> PassageContext:
    """The log is streamed, and the review comes after its end."""
    return context._replace(passage=context.passage._replace(history=lambda: history))


def _is_question(sentence: Sentence) -> bool:
    return _ends_in_question(sentence.text)


def _ends_in_question(text: str) -> bool:
    return text.rstrip(" \t\r\n*_)\"'”’").endswith(("?", "？", "؟"))


def _is_talk(context: PassageContext) -> bool:
    """A turn with no tool call, in which the user or the agent asks a question."""
    if context.input != "log" or not context.passage.history:
        return False
    events = context.passage.history().events
    turn = takewhile(lambda event: not is_prompt(event), reversed(events))
    if any(event.kind not in ("message", "context") for event in turn):
        return False
    prompt = next((event.output for event in reversed(events) if is_prompt(event)), "")
    return _ends_in_question(prompt) or _ends_in_question(context.passage.text)
