"""Whether the text says that a name exists, or only mentions it."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from overclaim.evidence.repo.cues import cue
from overclaim.evidence.repo.place import TreePlace
from overclaim.model.claim import DetectedClaim, PassageContext
from overclaim.model.document import Span
from overclaim.model.prose import Block
from overclaim.text.patterns import lazy
from overclaim.text.sentences import folded, masked, split_sentences

_LONGEST = 1000  # characters read of a sentence, a heading, an introducing line or a cell
_REACH = 70  # characters on either side of a reference, within which a word bears on it
_CODE = lazy("`_*`")
_FENCE = lazy(r"(?m)^[ \t]{0,12}```(?!`)[ \t]{0,4}(\w*)")
_LABEL = 20  # characters beside a reference, in a line that only names it
_MOST_MENTIONS = 50  # of one name, that are read for an excuse


def is_asserted(
    name: str, claim: DetectedClaim, context: PassageContext, place: TreePlace, *, is_cited: bool = False
) -> bool:
    """`name` is the part of the reference that every mention of it would hold."""
    if cue("placeholder").search(name.lower()) or _is_of_another_time(place) or _is_link_text(claim, context):
        return False
    block = claim.block
    before = _plain([block.text[claim.sentence_span.start : claim.span.start]])
    if cue("owned").search(before) or cue("foreign").search(_plain([claim.sentence])):
        return False
    if context.settings.base and context.input in ("pr", "commit-msg") and cue("just-added").search(before):
        return False  # the diff decides what a change added
    is_firm = is_cited or bool(cue("pointed-to").search(before))
    excuses = ["absent", *["past"] * (context.input in ("markdown", "text")), *["doubtful"] * (not is_firm)]
    if _is_excused(block, claim.sentence_span, claim.span, excuses) or _is_excused_next(claim, context):
        return False
    others = (other for other in _holders(name, context) if other is not block)
    return not any(_excuses(other, name, excuses) for other in others)


def is_borrowed(place: TreePlace) -> bool:
    """The document was written for another tree: it is vendored, a template, a fixture or an archive."""
    return bool(cue("borrowed-file").search(place.document.lower()))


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


def _is_of_another_time(place: TreePlace) -> bool:
    return is_borrowed(place) or bool(cue("dated-file").search(place.document.lower()))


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


def _is_excused(block: Block, sentence: Span, mention: Span, excuses: Sequence[str]) -> bool:
    # Code is left out of the reach, so that a verb still covers the last of a list of paths.
    before, after = (
        _CODE().sub("``", _plain([block.text[start:end]]))
        for start, end in ((sentence.start, mention.start), (mention.end, sentence.end))
    )
    near = f"{before[-_REACH:]}`_`{after[:_REACH]}"
    words = "\n".join([near, _plain(block.place.row[:12] if block.role == "cell" else ())])
    if any(cue(name).search(words) for name in excuses):
        return True
    above = _plain([*block.place.headings, *block.place.leads, *block.place.header[:12]])
    return bool(cue("section").search(above) or cue("absent").search(_plain(block.place.leads)))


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
