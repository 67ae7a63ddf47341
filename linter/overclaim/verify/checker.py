"""One claim to its verdict: sources are searched in turn until the judge can decide."""

from collections.abc import Sequence
from functools import partial

from overclaim.model.finding import DRY_RUN
from overclaim.model.settings import Settings
from overclaim.services.http.client import Client
from overclaim.services.http.deadline import OutOfTime, Unavailable
from overclaim.services.http.privacy import private_part
from overclaim.services.http.threads import Task, Threads
from overclaim.text.masking import mask_secrets
from overclaim.verify.cache import cached_search
from overclaim.verify.judge import load_judge
from overclaim.verify.records import Judge, Judgement, Page, Unchecked
from overclaim.verify.search import Query, Search, searches_for

_AT_ONCE = 8  # claims being searched for; Exa allows ten requests a second
_LONGEST_CLAIM = 1000  # characters


class Checker:
    """Lives for one run. Nothing is loaded or sent before the first claim."""

    def __init__(self, settings: Settings, client: Client) -> None:
        self._settings, self._client = settings, client
        self._searches = searches_for(settings.verify, client)
        self._searching = Threads(_AT_ONCE, client.deadline)
        # A local judge is bound by the processor, and an LLM by the wait for its server.
        self._judging = Threads(_AT_ONCE // 2 if settings.verify.judge == "llm" else 1, client.deadline)
        self._judge: Task[Judge] | None = None
        self._started: dict[Query, Task[Judgement]] = {}
        self._is_online = settings.verify.judge == "llm" or any(each.address for each in self._searches)

    def start(self, query: Query) -> Task[Judgement]:
        """Raises Unchecked for a claim that is held back. A repeated claim is looked up once."""
        verify = self._settings.verify
        query = query if "local" in verify.backend else Query(query.claim)
        if query not in self._started:
            if len(query.claim) > _LONGEST_CLAIM:
                raise Unchecked(f"it is longer than {_LONGEST_CLAIM:,} characters")
            if self._is_online and (part := private_part(query.claim)):
                raise Unchecked(f"it holds {part}, so it was not sent")
            if len(self._started) >= verify.max_searches:
                raise Unchecked(f"the run reached its {verify.max_searches:,} searches (verify.max-searches)")
            self._started[query] = self._task(query)
        return self._started[query]

    def _task(self, query: Query) -> Task[Judgement]:
        if self._settings.verify.dry_run:
            return self._searching.start(_skip)
        self._judge = self._judge or self._judging.start(self._load_judge)
        return self._searching.start(partial(self._check, query, self._judge))

    def _load_judge(self) -> Judge:
        return load_judge(self._settings.verify.judge, self._settings, self._client)

    def _check(self, query: Query, judge: Task[Judge]) -> Judgement:
        undecided = Judgement("unsupported", 0)
        failures = []
        for search in self._searches:
            if judge.is_ready:
                judge.result()  # with no judge, there is no cause to send anything
            try:
                pages = self._search(search, query)
            except OutOfTime:
                raise
            except (Unavailable, Unchecked) as failure:
                failures += [] if search.is_optional else [str(failure)]
                continue
            if pages:
                judgement = self._judging.start(partial(judge.result(), query.claim, pages)).result()
                if search.locate:
                    located = tuple(search.locate(source, pages) for source in judgement.sources)
                    judgement = judgement._replace(sources=located)
                judgement = _masked(judgement, pages)
                if self._is_decided(judgement):
                    return judgement
                undecided = max(_undecided(judgement), undecided, key=_worth)
        # The source that failed might have decided, so this is not "no evidence".
        if failures:
            raise Unchecked("; ".join(failures))
        judge.result()
        return undecided

    def _search(self, search: Search, query: Query) -> Sequence[Page]:
        is_cached = search.address and not self._settings.no_cache
        return cached_search(search, query) if is_cached else search.run(query)

    def _is_decided(self, judgement: Judgement) -> bool:
        threshold = self._settings.verify.confidence_threshold
        return judgement.verdict != "unsupported" and judgement.confidence >= threshold


def _undecided(judgement: Judgement) -> Judgement:
    is_disputed = judgement.is_disputed or judgement.verdict == "contradicted"
    return Judgement("unsupported", judgement.confidence, judgement.sources, is_disputed=is_disputed)


def _worth(undecided: Judgement) -> tuple[bool, bool]:
    """To the reader, of the judgements of several searches."""
    return undecided.is_disputed, bool(undecided.sources)


def _masked(judgement: Judgement, pages: Sequence[Page]) -> Judgement:
    """A quote or a value is a piece of a page, and is cut and escaped further on."""
    if not judgement.sources:
        return judgement
    masked = partial(mask_secrets, source="\n".join(page.text for page in pages))
    sources = tuple(source._replace(quote=masked(source.quote)) for source in judgement.sources)
    return judgement._replace(
        sources=sources, right=masked(judgement.right), corrected=masked(judgement.corrected)
    )


def _skip() -> Judgement:
    raise Unchecked(DRY_RUN)
