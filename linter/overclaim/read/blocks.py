"""A passage to its blocks of prose, by syntax."""

from overclaim.model.document import Passage
from overclaim.model.prose import Prose
from overclaim.read.limits import require_readable
from overclaim.read.markdown import read_markdown
from overclaim.read.pieces import blanked, without_colours
from overclaim.text.patterns import lazy

_LONE_CR = lazy(r"\r(?!\n)")
_FENCED = lazy(r"(?s)(\s*+```(?:markdown|md)[ \t\r]*+\n)(.*\n)(```\s*+)")


def read_prose(passage: Passage) -> Prose:
    """Raises InputError for a text beyond a limit."""
    # Each step keeps the length of the text, so offsets hold in the source.
    text = passage.text
    if "\r" in text and text.count("\r") != text.count("\r\n"):
        text = _LONE_CR().sub("\n", text)
    require_readable(text)
    text = without_colours(text) if "\x1b" in text else text
    if passage.part is None and text.lstrip().startswith("```m"):
        text = _unfenced(text)
    if passage.syntax == "markdown":
        return read_markdown(text)
    if passage.syntax == "mdx":
        from overclaim.read.mdx import read_mdx

        return read_mdx(text)
    if passage.syntax == "text":
        from overclaim.read.plain import read_plain

        return read_plain(text)
    from overclaim.read.commit_message import read_commit_message

    return read_commit_message(text, has_comments=passage.syntax == "commit-editor")


def _unfenced(text: str) -> str:
    """Asked for a document, a model often wraps all of it in a fence."""
    fenced = _FENCED().fullmatch(text)
    return blanked(fenced[1]) + fenced[2] + blanked(fenced[3]) if fenced else text
