"""What a diff makes of a claim about it. A description may be loose, so a mismatch is only a warning."""

import posixpath
import re
from collections.abc import Sequence
from typing import TypeGuard

from overclaim.evidence.diff import kinds
from overclaim.evidence.diff.change import Diff, DiffEntry
from overclaim.evidence.diff.choice import Bounds
from overclaim.model.claim import DetectedClaim, Lookup, PassageContext
from overclaim.model.finding import Receipt
from overclaim.text.patterns import lazy

_CONFIDENCE = 80
_MOST_READ = 200  # files of one diff; a larger one is no plain case
_MOST_NAMED = 3
_ABOUT_DOCS = lazy(
    r"(?i)\b(?:docs?|document\w*|readme|change-?log|notes|plan|progress|status|summary)\b|\.md\b"
)
# An update of a dependency quotes that project's account of its own changes.
_UPDATES_DEPENDENCY = lazy(
    r"(?im)^(?:#{1,4} |<summary>)(?:release notes|changelog\b[^\n]{0,20}</summary>|commits</summary>)"
    r"|^(?:bumps|updates) [\[`][^\n]{1,300} from \S{1,60} to |^updated-dependencies:"
)
_PUT_OFF = lazy(
    r"(?i)\b(?:follow[- ]?ups?|next|to-?dos?|future|later|remaining|deferred|out of scope|not (?:in|yet|done)"
    r"|(?<!test )plan(?:s|ned)?|recommend\w*|suggest\w*)\b"
)
_OF_A_TRIAL = lazy(r"(?i)\b(?:tested|verified|verification|validation|repro\w*|manual\w*|test plan)\b")
_NAMES_A_PART = lazy(r"`|\w\.[a-z]{1,4}\b|/|^\W*\d|\b(?i:commit|part|step|phase)\b")


def is_put_off(claim: DetectedClaim) -> bool:
    """Changes are told in the imperative, so only the line above shows that a list is of work to come."""
    return any(map(_PUT_OFF().search, _labels(claim)))


def added_tests(claim: DetectedClaim, context: PassageContext, bounds: Bounds) -> Lookup | None:
    change = bounds.most
    if not _is_plain(change, context) or any(kinds.is_test(entry.path) for entry in change.entries):
        return None
    code = (entry for entry in change.entries if not kinds.is_document(entry.path))
    if any(kinds.has_tests(change.after(entry)) for entry in code):
        return None
    return _warning(
        f"{change.description} changes no test, only {_listed(change.entries)}", change.entries[0]
    )


def docs_only(claim: DetectedClaim, context: PassageContext, bounds: Bounds) -> Lookup | None:
    if (change := bounds.least) is None or not _is_of_the_whole(claim):
        return None
    sources = [entry for entry in change.entries if kinds.is_product_code(entry.path)][:_MOST_READ]
    sides = {
        entry: [kinds.code_alone(entry.path, read(entry)) for read in (change.before, change.after)]
        for entry in sources
    }
    # A file that only moved has the same code under another name.
    old, new = ({texts[side] for texts in sides.values()} | {""} for side in (0, 1))
    edited = [entry for entry, (before, after) in sides.items() if before not in new or after not in old]
    if not edited:
        return None
    files = _listed(edited)
    return _warning(f"{change.description} changes code in {files}", edited[0])._replace(
        values={"files": files}
    )


def added_file(claim: DetectedClaim, context: PassageContext, bounds: Bounds) -> Lookup | None:
    change, path = bounds.most, claim.group("path").removeprefix("./")
    name = posixpath.basename(path).lower()
    if any(map(_OF_A_TRIAL().search, _labels(claim))):  # a scratch file, made to try the change
        return None
    if not _is_plain(change, context) or path.startswith(("/", "../")) or change.tree.is_ignored(path):
        return None
    if any(
        each.lower().endswith(name) for each in (*change.files, *(entry.path for entry in change.entries))
    ):
        return None
    # The code may write the file when it runs, or a list may have gained its name.
    if _is_written(posixpath.splitext(name)[0], change) or change.holds(name):
        return None
    return _absent(path, change)


def added_symbol(claim: DetectedClaim, context: PassageContext, bounds: Bounds) -> Lookup | None:
    change, name = bounds.most, claim.group("name")
    if not _is_plain(change, context) or _is_written(name, change) or change.holds(name):
        return None
    return _absent(name, change)


def _labels(claim: DetectedClaim) -> list[str]:
    return [*claim.block.place.headings[-1:], *claim.block.place.leads]


def _is_of_the_whole(claim: DetectedClaim) -> bool:
    """In a table, after another sentence or under a file's name, "docs only" speaks of one part."""
    block = claim.block
    if block.role == "cell" or any(map(_NAMES_A_PART().search, _labels(claim))):
        return False
    is_about_this = re.search(r"(?i)\bthis (?:pr|commit)\b", claim.text)
    return bool(is_about_this) or (not claim.sentence_span.start and len(block.place.leads) < 2)


def _is_plain(change: Diff | None, context: PassageContext) -> TypeGuard[Diff]:
    """With nothing changed, the wrong branch is checked out. A submodule's changes cannot be seen."""
    entries = change.entries if change else ()
    if not 0 < len(entries) <= _MOST_READ or any(entry.is_submodule for entry in entries):
        return False
    if _UPDATES_DEPENDENCY().search(context.passage.text) or all(
        kinds.is_lock(each.path) for each in entries
    ):
        return False
    # A change to the docs often retells what earlier changes added.
    subject = context.passage.text.lstrip().partition("\n")[0]
    return not (_ABOUT_DOCS().search(subject) and all(kinds.is_document(entry.path) for entry in entries))


def _is_written(name: str, change: Diff) -> bool:
    """In any case and with any separators."""
    return _joined(name) in _joined(change.patch)


def _joined(text: str) -> str:
    return text.lower().replace("_", "").replace("-", "")


def _absent(name: str, change: Diff) -> Lookup:
    message = f"{change.description} has no `{name}`; it changes {_listed(change.entries)}"
    return _warning(message, change.entries[0])


def _warning(receipt: str, entry: DiffEntry) -> Lookup:
    return Lookup("unsupported", _CONFIDENCE, receipts=(Receipt(receipt, entry.path),))


def _listed(entries: Sequence[DiffEntry]) -> str:
    names = ["`" + " ".join(entry.path.replace("`", "'").split()) + "`" for entry in entries[:_MOST_NAMED]]
    if len(entries) > _MOST_NAMED:
        names.append(f"{len(entries) - _MOST_NAMED} more")
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
