"""Picks from prose the statements about the outside world that a source could settle."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import NamedTuple

from overclaim.model.document import Span
from overclaim.model.prose import HARD_BREAK, SOFT_BREAK, Block, Prose
from overclaim.text.grammar import lower_first
from overclaim.text.patterns import lazy
from overclaim.text.sentences import masked, split_sentences
from overclaim.verify.extract.clauses import clauses_of
from overclaim.verify.extract.phrasings import phrasings

_SHORTEST, _LONGEST = 3, 30  # words of a claim
_COLUMN_RANK = 4
_CUES = {"any-product": 1, "name-and-figure": 1, "says-of-product": 2}  # what each adds to a rank
_PLAIN = str.maketrans({SOFT_BREAK: " ", HARD_BREAK: " ", "’": "'", "“": '"', "”": '"', "\u00a0": " "})
_WHOLE_DATE = lazy(r"\d-\d\d-\d|\b\d{1,2}(?:st|nd|rd|th)?\b")


class Pick(NamedTuple):
    """Spans count in the block's text."""

    claim: str
    rank: int
    block_index: int
    span: Span
    sentence: Span


def picks_in(prose: Prose, own_names: Collection[str] = (), *, is_offline: bool = False) -> Iterator[Pick]:
    """In the order of the text. `own_names`, in lower case, are what the project itself is called."""
    for index, block in enumerate(prose.blocks):
        if not _is_asserted(block):
            continue
        if claim := _of_cell(block):
            whole = Span(0, len(block.text))
            yield Pick(claim, _COLUMN_RANK, index, whole, whole)
            continue
        is_own = any(map(phrasings().patterns["own-section"].fullmatch, block.place.headings))
        is_subject = partial(_is_subject, own_names, is_own) if not is_offline else _is_name
        for claim, rank, span, sentence in _of_text(block.text, is_subject, is_offline):
            yield Pick(claim, rank, index, span, sentence)


def sentences_in(prose: Prose) -> Iterator[Pick]:
    """A wider net, for an LLM to pick from: whole sentences that name a product, or a name and a figure."""
    patterns = phrasings().patterns
    for index, block in enumerate(prose.blocks):
        hidden = masked(block.text) if _is_asserted(block) else ""
        for start, end in split_sentences(hidden):
            words = hidden[start:end].translate(_PLAIN).rstrip(".!:")
            rank = sum(worth for cue, worth in _CUES.items() if patterns[cue].search(words))
            if rank and _may_state_a_fact(hidden[start:end], words):
                sentence = " ".join(block.text[start:end].translate(_PLAIN).split())
                yield Pick(sentence, rank, index, Span(start, start + len(words)), Span(start, end))


def _may_state_a_fact(sentence: str, words: str) -> bool:
    patterns = phrasings().patterns
    if patterns["no-statement"].search(sentence) or patterns["hedge"].search(words):
        return False
    return _SHORTEST < len(words.split()) <= 2 * _LONGEST and not patterns["credit"].match(words)


def _is_asserted(block: Block) -> bool:
    """Code, quotations and things to do are not the writer's own statements."""
    return block.role in ("paragraph", "item", "cell") and block.place.box is None


def _of_text(
    source: str, is_subject: Callable[[str], bool], is_offline: bool
) -> Iterator[tuple[str, int, Span, Span]]:
    patterns = phrasings().patterns
    hidden = masked(source)
    readable, text = source.translate(_PLAIN), hidden.translate(_PLAIN)
    subject = None
    for sentence in split_sentences(hidden):
        words = text[sentence.start : sentence.end]
        if words.count(" ") < _SHORTEST - 1 or patterns["no-statement"].search(words):
            subject = None
            continue
        clauses, subject = clauses_of(text, sentence, subject)
        for clause in clauses:
            is_quoted = text.count('"', 0, clause.span.start + 1) % 2
            if is_quoted or patterns["hedge"].match(text, clause.span.end):
                continue
            if rank := _rank(clause.read(text), is_subject, is_offline):
                yield " ".join(clause.read(readable).split()) + ".", rank, clause.span, sentence


def _rank(clause: str, is_subject: Callable[[str], bool], is_offline: bool) -> int:
    """0 for a clause that states no outside fact."""
    _, _, patterns = known = phrasings()
    if not _SHORTEST <= clause.count(" ") + 1 <= _LONGEST or patterns["vague-subject"].match(clause):
        return 0
    if clause.startswith(("the ", "by default", "since ", "as of ", "in ")):
        clause = clause[0].upper() + clause[1:]
    for frame in known.frames:
        if (is_offline or not frame.is_offline) and (match := frame.pattern.match(clause)):
            name = match.groupdict().get("name")
            if not name or is_subject(name):
                return frame.rank if _stands_alone(clause) else 0
    return 0


def _stands_alone(clause: str) -> bool:
    patterns = phrasings().patterns
    is_unfit = any(patterns[fault].search(clause) for fault in ("no-fact", "incomplete", "vague"))
    return not is_unfit and not patterns["on-a-platform"].match(clause)


def _is_subject(own_names: Collection[str], is_own_section: bool, name: str) -> bool:
    """The web knows nothing of the project at hand."""
    is_own = is_own_section or any(word.lower() in own_names for word in (name, *name.split()))
    return not is_own and _is_name(name)


def _is_name(name: str) -> bool:
    words = name.split()
    is_ordinary = any(map(phrasings().patterns["ordinary-name"].fullmatch, words))
    return not is_ordinary and lower_first(words[0]) == words[0]


def _of_cell(block: Block) -> str:
    """A date, licence or port in a table of products, as a sentence."""
    header, row = block.place.header, block.place.row
    if block.role != "cell" or not 0 < block.column < len(header) or not row:
        return ""
    _, columns, patterns = phrasings()
    subject = row[0].strip()
    if subject[:1].isdigit():  # a version, of the product that heads the column
        subject = f"{header[0].strip().removesuffix(' version').removesuffix(' Version')} {subject}"
    cell = block.text.strip()
    for column in columns:
        is_fit = column.header.fullmatch(header[block.column].strip().lower()) and column.cell.fullmatch(cell)
        if is_fit and patterns["row-subject"].fullmatch(subject):
            when = (
                ""
                if column.verb.endswith(("under", "port"))
                else "on "
                if _WHOLE_DATE().search(cell)
                else "in "
            )
            return f"{subject} {column.verb} {when}{cell}."
    return ""
