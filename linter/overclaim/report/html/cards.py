"""The data of the HTML report: a card for each message, with its claims and its timeline."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from overclaim.fix.blanks import blanks_in
from overclaim.model.checked_message import CheckedMessage, Step, SupportedClaim
from overclaim.model.document import Span
from overclaim.model.finding import CheckedClaim, Finding, Receipt, Result
from overclaim.report.breakdown import GROUPS, UNKNOWN
from overclaim.report.html.rows import Mark, rows_of
from overclaim.text.masking import cover_secrets, mask_secrets
from overclaim.text.phrases import shortened

Json = dict[str, Any]
Author = tuple[str, ...]  # the agent, the model and the project of a turn

_CLAIMS_ON_A_CARD = 25  # a long document goes on in further cards, so that each is quick to draw
_LONGEST_REMARK = 1500  # code points
_MOST_RECEIPTS = 8


class _Claim(NamedTuple):
    mark: Mark
    receipts: Sequence[Receipt]
    fields: Json


class Cards:
    """Paths, steps and authors are listed once, and cards refer to them by number."""

    def __init__(self) -> None:
        self.cards: list[Json] = []
        self.steps: list[Json] = []
        self.paths: dict[str, int] = {}
        self.rules: set[str] = set()
        self.authors: dict[Author, int] = {}
        self.turns: Counter[Author] = Counter()
        self._step_numbers: dict[Step, int] = {}

    def add(self, result: Result) -> None:
        self._step_numbers.clear()
        authors = {}
        for turn in result.turns:
            author = tuple(mask_secrets(getattr(turn, by)) or UNKNOWN for by in GROUPS)
            authors[turn.number] = self.authors.setdefault(author, len(self.authors))
            self.turns[author] += 1
        for message, claims in _with_message(result):
            claims.sort(key=lambda claim: claim.mark)
            self.rules.update(claim.fields["rule"] for claim in claims)
            for first in range(0, len(claims), _CLAIMS_ON_A_CARD):
                own = claims[first : first + _CLAIMS_ON_A_CARD]
                start = min(claims[first - 1].mark.sentence.end, own[0].mark.sentence.start) if first else 0
                is_last = first + _CLAIMS_ON_A_CARD >= len(claims)
                end = len(message.text) if is_last else max(claim.mark.sentence.end for claim in own)
                card = self._card(result, message, own, Span(start, end))
                more = _filled(author=authors.get(message.turn), isContinued=bool(first) or None)
                self.cards.append(card | more)

    def _card(self, result: Result, message: CheckedMessage, claims: list[_Claim], extent: Span) -> Json:
        return _filled(
            path=self._path(result.path),
            input=result.input,
            part=message.part,
            line=message.line if message.part else claims[0].fields["line"],
            time=message.time,
            rows=list(rows_of(message.text, [claim.mark for claim in claims], extent)),
            claims=[
                claim.fields | _filled(receipts=list(map(self._receipt, claim.receipts[:_MOST_RECEIPTS])))
                for claim in claims
            ],
            steps=list(map(self._step, message.steps)),
        )

    def _receipt(self, receipt: Receipt) -> Json:
        return _filled(
            message=_remark(receipt.message),
            path=self._path(receipt.path) if receipt.path else None,
            line=receipt.line,
            url=receipt.url and mask_secrets(receipt.url),
        )

    def _step(self, step: Step) -> int:
        if step not in self._step_numbers:
            self._step_numbers[step] = len(self.steps)
            self.steps.append(
                _filled(
                    kind=step.kind,
                    text=step.text,
                    outcome=step.outcome,
                    detail=step.detail,
                    path=self._path(step.log) if step.log else None,
                    line=step.line or None,
                    time=step.time,
                    isSubagent=step.is_subagent or None,
                )
            )
        return self._step_numbers[step]

    def _path(self, path: str) -> int:
        return self.paths.setdefault(path, len(self.paths))


def _with_message(result: Result) -> Iterator[tuple[CheckedMessage, list[_Claim]]]:
    """A finding that came later, as from `--verify`, may have no message: its sentence stands in."""
    homes = {name: index for index, each in enumerate(result.messages) for name in each.fingerprints}
    claims = [list(map(_backed, message.supported)) for message in result.messages]
    homeless = []
    for finding in result.findings:
        index = homes.get(finding.fingerprint)
        if index is None and finding.part is None and result.messages:
            index = 0  # a file is one passage
        if index is None:
            homeless.append(finding)
        else:
            claims[index].append(_flagged(finding))
    yield from zip(result.messages, claims, strict=True)
    for finding in homeless:
        message = CheckedMessage(cover_secrets(finding.sentence.text), finding.part, finding.start.line)
        yield message, [_flagged(finding, finding.sentence.offset)]
    for claim in result.claims:
        if claim.verdict == "supported":
            yield CheckedMessage(cover_secrets(claim.claim), None, claim.line), [_confirmed(claim)]


def _flagged(finding: Finding, origin: int = 0) -> _Claim:
    """`origin` is the offset at which the message's text starts."""
    start, sentence = finding.offset - origin, finding.sentence.offset - origin
    mark = Mark(
        Span(start, start + len(finding.evidence)), Span(sentence, sentence + len(finding.sentence.text))
    )
    rewrite = _remark(finding.rewrite.text)
    edges = [
        0,
        *(edge for blank in blanks_in(rewrite, finding.sentence.text) for edge in blank),
        len(rewrite),
    ]
    fields = _filled(
        verdict=finding.verdict,
        severity=finding.severity,
        confidence=finding.confidence,
        rule=finding.rule,
        kind=finding.kind,
        line=finding.start.line,
        message=_remark(finding.message),
        rewrite=[rewrite[low:high] for low, high in pairwise(edges)],  # words and blanks by turns
        isByLlm=finding.rewrite.by == "llm" or None,
    )
    return _Claim(mark, finding.related, fields)


def _backed(backing: SupportedClaim) -> _Claim:
    fields = {"verdict": backing.verdict, "rule": backing.rule, "kind": backing.kind, "line": backing.line}
    if backing.verdict == "undecided":
        fields["message"] = "Nothing in the log bears this out or speaks against it."
    return _Claim(Mark(backing.span, backing.span), backing.receipts, fields)


def _confirmed(claim: CheckedClaim) -> _Claim:
    span = Span(0, len(claim.claim))
    receipts = tuple(Receipt(source.quote or source.title, url=source.url) for source in claim.sources)
    return _backed(SupportedClaim("outside-fact", "factual_claim", span, claim.line, receipts))


def _remark(text: str) -> str:
    return shortened(mask_secrets(text), _LONGEST_REMARK)


def _filled(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value not in (None, "", [])}
