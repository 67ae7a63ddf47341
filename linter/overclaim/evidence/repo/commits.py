"""A commit that the text says was made on this branch."""

from overclaim.evidence.repo.cues import cue
from overclaim.evidence.repo.history import NOTE_CONFIDENCE, commits_with
from overclaim.evidence.repo.place import TreePlace
from overclaim.model.claim import DetectedClaim, Lookup, PassageContext
from overclaim.services import git


def look_up(claim: DetectedClaim, context: PassageContext, place: TreePlace) -> Lookup | None:
    tree, commit = place.tree, claim.group("commit").lower()
    if not tree.is_in_git or git.is_shallow(tree.git_root) or _is_of_another_tree(commit, place):
        return None
    if tree.git("rev-parse", f"--disambiguate={commit}") or not git.find_commit(tree.git_root, "HEAD"):
        return None
    if tree.content(".gitmodules") is not None or cue("other-history").search(claim.sentence.lower()):
        return None
    message = f"The repository has no commit `{commit}`."
    if context.input in ("markdown", "text") and _may_be_rewritten(commit, place):
        return Lookup("unsupported", NOTE_CONFIDENCE, f"{message} A squash or a rebase may have replaced it.")
    return Lookup("contradicted", message=message)


def _is_of_another_tree(commit: str, place: TreePlace) -> bool:
    document = place.document.lower()
    kinds = ("borrowed-file", "generic-file", "archived-file")
    return bool(cue("made-up-commit").match(commit)) or any(cue(each).search(document) for each in kinds)


def _may_be_rewritten(commit: str, place: TreePlace) -> bool:
    """Whether the commit that brought the sentence was rebased, or squashed by a forge. It leaves a trace."""
    if not place.document:
        return False
    stamps = commits_with(commit, place.document, place.tree, "%at %ae/%ct %ce")
    return any(author != committer for author, _, committer in (each.partition(b"/") for each in stamps))
