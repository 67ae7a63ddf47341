"""A path, or a line of a file, that the text names."""

import os
import posixpath

from overclaim.evidence.repo.citations import Citation, has_line, is_any_ignored, line_count
from overclaim.evidence.repo.code import is_in_code
from overclaim.evidence.repo.cues import cue
from overclaim.evidence.repo.history import by_age, never_had_file
from overclaim.evidence.repo.near import near_path
from overclaim.evidence.repo.ownership import has_changed_since, was_there
from overclaim.evidence.repo.place import TreePlace
from overclaim.evidence.repo.voice import assertion_of
from overclaim.model.claim import DetectedClaim, Lookup, PassageContext
from overclaim.model.finding import Receipt
from overclaim.text.patterns import lazy

_NAMED_PATH = lazy(r"`((?>[\w.@-]++/)++[\w.@-]+\.\w{1,6}(?=[:`])|[\w.-]+\.\w{1,6}(?=:\d))")
_MOST_SAMPLED = 60


def look_up(claim: DetectedClaim, context: PassageContext, place: TreePlace) -> Lookup | None:
    if claim.block.text.count("`", 0, claim.span.start) % 2:  # one word of a longer code span
        return None
    cited = Citation.parse(claim.group("path"))
    if any(has_line(place.tree, file, cited.line) for file in place.found(cited.path)):
        return None
    if cited.path not in context.passage.text:  # Markdown took part of it for emphasis, as in `__init__`
        return None
    name = posixpath.basename(cited.path.rstrip("/"))
    assertion = assertion_of(
        name,
        claim,
        context,
        place,
        is_cited=bool(cited.line),
        is_about_this_tree=lambda: _is_about_this_tree(context, place),
    )
    if assertion == "none" or cue("placeholder").search(cited.path.lower()):
        return None
    if files := place.meanings(cited.path):
        return _past_the_end(cited, files, context, place) if assertion == "current" else None
    if not is_at_home(cited.path, place) or not is_missing(cited.path, context, place):
        return None
    if _lost_paths(context, place) >= (4 if "/" in cited.path else 2):
        return None
    if assertion == "dated" and not never_had_file(name, place.tree):
        return None
    near = near_path(cited.path, place)
    if cited.line and "/" not in cited.path and not near and context.input != "log":
        return None  # a frame of a stack trace, or a line of some library
    if is_in_code(cited.path.removeprefix("./") if near else name, place):
        return None
    fault = Lookup(
        "contradicted",
        message=f"The repository has no `{cited.path}`.",
        receipts=(Receipt(f"the nearest is `{near}`", place.shown(near)),) if near else (),
        values={"near": claim.text.replace(cited.path, near) if near else ""},
    )
    return by_age(fault, name, context, place) if assertion == "dated" else fault


def is_at_home(path: str, place: TreePlace) -> bool:
    """Whether the path starts in a folder of this tree. Any other may be another project's."""
    if os.path.isabs(path) and (inner := place.tree.relative(path)):
        path = inner
    *folders, name = path.removeprefix("./").strip("/").split("/")
    is_source = bool(cue("source-suffix").search(name))
    if not folders:
        return is_source and not path.startswith("/") and _has_kind(name, place)
    if path.endswith("/"):  # git keeps no empty folder, and programs make their own
        return bool(cue("source-folder").match(path) and place.found("/".join(folders)))
    if folders[-1] != ".." and place.found("/".join(folders)):
        return "." not in name or bool(cue("file-suffix").search(name)) or _has_kind(name, place)
    return is_source and folders[0] != ".." and bool(place.found(folders[0])) and _has_kind(name, place)


def _has_kind(name: str, place: TreePlace) -> bool:
    return posixpath.splitext(name)[1] in place.tree.suffixes


def is_missing(path: str, context: PassageContext, place: TreePlace) -> bool:
    """No reading of the path exists, could be made by a build, or was there when the text was written."""
    tree, readings = place.tree, place.readings(path)
    if any(tree.presence(each) != "missing" for each in readings) or cue("made-path").search(path):
        return False
    if any(each in tree.named(posixpath.basename(each)) for each in readings):  # a sparse checkout omits it
        return False
    return not is_any_ignored(readings, context, place) and not was_there(path, context, tree)


def _past_the_end(
    cited: Citation, files: list[str], context: PassageContext, place: TreePlace
) -> Lookup | None:
    tree = place.tree
    if any(has_line(tree, file, cited.line) or has_changed_since(context, tree, file) for file in files):
        return None
    count = max(line_count(tree, file) or 0 for file in files)
    file = next(file for file in files if line_count(tree, file) == count)
    length = f"{count} line{'s' * (count != 1)}"
    return Lookup(
        "contradicted",
        message=f"`{file}` has no line {cited.line}.",
        receipts=(Receipt(f"it has {length}", place.shown(file)),),
        values={"near": f"`{cited.path}`"},
    )


def _lost_paths(context: PassageContext, place: TreePlace) -> int:
    """How many paths lead nowhere, if most do: the document is then a plan, or about another project."""
    found, lost = _path_counts(context, place)
    return lost if lost > found else 0


def _is_about_this_tree(context: PassageContext, place: TreePlace) -> bool:
    found, lost = _path_counts(context, place)
    return found >= 3 * lost > 0


def _path_counts(context: PassageContext, place: TreePlace) -> tuple[int, int]:
    """Of the document's paths, how many exist and how many do not."""

    def count() -> tuple[int, int]:
        texts = (block.text for block in context.prose.blocks if block.role != "code")
        paths = list(dict.fromkeys(path for text in texts for path in _NAMED_PATH().findall(text)))
        found = sum(bool(place.meanings(path)) for path in paths[:_MOST_SAMPLED])
        return found, len(paths[:_MOST_SAMPLED]) - found

    return context.once(("path counts", context.passage.text), count)
