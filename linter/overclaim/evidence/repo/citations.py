"""A `path` or `path:line`, as it is written and as it resolves."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from overclaim.evidence.repo.place import TreePlace, place_of
from overclaim.evidence.repo.tree import CannotTell, Tree
from overclaim.model.claim import PassageContext

_LINES = r"(?::L?|#L)(\d{1,9})(?:[-–:,C]L?\d{1,9}){0,9}\+?$"
_PATH_IN_CODE = r"`([\w@+-]{0,100}+[./][^`\s]{1,300}+)`"


class Citation(NamedTuple):
    path: str
    line: int = 0  # the first one cited; 0 for none

    @staticmethod
    def parse(text: str) -> "Citation":
        text = text.strip("` ").replace("\\", "/")
        lines = re.search(_LINES, text)
        return Citation(text[: lines.start()], int(lines[1])) if lines else Citation(text)


def resolves(citation: str, context: PassageContext) -> bool | None:
    """Whether the tree holds the file and the line. None with no tree, or none that could hold them."""
    from overclaim.evidence.repo.ownership import is_own_tree

    place = place_of(context)
    if place is None or not is_own_tree(context, place.tree):
        return None
    path, line = Citation.parse(citation)
    tree, readings = place.tree, place.readings(path)
    if any(has_line(tree, file, line) for file in place.found(path)):
        return True
    with suppress(CannotTell):
        if files := place.meanings(path):
            return any(has_line(tree, file, line) for file in files)
        is_foreign = path.startswith(("/", "~")) and tree.relative(path) is None
        if not is_foreign and all(tree.presence(each) == "missing" for each in readings):
            return None if is_any_ignored(readings, context, place) else False
    return None


def is_any_ignored(readings: list[str], context: PassageContext, place: TreePlace) -> bool:
    """Starting git costs far more than a question, so the first one is asked for the whole document."""
    context.once("ignores", lambda: place.tree.learn_ignores(_missing_readings(context, place)))
    return any(map(place.tree.is_ignored, readings))


def _missing_readings(context: PassageContext, place: TreePlace) -> Iterator[str]:
    from urllib.parse import unquote

    place = place._replace(is_exact=False)
    for block in context.prose.blocks:
        if block.role == "link":
            cited = [unquote(re.split(r"[#?]", block.text)[0])] if "://" not in block.text else []
        else:
            cited = re.findall(_PATH_IN_CODE, block.text)
        for text in cited:
            readings = place.readings(Citation.parse(text).path)
            yield from (each for each in readings if place.tree.presence(each) == "missing")


def has_line(tree: Tree, file: str, line: int) -> bool:
    """A file that cannot be read is taken to have it."""
    return not line or (count := line_count(tree, file)) is None or line <= count


@lru_cache(maxsize=1024)
def line_count(tree: Tree, file: str) -> int | None:
    if (content := tree.content(file)) is None:
        return None
    return len(content.splitlines())
