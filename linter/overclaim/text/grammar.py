"""The little English that rewrites need. Templates use these as filters."""

import re
from collections.abc import Callable

from overclaim.text.patterns import lazy

_FIRST_WORD = lazy(r"[*_\[(\"“ ]*+([A-Za-z][\w'’-]*+)(?![./(]\w)")
# Words that are capitalised only because they open a sentence. Any other may be a name.
_COMMON_WORD = lazy(
    r"""(?x) (?:a|an|the|this|that|these|those|it|its|we|our|you|your|they|their|there|my|all|every|each|both
    |no|none|zero|not|nothing|some|most|many|several|any|one|two|three|other|another|only|now|new|full|more|less|in|on
    |at|for|with|without|after|before|from|to|by|as|so|but|and|also|then|since|because|when|if|up|over|about|well
    |test|build|code|file|error|bug|fix|issue|problem|change|memory|cache|data|server|user|system|result|status
    |performance|feature|backward|ready|safe|good|great|clean|complete|high|low|better|best|faster|lint|type|app
    |upload|login|deploy|export|search|manual|core|cross|end|unit|script|work|import|page|config|database|network|race|response|request|query
    |\w+(?:ly|ed|ing|tion|ment|ness|ity|ive|ous|able|ure|ance|ence|thing|ent|es))s?(?:['’]\w+|-[\w-]+)?"""
)
_ARTICLE = lazy(r"(?<![\w`/-])([Aa])n?( [*_\[]*+)([a-z]{3,}+)")
_READY = lazy(
    r"(?i)(?:fully |100% )?(?:(?P<goal>prod(?:uction)?|enterprise|deployment)[- ](?:ready|grade|quality)"
    r"|ready (?:to \w++|for (?P<purpose>[a-z ]*[a-z])))"
)
_IRREGULAR = {"is": "be", "are": "be", "am": "be", "has": "have", "does": "do", "goes": "go"}
_DOUBLES_LAST_LETTER = frozenset({"run", "rerun", "set", "get", "log", "grep", "stop", "scan"})


def lower_first(text: str) -> str:
    """For text that moves from the start of a sentence to its middle. Names keep their capital."""
    word = _FIRST_WORD().match(text)
    if not word or word[1][1:] != word[1][1:].lower() or not _COMMON_WORD().fullmatch(word[1].lower()):
        return text
    return text[: word.start(1)] + text[word.start(1)].lower() + text[word.start(1) + 1 :]


def upper_first(text: str) -> str:
    """The reverse. `iOS`, `main.py` and `snake_case` stay as they are."""
    word = _FIRST_WORD().match(text)
    if not word or not word[1].islower() or "_" in word[1].rstrip("_") or text.startswith("["):
        return text
    return text[: word.start(1)] + text[word.start(1)].upper() + text[word.start(1) + 1 :]


def infinitive(text: str) -> str:
    """`is`, `fixes` and `relies` become `be`, `fix` and `rely`."""
    verb, space, rest = text.partition(" ")
    verb = verb.lower()
    if verb in ("was", "were"):
        return f"have been{space}{rest}"
    if verb.endswith("ed"):
        return f"have {verb}{space}{rest}"
    stem = re.sub(r"(?<=[^aeiou])ies$", "y", verb)
    return _IRREGULAR.get(verb, re.sub(r"(?:(?<=ss|sh|ch)|(?<=x))es$|(?<!s)s$", "", stem)) + space + rest


def gerund(text: str) -> str:
    """`run the tests` becomes `running the tests`."""
    verb, space, rest = text.partition(" ")
    if verb in _DOUBLES_LAST_LETTER:
        verb += verb[-1]
    elif verb.endswith("e") and not verb.endswith("ee") and verb != "be":
        verb = verb[:-1]
    return f"{verb}ing{space}{rest}"


def to_be(subject: str) -> str:
    """`is` or `are`, to follow the subject."""
    head = re.split(r" (?:of|in|for|on|from|with|that) ", subject.lower().strip(" *_"))[0]
    is_plural = re.search(r"(?:[^su'`]s|\b(?:they|we|you|both|all|these|those))$| and ", head)
    return "are" if is_plural and not head.endswith(("this", "status", "sis")) else "is"


