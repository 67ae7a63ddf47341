"""What a broken reference most likely meant."""

import posixpath
from collections.abc import Iterable

from overclaim.evidence.repo.place import TreePlace

_ALIKE = 0.9  # difflib's ratio; about one letter in ten


def near_path(path: str, place: TreePlace) -> str:
    """The same path in another case, the file moved, or a like name in its folder. Or empty."""
    path = posixpath.normpath(path)
    name = posixpath.basename(path)
    namesakes = place.tree.named(name)
    readings = {reading.lower() for reading in place.readings(path)}
    if recased := [each for each in namesakes if each.lower() in readings]:
        return recased[0]
    if len(namesakes) == 1 and _may_have_moved(path, namesakes[0]):
        return namesakes[0]
    for folder in place.found(posixpath.dirname(path) or "."):
        siblings = place.tree.listing("" if folder == "." else folder) or {}
        stem = posixpath.splitext(name)[0]
        retyped = [each for each in siblings if "." in name and posixpath.splitext(each)[0] == stem]
        if like := retyped[0] if len(retyped) == 1 else _misspelt(name, siblings):
            return posixpath.normpath(posixpath.join(folder, like))
    return ""


def _misspelt(name: str, siblings: Iterable[str]) -> str:
    """Suffixes are left out, as they make any two short names look alike."""
    stem, dot, suffixes = name.partition(".")
    stems = [each.partition(".")[0] for each in siblings if each.partition(".")[2] == suffixes]
    return like + dot + suffixes if (like := near_name(stem, stems)) else ""


def _may_have_moved(path: str, namesake: str) -> bool:
    """Two files called `errors.go` need have nothing to do with each other."""
    stem, suffix = posixpath.splitext(posixpath.basename(path))
    if suffix == ".md" or not (stem.isalpha() and stem.islower()):
        return stem.lower() not in ("readme", "index", "__init__")
    shorter, longer = sorted((set(path.split("/")) - {".."}, set(namesake.split("/"))), key=len)
    return shorter <= longer


def near_name(name: str, names: Iterable[str]) -> str:
    """The one name that differs in case or separators alone, or else by a slip of the pen. Or empty."""
    from difflib import get_close_matches

    by_letters = {_letters(each): each for each in sorted(names)}
    letters = _letters(name)
    if letters in by_letters:
        return by_letters[letters]
    digits = [character for character in letters if character.isdigit()]
    close = get_close_matches(letters, by_letters, 2, _ALIKE)
    # `step2` is no misspelling of `step3`.
    if len(close) == 1 and digits == [character for character in close[0] if character.isdigit()]:
        return by_letters[close[0]]
    return ""


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))
