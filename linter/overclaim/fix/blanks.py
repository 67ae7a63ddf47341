"""What a rewrite leaves to fill in, and whether it carries over the markup of its sentence."""

from collections import Counter

from overclaim.model.document import Span
from overclaim.model.finding import Finding
from overclaim.text.masking import MASK
from overclaim.text.patterns import lazy

CODE_SPAN = r"(?<![`\\])(?P<ticks>`++)(?s:.{1,2000}?)(?<!`)(?P=ticks)(?!`)"

# Not `items[0]`, `[text](target)` or `[^note]`. In code, a blank is the whole span.
_BLANK = lazy(
    rf"`(?P<coded>\[[a-z][^\[\]`\n]*+\])`|{CODE_SPAN}"
    r"|(?<![\w\\\]])(?P<plain>\[(?!\^)(?>[^\[\]\n]|\[[^\[\]\n]*+\])++\])(?![(\[])"
)
# Code, maths, tags, comments, MDX expressions and footnotes.
_INLINE = lazy(
    rf"{CODE_SPAN}|\$[^\s$\d][^$\n]{{0,300}}(?<!\s)\$|<[A-Za-z/!][^<>]{{0,1000}}>"
    r"|\{[^{}]{1,1000}\}|\[\^[^\]\s]{1,99}\]"
)
_TARGET = lazy(r"\]\([^\s)]++|\]\[[^\]]{0,200}\]")
_DELIMITER = lazy(r"\*\*|(?<=\S)\*|\*(?=\S)|~~|\b__?|__?\b")
_MARGIN = lazy(r"[\r\n][\s>]*+|\s+")


def blanks_in(rewrite: str, sentence: str) -> list[Span]:
    """Words in square brackets that the sentence did not have."""
    if "[" not in rewrite:
        return []
    known = _on_one_line(sentence)
    found = (Span(*m.span(m.lastgroup or 0)) for m in _BLANK().finditer(rewrite) if not m["ticks"])
    return [span for span in found if _on_one_line(rewrite[span.start : span.end]) not in known]


def is_complete(rewrite: str, finding: Finding) -> bool:
    """Whether a program may put it in place of the sentence: it has no blank, and loses no markup."""
    sentence = finding.sentence.text
    if not rewrite.strip() or blanks_in(rewrite, sentence) or MASK in rewrite:
        return False
    may_move_links = finding.kind == "broken_reference"
    for pattern in (_INLINE(),) if may_move_links else (_INLINE(), _TARGET()):
        before, after = (
            Counter(match[0] for match in pattern.finditer(_on_one_line(text)))
            for text in (sentence, rewrite)
        )
        if before - after:
            return False
    return _left_open(sentence) == _left_open(rewrite)


def _left_open(text: str) -> set[str]:
    """The emphasis that starts or ends in `text`, and not both."""
    marks = Counter(_DELIMITER().findall(_INLINE().sub("x", text)))
    return {mark for mark, count in marks.items() if count % 2}


def _on_one_line(text: str) -> str:
    return _MARGIN().sub(" ", text)
