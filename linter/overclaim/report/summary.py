"""A run's counts in words. Whatever was hidden or skipped is named, so silence is not taken for a pass."""

from collections.abc import Iterator

from overclaim.report.tally import Tally
from overclaim.text.phrases import counted

_MOST_REASONS = 5


def outcome(tally: Tally) -> str:
    if not tally.files:
        return "No files were checked."
    if not tally.severities:
        return f"No findings in {counted(tally.files, 'file')}."
    *others, last = (
        counted(tally.severities[severity], severity)
        for severity in ("error", "warning", "note")
        if tally.severities[severity]
    )
    found = f"{', '.join(others)} and {last}" if others else last
    share = "" if tally.files_with_findings == tally.files else f"{tally.files_with_findings:,} of "
    return f"{found} in {share}{counted(tally.files, 'file')}."


def verdicts(tally: Tally) -> str:
    """Of the claims that were looked up in outside sources; empty if there were none."""
    if not tally.verdicts:
        return ""
    counts = ", ".join(
        f"{tally.verdicts[verdict]:,} {verdict}"
        for verdict in ("supported", "unsupported", "contradicted")
        if tally.verdicts[verdict]
    )
    return f"{counted(tally.verdicts.total(), 'claim')} checked against sources: {counts}."


def omissions(tally: Tally) -> Iterator[str]:
    if tally.suppressed:
        yield f"{counted(tally.suppressed, 'finding')} suppressed."
    if tally.damaged_lines:
        yield f"{counted(tally.damaged_lines, 'damaged log line')} skipped."
    if tally.undecided:
        yield f"{counted(tally.undecided, 'claim')} undecided: the log shows too little to tell."
    reasons = tally.unchecked.most_common()
    for reason, number in reasons[:_MOST_REASONS]:
        yield f"{counted(number, 'claim')} not checked: {reason.rstrip('.')}."
    if rest := sum(number for _, number in reasons[_MOST_REASONS:]):
        yield f"{counted(rest, 'claim')} not checked for other reasons."
    if tally.reviews:
        yield _reviews(tally)
    if tally.empty:
        yield f"{counted(tally.empty, 'file')} had no text to lint{_naming(tally, tally.empty, 'empty')}."
    if kinds := sorted(tally.unread):
        counts = " and ".join(counted(tally.unread[kind], kind) for kind in kinds)
        names = _naming(tally, tally.unread.total(), *kinds)
        yield f"{counts} not read{names}. Name a file to lint it, or to see why it cannot be."
    if kinds := sorted(tally.skipped):
        counts = " and ".join(counted(tally.skipped[kind], kind) for kind in kinds)
        yield f"{counts} skipped{_naming(tally, tally.skipped.total(), *kinds)}. `--no-skip` lints all."
    if tally.errors:
        yield f"{counted(tally.errors, 'input')} could not be read."


def _reviews(tally: Tally) -> str:
    """The reasons have been told as notices."""
    total, left_out, partial = tally.reviews.total(), tally.reviews["left out"], tally.reviews["partial"]
    share = f"{total - left_out:,} of " if left_out else ""
    in_part = f", {partial:,} only in part" if partial else ""
    rest = f"; {left_out:,} left out" if left_out else ""
    return f"A model reviewed {share}{counted(total, 'text')}{in_part}{rest}."


def _naming(tally: Tally, total: int, *kinds: str) -> str:
    paths = " and ".join(tally.examples[kind] for kind in kinds)
    return f": {paths}" if total == len(kinds) else f", such as {paths}"
