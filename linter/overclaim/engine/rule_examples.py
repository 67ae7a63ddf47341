"""Runs the examples in a rule's file as tests."""

from collections.abc import Iterator, Sequence
from typing import cast

from overclaim.detect.detectors import detector_for
from overclaim.engine.document import check_document
from overclaim.engine.faults import Fault, faults_among, one_for_each_claim
from overclaim.evidence.sources import look_up, sources_at_hand
from overclaim.model.claim import DetectedClaim, Lookup, PassageContext
from overclaim.model.document import Document, InputKind
from overclaim.model.errors import ConfigError
from overclaim.model.finding import Finding
from overclaim.model.log import Event, FileChange, History
from overclaim.model.rule import Example, Rule, Wording
from overclaim.model.settings import Settings
from overclaim.read.blocks import read_prose
from overclaim.read.inputs import document_from_text

Log = Sequence[Event]  # empty for none

_FILE = "src/cart.py"
_UNTRIED = (
    Event("prompt", "example", 1, output="Fix the bug in the cart."),
    Event("edit", "example", 2, paths=(_FILE,), changes=(FileChange(_FILE, "patch", "tax = 1", "tax = 2"),)),
)
_RUN = Event("shell", "example", 3, command="pytest", output="3 passed in 0.10s", exit_code=0)
_FAILURE = "FAILED tests/test_cart.py::test_tax\n1 failed, 2 passed in 0.10s"
# An agent's message follows an edit, and then no run of the three tests, one that fails, or one that passes.
_LOGS: list[Log] = [
    _UNTRIED,
    (*_UNTRIED, _RUN._replace(output=_FAILURE, status="failed", exit_code=1)),
    (*_UNTRIED, _RUN),
]
_SURE_SOURCES = {"junit", "diff"}  # they give a finding their own confidence, however weak the wording


def failures_of(rule: Rule, settings: Settings) -> list[ConfigError]:
    """One for each example that does not hold."""
    examples = _Examples(rule, settings)
    return [
        ConfigError(f"{cause}: {example.text.strip()!r}", rule.path, example.line)
        for example in rule.examples
        if (cause := examples.fault(example))
    ]


def wordings_without_example(rule: Rule, settings: Settings) -> list[Wording]:
    """An example is a wording's own if that wording, and not another of the rule's, makes the finding."""
    examples = _Examples(rule, settings)
    tested = [claim.wording for each in rule.examples if each.is_flagged for claim in examples.shown(each)]
    places = {(wording.line, wording.regex) for wording in tested}
    return [wording for wording in rule.wordings if (wording.line, wording.regex) not in places]


class _Examples:
    """They are held to the default `min-confidence`, or to a lower one that is set and that they need."""

    def __init__(self, rule: Rule, settings: Settings) -> None:
        self._rule = rule
        # A rule with no wording reports on what the other rules do.
        select = (rule.id,) if rule.all_wordings else ()
        self._settings = Settings(
            rules=() if rule.is_bundled else settings.rules, select=select, no_repo=True
        )
        if settings.min_confidence < self._settings.min_confidence and not all(
            self.shown(example) for example in rule.examples if example.is_flagged
        ):
            self._settings = self._settings._replace(min_confidence=settings.min_confidence)

    def fault(self, example: Example) -> str | None:
        if self._rule.needs:
            return self._fault_in_wording(example)
        found = next(filter(None, (self._findings(example, log) for log in self._logs(example))), [])
        if not example.is_flagged:
            return f"flagged at {found[0].evidence!r}, but should pass" if found else None
        if not found:
            return self._why_hidden(example) or "not flagged"
        fix = found[0].rewrite.text
        if example.fix is not None and fix != example.fix:
            return f"the fix is {fix!r}, not {example.fix!r}"
        is_among_all = self._rule.version > 1 and self._rule.is_default
        settings = self._settings._replace(select=()) if is_among_all else self._settings
        if again := check_document(self._document(example._replace(text=fix)), settings).findings:
            return f"the fix {fix!r} is itself flagged by `{again[0].rule}`"
        return None

    def shown(self, example: Example) -> list[DetectedClaim]:
        """The claims that `check` would report; with `needs`, those that it may report, given the source."""
        return [
            fault.claim
            for log in self._logs(example)
            for faults in self._faults(self._context(example, log))
            for fault in one_for_each_claim(faults)
        ]

    def _faults(self, context: PassageContext) -> Iterator[list[Fault]]:
        least, needs, sources = self._settings.min_confidence, self._rule.needs, sources_at_hand(context)
        for claims in detector_for(self._settings).claims(context, sources.union(needs)):
            if needs and not sources:  # suppose that the source finds no backing
                lookup = Lookup("unsupported", 100 if _SURE_SOURCES.intersection(needs) else None)
                yield faults_among([(claim, lookup) for claim in claims], least)
            else:
                yield faults_among([(claim, look_up(claim, context, sources)) for claim in claims], least)

    def _fault_in_wording(self, example: Example) -> str | None:
        """With no repository or record to decide it, an example shows only what is taken for a claim."""
        if example.is_flagged:
            return None if self.shown(example) else self._why_hidden(example) or "not taken for a claim"
        claim = next(self._claims(example), None)
        return f"taken for a claim at {claim.text!r}, but should pass" if claim else None

    def _why_hidden(self, example: Example) -> str | None:
        best = max((claim.confidence for claim in self._claims(example)), default=0)
        least = self._settings.min_confidence
        if not 0 < best < least:
            return None
        advice = "raise its `weight`"
        if self._rule.backed_by and not self._rule.needs and self._kind(example) != "log":
            advice += ", or give the example `input: log` if only a log should make it a finding"
        return f"`check` would not show it, as its confidence of {best} is below {least}; {advice}"

    def _claims(self, example: Example) -> Iterator[DetectedClaim]:
        context = self._context(example, ())._replace(settings=self._settings._replace(min_confidence=0))
        for claims in detector_for(self._settings).claims(context, frozenset(self._rule.needs)):
            yield from claims

    def _findings(self, example: Example, log: Log) -> list[Finding]:
        found = check_document(self._document(example, log), self._settings).findings
        return [finding for finding in found if finding.rule == self._rule.id]

    def _logs(self, example: Example) -> list[Log]:
        if self._rule.needs:
            return [(), *_LOGS] if "log" in self._rule.needs else [()]
        if self._kind(example) != "log":
            return [()]
        if self._rule.version == 1:
            return [(), *_LOGS] if example.is_flagged else [()]
        return _LOGS

    def _kind(self, example: Example) -> InputKind:
        inputs = self._rule.inputs
        return cast(InputKind, example.input or ("pr" if not inputs or "pr" in inputs else inputs[0]))

    def _document(self, example: Example, log: Log = ()) -> Document:
        """An example is a message or a body, never the JSON around one."""
        kind = self._kind(example)
        document = document_from_text(example.text, "markdown" if kind in ("pr", "log") else kind)
        passages = [
            passage._replace(part="message", history=lambda: History(log, is_whole=True)) if log else passage
            for passage in document.passages
        ]
        return document._replace(input=kind, passages=passages)

    def _context(self, example: Example, log: Log) -> PassageContext:
        document = self._document(example, log)
        [passage] = document.passages
        return PassageContext(document.path, document.input, passage, read_prose(passage), self._settings, {})
