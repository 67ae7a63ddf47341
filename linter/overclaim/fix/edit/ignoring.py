"""Writes an ignore comment where it hides a sentence's findings and changes nothing that a reader sees."""

from collections.abc import Iterator

from overclaim.fix.edit.edits import Edit, Edits
from overclaim.fix.edit.layout import Layout
from overclaim.fix.edit.revision import Flagged, Revision
from overclaim.model.document import Span
from overclaim.text.patterns import lazy

_MOST_ADDED = 5  # rules that come to light only once the stronger ones on the same words are hidden
_UNFIT_FOR_A_COMMENT = lazy(r"(?<=-)-+|(?<=\*)(?=/)|(?<=-)!?(?=>)")


def ignored(flagged: Flagged, reason: str, revision: Revision) -> tuple[Edit, Revision] | None:
    """The edit and what it leads to; None if there is no place for the comment."""
    for place in _places(flagged.span, revision.layout):
        rules = list(dict.fromkeys(finding.rule for finding in flagged.findings))
        for _ in range(_MOST_ADDED):
            edit = place._replace(text=place.text.format(_comment(rules, reason, revision.layout)))
            following = revision.after([edit])
            start = Edits([edit]).moved(flagged.span.start)
            left = [each.rule for each in following.linted if each.sentence.offset == start]
            if following.layout.words != revision.layout.words or set(left) & set(rules):
                break
            if not left:
                others = [each for each in following.findings if each.sentence.offset != start]
                return edit, following._replace(findings=others)
            rules += dict.fromkeys(left)
    return None


def _comment(rules: list[str], reason: str, layout: Layout) -> str:
    reason = _UNFIT_FOR_A_COMMENT().sub(" ", reason.replace("|", "/"))
    directive = f"overclaim: ignore {', '.join(rules)} -- {' '.join(reason.split())}"
    return f"{{/* {directive} */}}" if layout.syntax == "mdx" else f"<!-- {directive} -->"


def _places(sentence: Span, layout: Layout) -> Iterator[Edit]:
    """The narrowest reach first. `{}` stands for the comment."""
    role, block = layout.block_at(sentence.start)
    rest = layout.text[sentence.end : layout.line_at(sentence.end).end]
    past_emphasis = sentence.end + len(rest) - len(rest.lstrip("*_~"))
    line_end = sentence.end + len(rest.rstrip(" \t\\|"))
    beside = [Edit(offset, offset, " {}") for offset in (past_emphasis, line_end)]
    top = layout.line_at(block.start).start
    above = Edit(top, top, "{}" + layout.line_end_near(top))
    # A comment in a heading would change its anchor.
    yield from [above, *beside] if role == "heading" else [*beside, above]
