"""Whether the text says that a name exists, or only mentions it."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Literal

from overclaim.evidence.repo.cues import cue
from overclaim.evidence.repo.place import TreePlace
from overclaim.model.claim import DetectedClaim, PassageContext
from overclaim.model.document import Span
from overclaim.model.prose import Block
from overclaim.text.patterns import lazy
from overclaim.text.sentences import folded, masked, split_sentences

# `dated`: it existed when the text was written, which may be long ago.
Assertion = Literal["none", "dated", "current"]

_LONGEST = 1000  # characters read of a sentence, a heading, an introducing line or a cell
_REACH = 70  # characters on either side of a reference, within which a word bears on it
_CLOSE = 35
_CODE = lazy("`_*`")
_FENCE = lazy(r"(?m)^[ \t]{0,12}```(?!`)[ \t]{0,4}(\w*)")
_IN_LEADS = ("absent", "elsewhere")  # cues that count in the line that introduces a list, too
_LABEL = 20  # characters beside a reference, in a line that only names it
_MOST_MENTIONS = 50  # of one name, that are read for an excuse


def is_asserted(name: str, claim: DetectedClaim, context: PassageContext, place: TreePlace) -> bool:
    return assertion_of(name, claim, context, place) == "current"


def assertion_of(
    name: str,
    claim: DetectedClaim,
    context: PassageContext,
    place: TreePlace,
    *,
    is_cited: bool = False,
    is_about_this_tree: Callable[[], bool] = bool,
) -> Assertion:
    """`name` is the part of the reference that every mention of it would hold."""
    document = place.document.lower()
    if cue("placeholder").search(name.lower()) or _is_link_text(claim, context):
        return "none"
    if cue("borrowed-file").search(document) or cue("generic-file").search(document):
        return "none"
    block, sentence = claim.block, claim.sentence_span
    before = _plain([block.text[sentence.start : claim.span.start]])
    if cue("owned").search(before) or cue("foreign").search(_plain([claim.sentence])):
        return "none"
    if context.settings.base and context.input in ("pr", "commit-msg") and cue("just-added").search(before):
        return "none"  # the diff decides what a change added
    is_firm = is_cited or bool(cue("pointed-to").search(before))

    def is_excused(*excuses: str) -> bool:
        """Where a page's other paths exist, a word must stand close by to excuse one that does not."""
        others = [other for other in _holders(name, context) if other is not block]
        if any(_excuses(other, name, excuses) for other in others):
            return True
        return _is_excused(block, sentence, claim.span, excuses) and (
            _is_excused(block, sentence, claim.span, excuses, is_close=True) or not is_about_this_tree()
        )

    if is_excused("absent", "section", *["doubtful"] * (not is_firm)) or _is_excused_next(claim, context):
        return "none"
    if is_excused("elsewhere") and not is_about_this_tree():
        return "none"
    is_report = cue("report-file").search(document)
    is_plan = is_excused("plan-section") or (not is_report and is_excused("phase-section"))
    if is_plan or (cue("plan-file").search(document) and not is_report):
        return "dated" if is_firm else "none"
    is_dated = any(cue(each).search(document) for each in ("archived-file", "dated-file", "plan-file"))
    earlier = ["dated-section", "phase-section", "plan-section"]
    earlier += ["past"] * (context.input in ("markdown", "text"))
    if is_dated or _is_excused(block, sentence, claim.span, earlier) or is_excused(*earlier):
        return "dated"
    return "current"


def is_borrowed(place: TreePlace) -> bool:
    """The document was written for another tree: it is vendored, a template, a fixture or an archive."""
    return any(cue(each).search(place.document.lower()) for each in ("borrowed-file", "archived-file"))


def is_in_nested_sample(claim: DetectedClaim, context: PassageContext) -> bool:
    """A fenced sample of Markdown that has fences of its own ends early, and its rest reads as prose."""
    samples = context.once(("samples", context.passage.text), lambda: list(_samples(context.passage.text)))
    at = context.prose.pieces(claim.block_index)[0].start
    return any(sample.start <= at < sample.end for sample in samples)


