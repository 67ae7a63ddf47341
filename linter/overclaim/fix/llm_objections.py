"""Whether an LLM's wording may stand. A doubt refuses it, since the template's is there to fall back on."""

from collections.abc import Callable

from overclaim.detect.detectors import detector_for
from overclaim.model.claim import PassageContext
from overclaim.model.document import Passage
from overclaim.model.finding import Finding
from overclaim.model.settings import Settings
from overclaim.read.blocks import read_prose
from overclaim.read.positions import LineIndex
from overclaim.text.grammar import lower_first
from overclaim.text.patterns import lazy

HasFindings = Callable[[PassageContext], bool]

_EVERY_SOURCE = frozenset({"log", "junit", "diff", "repo"})

_NUMBER = lazy(
    r"(?i)\d+(?:[.,]\d+)*|\b(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w{3,5}teen"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|dozens?|hundreds?|thousands?|millions?|half|twice)\b"
)
# An address, or markup that could hide one or speak to a tool.
_LINK = lazy(r"\w+:/[^\s)>`\]]*[\w/]|\]\([^)]*\)|<[^\s>]*|[@#][\w/-]+|\b[\w-]+(?:[./_\\][A-Za-z][\w-]+)+")
_CODE = lazy(r"`([^`]+)`")
_WORD = lazy(r"[^\W\d_]+")
_CAPITALISED = lazy(r"(?P<first>(?:^|[.!?:]\s)\W*)?\b(?P<word>[^\W\d_]*[A-Z][^\W\d_]*)")
_OPENER = lazy(r"Here|Whether|However|Please|Next|Still|Although|Though|While|Until|What|Which|Run|Check")
_ADMISSION = lazy(r"(?i)\b(?:not|never|no|cannot|without|yet to|un\w+ed|fail\w*|unknown|unclear)\b|n['’]t\b")
_ACTION = lazy(
    r"(?i)\b(?:I|we)(?:['’]ve| have| had| also| just)* (\w+ed|ran|run|saw|found|built|wrote|made|read)\b"
)
_BLANK = lazy(r"\[[^\]]*\](?!\()")


def objection_to(
    text: str, finding: Finding, given: str, settings: Settings, has_findings: HasFindings
) -> str:
    """Empty if there is none. `given` is all that the LLM was told."""
    sentence, draft = finding.sentence.text, finding.rewrite.text
    if not text.isprintable() or len(text) > 2 * max(len(sentence), len(draft)) or not _is_akin(text, draft):
        return "is no rewrite of the sentence"
    if not _keeps_the_matter(text, sentence, draft):
        return "leaves out what the sentence is about"
    if addition := _new_in(text, given):
        return f"brings in {addition}"
    if _ADMISSION().search(draft) and not _ADMISSION().search(text):
        return "leaves out what failed or was not checked"
    if _BLANK().search(draft) and not (_BLANK().search(text) or _ADMISSION().search(text)):
        return "leaves out what is not known"
    if _actions(text) - _actions(f"{sentence} {draft}"):
        return "says that something was done"
    return "is flagged in its turn" if _is_flagged(text, finding, settings, has_findings) else ""


def _is_akin(text: str, draft: str) -> bool:
    """It keeps a fair share of the draft's longer words."""
    return bool(text) and 3 * len(_stems(draft) & _stems(text)) >= len(_stems(draft))


def _keeps_the_matter(text: str, sentence: str, draft: str) -> bool:
    """A small model may hand back the template's own words, and none of the writer's."""
    matter = _stems(sentence) & _stems(draft)
    return 2 * len(matter & _stems(text)) >= len(matter)


def _stems(text: str) -> set[str]:
    return {word[:4] for word in _words(text) if len(word) > 3}


def _new_in(text: str, given: str) -> str:
    if not set(_LINK().findall(text)) <= set(_LINK().findall(given)):
        return "a link or a path"
    if not set(_NUMBER().findall(text.lower())) <= set(_NUMBER().findall(given.lower())):
        return "a number"
    known = _words(given) | {"i"}
    for match in _CAPITALISED().finditer(text):
        word = match["word"]
        is_ordinary = match["first"] is not None and (lower_first(word) != word or _OPENER().fullmatch(word))
        if word.casefold() not in known and not is_ordinary:
            return "a name"
    return "a name" if any(code not in given for code in _CODE().findall(text)) else ""


def _words(text: str) -> set[str]:
    return set(_WORD().findall(text.casefold()))


def _actions(text: str) -> set[str]:
    return set(_ACTION().findall(text.casefold()))


def _is_flagged(text: str, finding: Finding, settings: Settings, has_findings: HasFindings) -> bool:
    """The log is no longer at hand, so a rule that needs it counts if it finds the same words again."""
    passage = Passage(text, "markdown", LineIndex(text).locate)
    bare = settings._replace(no_repo=True, repo=None, log=(), junit=(), base=None)
    context = PassageContext(finding.path, "pr", passage, read_prose(passage), bare, {})
    if has_findings(context):
        return True
    claims = [
        claim
        for kind in ("pr", "log")
        for found in detector_for(settings).claims(context._replace(input=kind), _EVERY_SOURCE)
        for claim in found
    ]
    return any(
        claim.rule.id == finding.rule and _words(claim.text) == _words(finding.evidence) for claim in claims
    )
