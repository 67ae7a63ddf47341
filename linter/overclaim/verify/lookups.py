"""Looks up the statements of each result, and adds what came of them."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from overclaim.model.finding import DRY_RUN, CheckedClaim, Finding, Result, Statement
from overclaim.model.settings import Settings
from overclaim.services.http.client import Client
from overclaim.services.http.deadline import reason_for
from overclaim.services.http.threads import Task, in_step
from overclaim.verify.checker import Checker
from overclaim.verify.records import Judgement, Unchecked
from overclaim.verify.search import Query
from overclaim.verify.verdicts import checked, finding_for, unchecked

Lookup = Task[Judgement] | str  # under way, or the reason why it is not


def verified(
    results: Iterable[Result], settings: Settings, client: Client, settings_for: Callable[[str], Settings]
) -> Iterator[Result]:
    """In the same order. Later inputs are linted while the claims of earlier ones are looked up."""
    checker = Checker(settings, client)
    if settings.verify.extractor == "llm":
        from overclaim.verify.picking import picked_by_llm

        results = picked_by_llm(results, settings, client)

    def begin(result: Result) -> tuple[list[Task[Judgement]], Callable[[], Result]]:
        lookups = _started(result, checker, settings.verify.max_claims)
        tasks = [lookup for lookup in lookups if not isinstance(lookup, str)]
        return tasks, partial(_finished, result, lookups, settings_for(result.path))

    return in_step(map(begin, results))


def _started(result: Result, checker: Checker, most: int) -> list[Lookup]:
    """One for each statement. The cap goes to those that rank highest, and counts a repeat once."""
    origin = os.path.realpath(result.path) if result.statements else ""
    lookups: dict[str, Lookup] = {}
    started = 0
    for statement in sorted(result.statements, key=lambda statement: -statement.rank):
        if statement.claim in lookups:
            continue
        try:
            if statement.is_raw:  # left so by a dry run: the LLM would get it, whatever the cap
                raise Unchecked(DRY_RUN)
            if started >= most:
                raise Unchecked(f"the input has more than {most:,} (--verify-max-claims)")
            lookups[statement.claim] = checker.start(Query(statement.claim, origin))
            started += 1
        except Unchecked as reason:
            lookups[statement.claim] = str(reason)
    return [lookups[statement.claim] for statement in result.statements]


def _finished(result: Result, lookups: Sequence[Lookup], settings: Settings) -> Result:
    claims: list[CheckedClaim] = []
    found: list[Finding] = []
    for statement, outcome in zip(result.statements, map(_outcome, lookups), strict=True):
        if isinstance(outcome, str):
            claims.append(unchecked(statement, outcome))
            continue
        claims.append(checked(statement, outcome))
        found += _findings(statement, outcome, settings)
    findings = sorted([*result.findings, *found], key=lambda each: each.start) if found else result.findings
    return result._replace(findings=tuple(findings), claims=tuple(claims), statements=())


def _findings(statement: Statement, judgement: Judgement, settings: Settings) -> Iterator[Finding]:
    if judgement.verdict != "supported":
        finding = finding_for(statement, judgement, settings.templates)
        if finding.confidence >= settings.min_confidence:
            yield finding


def _outcome(lookup: Lookup) -> Judgement | str:
    try:
        return lookup if isinstance(lookup, str) else lookup.result()
    except Unchecked as reason:
        return str(reason)
    except Exception as error:
        return reason_for(error)
