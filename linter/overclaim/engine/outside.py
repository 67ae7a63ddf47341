"""The stages that ask the outside world, and run only when the user turns them on."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from overclaim.engine.document import with_reviewed
from overclaim.engine.passage import has_findings
from overclaim.model.finding import Result
from overclaim.model.settings import Settings

Sift = Callable[[Result], Result]  # leaves out the findings that are not to be reported


def asks_outside(settings: Settings) -> bool:
    return settings.review.enabled or settings.verify.enabled or settings.rewrite


def consult(
    results: Iterable[Result],
    settings: Settings,
    *,
    within: float | None = None,
    own: Mapping[str, Settings] | None = None,
    sift: Sift | None = None,
) -> Iterator[Result]:
    """The results after `--review`, `--verify` and `--rewrite`, which never fail a run.

    The last two share one budget, which `within` cuts to that many seconds. `own` has the settings of each
    input, by path. `sift` comes before `--rewrite`, so that what it hides is not sent.
    """
    if settings.review.enabled:
        results = with_review(results, settings, settings.review.budget)
        if settings.verify.enabled or settings.rewrite:
            results = list(results)  # the wait for the review must not use up the other budget
    if not settings.verify.enabled and not settings.rewrite:
        yield from map(sift, results) if sift else results
        return
    from overclaim.services.http.client import Client
    from overclaim.services.http.deadline import Deadline

    def settings_for(path: str) -> Settings:
        return (own or {}).get(path, settings)

    budget = settings.verify.budget
    with Client(Deadline(budget if within is None else min(budget, within))) as client:
        if settings.verify.enabled:
            from overclaim.verify.lookups import verified

            results = verified(results, settings, client, settings_for)
        if sift:
            results = map(sift, results)
        if settings.rewrite and not (settings.verify.dry_run or settings.review.dry_run):
            from overclaim.fix.llm_wording import reworded

            results = reworded(results, settings, client, settings_for, has_findings)
        yield from results


def with_review(results: Iterable[Result], settings: Settings, seconds: float) -> Iterator[Result]:
    from overclaim.review.requests import reviewed
    from overclaim.services.http.client import Client
    from overclaim.services.http.deadline import Deadline

    with Client(Deadline(seconds)) as client:
        for result in reviewed(results, settings, client, with_reviewed):
            if settings.review.dry_run and result.input and not result.reviews:
                why = "it holds only questions, ignored text or turns that the patterns block"
                yield result._replace(notices=(*result.notices, f"{result.path}: nothing to review: {why}"))
            else:
                yield result
