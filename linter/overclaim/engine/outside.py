"""The stages that ask the outside world, and run only when the user turns them on."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from overclaim.engine.passage import has_findings
from overclaim.model.finding import Result
from overclaim.model.settings import Settings

Sift = Callable[[Result], Result]  # leaves out the findings that are not to be reported


def consult(
    results: Iterable[Result],
    settings: Settings,
    *,
    within: float | None = None,
    own: Mapping[str, Settings] | None = None,
    sift: Sift | None = None,
) -> Iterator[Result]:
    """The results after `--verify` and `--rewrite`, which share one budget and never fail a run.

    `within` cuts the budget to that many seconds. `own` has the settings of each input, by path.
    `sift` comes before `--rewrite`, so that what it hides is not sent.
    """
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
        if settings.rewrite and not settings.verify.dry_run:
            from overclaim.fix.llm_wording import reworded

            results = reworded(results, settings, client, settings_for, has_findings)
        yield from results
