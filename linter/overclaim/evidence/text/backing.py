"""What a writer can show beside a claim: a command with its result, an error, a place, a link."""

from overclaim.evidence.text.links import has_citation, has_link
from overclaim.evidence.text.nearby import blocks_around, code_around, passage_around
from overclaim.model.claim import DetectedClaim, PassageContext
from overclaim.model.prose import Prose
from overclaim.text.patterns import lazy

_PROGRAM = (
    r"(?:\./[\w./-]+|(?:pytest|tox|nox|mypy|pyright|ruff|flake8|tsc|eslint|jest|vitest|rspec|phpunit"
    r"|ctest|make)\b"
    r"|(?:python[\d.]*|uvx?|poetry|np[mx]|pnpm|yarn|bunx?|deno|node|go|cargo|mvn|gradle"
    r"|dotnet|swift|bundle|rake"
    r"|composer|mix|just|task|curl|docker|kubectl|terraform|bash|sh|git"
    r"|gh|nix|bazel|cmake|flutter|xcodebuild) \S"
    r"|[a-z][\w-]+ (?:[\w./-]+ )?--?[a-z])"
)
_COMMAND = lazy(rf"`(?:\$ )?(?:\w+=\S+ )*{_PROGRAM}")
_COMMAND_LINE = lazy(rf"(?m)^ {{0,8}}(?:[$>] \S|{_PROGRAM})")
_RESULT = lazy(
    r"(?im)\b\d+ (?:tests? )?(?:passed|passing|failed|errors?)\b|^ {0,8}(?:ok|pass)\b"
    r"|\bsuccess|[✓✅✔]|\bpassed\b"
    r"|\bexit(?:ed| code| status)|\bfinished\b|\b200 OK\b"
)
_TALLY = lazy(r"(?i)\b\d+ (?:tests? )?(?:passed|passing)\b|\bRan \d+ tests|\btest result: ")
_SEARCH = lazy(
    r"(?i)\b(?:grep\w*|rg|ripgrep|search(?:ed|ing|es)?|find references|knip|vulture|deadcode|ts-prune)\b"
)
_PLACE = lazy(
    r"(?<![\w./-])((?:[\w.-]{1,80}/){0,12}[\w.-]{1,80}\.[A-Za-z]{1,6})(?::|#L|`?,? \(?lines? )(\d+)"
)
_ERROR = lazy(
    r"[a-z](?:Error|Exception)\b|\bE[A-Z]{4,}\b|\bSIG[A-Z]{3,}\b|\bexit(?:ed| code| status)\b"
    r"|[\"“][^\"”\n]{12,200}[\"”]"
)
# Without one of these, `_SEEN` cannot match, and need not be tried at every word.
_SEEN_HINTS = ("show", "confirm", "says", "bisect", "reproduc", "fail", "main", "master", "stash")
_SEEN = lazy(
    r"\b(?:(?:logs?|trace(?:back)?|output|profile\w?|dump|diff|debugger) (?:shows?|showed|confirms?|says)"
    r"|bisect\w*|reproduc(?:ed|es)|confirmed (?:by|with|via)"
    r"|(?:same|also) (?:\w+ ){0,2}fail\w* on|on `?(?:main|master)\b|stash\w*)"
)
_FAILURE = lazy(r"(?i)error|exception|traceback|panic|fail|fatal|warn")
_LONG_WORD = lazy(r"[a-z]{5,}")
_CODE_NAME = lazy(r"`[^`]+`|\b\w+\(\)|\b[a-z]+_[a-z_]+\b|\b[a-z]+[A-Z]\w+")


def shows_run(claim: DetectedClaim, context: PassageContext) -> bool:
    """The claim is the result, so a command beside it will do. So will output close by."""
    around = "\n".join([passage_around(claim), *claim.block.place.leads[-1:]])
    if _COMMAND().search(around) or has_link(claim, context):
        return True
    return bool(
        _RESULT().search(code_around(claim, context, 6))
        or _COMMAND_LINE().search(code_around(claim, context, 2))
    )


def has_run_output(prose: Prose) -> bool:
    return any(block.role == "code" and _TALLY().search(block.text[-2000:]) for block in prose.blocks)


def shows_trial(claim: DetectedClaim, context: PassageContext) -> bool:
    return shows_run(claim, context) or _cites_place(claim, context) or _shows_code(claim, context, 1)


def shows_search(claim: DetectedClaim, context: PassageContext) -> bool:
    return bool(_SEARCH().search(passage_around(claim) + code_around(claim, context, 3))) or shows_run(
        claim, context
    )


def shows_cause(claim: DetectedClaim, context: PassageContext) -> bool:
    """A guess stays a guess beside a code name; a stated cause that names the code is a mechanism."""
    around = passage_around(claim)
    lowered = around.lower()
    if _cites_place(claim, context) or (
        any(map(lowered.__contains__, _SEEN_HINTS)) and _SEEN().search(lowered)
    ):
        return True
    if claim.rule.category != "causality_language":
        return False
    if _ERROR().search(around) or has_citation(claim) or has_link(claim, context):
        return True
    return bool(_CODE_NAME().search(claim.group("cause"))) or _shows_code(claim, context, 2)


def names_source(claim: DetectedClaim, context: PassageContext) -> bool:
    if has_link(claim, context) or has_citation(claim):
        return True
    return claim.sentence.endswith(":") and any(
        block.role == "link" for _, block in blocks_around(claim, context, 3)
    )


def _shows_code(claim: DetectedClaim, context: PassageContext, reach: int) -> bool:
    """A block of code that the claim's passage introduces, that holds an error, or that shares a word."""
    code = code_around(claim, context, reach)
    if not code:
        return False
    if claim.block.text.endswith(":") or _FAILURE().search(code):
        return True
    lowered = code.lower()
    return any(word[:5] in lowered for word in _LONG_WORD().findall(passage_around(claim).lower()))


def _cites_place(claim: DetectedClaim, context: PassageContext) -> bool:
    """A `path:line` that is not in the repository backs nothing."""
    around = passage_around(claim)
    may_cite = ":" in around or "#L" in around or "line" in around
    places = [f"{match[1]}:{match[2]}" for match in _PLACE().finditer(around)] if may_cite else []
    if not places:
        return False
    from overclaim.evidence.repo.citations import resolves

    return any(resolves(place, context) is not False for place in places[:5])
