"""The rewrites that may be applied unasked."""

from bisect import bisect_left

from overclaim.fix.blanks import is_complete
from overclaim.fix.edit.edits import Edit, Edits
from overclaim.fix.edit.revision import Flagged, Revision
from overclaim.fix.edit.wrapping import fitted, on_one_line
from overclaim.model.finding import SEVERITY_RANK

_MOST_ROUNDS = 10  # a sentence needs one for each of its claims


def safe_rewrite(flagged: Flagged) -> str:
    """Empty if there is none. Calling a sentence unverified must not hide that it is false."""
    for finding in flagged.findings:
        if finding.verdict == flagged.findings[0].verdict and is_complete(finding.rewrite.safe_text, finding):
            return finding.rewrite.safe_text
    return ""


def with_safe_rewrites(revision: Revision, fail_on: str) -> tuple[Revision, int]:
    """The text once no safe rewrite is left to apply, and how many were applied.

    A finding that does not fail the run is too unsure to act on unasked.
    """
    applied = 0
    for _ in range(_MOST_ROUNDS):
        revision, count = _round(revision, SEVERITY_RANK[fail_on])
        if not count:
            break
        applied += count
    return revision, applied


def _round(revision: Revision, least_rank: int) -> tuple[Revision, int]:
    expected = _candidates(revision, least_rank)
    edits = list(expected)
    while edits := _keeping_outline(edits, revision):
        following = revision.after(edits)
        offsets = sorted(finding.offset for finding in following.findings)
        moves = Edits(edits)
        helpful = []
        for edit in edits:
            start = moves.moved(edit.start)
            if bisect_left(offsets, start + len(edit.text)) - bisect_left(offsets, start) in expected[edit]:
                helpful.append(edit)
        if helpful == edits:
            return following, len(edits)
        edits = helpful
    return revision, 0


def _candidates(revision: Revision, least_rank: int) -> dict[Edit, range]:
    """Each with the numbers of findings that may be left in its sentence."""
    expected: dict[Edit, range] = {}
    done = 0
    for flagged in revision.flagged():
        failing = tuple(own for own in flagged.findings if SEVERITY_RANK[own.severity] >= least_rank)
        rewrite = safe_rewrite(flagged._replace(findings=failing))
        if not rewrite or flagged.span.start < done or not revision.reader.can_hold(rewrite):
            continue
        role, _ = revision.layout.block_at(flagged.span.start)
        if role != "heading":  # links lead to a heading by its words
            expected[fitted(rewrite, flagged.span, revision.layout)] = _findings_left(flagged, rewrite)
            done = flagged.span.end
    return expected


def _findings_left(flagged: Flagged, rewrite: str) -> range:
    """Fewer than before, so that the rounds come to an end.

    But no fewer than the other claims that it repeats: an admission can silence a whole sentence,
    and would then hide a claim that it has not fixed.
    """
    words = on_one_line(rewrite).casefold()
    others = [finding for finding in flagged.findings if finding.rewrite.safe_text != rewrite]
    repeated = sum(on_one_line(finding.evidence).casefold() in words for finding in others)
    return range(repeated, len(flagged.findings))


def _keeping_outline(edits: list[Edit], revision: Revision) -> list[Edit]:
    """Halving finds the rare edit that would turn a paragraph into a list, or prose into code."""
    if not edits or revision.keeps_outline(edits):
        return edits
    if len(edits) == 1:
        return []
    middle = len(edits) // 2
    first, second = _keeping_outline(edits[:middle], revision), _keeping_outline(edits[middle:], revision)
    return first + second if not first or not second or revision.keeps_outline(first + second) else first
