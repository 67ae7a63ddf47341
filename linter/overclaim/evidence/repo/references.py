"""Hands each kind of reference to the module that resolves it."""

from importlib import import_module

from overclaim.evidence.repo.ownership import is_own_tree
from overclaim.evidence.repo.place import place_of
from overclaim.evidence.repo.tree import CannotTell
from overclaim.evidence.repo.voice import is_in_nested_sample
from overclaim.model.claim import DetectedClaim, Lookup, PassageContext

# By the rule's `backed-by`: the module and function that resolve it, loaded on need for the hook's sake.
_RESOLVERS = {
    "path": "paths.look_up",
    "link": "links.look_up",
    "symbol": "symbols.look_up",
    "commit-id": "commits.look_up",
    "script": "commands.look_up_script",
    "target": "commands.look_up_target",
}


def look_up(claim: DetectedClaim, context: PassageContext) -> Lookup | None:
    place = place_of(context)
    if place is None or context.passage.is_interim:
        return None
    module, _, function = _RESOLVERS[claim.rule.backed_by].partition(".")
    resolve = getattr(import_module(f"overclaim.evidence.repo.{module}"), function)
    try:
        fault: Lookup | None = resolve(claim, context, place)
    except CannotTell:
        return None
    if fault is None or is_in_nested_sample(claim, context):
        return None
    return fault if is_own_tree(context, place.tree) else None
