"""Words to phrases: the stretches between commas, colons and conjunctions, each with its mood."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from overclaim.detect.parts.words import Word
from overclaim.model.document import Span

_JOINTS = ("list", "label", "stop", "with")
_MOST_NESTED = 3  # brackets


class Phrase:
    __slots__ = ("is_real", "joint", "mark", "words")

    def __init__(self, joint: str, mark: str = "") -> None:
        self.joint, self.mark = joint, mark  # the class and the text of what stands before it
        self.words: list[Word] = []
        self.is_real = True  # it says what is so, unlike a plan, a condition, a denial or a memory

    def has(self, *classes: str) -> bool:
        return any(word.is_a(*classes) for word in self.words)

    @property
    def span(self) -> Span:
        return Span(self.words[0].start, self.words[-1].end)


class Heard(NamedTuple):
    thing: str  # a value of `hears`
    span: Span
    groups: Mapping[str, Span]  # as a regex's; `clause` is what a rewrite replaces
    facts: Mapping[str, str] = {}  # groups whose words stand in another block


def phrases_of(words: Sequence[Word], *, is_real: bool = True) -> list[Phrase]:
    phrases = _cut(iter(words), 0)
    _set_moods(phrases, is_real)
    return phrases


def with_asides(phrases: Sequence[Phrase]) -> Iterator[Sequence[Phrase]]:
    """These phrases, and then those in each pair of brackets."""
    yield phrases
    for phrase in phrases:
        for word in phrase.words:
            if word.aside:
                yield from with_asides(word.aside)


def _cut(words: Iterator[Word], depth: int) -> list[Phrase]:
    phrases = [Phrase("stop")]
    is_quoted = False
    for word in words:
        last = phrases[-1]
        if word.text == '"':
            is_quoted = not is_quoted
            last.words += [Word('"', word.start, word.end, frozenset())] * is_quoted
        elif is_quoted:
            continue
        elif word.text == ")":
            if depth:
                break
        elif word.text == "(" and depth < _MOST_NESTED:
            aside = _cut(words, depth + 1)
            if host := next((each.words[-1] for each in reversed(phrases) if each.words), None):
                host.aside = host.aside or aside
            else:
                phrases[-1:] = [*aside, Phrase("label")]
        elif word.is_a("list") and last.words and last.words[-1].is_a("level") and not last.has("tests"):
            continue  # "unit and integration tests" is one thing
        elif joint := _joint(word, last):
            if last.words:
                phrases.append(Phrase(joint, word.text))
            elif last.joint == "list" or joint == "label":  # ", and" and ", but"; or an opening arrow
                last.joint, last.mark = joint, word.text
        else:
            last.words.append(word)
            if word.is_a("tick") and len(last.words) > 1:  # "tests ✓ lint ✓"
                phrases.append(Phrase("list", ","))
    return [phrase for phrase in phrases if phrase.words]


def _joint(word: Word, phrase: Phrase) -> str:
    if word.text == "/" and phrase.has("passes", "fault"):  # "27 pass / 0 fail", unlike "lint/format"
        return "list"
    return next((joint for joint in _JOINTS if joint in word.classes), "")


def _set_moods(phrases: Sequence[Phrase], is_real: bool) -> None:
    """A condition or a plan holds to the end of its clause. A label's mood goes on to what it labels."""
    is_unreal = is_past = is_denied = False
    for phrase in phrases:
        first = phrase.words[0]
        if phrase.joint == "stop" and phrase.mark not in ("so", "then", "which"):
            is_unreal = False
        is_unreal = is_unreal or (first.is_a("order") and len(phrase.words) > 1)
        is_past = phrase.has("past") or (is_past and phrase.mark == ":")
        is_denied = is_denied and phrase.joint == "list" and phrase.mark != "," and first.is_a("verb-ed")
        # What follows a finished statement does not unsay it: "tests pass as you can see".
        opening = _before_result(phrase.words)
        is_unreal = is_unreal or any(word.is_a("unreal") for word in opening)
        is_denied = is_denied or any(
            word.is_a("denial") and not _counts_none(word, phrase) for word in opening
        )
        is_limited = any(word.text in ("if", "when", "whenever", "unless", "once") for word in phrase.words)
        phrase.is_real = is_real and not (is_unreal or is_past or is_denied or is_limited)
        is_unreal = is_unreal or phrase.has("unreal")
        for word in phrase.words:
            _set_moods(word.aside, phrase.is_real)


def _before_result(words: Sequence[Word]) -> Sequence[Word]:
    ends = (at for at, word in enumerate(words) if at and word.is_a("passes"))
    return words[:1] if opens_with_deed(words) else words[: next(ends, None)]


def opens_with_deed(words: Sequence[Word]) -> bool:
    first = next((word for word in words if not word.is_a("speaker", "tick", "opener")), words[0])
    return (
        first.is_a("verb-ed", "wrote", "changed")
        and not first.is_a("runs", "unreal", "past")
        and first.text != "new"
    )


def _counts_none(word: Word, phrase: Phrase) -> bool:
    """ "No errors" is an outcome, and no denial."""
    return word.is_a("none") and any(each.is_a("fault") and each.start > word.start for each in phrase.words)
