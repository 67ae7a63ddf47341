"""Gathers the passages of a log into turns."""

from collections.abc import Iterable, Sequence

from overclaim.model.document import Document, Passage
from overclaim.model.finding import Finding
from overclaim.model.turn import Turn


class Turns:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._by_number: dict[int, Turn] = {}

    def add(self, passage: Passage, findings: Iterable[Finding], verdicts: Sequence[str]) -> None:
        """A turn in which the model changed goes to the one that wrote its last message."""
        turn = self._by_number.get(passage.turn) or Turn(passage.turn, self._document.agent(), "", "", "")
        self._by_number[passage.turn] = turn._replace(
            model=passage.model or turn.model,
            project=self._document.project(),
            identity=f"{turn.agent} {passage.time} {len(passage.text)}" if passage.time else turn.identity,
            supported=turn.supported + verdicts.count("supported"),
            undecided=turn.undecided + verdicts.count("unknown"),
            findings=(*turn.findings, *(finding.start for finding in findings)),
        )

    def all(self) -> tuple[Turn, ...]:
        return tuple(self._by_number.values())
