"""The text that a model is shown, and the way back from its quotes to our sentences."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from overclaim.detect.ignores import IgnoreComments
from overclaim.model.claim import PassageContext
from overclaim.model.document import Span
from overclaim.model.review import Subject
from overclaim.review.excerpts import CUT
from overclaim.text.masking import MASK, cover_secrets, covers_as_masks
from overclaim.text.sentences import LONGEST_SENTENCE, masked, split_sentences
from overclaim.text.source_map import SourceMap

_SAID = ("paragraph", "heading", "item", "cell")
_MOST_PLACES = 100  # of one quote
_LINE = r"[^\r\n]+(?:\r\n?|\n)?|\r\n?|\n"
_MARKS = "*_`\\"  # a model may quote the text as it reads, without its markup
_ALIKE = {**dict.fromkeys("'’‘", "['’‘]"), **dict.fromkeys('"“”', '["“”]')}


class Sentence(NamedTuple):
    context: PassageContext
    span: Span  # in the passage
    is_ignored: bool  # by a comment

    @property
    def text(self) -> str:
        return self.context.passage.text[self.span.start : self.span.end]


def sentences_of(subject: Subject) -> Iterator[Sentence]:
    """Those that could make a claim, on the lines that are to be sent."""
    for context in subject.contexts:
        ignores = IgnoreComments(context)
        for index, block in enumerate(context.prose.blocks):
            if block.role not in _SAID or block.place.box is False:
                continue
            source_map = SourceMap(context.prose.pieces(index), context.passage.text)
            for span in map(source_map.whole, split_sentences(masked(block.text))):
                if subject.lines is None or not subject.lines.isdisjoint(_lines_of(span, context)):
                    yield Sentence(context, span, ignores.hides(subject.rule.id, subject.rule.category, span))


def _lines_of(span: Span, context: PassageContext) -> range:
    return range(context.passage.locate(span.start).line, context.passage.locate(span.end).line + 1)


def text_of(subject: Subject) -> str:
    """Masked, and with only the wanted lines."""
    return "\n\n".join(covers_as_masks(_wanted(context, subject.lines)) for context in subject.contexts)


def _wanted(context: PassageContext, lines: frozenset[int] | None) -> str:
    passage = context.passage
    covered, kept = cover_secrets(passage.text), [""]
    # git's editor file also holds its comments, and perhaps the whole diff.
    is_editor = passage.syntax == "commit-editor"
    for line in re.finditer(_LINE, passage.text.partition(" >8 ---")[0] if is_editor else passage.text):
        if is_editor and line[0].startswith("#"):
            continue
        if lines is None or passage.locate(line.start()).line in lines:
            kept.append(covered[line.start() : line.end()])
        elif line[0].strip() and kept[-1] != f"{CUT}\n":
            kept.append(f"{CUT}\n")
    return re.sub(r"\r\n?", "\n", "".join(kept)).strip()


def places_of(quote: str, sentences: Sequence[Sentence]) -> Iterator[tuple[Sentence, Span]]:
    """Wherever the quote stands, with the sentence that holds most of it. The span is within that."""
    if len(quote) > LONGEST_SENTENCE or not any(map(str.isalnum, quote.replace(MASK, ""))):
        return
    regex = re.compile(_regex_for(quote))
    for context in {id(each.context): each.context for each in sentences}.values():
        own = [each for each in sentences if each.context is context]
        for match in islice(regex.finditer(context.passage.text), _MOST_PLACES):
            parts = [
                Span(max(match.start(), each.span.start), min(match.end(), each.span.end)) for each in own
            ]
            sentence, part = max(zip(own, parts, strict=True), key=lambda pair: pair[1].end - pair[1].start)
            if part.start < part.end:
                yield sentence, _with_markup(part, sentence)


def _regex_for(quote: str) -> str:
    marks = f"[{re.escape(_MARKS)}]"
    bare = quote.replace(MASK, "\0").translate(dict.fromkeys(map(ord, _MARKS))).strip("\0 \t\r\n")
    words = (
        f"{marks}{{0,6}}+".join(
            r"\S++" if each == "\0" else _ALIKE.get(each) or re.escape(each) for each in word
        )
        for word in (re.sub("\0.*", "\0", word) for word in bare.split())
    )
    return rf"{marks}{{0,6}}+\s[\s{re.escape(_MARKS)}]{{0,200}}+".join(words)


def _with_markup(span: Span, sentence: Sentence) -> Span:
    """With the marks that close at its end or open at its start, if their partners lie inside it."""
    text, (start, end) = sentence.context.passage.text, span
    for mark in ("`", "**"):
        if text.count(mark, start, end) % 2:
            if text.endswith(mark, sentence.span.start, start):
                start -= len(mark)
            elif text.startswith(mark, end, sentence.span.end):
                end += len(mark)
    return Span(start, end)
