"""How to check a claim, from what its sentence names."""

from overclaim.model.claim import DetectedClaim
from overclaim.text.languages import LANGUAGE_OF
from overclaim.text.patterns import lazy

_NO_FILE = ("m", "fs")  # as in `9 a.m.` and `self.fs`
_SOURCE = "|".join(suffix for suffix in LANGUAGE_OF if suffix not in _NO_FILE)
_FILE = lazy(
    r"(?<![\w/.:-])(?>[\w.-]++/)*+[\w-]++(?:\.[\w-]++)*?\."
    rf"(?:{_SOURCE}|sh|ya?ml|toml|json|ini|cfg|sql|css|html|md|log)(?::\d+)?\b"
)
_PRODUCTS = frozenset(
    {"node.js", "next.js", "vue.js", "nuxt.js", "react.js", "express.js", "three.js", "d3.js"}
)
_THING = lazy(
    r"(?i)\b(?:(?P<config>config(?:uration)?|settings)|(?P<log>logs?)|(?P<tests>tests?|specs?)|(?P<ci>CI)|(?P<build>build))\b"
)
_STEPS = {
    "config": "read the config file",
    "log": "read the log",
    "tests": "run the tests",
    "ci": "read the CI run",
    "build": "run the build",
}
_TROUBLE = lazy(
    r"(?i)\b(?:issue|problem|bug|error|fail|crash|caus|due to|because|stale|race|leak|hang|time ?out"
    r"|timing|miss|wrong|broke|slow|flak|culprit|reason|corrupt|lock|drop|not\b)|n['’]t\b"
)
_BY_INSPECTION = ("speculation_language", "causality_language")
_DEFAULT = "name the check and give its result"


def place_in(sentence: str) -> str:
    files = (match[0] for match in _FILE().finditer(sentence))
    return next((file for file in files if file.lower() not in _PRODUCTS), "")


def method_for(claim: DetectedClaim) -> str:
    """An order, such as `read the log`."""
    if claim.rule.category in _BY_INSPECTION:
        if place := place_in(claim.sentence):
            return f"read {place}"
        thing = _THING().search(claim.sentence)
        is_cause = claim.rule.category == "causality_language"  # another run shows the fault, not its cause
        if thing and not (is_cause and thing.lastgroup in ("tests", "build")):
            return _STEPS[thing.lastgroup or ""]
        if claim.rule.method == "reproduce it" and not _TROUBLE().search(claim.sentence):
            return "read the code"
    return claim.rule.method or _DEFAULT
