"""A text with its findings, from which an edit makes the next."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from overclaim.fix.edit.edits import Edit, Edits
from overclaim.fix.edit.layout import Layout
from overclaim.model.document import Span
from overclaim.model.finding import Finding


class TextReader(NamedTuple):
    """How one file's text is read, in whatever version."""

    lay_out: Callable[[str], Layout]
    lint: Callable[[str], Sequence[Finding]]  # with no use of the network
    can_hold: Callable[[str], bool]  # whether the file's encoding has these characters


class Flagged(NamedTuple):
    """A sentence and its findings, the strongest first."""

    span: Span
    findings: tuple[Finding, ...]


class Revision(NamedTuple):
    """`findings` may differ from what the reader finds: a baseline hides some, and `--verify` adds some.

    Their offsets follow each edit; their lines and columns do not.
    """

    reader: TextReader
    layout: Layout
    findings: Sequence[Finding]
    linted: Sequence[Finding]
    history: tuple[Edits, ...] = ()  # what made this text of the first one

    @classmethod
    def of(cls, text: str, findings: Sequence[Finding], reader: TextReader) -> "Revision":
        return cls(reader, reader.lay_out(text), findings, reader.lint(text))

    @property
    def text(self) -> str:
        return self.layout.text

    def flagged(self) -> list[Flagged]:
        """In the order of the text."""
        ranked = sorted(self.findings, key=lambda f: (span_of(f), f.verdict != "contradicted", -f.confidence))
        return [Flagged(span, tuple(findings)) for span, findings in groupby(ranked, span_of)]

    def keeps_outline(self, edits: Iterable[Edit]) -> bool:
        return self.reader.lay_out(Edits(edits).applied_to(self.text)).outline == self.layout.outline

    def after(self, changes: Iterable[Edit]) -> "Revision":
        edits = Edits(changes)
        text = edits.applied_to(self.text)
        linted = self.reader.lint(text)
        expected = set(map(_identity, _carried(self.linted, edits)))
        gone = expected - set(map(_identity, linted))
        findings = [finding for finding in _carried(self.findings, edits) if _identity(finding) not in gone]
        findings += (finding for finding in linted if _identity(finding) not in expected)
        return Revision(self.reader, self.reader.lay_out(text), findings, linted, (*self.history, edits))


def span_of(finding: Finding) -> Span:
    """Of its sentence."""
    return Span(finding.sentence.offset, finding.sentence.offset + len(finding.sentence.text))


def _carried(findings: Iterable[Finding], edits: Edits) -> Iterator[Finding]:
    for finding in findings:
        if not edits.touch(span_of(finding)):
            sentence = finding.sentence._replace(offset=edits.moved(finding.sentence.offset))
            yield finding._replace(offset=edits.moved(finding.offset), sentence=sentence)


def _identity(finding: Finding) -> tuple[str, int, Span]:
    return finding.rule, finding.offset, span_of(finding)