def _samples(text: str) -> Iterator[Span]:
    """Fences as their writer meant them: one that names a language opens, and a bare one closes."""
    opened: list[re.Match[str]] = []
    for fence in _FENCE().finditer(text):
        if fence[1] or not opened:
            opened.append(fence)
        elif (opening := opened.pop())[1].lower() in ("markdown", "md", "mdx"):
            yield Span(opening.start(), fence.end())


def _is_link_text(claim: DetectedClaim, context: PassageContext) -> bool:
    """A link's words name what it points at, which may be in any project."""
    opened: list[bool] = []
    at = 0
    for piece in context.prose.pieces(claim.block_index):
        if piece.kind == "open":
            opened.append(context.passage.text[piece.start] in "[<")
        elif piece.kind == "close" and opened:
            opened.pop()
        if (at := at + len(piece.text)) > claim.span.start:
            break
    return any(opened)


def _is_excused_next(claim: DetectedClaim, context: PassageContext) -> bool:
    """A bare label, such as "File: `x.py`", leaves it to the next line to say what of the file."""
    if len(claim.block.text) - len(claim.text) > _LABEL:
        return False
    after = context.prose.blocks[claim.block_index + 1 : claim.block_index + 2]
    return any(block.role == "paragraph" and cue("absent").match(_plain([block.text])) for block in after)


def _is_excused(
    block: Block, sentence: Span, mention: Span, excuses: Sequence[str], *, is_close: bool = False
) -> bool:
    # Code is left out of the reach, so that a verb still covers the last of a list of paths.
    before, after = (
        _CODE().sub("``", _plain([block.text[start:end]]))
        for start, end in ((sentence.start, mention.start), (mention.end, sentence.end))
    )
    reach = _CLOSE if is_close else _REACH
    near = f"{before[-reach:]}`_`{after[:reach]}"
    words = "\n".join([near, _plain(block.place.row[:12] if block.role == "cell" else ())])
    above = _plain(
        [*block.place.headings[-1 if is_close else 0 :], *block.place.leads, *block.place.header[:12]]
    )
    if any(cue(name).search(above if name.endswith("section") else words) for name in excuses):
        return True
    return any(cue(name).search(_plain(block.place.leads)) for name in excuses if name in _IN_LEADS)


def _holders(name: str, context: PassageContext) -> Sequence[Block]:
    def find() -> list[Block]:
        return list(islice((block for block in context.prose.blocks if name in block.text), _MOST_MENTIONS))

    return context.once(("blocks naming", context.passage.text, name), find)


def _excuses(block: Block, name: str, excuses: Sequence[str]) -> bool:
    """What one line tells the reader to create, or calls removed, the other lines may speak of freely."""
    if block.role == "code":  # it may make the file or define the symbol; a command, it only runs
        lines = (line for line in block.text.splitlines() if name in line)
        return " " not in name and not all(cue("run").search(line[:_LONGEST]) for line in lines)
    if block.place.box is False or block.role == "link":
        return block.place.box is False
    text, at = masked(block.text), block.text.index(name)
    mention = Span(at, at + len(name))
    if text.count("`", 0, at) % 2:
        mention = Span(text.rfind("`", 0, at), text.find("`", at) + 1)
    sentence = next((span for span in split_sentences(text) if at < span.end), mention)
    return _is_excused(block, sentence, mention, excuses)


def _plain(texts: Sequence[str]) -> str:
    return "\n".join([folded(masked(text[:_LONGEST])) for text in texts])


def is_illustration(claim: DetectedClaim, context: PassageContext) -> bool:
    """Whether a link shows how to write one, or is said to lead nowhere yet."""
    index = claim.block_index
    while index and context.prose.blocks[index].role == "link":
        index -= 1
    holder = context.prose.blocks[index]
    return bool(cue("unwritten").search(_plain([holder.text, *holder.place.leads, *holder.place.row[:12]])))
