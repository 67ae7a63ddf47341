"""The signals that hold for a whole passage. Each is worked out once, when it is first asked for."""

from functools import cached_property

from overclaim.detect.genre import genres_of
from overclaim.model.claim import PassageContext
from overclaim.model.rule import Catalogue
from overclaim.text.patterns import compiled

KINDS = ("report", "manual", "note", "proposal", "chat", "interim", "commit")  # no regex decides these
WHOLE_PASSAGE = ("title", "document")  # where a signal can look
_MOST_READ = 50_000  # characters


class Traits:
    def __init__(self, context: PassageContext, catalogue: Catalogue) -> None:
        self._context, self._cues = context, catalogue.cues
        self._found: dict[str, bool] = {}

    @cached_property
    def kinds(self) -> frozenset[str]:
        context = self._context
        if context.input in ("markdown", "text"):
            return genres_of(context.path, context.prose, self._cues)
        if context.passage.part == "message":
            return frozenset(
                ["report", "chat", "interim"] if context.passage.is_interim else ["report", "chat"]
            )
        return frozenset(["report", "commit"] if context.passage.syntax.startswith("commit") else ["report"])

    def has(self, where: str, regex: str) -> bool:
        if regex not in self._found:
            self._found[regex] = bool(compiled(regex).search(getattr(self, where)))
        return self._found[regex]

    @cached_property
    def title(self) -> str:
        opening = self._context.prose.blocks[:3]
        return next((block.text[:200].lower() for block in opening if block.role == "heading"), "")

    @cached_property
    def document(self) -> str:
        return self._context.passage.text[:_MOST_READ].lower()
