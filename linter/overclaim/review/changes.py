"""The diff and the test reports that go with a pull request or a commit, as entries of a digest."""

import re
from functools import partial

from overclaim.evidence.diff.choice import bounds_of
from overclaim.evidence.junit.results import CaseCounts, load_results
from overclaim.evidence.log.view import quoted
from overclaim.model.claim import PassageContext
from overclaim.model.finding import Receipt
from overclaim.review.digest import Entry
from overclaim.text.phrases import counted

_GENERATED = r"(?:[.-]lock(?:\.\w+)?|\.sum|\.snap|\.svg|\.map|\.min\.\w+)\Z"


def diff_entries(context: PassageContext) -> list[Entry]:
    """Of the widest diff that the text may describe: what that lacks, the text's subject lacks."""
    if not context.settings.base or (diff := bounds_of(context).most) is None or not diff.entries:
        return []
    listing = "\n".join(f"{each.status} {each.path}" for each in diff.entries)
    whole = f"{diff.description} changes {counted(len(diff.entries), 'file')}"
    entries = [Entry("all files", {"text": listing}, partial(Receipt, whole, diff.entries[0].path), 2, 2)]
    # git prints the patches in the order of its listing, and two for a file that changes its type.
    paths = [each.path for each in diff.entries for _ in range(1 + (each.status == "T"))]
    for path, patch in zip(
        paths, re.split(r"(?m)^(?:diff --git |\* Unmerged path )", diff.patch)[1:], strict=False
    ):
        hunks = patch.partition("\n@@")[2].partition("\n")[2]
        shown = partial(Receipt, f"{diff.description} changes {quoted(path)}", path)
        is_generated = re.search(_GENERATED, path)
        entries.append(
            Entry("file", {"path": path, "patch": hunks}, shown, *((0, 0) if is_generated else (1, 1)))
        )
    return entries


def report_entries(context: PassageContext) -> list[Entry]:
    if not context.settings.junit:
        return []
    cases = load_results(context.settings.junit).cases
    counts, report = CaseCounts.of(cases), context.settings.junit[0].replace("\\", "/")
    total = partial(Receipt, f"the test report has {counts}", report)
    passed = "\n".join(f"{case.group} {case.name}" for case in cases if case.outcome == "passed")
    entries = [Entry("total", {"counts": str(counts), "passed": passed}, total, rank=2)]
    for case in (case for case in cases if case.outcome != "passed"):
        name = f"{case.group} {case.name}".strip()
        shown = partial(Receipt, f"{quoted(name)}: {case.outcome}", case.report, case.line)
        entries.append(Entry(f"{case.outcome} test", {"name": name}, shown, rank=case.outcome == "failed"))
    return entries
