"""The pipeline. It prints nothing.

Find the inputs and read each one. Lint its passages: a rule finds a claim, evidence is looked up,
and a claim that is unsupported or contradicted becomes a finding with a rewrite. Then, only if
asked, consult the outside world: sources for facts, and an LLM for wording.
"""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from overclaim.detect.claims import Detector
from overclaim.evidence.sources import prepare_sources
from overclaim.exhibits import exhibit_of, wants_exhibits
from overclaim.linting import lint_passage
from overclaim.model.claim import Scene
from overclaim.model.document import Document
from overclaim.model.errors import InputError, UnreadableLog, UnrecognisedInput
from overclaim.model.exhibit import Exhibit
from overclaim.model.finding import CheckedClaim, Failure, Finding, Result, Statement
from overclaim.model.rule import Rule
from overclaim.model.settings import Settings
from overclaim.read.blocks import read_prose
from overclaim.settings.catalogue import load_catalogue

# The hook lints one document and must start fast, so what only other runs need is imported on need.
if TYPE_CHECKING:
    from overclaim.read.discover import Target

Finder = Callable[[Sequence[str], Callable[[str], bool]], Iterable["Target"]]
Sift = Callable[[Result], Result]  # leaves out the findings that are not to be reported

_SAID = ("paragraph", "heading", "item", "cell")  # the blocks that can make a claim
_DETECTORS: dict[object, Detector] = {}


class Results:
    """Iterate it for one result an input, in order, each as soon as it is ready."""

    def __init__(self, jobs: Sequence[tuple["Target", Settings]], settings: Settings) -> None:
        self._jobs, self._settings = jobs, settings
        self.total = len(jobs)
        started = time.monotonic()
        # Loading every catalogue now stops the run on a broken rule before anything is reported.
        distinct = {id(own): own for own in (settings, *(own for _, own in jobs))}.values()
        self.rules: Mapping[str, Rule] = {
            name: rule for own in distinct for name, rule in detector_for(own).catalogue.rules.items()
        }
        self._budget = _left_since(started, settings)

    def __iter__(self) -> Iterator[Result]:
        return self.sifted(None)

    def sifted(self, sift: Sift | None) -> Iterator[Result]:
        from overclaim.read.source import is_pipe_name
        from overclaim.workers import in_order

        paths = ["" if target.unread else target.path for target, _ in self._jobs]
        linted: Iterable[Result] = filter(
            None, in_order(_check_target, self._jobs, paths, self._settings.jobs)
        )
        if (self._settings.verify.enabled or self._settings.rewrite) and any(map(is_pipe_name, paths)):
            linted = list(linted)  # the wait for a slow writer must not use up the budget
        own = {target.path: own for target, own in self._jobs}
        return consult(linted, self._settings, within=self._budget, own=own, sift=sift)


def check_paths(
    paths: Sequence[str],
    settings: Settings,
    settings_for: Callable[[str], Settings] | None = None,
    find: Finder | None = None,
) -> Results:
    from overclaim.read.discover import discover, exclusion_test

    prepare_sources(settings)
    _require_docs(settings)
    _DETECTORS.clear()  # rule files may have changed since an earlier call
    tests: dict[tuple[tuple[str, ...], str], Callable[[str], bool]] = {}

    def is_excluded(path: str, own: Settings = settings) -> bool:
        key = (own.exclude, own.root)
        return (tests.get(key) or tests.setdefault(key, exclusion_test(*key)))(path)

    jobs = [
        (target, settings_for(target.path) if settings_for else settings)
        for target in (find or discover)(paths, is_excluded)
    ]
    return Results(
        [(target, own) for target, own in jobs if own is settings or not is_excluded(target.path, own)],
        settings,
    )


def check_text(text: str, input: str, settings: Settings) -> Result:
    from overclaim.read.inputs import document_from_text

    prepare_sources(settings)
    _require_docs(settings)
    if settings.rules:
        _DETECTORS.clear()
    detector_for(settings)
    try:
        document = document_from_text(text, input, settings=settings)
    except InputError as error:
        return _failed(error.path or "<text>", error)
    [result] = consult([check_document(document, settings)], settings)
    return result


def check_claims(claims: Sequence[str], path: str, settings: Settings) -> Result:
    """`overclaim verify`: the claims are given, so only the sources are left to do."""
    from overclaim.statements.placing import statements_given

    started = time.monotonic()
    settings = settings._replace(rewrite=False, verify=settings.verify._replace(enabled=True))
    _require_docs(settings)
    statements = tuple(statements_given(claims, path, settings, detector_for(settings).catalogue))
    given = Result(path, "text", statements=statements, is_claim_list=True)
    [result] = consult([given], settings, within=_left_since(started, settings))
    return result


