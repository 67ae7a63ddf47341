"""Whether a document reports on work, proposes it, or documents software.

"Requests might be retried" describes a product in a manual and is a guess in a bug report. Only the
file's path, its headings and the lines under its title count, so one more bullet changes nothing.
"""

from collections.abc import Mapping
from itertools import islice

from overclaim.model.prose import Prose
from overclaim.text.patterns import compiled

_FOLDERS = 3  # above the file. Those further up say where the project is kept, not what the file is
_HEADINGS = 40
_OPENING = 4  # blocks, the title among them
_LONGEST = 200  # characters read of each
_FEW_HEADINGS = 3
_NAME_BREAKS = str.maketrans("_-.", "   ")


def genres_of(path: str, prose: Prose, cues: Mapping[str, str]) -> frozenset[str]:
    """`report`, `manual`, or `note` for a text that shows neither; and `proposal` beside any of them."""

    def count(cue: str, lines: list[str], most: int = 1) -> int:
        text = "\n ".join(["", *lines]).lower()
        return len(list(islice(compiled(cues[cue]).finditer(text), most)))

    *folders, file = path.split("/")[-_FOLDERS - 1 :]
    name = file.rpartition(".")[0].translate(_NAME_BREAKS).strip()
    headings = [block.text[:_LONGEST] for block in prose.blocks if block.role == "heading"][:_HEADINGS]
    names = [name, *headings[:1]]
    if count("manual-name", names) or (headings and count("manual-folder", folders)):
        return frozenset(["manual"])
    is_titled_a_report = count("report-title", names)
    report = 4 * is_titled_a_report + count("report-heading", headings, 6)
    manual = count("manual-heading", headings, 5) + 2 * count("guide-title", names)
    if headings and report < max(2, manual + 1):
        opening = [block.text[:_LONGEST] for block in prose.blocks[1:_OPENING] if block.role == "paragraph"]
        report += 2 * count("report-opening", opening)
    if report > max(1, manual):
        genre = "report"
    else:
        genre = "manual" if manual > report or len(headings) > _FEW_HEADINGS else "note"
    places = [*(folder.translate(_NAME_BREAKS).strip() for folder in folders), *names]
    is_proposal = count("study-title", places) or (
        count("proposal-title", places) and not count("outcome-title", names)
    )
    return frozenset([genre, "proposal"] if is_proposal and headings else [genre])
