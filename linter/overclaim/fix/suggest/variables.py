"""What a fix template is told about a claim. Each value is worked out only if it is used."""

from collections.abc import Iterator, Mapping

from overclaim.fix.suggest.methods import method_for, place_in
from overclaim.model.claim import DetectedClaim
from overclaim.model.document import Span
from overclaim.model.rule import VARIABLES
from overclaim.text.patterns import lazy
from overclaim.text.sentences import folded, masked
from overclaim.text.source_map import SourceMap

_MARKS = r"[\s•\u2190-\u2bff\ufe0f\u200d\U0001f000-\U0001faff]"
_TICK = lazy("[✅✓✔☑🟢🎉🚀✨🏆💯⭐]")
_LEADING_MARKS = lazy(rf"{_MARKS}*+")
# The last of these before the match ends the label: what follows it can stand as a sentence.
_LEAD_IN = lazy(
    r"""(?x) ^\d{1,3}(?>\.\d{1,3})*+[.)]\s | [:;]\s | \s[—–→-]\s | —
    | ,\s(?:so|but|and(?=\s(?:the|it|this|they|all|everything)\b))\s(?!that\b)
    | \s(?:so|but|and)\s(?=(?:it|they|this|everything)\s)
    | ^(?:with|after|once|now|since|because|as|in|for|on|however|overall|also|therefore|then|so|based
       |given|while|although|yes|good|great|perfect)\b[^,]*+,\s"""
)
# In what stands before the match: the match belongs to a later or an inner clause.
_EARLIER_CLAUSE = lazy(
    r"\w,? (?:which|who|that) (?:\w+ )?$|\([^()]*+$|\) and |\w (?:because|since|so|but|and (?:the|all|now)) "
)
_COMPOUND = lazy(r"[;:]\s|\s[—–-]\s|—|,\s(?:but|so|and (?:i|we|the|it)|(?:\w+ ){1,3}(?:is|are|was|were))\s")
_ENDING = lazy(rf"(?>{_MARKS}|[.!:;,])*+")
_PHRASE_END = lazy(rf"{_MARKS}*+(?:$|[,;:()—–]|-\s|(?:and|but)\s)")
_LATER_CLAUSE = lazy(r"[,;(—]|\d|\s(?:and|but|while|[–-])\s")
_COMPLETIONS = {
    **dict.fromkeys(("by", "with", "including", "for", "to", "of", "in", "on", "through"), " the following"),
    **dict.fromkeys(("is", "are", "was", "were"), " as follows"),
    **dict.fromkeys(("covering", "covers", "includes", "provides", "providing", "using"), " the following"),
    **dict.fromkeys(("that", "which"), " does the following"),
    "because": " of the following",
}
_VERB = lazy(
    r"\b(?:is|are|was|were|am|has|have|had|do|does|did|will|would|can|could|should|may|might|cannot)\b|\w'(?:re|ve|ll|m)\b"
    r"|n't\b|\b(?:it|that|there|everything)'s\b|^(?:i|we|it|they|you) \w"
    r"|[\w)`] (?:now |still |also )?(?:works|work(?= \w+ly| as| on| with)"
    r"|passes|pass|passed|succeeds|succeeded|fails|failed"
    r"|remains?|exists?|matches|compiles?|builds(?= \w+ly| with)|runs(?= \w)"
    r"|handles|supports|maintains|provides|ensures"
    r"|makes|reduces|improves|eliminates|fixes(?= the| all)|resolves|prevents|uses"
    r"|achieves|delivers|follows|shows?"
    r"|confirms?|causes|offers|takes|drops|cuts|gives|transforms|implements|addresses|guarantees|represents)\b"
)