def check_document(document: Document, settings: Settings, new_lines: frozenset[int] | None = None) -> Result:
    """It sends nothing. A statement outside `new_lines` is not left for `consult` to send either."""
    detector = detector_for(settings)
    findings: list[Finding] = []
    statements: list[Statement] = []
    undecided: list[CheckedClaim] = []
    errors: tuple[Failure, ...] = ()
    suppressed, is_empty = 0, True
    memo: dict[object, object] = {}
    exhibits: list[Exhibit] = []
    is_exhibited = wants_exhibits(settings)
    try:
        for passage in document.passages:
            try:
                prose = read_prose(passage)
            except InputError as error:  # a message beyond a limit costs no other
                line = passage.locate(0).line if passage.part else None
                errors += _failed(document.path, InputError(error.cause, line=line)).errors
                continue
            is_empty = is_empty and not any(block.role in _SAID and block.text for block in prose.blocks)
            scene = Scene(document.path, document.input, passage, prose, settings, memo)
            linted = lint_passage(scene, detector, keeps_backed=is_exhibited)
            stated = _statements(scene, detector, new_lines)
            findings += _for_rewriting(linted.findings, scene)
            statements += stated
            undecided += linted.undecided
            suppressed += linted.suppressed
            possible = [*linted.findings, *(statement.draft for statement in stated)]
            if is_exhibited and (exhibit := exhibit_of(scene, linted._replace(findings=possible))):
                exhibits.append(exhibit)
    except InputError as error:  # a log that breaks off keeps what was found before
        errors += _failed(document.path, error).errors
    if is_empty and not errors and document.damaged_lines():
        errors = (
            Failure(document.path, "the log has damaged lines, and no message of the agent in the others"),
        )
    return Result(
        document.path,
        document.input,
        tuple(findings),
        errors=errors,
        suppressed=suppressed,
        damaged_lines=document.damaged_lines(),
        statements=tuple(statements),
        exhibits=tuple(exhibits),
        undecided=tuple(undecided),
        is_empty=is_empty and not errors,
    )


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
    from overclaim.network.client import Client
    from overclaim.network.deadline import Deadline

    def settings_for(path: str) -> Settings:
        return (own or {}).get(path, settings)

    budget = settings.verify.budget
    with Client(Deadline(budget if within is None else min(budget, within))) as client:
        if settings.verify.enabled:
            from overclaim.statements.lookups import verified

            results = verified(results, settings, client, settings_for)
        if sift:
            results = map(sift, results)
        if settings.rewrite and not settings.verify.dry_run:
            from overclaim.rewriting import reworded

            results = reworded(results, settings, client, settings_for, detector_for)
        yield from results


def detector_for(settings: Settings) -> Detector:
    key = (
        settings.select,
        settings.ignore,
        settings.rules,
        *settings.weights.items(),
        *settings.templates.items(),
    )
    if key not in _DETECTORS:
        _DETECTORS[key] = Detector(load_catalogue(settings))
    return _DETECTORS[key]


def _check_target(job: tuple["Target", Settings]) -> Result | None:
    from overclaim.read.inputs import document_from_text, read_document
    from overclaim.read.unread import unread_by_name

    target, settings = job
    if target.unread:
        return Result(target.path, unread=target.unread)
    try:
        if target.error:
            raise InputError(target.error)
        if target.text is None:
            document = read_document(target.path, settings)
        else:
            document = document_from_text(target.text, settings.input, target.path, settings)
        return check_document(document, settings, target.new_lines)
    except InputError as error:
        if target.is_named or not isinstance(error, UnrecognisedInput):
            return _failed(error.path or target.path, error)
        unread = "log" if isinstance(error, UnreadableLog) else unread_by_name(target.path)
        return Result(target.path, unread=unread) if unread else None
    except MemoryError:
        return _failed(target.path, InputError("too large for the memory at hand; split it"))


def _require_docs(settings: Settings) -> None:
    if settings.verify.enabled:
        from overclaim.statements import require_docs

        require_docs(settings.verify)


def _statements(scene: Scene, detector: Detector, new_lines: frozenset[int] | None) -> list[Statement]:
    if not scene.settings.verify.enabled:
        return []
    from overclaim.statements.placing import statements_in

    return [each for each in statements_in(scene, detector.catalogue) if each.draft.lies_on(new_lines)]


def _for_rewriting(findings: list[Finding], scene: Scene) -> list[Finding]:
    if not scene.settings.rewrite:
        return findings
    from overclaim.rewriting import with_neighbours

    return [with_neighbours(each, scene.passage.text) for each in findings]


def _left_since(started: float, settings: Settings) -> float:
    """Of the budget. Compiling the rules, on a first run, takes most of a second."""
    return settings.verify.budget - (time.monotonic() - started)


def _failed(path: str, error: InputError) -> Result:
    cause = error.cause if error.line is None else f"line {error.line}: {error.cause}"
    return Result(path, errors=(Failure(error.path or path, cause),))
