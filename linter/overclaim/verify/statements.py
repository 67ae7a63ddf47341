"""The statements of a passage, or of a list of claims, each placed in its source."""

import os
from collections.abc import Iterable, Iterator, Sequence

from overclaim.detect.ignores import IgnoreComments
from overclaim.model.claim import PassageContext
from overclaim.model.document import Passage, Span
from overclaim.model.draft import Draft, placed
from overclaim.model.finding import Finding, Rewrite, Statement
from overclaim.model.prose import Prose
from overclaim.model.rule import Catalogue, Rule
from overclaim.model.settings import Settings
from overclaim.read.positions import LineIndex
from overclaim.services.git import repository_root
from overclaim.text.masking import COVER, cover_secrets, holds_secret, mask_secrets
from overclaim.text.source_map import SourceMap
from overclaim.verify.extract import Pick, picks_in, sentences_in

RULE = "outside-fact"
# Most claims that a search fails to settle are true, so their notes lie below the default `min-confidence`.
_UNVERIFIED = 40


def statements_in(context: PassageContext, catalogue: Catalogue) -> Iterator[Statement]:
    """What a rule's selection or an ignore comment would hide is not picked, and so never sent."""
    rule = next((rule for rule in reversed(catalogue.active) if rule.found_by == "verify"), None)
    if rule is None or context.passage.is_interim:
        return
    verify = context.settings.verify
    is_offline = set(verify.backend) == {"local"}
    yield from _placed(picks_in(context.prose, _own_names(context), is_offline=is_offline), rule, context)
    if verify.extractor == "llm":
        yield from (
            each._replace(is_raw=True) for each in _placed(sentences_in(context.prose), rule, context)
        )


def _placed(picks: Iterable[Pick], rule: Rule, context: PassageContext) -> Iterator[Statement]:
    ignores = IgnoreComments(context)
    for pick in picks:
        source_map = SourceMap(context.prose.pieces(pick.block_index), context.passage.text)
        sentence = source_map.whole(pick.sentence)
        if not (ignores and ignores.hides(rule.id, rule.category, sentence)):
            draft = _draft(rule, source_map.whole(pick.span), sentence, context)
            claim, text = pick.claim, context.passage.text
            if not holds_secret(claim) and COVER in cover_secrets(text)[sentence.start : sentence.end]:
                claim = mask_secrets(
                    claim, text
                )  # a clause may have lost the secret's name; now it is held back
            yield Statement(claim, draft, pick.rank, context.passage.syntax in ("markdown", "mdx"))


def _own_names(context: PassageContext) -> set[str]:
    def of_folder() -> set[str]:
        folder = os.path.dirname(os.path.abspath(context.path))
        name = os.path.basename(context.settings.repo or repository_root(folder) or "").lower()
        return {name, name.replace("-", " "), name.replace("-", "").replace("_", "")}

    return context.once("own names", of_folder)


def statements_given(
    claims: Sequence[str], path: str, settings: Settings, catalogue: Catalogue
) -> Iterator[Statement]:
    """Word for word and unsplit. A claim's line is its place in the list."""
    lines = [" ".join(claim.splitlines()) for claim in claims]
    text = "\n".join(lines)
    passage = Passage(text, "text", LineIndex(text).locate)
    context = PassageContext(path, "text", passage, Prose((), lambda _: ()), settings, {})
    offset = 0
    for line in lines:
        if claim := line.strip():
            start = offset + line.index(claim)
            words = Span(start, start + len(claim.rstrip(".!") or claim))
            yield Statement(
                claim, _draft(catalogue.rules[RULE], words, Span(start, start + len(claim)), context)
            )
        offset += len(line) + 1


def _draft(rule: Rule, words: Span, sentence: Span, context: PassageContext) -> Finding:
    return placed(
        Draft(rule, "unsupported", _UNVERIFIED, rule.message, words, sentence, Rewrite("")), context
    )