class Variables(Mapping[str, object]):
    """Text comes with its markup, ready to stand in the rewrite."""

    blanks = True  # False asks a template for the version that needs no filling in

    def __init__(
        self, claim: DetectedClaim, source_map: SourceMap, source: str, found: Mapping[str, str]
    ) -> None:
        self._claim, self._map, self._source, self._found = claim, source_map, source, found
        self._sentence = claim.sentence_span
        self._label, start = self._opening()
        self._statement = Span(start, self._end())
        self.kind, self.rule = claim.rule.category, claim.rule.id

    def __getitem__(self, name: str) -> object:
        if name in self._found:
            return self._found[name]
        if name in self._claim.groups and name != "evidence":
            start, end = self._claim.groups[name]
            return self._text(start, min(end, self._statement.end))
        if name in VARIABLES:
            return getattr(self, name)
        return ""  # a group that took no part, or that only another of the rule's regexes has

    def __iter__(self) -> Iterator[str]:
        return iter({*VARIABLES, *self._found, *self._claim.groups})

    def __len__(self) -> int:
        return len(list(iter(self)))

    @property
    def evidence(self) -> str:
        return self._text(*self._claim.span)

    @property
    def offset(self) -> int:
        return self._map.whole(self._claim.span).start

    @property
    def original(self) -> str:
        return self._source[slice(*self._map.whole(self._sentence))]

    @property
    def before(self) -> str:
        """From the sentence's start to the match, without ticks and other marks of success."""
        return self.label + self.subject

    @property
    def after(self) -> str:
        """From the match to the sentence's end."""
        return self._text(self._claim.span.end, self._statement.end) + self.end_mark

    @property
    def end_mark(self) -> str:
        mark = self._claim.block.text[self._statement.end : self._sentence.end].strip()[:1]
        return {".": ".", "!": ".", ":": ":"}.get(mark, "")

    @property
    def closing_marks(self) -> str:
        """A warning sign after the last word. A tick there would vouch for the claim, so it goes."""
        marks = self._claim.block.text[self._statement.end : self._sentence.end].strip(" .!:;,")
        return "" if not marks or _TICK().search(marks) else f" {marks}"

    @property
    def label(self) -> str:
        """What leads in: `Status: ` in `✅ Status: ready`, or the clauses before that of the match."""
        return self._text(*self._label)

    @property
    def statement(self) -> str:
        """The sentence without its label and its full stop."""
        return self._text(*self._statement) + self._completion()

    @property
    def intact(self) -> str:
        """The whole sentence but for its ticks and its full stop, for a remark to follow."""
        return self.label + self.statement

    @property
    def ends_phrase(self) -> bool:
        """Whether no word after the match depends on it."""
        return bool(_PHRASE_END().match(self._claim.block.text[self._claim.span.end : self._statement.end]))

    @property
    def is_last_clause(self) -> bool:
        """Whether a remark at the sentence's end would be taken to be about the match."""
        return not _LATER_CLAUSE().search(self._claim.block.text, self._claim.span.end, self._statement.end)

    @property
    def role(self) -> str:
        return self._claim.block.role

    @property
    def subject(self) -> str:
        return self._text(self._statement.start, self._claim.span.start)

    @property
    def rest(self) -> str:
        return self._text(self._claim.span.end, self._statement.end) + self._completion()

    @property
    def is_clause(self) -> bool:
        """Whether the statement has a subject and a verb, and so can follow `that`."""
        text = folded(masked(self._claim.block.text[slice(*self._statement)]))
        verb = _VERB().search(text)
        if not verb or _COMPOUND().search(text) or self._claim.block.role == "heading":
            return False
        if _EARLIER_CLAUSE().search(text, 0, self._claim.span.start - self._statement.start):
            return False
        return bool(verb.start()) or text[:2] in ("i ", "we", "it", "th", "yo", "ev")

    @property
    def method(self) -> str:
        return method_for(self._claim)

    @property
    def place(self) -> str:
        """The file, or file and line, that the sentence names; empty if none."""
        return place_in(self._claim.sentence)

    def _text(self, start: int, end: int) -> str:
        return self._map.markup(Span(start, end), self._sentence)

    def _completion(self) -> str:
        """A line that runs on into a list has to be finished before a full stop can follow."""
        last = self._claim.block.text[slice(*self._statement)][-12:].rpartition(" ")[2].lower()
        return _COMPLETIONS.get(last, "") if self.end_mark == ":" else ""

    def _opening(self) -> tuple[Span, int]:
        """The label, and where the statement starts. A tick would vouch for the claim, so it goes."""
        start = self._sentence.start
        text = folded(masked(self._claim.block.text[start : self._claim.span.start]))
        low = _past_marks(text, 0)
        high = low + max((lead.end() for lead in _LEAD_IN().finditer(text[low:])), default=0)
        words = _past_marks(text, high)
        first = low if _TICK().search(text, 0, low) else 0
        last = high if _TICK().search(text, high, words) else words
        return Span(start + first, start + last), start + words

    def _end(self) -> int:
        ending = _ENDING().match(self._claim.block.text[self._claim.span.end : self._sentence.end][::-1])
        return self._sentence.end - (ending.end() if ending else 0)


def _past_marks(text: str, start: int) -> int:
    marks = _LEADING_MARKS().match(text, start)
    return marks.end() if marks else start
