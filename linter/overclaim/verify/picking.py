"""With `verify.extractor: llm`, turns each result's raw sentences into claims."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from overclaim.model.finding import Result, Statement
from overclaim.model.settings import Settings
from overclaim.services.http.client import Client
from overclaim.services.http.deadline import reason_for
from overclaim.services.http.privacy import private_part
from overclaim.services.http.threads import Task, Threads, in_step
from overclaim.services.llm import AT_ONCE, Llm
from overclaim.verify.extract.by_llm import claims_among

_SENTENCES_FOR_A_CLAIM = 4  # sent, for each that `max-claims` allows
_MOST_SENTENCES = 40


def picked_by_llm(results: Iterable[Result], settings: Settings, client: Client) -> Iterator[Result]:
    """Where the LLM fails, the claims that the patterns picked stand."""
    threads = Threads(AT_ONCE, client.deadline)
    most = min(settings.verify.max_claims * _SENTENCES_FOR_A_CLAIM, _MOST_SENTENCES)

    def begin(result: Result) -> tuple[list[Task[list[Statement]]], Callable[[], Result]]:
        sentences = _to_send(result.statements, most)
        if settings.verify.dry_run:
            shown = tuple(each for each in result.statements if not each.is_raw or each in sentences)
            return [], lambda: result._replace(statements=shown)
        tasks = [threads.start(lambda: claims_among(sentences, Llm(settings, client)))] if sentences else []
        return tasks, partial(_finished, result, tasks)

    return in_step(map(begin, results))


def _to_send(statements: Sequence[Statement], most: int) -> list[Statement]:
    raw = [each for each in statements if each.is_raw and not private_part(each.claim)]
    best = sorted(range(len(raw)), key=lambda index: -raw[index].rank)[:most]
    return [raw[index] for index in sorted(best)]


def _finished(result: Result, tasks: Sequence[Task[list[Statement]]]) -> Result:
    by_patterns = [each for each in result.statements if not each.is_raw]
    try:
        by_llm = [statement for task in tasks for statement in task.result()]
    except Exception as error:
        notice = f"claims were picked by patterns, not by the LLM: {reason_for(error)}"
        return result._replace(statements=tuple(by_patterns), notices=(*result.notices, notice))
    seen = {each.draft.sentence for each in by_llm}
    statements = by_llm + [each for each in by_patterns if each.draft.sentence not in seen]
    return result._replace(statements=tuple(sorted(statements, key=lambda each: each.draft.start)))
