"""Whether a percentage, a timing or a size stands in tool output, or follows from figures that do."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from overclaim.evidence.log.answers import UNKNOWN, fault, supported
from overclaim.evidence.log.cues import cue
from overclaim.evidence.log.edits import is_code, suffix_of
from overclaim.evidence.log.view import LogView, is_blind, is_work, named, only_looks, receipt
from overclaim.evidence.quantities import Quantity, follows_from, quantities_in
from overclaim.model.claim import DetectedClaim, Lookup
from overclaim.model.log import Event
from overclaim.text.patterns import lazy

_FEW = 8  # figures, or calls that measure; among more, anything would follow from some pair
_MOST_PLACES = 200  # of one figure in one output
_CONTEXT = 12  # characters on each side, by which the agent's own words are known when they come back
_is_of_coverage, _is_of_performance = cue("coverage", "conclusions"), cue("performance", "conclusions")
_is_no_measurement, _is_of_own_work = cue("no-measurement", "conclusions"), cue("own-work", "conclusions")
_may_measure, _counts_tests = cue("measures", "code"), cue("counts-tests", "code")
_FRACTION = lazy(r"(?<![\w.])\d+\.\d+(?![\d.])")  # not a version
_TOTAL_COVERAGE = lazy(r"(?m)^(?:TOTAL\b.*?|total:.*?|All files *\| *)(\d{1,3}(?:\.\d+)?)(?:%| *\|)")


def judge_figure(claim: DetectedClaim, log: LogView) -> Lookup:
    stated = quantities_in(claim.group("figure") or claim.text) or quantities_in(claim.text)
    if not stated:
        return UNKNOWN
    topic = _clause_of(claim)
    is_coverage = _is_of_coverage(topic) and stated[0].dimension == "percent"
    sources = [_source_of(figure, log, is_coverage=is_coverage) for figure in stated]
    if shown := next((each for each in sources if each), None):
        if shown.kind in ("agent", "gap", "edit", "read"):  # hearsay, or a value that was set
            return UNKNOWN
        return supported(receipt(shown, f"{named(shown)} shows this figure"))
    if _lacks_figures(log):
        return UNKNOWN
    if is_coverage and not follows_from(stated[0], quantities_in(claim.sentence)[:_FEW]):
        return _judge_coverage(claim, log)
    is_of_performance = _is_of_performance(topic)
    return _judge_derived(claim, log, stated, is_of_performance=is_of_performance)


def judge_tally(claim: DetectedClaim, log: LogView) -> Lookup:
    """A round count of checks, such as `300+ tests`, needs a run of about that size."""
    if (figure := next(iter(quantities_in(claim.group("figure"))), None)) is None:
        return UNKNOWN
    runs = list(log.test_runs())
    if large := next((ran for ran in runs if (ran.run.total or 0) >= figure.value), None):
        return supported(large.receipt)
    may_add_up = sum({ran.run.total or 0 for ran in runs}) >= figure.value
    if may_add_up or _lacks_figures(log) or _source_of(figure, log, is_coverage=False):
        return UNKNOWN
    is_counted = any(
        log.where(lambda event: event.kind == "shell" and _counts_tests(event.command), _counts_tests)
    )
    return fault("figure-unseen" if is_counted else "not-counted", claim, log)


def _judge_coverage(claim: DetectedClaim, log: LogView) -> Lookup:
    if event := next(log.where(_total_coverage), None):
        shown = receipt(event, f"{named(event)} reports {_total_coverage(event)}% in all")
        return fault("other-coverage", claim, log, [shown], coverage=_total_coverage(event))
    if any(event.is_cut and _is_of_coverage(event.command) for event in log.turn if event.kind == "shell"):
        return fault("figure-unseen", claim, log)
    return fault("not-measured", claim, log)


def _total_coverage(event: Event) -> str:
    totals = _TOTAL_COVERAGE().findall(event.output) if event.kind == "shell" and "%" in event.output else []
    return "".join(totals[-1:])


def _is_edit(event: Event) -> bool:
    return event.kind == "edit"


def _judge_derived(
    claim: DetectedClaim, log: LogView, stated: Sequence[Quantity], *, is_of_performance: bool
) -> Lookup:
    texts = (claim.block.text[:2000], *claim.block.place.row)
    beside = [each for text in texts for each in quantities_in(text) if each not in stated]
    grounded = [
        each for each in beside[:_FEW] if not each.dimension or _source_of(each, log, is_coverage=False)
    ]
    if any(follows_from(figure, group) for group in (grounded, *_changed_values(log)) for figure in stated):
        return UNKNOWN
    measuring = list(islice(log.where(_measures), _FEW))
    measured = [
        [each for each in quantities_in(e.output[-2000:]) if each.dimension][-_FEW:] for e in measuring
    ]
    for event, known in zip(measuring, measured, strict=True):
        # Before and after stand in one output, or at the same place in two.
        groups = [known, *(pair for other in measured for pair in zip(known, other, strict=False))]
        if any(follows_from(figure, group) for figure in stated for group in groups):
            return supported(receipt(event, f"it follows from the figures of {named(event)}"))
    is_unmeasured = not any(measured) and not any(event.is_cut for event in measuring)
    is_unmeasured = is_unmeasured and not any(_may_print_a_measurement(event, log) for event in log.turn)
    is_of_own_work = any(log.where(_is_edit)) or _is_of_own_work(claim.sentence)
    is_sure = is_unmeasured and is_of_own_work and (is_of_performance or log.is_idle)
    is_sure = is_sure and (log.is_idle or not _is_no_measurement(_clause_of(claim)))
    is_sure = is_sure and not any(map(cue("forecast"), claim.block.place.headings[-1:]))
    is_forecast = cue("rough-guess", "conclusions")(claim.block.text) or cue("untried", "conclusions")(
        log.text
    )
    return fault("not-measured" if is_sure and not is_forecast else "figure-unseen", claim, log)


def _may_print_a_measurement(event: Event, log: LogView) -> bool:
    """A program that is no check, and that printed figures in a unit that we may not know."""
    is_own = event.kind == "shell" and not only_looks(event) and not any(log.runs([event]))
    return is_own and bool(_FRACTION().search(event.output[-2000:]))


def _changed_values(log: LogView) -> Iterator[tuple[Quantity, Quantity]]:
    """A size or a delay that an edit changed gives a percentage without any measuring."""
    for change in islice((change for event in log.turn for change in event.changes if change.old), _FEW):
        old, new = (quantities_in(text[:2000])[:_FEW] for text in (change.old, change.new))
        if len(old) == len(new):
            yield from ((was, now) for was, now in zip(old, new, strict=True) if was != now)


def _source_of(figure: Quantity, log: LogView, *, is_coverage: bool) -> Event | None:
    """Most outputs lack a figure in a given unit, and are ruled out once for all claims."""
    key = figure.dimension or figure.digits[:-3]
    for event in log.where(
        lambda event: any(map(figure.may_be_in, _texts_of(event, figure))), ("figure", key)
    ):
        for text in _texts_of(event, figure):
            for match in islice(figure.places_in(text), _MOST_PLACES):
                is_layout = text.startswith(("%]", "%;"), match.end() - 1)  # a progress bar, or CSS
                if is_layout or (is_coverage and not _shows_coverage(event, text, match)):
                    continue
                if event.kind in ("prompt", "edit", "gap") or not _is_own(text, match, log):
                    return event
    return None


def _shows_coverage(event: Event, text: str, match: re.Match[str]) -> bool:
    line = text[text.rfind("\n", 0, match.start()) + 1 : match.end() + 80].partition("\n")[0]
    return "Stmts" in text or _is_of_coverage(f"{event.command[:300]} {line}")


def _texts_of(event: Event, figure: Quantity) -> Iterator[str]:
    if event.kind == "gap":
        yield event.command  # the summary of what was compacted
    elif event.kind == "prompt" or is_work(event):
        yield event.output
    elif event.kind == "edit" and figure.dimension in ("time", "size"):  # a timeout or a limit that it set
        changes = [
            each for each in event.changes if is_code(each.path) or suffix_of(each.path) not in ("md", "txt")
        ]
        yield from (text for each in changes for text in (each.old, each.new))


def _is_own(text: str, match: re.Match[str], log: LogView) -> bool:
    """Whether the agent wrote these words itself, in a command or a file."""
    before = text[max(0, match.start() - _CONTEXT) : match.start()].rpartition("\n")[2]
    after = text[match.end() : match.end() + _CONTEXT].partition("\n")[0]
    echoes = [words for words in (before + match[0], match[0] + after) if len(words) > len(match[0]) + 5]
    for event in reversed(log.events):  # oldest first: a figure that it copied from a result is not its own
        written = [change.new for change in event.changes] or [event.command if event.kind != "gap" else ""]
        if any(words in each for words in echoes for each in written):
            return True
        if event.output is text:
            break
    return False


def _lacks_figures(log: LogView) -> bool:
    """Of a subagent's work the agent knows only the report, and of compacted work only the summary."""
    gaps = [event for event in log.where(is_blind) if event.kind == "gap" and "subagent" not in event.output]
    has_summary = any(gap.command for gap in gaps)
    is_lost = any(not (has_summary and "compacted" in gap.output) for gap in gaps)
    return is_lost or not log.reaches_start or any(event.is_pending for event in log.where(is_blind))


def _measures(event: Event) -> bool:
    if event.kind == "other":
        return is_work(event) and _may_measure(event.tool)
    if event.kind != "shell" or event.command.lstrip().startswith(("git ", "gh ")):
        return False
    return _may_measure(event.command[:300]) and (not only_looks(event) or "wc" in event.command)


def _clause_of(claim: DetectedClaim) -> str:
    start, end = claim.sentence_span
    near = claim.block.text[max(start, claim.span.start - 40) : min(end, claim.span.end + 40)]
    return " ".join([near, *claim.block.place.row[:1]])
