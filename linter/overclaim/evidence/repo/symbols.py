"""A function, class or constant that the text says the code has."""

import re

from overclaim.evidence.repo.citations import Citation
from overclaim.evidence.repo.code import is_in_code
from overclaim.evidence.repo.cues import cue
from overclaim.evidence.repo.history import by_age, never_had_text
from overclaim.evidence.repo.near import near_name
from overclaim.evidence.repo.ownership import has_changed_since, was_there
from overclaim.evidence.repo.place import TreePlace
from overclaim.evidence.repo.voice import assertion_of, is_asserted
from overclaim.model.claim import DetectedClaim, Lookup, PassageContext
from overclaim.model.finding import Receipt

_MOST_FILES = 5  # that a file's name may mean


def look_up(claim: DetectedClaim, context: PassageContext, place: TreePlace) -> Lookup | None:
    name, path = claim.group("name"), Citation.parse(claim.group("path")).path
    if not cue("identifier").search(name) and "(" not in claim.text:
        return None
    if path:
        return _in_file(name, path, claim, context, place)
    if not is_asserted(name, claim, context, place) or was_there(name, context, place.tree):
        return None
    if is_in_code(name, place):
        return None
    return Lookup("contradicted", message=f"No code in the repository has the name `{name}`.")


def _in_file(
    name: str, path: str, claim: DetectedClaim, context: PassageContext, place: TreePlace
) -> Lookup | None:
    tree = place.tree
    is_put_in = bool(
        cue("put-in").search(claim.block.text[claim.sentence_span.start : claim.span.start].lower())
    )

    def may_hold(file: str) -> bool:
        content, word = tree.content(file), name.encode("utf-8", "replace")
        # Elsewhere the name may be short for a longer one.
        return not content or bool(
            re.search(rb"\b%b\b" % re.escape(word), content) if is_put_in else word in content
        )

    if any(map(may_hold, place.found(path))):
        return None
    files = place.meanings(path)
    if not 0 < len(files) <= _MOST_FILES or any(map(may_hold, files)):
        return None
    assertion = assertion_of(name, claim, context, place, is_cited=is_put_in)
    if assertion == "none":
        return None
    if assertion == "dated" and not (is_put_in and all(never_had_text(name, file, tree) for file in files)):
        return None
    if was_there(name, context, tree) or any(has_changed_since(context, tree, file) for file in files):
        return None
    text = tree.text(files[0])
    # A name from elsewhere in the code may be inherited or re-exported here. A plain function is not.
    is_plain = re.fullmatch(rf"`(?:.*::)?{re.escape(name)}\(\)`|`.*::{re.escape(name)}`", claim.text)
    if (not is_plain or (not is_put_in and cue("re-export").search(text))) and is_in_code(name, place):
        return None
    near = near_name(name, set(re.findall(r"[A-Za-z_]\w{2,80}", text)))
    line = text.count("\n", 0, text.index(near)) + 1 if near else None
    receipt = f"the nearest name there is `{near}`" if near else "the name is nowhere in this file"
    fault = Lookup(
        "contradicted",
        message=f"`{files[0]}` has no `{name}`.",
        receipts=(Receipt(receipt, place.shown(files[0]), line),),
        values={"near": near and claim.text.replace(name, near)},
    )
    return by_age(fault, name, context, place) if assertion == "dated" else fault
