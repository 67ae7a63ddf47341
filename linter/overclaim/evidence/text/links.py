"""Whether a link or a citation near a claim is offered as its backing."""

from overclaim.evidence.text.nearby import links_of, passage_around
from overclaim.model.claim import DetectedClaim, PassageContext
from overclaim.text.patterns import lazy
from overclaim.text.source_map import SourceMap

_URL = lazy(r"https?://(?!localhost|127\.)\S+")
_LINK_MARKUP = lazy(r"\]|<a |https?://|www\.")
_PLACEHOLDER = lazy(r"^#?$|^(?:url|link|todo|tbd)$|link[-_](?:to|here)|/your[-_]?(?:user|org)")
# In the words around a link, or in its address.
_POINTS_TO_EVIDENCE = lazy(
    r"(?i)(?<![a-z])(?:see|sources?|refs?|references?|details?|results?|reports?|bench\w*|measure\w*|runs?|logs?|ci"
    r"|jobs?|builds?|data|stud(?:y|ies)|papers?|analysis|evidence|discuss\w*|more|here|doi|arxiv|gist)(?![a-z])"
)
_CITATION = lazy(
    r"\b(?:RFC|PEP|CVE|ISO|OWASP|WCAG|NIST|CWE)\b|\bet al\b|\((?:\w+,? )?(?:19|20)\d\d\)|\[\^?\d+\]"
)
_ISSUE = lazy(r"(?i)(?<![\w&])(?<!closes )(?<!fixes )(?<!resolves )#\d{2,}\b")


def has_link(claim: DetectedClaim, context: PassageContext) -> bool:
    """One in the claim's own sentence, or one beside it that says it leads to evidence."""
    around = passage_around(claim)
    links = [link for link in links_of(claim, context) if not _PLACEHOLDER().search(link)]
    if not links and not _URL().search(around):
        return False
    if claim.block.role == "cell" or _POINTS_TO_EVIDENCE().search(" ".join([around, *links])):
        return True
    source_map = SourceMap(context.prose.pieces(claim.block_index), context.passage.text)
    start, end = source_map.whole(claim.sentence_span)
    following = claim.block.text[claim.sentence_span.end :].lstrip()
    return bool(_LINK_MARKUP().search(context.passage.text, start, end) or _URL().match(following))


def has_citation(claim: DetectedClaim) -> bool:
    """An issue's number counts only in the claim's sentence, and not as what the change closes."""
    return bool(_CITATION().search(passage_around(claim)) or _ISSUE().search(claim.sentence))
