"""Runs the rules over a passage's sentences."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from overclaim.detect.prefilter import Prefilter
from overclaim.detect.selection import ROLES, Entry, Selection
from overclaim.detect.signals import Scorer
from overclaim.detect.surroundings import Surroundings
from overclaim.detect.traits import Traits
from overclaim.detect.vocabulary import telling_blocks
from overclaim.model.claim import DetectedClaim, PassageContext
from overclaim.model.document import Span
from overclaim.model.finding import WARNING_CONFIDENCE
from overclaim.model.prose import SOFT_BREAK, Block
from overclaim.model.rule import RENAMED_GROUPS, Catalogue, Rule, Wording
from overclaim.text.patterns import compiled
from overclaim.text.sentences import folded, masked, split_sentences, straightened
from overclaim.text.words import words_of

_MOST_MATCHES = 6  # of one regex in one sentence
_END_MARKS = ".!?。"

Hit = tuple[Rule, Wording, list[Any]]  # with the regex's matches


class Detector:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.prefilter = Prefilter(catalogue.triggers)
        self._scorer = Scorer(catalogue)
        self._selections: dict[object, Selection] = {}

    def rules_for(self, kind: str, sources: frozenset[str]) -> list[Rule]:
        """The rules that apply to a kind of input. `sources` is the evidence that is at hand."""
        return [
            rule
            for rule in self.catalogue.active
            if (kind in rule.inputs or not rule.inputs)
            and (not rule.needs or sources.intersection(rule.needs))
        ]

    def claims(self, context: PassageContext, sources: frozenset[str]) -> Iterator[list[DetectedClaim]]:
        """The claims of each sentence that has any."""
        traits = Traits(context, self.catalogue)
        selection = self._selection(context, sources, traits)
        blocks = context.prose.blocks
        screened = dict(self._screened(blocks, selection))
        reports = telling_blocks(blocks) if selection.heard else set()
        for index in sorted(screened.keys() | reports):
            candidates = screened.get(index, 0)
            block = blocks[index]
            text = block.text if block.role == "link" else masked(block.text)
            spans = [Span(0, len(text[:2000]))] if block.role == "link" else split_sentences(text)
            plain = folded(text)
            for span in spans:
                own = candidates
                if own and len(spans) > 1:
                    own &= self.prefilter.candidates(block.text[span.start : span.end])
                found = list(self._heard(selection, block, index, span, traits)) if index in reports else []
                if (entries := selection.entries(own)) and (hits := _hits(entries, block, text, plain, span)):
                    around = Surroundings(blocks, index, plain, span)
                    found += self._weighed(hits, around, index, span, traits)
                if found:
                    yield found

    def _heard(
        self, selection: Selection, block: Block, index: int, span: Span, traits: Traits
    ) -> Iterator[DetectedClaim]:
        from overclaim.detect.parts import hear

        for thing, at, groups, facts in hear(block, span):
            for rule, wording in selection.heard.get(thing, ()):
                confidence = self._scorer.by_kinds(rule, wording, traits.kinds)
                if confidence:
                    yield DetectedClaim(
                        rule, wording, block, index, span, at, groups, confidence, facts=facts
                    )

    def _selection(self, context: PassageContext, sources: frozenset[str], traits: Traits) -> Selection:
        """Only a record of what happened can lift a claim over its weight and signals. Without one,
        a regex whose best match would be hidden is not run: in a manual, that is most of them."""
        least = context.settings.min_confidence if sources <= {"repo"} else 0
        kinds = traits.kinds if least else frozenset()
        key = (context.input, sources, least, kinds)
        if key not in self._selections:
            self._selections[key] = Selection(
                self.rules_for(context.input, sources),
                sources,
                self.prefilter,
                lambda rule, wording: not least or self._scorer.ceiling(rule, wording, kinds) >= least,
            )
        return self._selections[key]

    def _screened(self, blocks: Sequence[Block], selection: Selection) -> list[tuple[int, int]]:
        """The index and candidates of each block that a regex may match."""
        found = []
        for roles in (("paragraph", "item", "heading"), ("cell",), ("link",)):
            wanted = selection.wanted[roles[0]]
            if not wanted:
                continue
            own = [
                at for at, block in enumerate(blocks) if block.role in roles and block.place.box is not False
            ]
            words = words_of([blocks[at].text for at in own]) if own else []
            found += [(own[at], candidates) for at, candidates in self.prefilter.screen(words, wanted)]
        return found

    def _weighed(
        self, hits: list[Hit], around: Surroundings, index: int, span: Span, traits: Traits
    ) -> Iterator[DetectedClaim]:
        for rule, wording, matches in hits:
            for match in () if _is_excepted(rule, wording, around) else matches:
                at = _trimmed(match)
                confidence = self._scorer.confidence(rule, wording, around, at, traits)
                if confidence and at.start < at.end:
                    groups = {
                        name: Span(span.start + match.start(name), span.start + match.end(name))
                        for name, value in match.groupdict().items()
                        if value is not None
                    }
                    for old, new in RENAMED_GROUPS.items():
                        if renamed := groups.get(old) or groups.get(new):
                            groups = {old: renamed, new: renamed, **groups}
                    shifted = Span(span.start + at.start, span.start + at.end)
                    is_minor = confidence >= WARNING_CONFIDENCE and self._scorer.is_minor(
                        wording, around, at, traits
                    )
                    yield DetectedClaim(
                        rule, wording, around.block, index, span, shifted, groups, confidence, is_minor
                    )


def _hits(entries: list[Entry], block: Block, text: str, plain: str, span: Span) -> list[Hit]:
    """`text` is the block's with its code masked, and `plain` is that folded."""
    hits = []
    statement = plain[span.start : span.end].rstrip(_END_MARKS)
    for rule, wording in entries:
        if block.role not in ROLES[wording.scope]:
            continue
        if wording.is_bundled and wording.scope in ("prose", "cell"):  # as below, with less work
            if (pattern := compiled(wording.regex)).search(statement):
                hits.append((rule, wording, list(islice(pattern.finditer(statement), _MOST_MATCHES))))
        else:
            matches = _matches(wording.regex, _readable(block, text, span, rule, wording), rule, wording)
            hits += [(rule, wording, matches)] if matches else []
    return hits


def _readable(block: Block, without_code: str, span: Span, rule: Rule, wording: Wording) -> str:
    """The sentence as this regex reads it. Users' regexes get its case, so that they can ask for one."""
    text = (block.text if wording.scope == "code" else without_code)[span.start : span.end]
    if wording.scope != "link":
        text = text.rstrip(_END_MARKS)
    if rule.version == 1:
        return text.replace(SOFT_BREAK, " ").replace("’", "'")
    return folded(text) if wording.is_bundled else straightened(text)


def _matches(regex: str, text: str, rule: Rule, wording: Wording) -> list[Any]:
    if wording.is_bundled:
        return list(islice(compiled(regex).finditer(text), _MOST_MATCHES))
    from overclaim.detect.user_regexes import user_matches

    return user_matches(regex, text, _MOST_MATCHES, rule, wording)


def _is_excepted(rule: Rule, wording: Wording, around: Surroundings) -> bool:
    if wording.near and not _matches(wording.near, around.near, rule, wording):
        return True
    return bool(wording.unless and _matches(wording.unless, around.sentence, rule, wording))


def _trimmed(match: Any) -> Span:
    """A group named `evidence` narrows the match to the words that are pointed at."""
    name = "evidence" if "evidence" in match.re.groupindex and match["evidence"] else 0
    text: str = match[name]
    start = match.end(name) - len(text.lstrip())
    return Span(start, start + len(text.strip()))
