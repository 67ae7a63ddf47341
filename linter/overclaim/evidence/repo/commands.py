"""A package script or a make target that the reader is told to run."""

import json
import posixpath
import re
from collections.abc import Iterator
from functools import lru_cache

from overclaim.evidence.repo.code import is_in_code
from overclaim.evidence.repo.cues import cue
from overclaim.evidence.repo.near import near_name
from overclaim.evidence.repo.ownership import was_there
from overclaim.evidence.repo.place import TreePlace
from overclaim.evidence.repo.tree import CannotTell, Tree
from overclaim.evidence.repo.voice import is_asserted
from overclaim.model.claim import DetectedClaim, Lookup, PassageContext
from overclaim.model.finding import Receipt

_MAKEFILES = ("Makefile", "makefile", "GNUmakefile")
_TARGETS = r"(?m)^([^\s#:=][^#:=\n]*)::?(?!=)"
_INCLUDES = r"(?m)^[ \t]*[-s]?include[ \t]+(.+)"


def look_up_script(claim: DetectedClaim, context: PassageContext, place: TreePlace) -> Lookup | None:
    name, manifests = claim.group("name"), place.found("package.json")
    if not name or not manifests or any(name in _scripts(place.tree, file) for file in manifests):
        return None
    if not _is_meant_for_this_tree(name, claim, context, place):
        return None
    if any(name in _scripts(place.tree, file) for file in place.tree.named("package.json")):
        return None
    # A package may define the script in its users' projects.
    if is_in_code(f'"{name}": "', place):
        return None
    return _missing("script", claim, manifests[0], near_name(name, _scripts(place.tree, manifests[0])), place)


def look_up_target(claim: DetectedClaim, context: PassageContext, place: TreePlace) -> Lookup | None:
    name, tree = claim.group("name"), place.tree
    makefiles = [file for makefile in _MAKEFILES for file in place.found(makefile)]
    if not name or not makefiles or any(name in _targets(tree, file) for file in makefiles):
        return None
    if not _is_meant_for_this_tree(name, claim, context, place) or place.found(name):
        return None
    if any(_may_make(name, tree, file) for file in tree.files if cue("makefile").search(file)):
        return None
    return _missing("target", claim, makefiles[0], near_name(name, _targets(tree, makefiles[0])), place)


def _is_meant_for_this_tree(
    name: str, claim: DetectedClaim, context: PassageContext, place: TreePlace
) -> bool:
    """In a manual, `npm run build` is the reader's own script. In notes for contributors it is ours."""
    is_for_contributors = not place.document or cue("contributor-file").search(place.document.lower())
    if not is_for_contributors and cue("everyday-script").fullmatch(name):
        return False
    definition = re.compile(rf'(?m)(?:"{re.escape(name)}"|^[ \t]*{re.escape(name)}) ?:')
    if definition.search(context.passage.text):  # the document shows how to add it
        return False
    command = f"{claim.group('runner')} {name}"
    return is_asserted(command, claim, context, place) and not was_there(name, context, place.tree)


def _missing(noun: str, claim: DetectedClaim, file: str, near: str, place: TreePlace) -> Lookup:
    name, (start, end) = claim.group("name"), claim.groups["name"]
    text = claim.block.text
    return Lookup(
        "contradicted",
        message=f"`{posixpath.basename(file)}` has no {noun} `{name}`.",
        receipts=(
            Receipt(f"the nearest is `{near}`" if near else f"its {noun}s are here", place.shown(file)),
        ),
        values={"near": near and text[claim.span.start : start] + near + text[end : claim.span.end]},
    )


@lru_cache(maxsize=1024)
def _scripts(tree: Tree, manifest: str) -> frozenset[str]:
    try:
        scripts = json.loads(tree.content(manifest) or b"").get("scripts", {})
        return frozenset(scripts.keys())
    except (ValueError, AttributeError, RecursionError):
        if "/" not in manifest:  # one further down is often a fixture, broken on purpose
            raise CannotTell from None
        return frozenset()


@lru_cache(maxsize=1024)
def _targets(tree: Tree, makefile: str) -> frozenset[str]:
    return frozenset(name for names in re.findall(_TARGETS, tree.text(makefile)) for name in names.split())


def _may_make(name: str, tree: Tree, makefile: str) -> bool:
    """Make is a language: a target may come from a pattern, a variable or a file that is not here."""
    text = re.sub(r"(?m)#.*|^\t.*", "", tree.text(makefile))
    if re.search(rf"(?<![\w-]){re.escape(name)}(?![\w-])", text) or re.search(
        r"\$\(eval\b|\.DEFAULT\s*:", text
    ):
        return True
    for target in _targets(tree, makefile):
        first, *rest = re.split(r"%|\$[({].*[)}]|\$[({].*", target)
        if (
            rest
            and (first or rest[-1] or target == "%")
            and name.startswith(first)
            and name.endswith(rest[-1])
        ):
            return True
    return any(not tree.named(posixpath.basename(file)) for file in _included(text))


def _included(text: str) -> Iterator[str]:
    for files in re.findall(_INCLUDES, text):
        yield from (file for file in files.split() if ".env" not in file)
