"""The words of `rules/parts.yaml`. Most texts hold none that tells of work, and are not heard any further."""

from collections.abc import Mapping, Sequence
from functools import cache

from overclaim.config.bundled import bundled_data
from overclaim.detect.selection import PROSE
from overclaim.model.prose import Block
from overclaim.text.words import words_of

CHECKS = ("ci", "tests", "lint", "types", "build", "format", "checks")
ACTIONS = ("commit", "push", "pull-request", "merge", "deploy")
_TELLING = (
    *CHECKS,
    *ACTIONS,
    *(f"{action}-noun" for action in ACTIONS),
    *("passes", "builds", "type-checks", "wrote", "changed", "deleted", "live", "remote"),
)


@cache
def phrases_by_class() -> Mapping[str, Sequence[str]]:
    sections = bundled_data("rules/parts.yaml").values()
    return {name: text.split(", ") for section in sections for name, text in section["words"].items()}


@cache
def telling_words() -> frozenset[bytes]:
    """The longest word of each phrase, as the prefilter sees it."""
    phrases = [phrase for name in _TELLING for phrase in phrases_by_class().get(name, ()) if phrase.isascii()]
    return frozenset([max(words, key=len) for words in words_of(phrases)])


def telling_blocks(blocks: Sequence[Block]) -> set[int]:
    """An item or a cell may take its telling word from what stands over or beside it."""
    own = [at for at, block in enumerate(blocks) if block.role in PROSE and block.place.box is not False]
    texts = words_of([blocks[at].text for at in own]) if own else []
    found = {at for at, words in zip(own, texts, strict=True) if not telling_words().isdisjoint(words)}
    return found | {at for at in own if found and blocks[at].role in ("item", "cell")}