def plural(noun: str) -> str:
    word = noun.rstrip("*_")
    if word.lower().endswith("s"):
        return noun
    return re.sub(r"(?<=[^aeiou])y$", "ie", word) + "s" + noun[len(word) :]


def as_possible(text: str) -> str:
    """`Should Now Pass` becomes `May Now Pass`."""
    return re.sub(r"(?i)^([*_]*)(should|will)", lambda m: m[1] + _cased_like(m[2], "may"), text)


def as_aim(text: str) -> str:
    """`production-ready` becomes `intended for production`."""

    def aim(ready: re.Match[str]) -> str:
        goal = (ready["goal"] or ready["purpose"] or "deployment").lower()
        return f"intended for {goal}{' use' if goal in ('production', 'enterprise') else ''}"

    return _READY().sub(aim, text.replace(" now ", " "))


def as_some(text: str) -> str:
    """`All possible cases` becomes `Some cases`."""
    return re.sub(
        r"(?i)\b(all)(?: the| possible| known| potential)?\b",
        lambda m: _cased_like(m[1], "some"),
        text,
        count=1,
    )


def with_blank_address(link: str) -> str:
    """A Markdown link keeps its words."""
    words, is_inline, _ = link.rpartition("](")
    return f"{words}]([real address])" if is_inline else "[real address]"


def as_leaning(text: str) -> str:
    """The same, to stand before a noun: `production-oriented`."""
    return _READY().sub(lambda ready: f"{ready['goal'] or 'production'}-oriented", text)


def with_size(gain: str) -> str:
    """`faster` can stand without its figure; a noun, such as `reduction`, needs a blank for it."""
    is_comparative = re.search(r"(?i)^[*_]*more |(?:er|less)[*_]*$", gain)
    return gain if is_comparative else f"[measured amount] {gain}"


def issue_named(subject: str) -> str:
    """`The login bug` of `The login bug is now `, and a stand-in if the words name nothing."""
    named = re.sub(r"(?i)(?:(?:^| )(?:is|are|was|were|has|have|been|now)|['’]s)+$", "", subject.strip())
    is_bare = re.fullmatch(r"(?i)(?:the |this |that )?(?:it|this|that|everything|issue|problem|bug|)", named)
    return "The specific issue" if is_bare else named


def _cased_like(model: str, word: str) -> str:
    return word.upper() if model.isupper() else word.capitalize() if model[0].isupper() else word


def with_right_articles(text: str, original: str) -> str:
    """Corrects `a` and `an` where a rewrite has put another word after one."""

    def corrected(pair: re.Match[str]) -> str:
        is_vowel = re.match(r"[aeio]|u(?!ni|s[ae]|ti)|hour|honest", pair[3])
        return pair[0] if pair[0] in original else f"{pair[1]}{'n' if is_vowel else ''}{pair[2]}{pair[3]}"

    return _ARTICLE().sub(corrected, text)


FILTERS: dict[str, Callable[[str], str]] = {
    "lower_first": lower_first,
    "upper_first": upper_first,
    "infinitive": infinitive,
    "gerund": gerund,
    "to_be": to_be,
    "plural": plural,
    "as_future": lambda text: re.sub(r"(?i)^([*_]*)(?:should|will)", r"\1will", text),
    "as_possible": as_possible,
    "as_aim": as_aim,
    "as_some": as_some,
    "foreign_letters": lambda text: "".join(
        letter for letter in text if letter.isalpha() and not letter.isascii()
    ),
    "last_word": lambda text: "".join(text.lower().split()[-1:]).strip("*_"),
    "without_last_comma": lambda text: "".join(text.rsplit(",", 1)),
    "plain": lambda text: text.strip("*_").lower(),
    "with_blank_address": with_blank_address,
    "as_leaning": as_leaning,
    "with_size": with_size,
    "issue_named": issue_named,
    "trim": str.strip,
    "lower": str.lower,
}
