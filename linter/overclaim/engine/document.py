"""One input, passage by passage, to its result."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from overclaim.detect.claims import Detector
from overclaim.detect.detectors import detector_for
from overclaim.engine.passage import lint_passage
from overclaim.engine.reports import findings_in_reports
from overclaim.engine.turns import Turns
from overclaim.model.claim import PassageContext
from overclaim.model.document import Document
from overclaim.model.errors import InputError
from overclaim.model.finding import CheckedClaim, Failure, Finding, Result, Statement
from overclaim.model.settings import Settings
from overclaim.read.blocks import read_prose

if TYPE_CHECKING:
    from overclaim.model.checked_message import CheckedMessage, SupportedClaim
    from overclaim.review.subjects import Subjects

_SAID = ("paragraph", "heading", "item", "cell")  # the blocks that can make a claim


def check_document(
    document: Document,
    settings: Settings,
    new_lines: frozenset[int] | None = None,
    blocks: Callable[[Finding], bool] = lambda finding: finding.severity != "note",
) -> Result:
    """It sends nothing. Text outside `new_lines` is not left for `consult` to send either.

    A turn with a finding that `blocks` is not left for the review.
    """
    detector = detector_for(settings)
    findings: list[Finding] = []
    statements: list[Statement] = []
    undecided: list[CheckedClaim] = []
    verdicts: list[str] = []
    errors: tuple[Failure, ...] = ()
    suppressed, is_empty = 0, True
    memo: dict[object, object] = {}
    messages: list[CheckedMessage] = []
    is_for_html = _is_for_html(settings)
    subjects = _subjects(settings, detector, new_lines)
    turns = Turns(document)
    try:
        for passage in document.passages:
            try:
                prose = read_prose(passage)
            except InputError as error:  # a message beyond a limit costs no other
                line = passage.locate(0).line if passage.part else None
                errors += failed_result(document.path, InputError(error.cause, line=line)).errors
                continue
            is_empty = is_empty and not any(block.role in _SAID and block.text for block in prose.blocks)
            context = PassageContext(document.path, document.input, passage, prose, settings, memo)
            linted = lint_passage(context, detector, keeps_supported=is_for_html)
            stated = _statements(context, detector, new_lines)
            found = [*_for_rewriting(linted.findings, context), *findings_in_reports(context, detector)]
            findings += found
            statements += stated
            undecided += linted.undecided
            verdicts += linted.verdicts
            suppressed += linted.suppressed
            if subjects:
                subjects.add(context, is_blocked=any(map(blocks, found)))
            if document.input == "log":
                turns.add(passage, found, linted.verdicts)
            possible = [*linted.findings, *(statement.draft for statement in stated)]
            if is_for_html and (message := _for_html(context, possible, linted.supported)):
                messages.append(message)
    except InputError as error:  # a log that breaks off keeps what was found before
        errors += failed_result(document.path, error).errors
    if is_empty and not errors and document.damaged_lines():
        errors = (
            Failure(document.path, "the log has damaged lines, and no message of the agent in the others"),
        )
    result = Result(
        document.path,
        document.input,
        tuple(findings),
        errors=errors,
        suppressed=suppressed,
        damaged_lines=document.damaged_lines(),
        statements=tuple(statements),
        messages=tuple(messages),
        undecided=tuple(undecided),
        is_empty=is_empty and not errors,
        supported_count=verdicts.count("supported"),
        turns=turns.all(),
        undecided_count=verdicts.count("unknown"),
    )
    return subjects.added_to(result) if subjects else result


def with_reviewed(result: Result, findings: list[Finding], context: PassageContext) -> Result:
    """Adds what the review found in one passage, made ready for the later stages as any finding is."""
    from overclaim.review.merging import merged

    result = result._replace(findings=merged(result.findings, _for_rewriting(findings, context)))
    if not _is_for_html(context.settings) or not (new := _for_html(context, findings, ())):
        return result
    messages = list(result.messages)
    for index, old in enumerate(messages):
        if (old.line, old.part, old.text) == (new.line, new.part, new.text):
            messages[index] = old._replace(fingerprints=old.fingerprints + new.fingerprints)
            return result._replace(messages=tuple(messages))
    return result._replace(messages=tuple(sorted([*messages, new], key=lambda message: message.line)))


def failed_result(path: str, error: InputError) -> Result:
    cause = error.cause if error.line is None else f"line {error.line}: {error.cause}"
    return Result(path, errors=(Failure(error.path or path, cause),))


def _statements(
    context: PassageContext, detector: Detector, new_lines: frozenset[int] | None
) -> list[Statement]:
    if not context.settings.verify.enabled:
        return []
    from overclaim.verify.statements import statements_in

    return [each for each in statements_in(context, detector.catalogue) if each.draft.lies_on(new_lines)]


def _subjects(settings: Settings, detector: Detector, new_lines: frozenset[int] | None) -> "Subjects | None":
    if not settings.review.enabled:
        return None
    from overclaim.review.subjects import Subjects

    return Subjects(detector.catalogue, settings, new_lines)


def _for_rewriting(findings: list[Finding], context: PassageContext) -> list[Finding]:
    if not context.settings.rewrite:
        return findings
    from overclaim.fix.llm_wording import with_neighbours

    return [with_neighbours(each, context.passage.text) for each in findings]


def _is_for_html(settings: Settings) -> bool:
    return settings.format == "html" or any(each.startswith("html:") for each in settings.report)


def _for_html(
    context: PassageContext, findings: Sequence[Finding], supported: Sequence["SupportedClaim"]
) -> "CheckedMessage | None":
    if not findings and not supported:
        return None
    from overclaim.report.html.messages import checked_message

    return checked_message(context, findings, supported)
