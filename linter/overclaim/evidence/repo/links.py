"""A relative link or image."""

import posixpath
import re
from urllib.parse import quote, unquote

from overclaim.evidence.repo.citations import Citation
from overclaim.evidence.repo.cues import cue
from overclaim.evidence.repo.includes import including_pages
from overclaim.evidence.repo.near import near_path
from overclaim.evidence.repo.paths import is_at_home, is_missing
from overclaim.evidence.repo.place import TreePlace
from overclaim.evidence.repo.voice import is_borrowed, is_illustration
from overclaim.model.claim import DetectedClaim, Lookup, PassageContext
from overclaim.model.finding import Receipt


def look_up(claim: DetectedClaim, context: PassageContext, place: TreePlace) -> Lookup | None:
    destination = claim.block.text
    written = Citation.parse(re.split(r"[#?]", destination)[0]).path
    path = unquote(written)
    reader = place._replace(is_exact=_counts_from_its_file(path, place))
    if not path or reader.found(path) or reader.found(written):
        return None
    if is_borrowed(place) or cue("placeholder").search(path.lower()) or is_illustration(claim, context):
        return None
    if not _names_a_file(path, place) or not _may_count_from_here(path, place):
        return None
    if not is_missing(path, context, reader) or _is_served(path, place):
        return None
    pages = including_pages(place.document, place.tree) if place.document else []
    if any(reader._replace(document=page).found(path) for page in pages):
        return None
    place = place._replace(document=pages[0]) if pages else place
    near = near_path(path, place)
    target = quote(posixpath.relpath(f"/{near}", f"/{place.folder}")) if near else ""
    return Lookup(
        "contradicted",
        message=f"This link leads to `{place.readings(path)[0]}`, which the repository does not have.",
        receipts=(Receipt(f"the nearest is `{near}`", place.shown(near)),) if near else (),
        values={"relinked": _relinked(claim, context, target and target + destination[len(written) :])},
    )


def _counts_from_its_file(path: str, place: TreePlace) -> bool:
    """A forge follows a link from its file's folder. Sites and agents' instructions may count from above."""
    is_instruction = bool(cue("instruction-file").search(place.document.lower()))
    return path.endswith(".md") and not (path.startswith("/") or is_instruction or _is_in_site(place))


def _names_a_file(path: str, place: TreePlace) -> bool:
    """Anything else may be a route of a web site, or a word that stands in for an address."""
    if cue("file-suffix").search(path.lower()):
        return True
    page = posixpath.basename(path.rstrip("/"))
    if place.tree.named(f"{page}.md") or place.tree.named(f"{page}.mdx"):
        return False
    return not _is_in_site(place) and bool(path.endswith("/") or cue("capital-file").search(path))


def _may_count_from_here(path: str, place: TreePlace) -> bool:
    """A link from the top may be a site's. A message has no folder, so its links are judged as paths."""
    if path.startswith("/") or not place.document:
        return is_at_home(path, place) and not place.meanings(path)
    return True


def _is_in_site(place: TreePlace) -> bool:
    """Whether a site generator is set up in the document's folder or one above it."""
    tree = place.tree
    for folder in place.found("."):
        names = tree.listing("" if folder == "." else folder) or {}
        if any(map(cue("site-file").fullmatch, names)):
            return place.folder != ""
    return False


def _is_served(path: str, place: TreePlace) -> bool:
    """A site generator copies assets about, and counts from a page's address, not from its file."""
    return not path.lower().endswith((".md", ".mdx")) and _is_in_site(place) and bool(place.meanings(path))


def _relinked(claim: DetectedClaim, context: PassageContext, target: str) -> str:
    """The link's source with a new destination; with none, its words alone."""
    [piece] = context.prose.pieces(claim.block_index)
    source = context.passage.text[piece.start : piece.end]
    end = max(source.rfind("]("), source.rfind("]["))
    opening = source[:end] if end > 0 else source.removesuffix("]")
    if not target:
        return opening.partition("[")[2] or "[the missing image]"
    head, found, tail = source[end:].partition(claim.block.text)
    return opening + head + target + tail if found and head.startswith("](") else f"{opening}]({target})"
