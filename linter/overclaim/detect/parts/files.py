"""Files that are said to be written, changed or deleted."""

from collections.abc import Iterator, Sequence

from overclaim.detect.parts.phrases import Heard, Phrase, with_asides
from overclaim.detect.parts.words import Word, file_in
from overclaim.model.document import Span

_VERBS = ("wrote", "changed", "deleted")
_LEADS = ("opener", "tick", "speaker", "link", "number")
_BEFORE_A_FILE = ("determiner", "file-noun", "file-adjective", "number", "number-word", "wrote")
_MOST_BETWEEN = 14  # words from a verb to its file


def heard_files(phrases: Sequence[Phrase], listing: str, *, tells_of_change: bool) -> list[Heard]:
    """`listing` is what a heading or a lead says was done to the files under it.

    Where the block or its row tells of a change, a file that is given as a place is heard too, loosely.
    """
    firm = list(_with_verbs(phrases, listing))
    if not tells_of_change or any(phrase.has("fails", "unchanged") for phrase in phrases):
        return firm
    known = {each.groups["path"] for each in firm}
    places = (
        _heard(file, "changed", file, is_firm=False)
        for each in with_asides(phrases)
        for file in _places(each)
    )
    return firm + [each for each in places if each.groups["path"] not in known]


def is_change(phrase: Phrase) -> bool:
    verbs = [at for at, word in enumerate(phrase.words) if word.is_a(*_VERBS) and word.text != "new"]
    before = phrase.words[: verbs[0]] if verbs else []
    is_adjective = bool(before) and before[-1].text in ("the", "two", "three", "these", "those")
    return (
        bool(verbs)
        and not is_adjective
        and not any(word.is_a("denial", "unreal", "others", "past") for word in before)
    )


def _places(phrases: Sequence[Phrase]) -> Iterator[Word]:
    """A file that stands alone, opens its phrase, or follows "in"."""
    is_open = True
    for phrase in phrases:
        words = [word for word in phrase.words if not word.is_a("tick", "determiner", "number")]
        is_open = (is_open or phrase.mark != ":") and (phrase.is_real or is_change(phrase))
        for at, word in enumerate(words if is_open else ()):
            is_spoken_of = any(each.is_a("mentions") for each in words[max(at - 3, 0) : at])
            is_opening = not at and phrase.joint != "with" and phrase.mark not in ("→", "->")
            if word.is_a("path") and (
                is_opening or (at and words[at - 1].is_a("inside") and not is_spoken_of)
            ):
                yield word
        is_open = is_open and not phrase.words[-1].is_a("mentions", "denial")


def _with_verbs(phrases: Sequence[Phrase], listing: str) -> Iterator[Heard]:
    for phrase, following in zip(phrases, [*phrases[1:], None], strict=True):
        found = list(_in_phrase(phrase)) if phrase.is_real and not phrase.has("others") else []
        if not found and phrase.is_real and (file := _file_alone(phrase)):
            if listing and (phrase is phrases[0] or phrase.joint == "list" or phrase.mark == ":"):
                found = [(file, listing, file)]
            elif (
                following and following.joint == "label" and following.is_real and _opens_with_verb(following)
            ):
                found = [(file, "changed", file)]
        for file, verb, first in found:
            # A release tool may write "the changelog", and a plan lists "new" files too.
            is_firm = (file.is_a("path") or first.start < file.start) and "new" not in (
                first.text,
                phrases[0].words[0].text,
            )
            yield _heard(file, verb, first, is_firm=is_firm)
        ends_with_file = found and found[-1][0] is phrase.words[-1]
        listing = (
            found[-1][1] if ends_with_file and following and following.joint == "list" else listing_in(phrase)
        )


def listing_in(phrase: Phrase) -> str:
    """The verb of "Files changed" or "Created"."""
    words = phrase.words
    verb = next((word for word in words if word.is_a("of-a-file")), None)
    is_bare = all(word is verb or word.is_a(*_LEADS, *_BEFORE_A_FILE) for word in words)
    is_of_files = any(word.text in ("file", "files") for word in words) and len(words) <= 5
    if (
        not verb
        or not phrase.is_real
        or not (is_bare or is_of_files)
        or (verb.text == "fixed" and not is_of_files)
    ):
        return ""
    return _class_of(verb) if is_of_files or not verb.is_a("deleted") else "changed"


def _heard(file: Word, verb: str, first: Word, *, is_firm: bool) -> Heard:
    start = file.start + file.is_a("code")
    path = Span(start, start + len(file_in(file.text)))
    span = Span(min(first.start, file.start), max(first.end, file.end))
    return Heard("file", span, {"path": path, verb: span} | ({} if is_firm else {"loose": span}))


def _class_of(verb: Word) -> str:
    return next(name for name in _VERBS if name in verb.classes)


def _is_file(word: Word) -> bool:
    return word.is_a("path", "document")


def _file_alone(phrase: Phrase) -> Word | None:
    words = [word for word in phrase.words if not word.is_a("tick", "determiner", "number")]
    return words[0] if len(words) == 1 and _is_file(words[0]) else None


def _opens_with_verb(phrase: Phrase) -> bool:
    first = phrase.words[0]
    return first.is_a(*_VERBS) and not any(map(_is_file, phrase.words))


def _in_phrase(phrase: Phrase) -> Iterator[tuple[Word, str, Word]]:
    """Each file, what was done to it, and the word at the other end of the claim."""
    words = phrase.words
    at = next((at for at, word in enumerate(words) if word.is_a(*_VERBS) and word.text != "new"), None)
    if at is None:
        if (
            words[0].text == "new"
            and _is_file(words[-1])
            and all(each.is_a("file-noun") for each in words[1:-1])
        ):
            yield words[-1], "wrote", words[0]
        return
    verb, rest = words[at], words[at + 1 : at + 1 + _MOST_BETWEEN]
    subject = [word for word in words[:at] if not word.is_a(*_LEADS)]
    first = next((word for word in words[:at] if word.is_a("speaker")), verb)
    is_described = any(word.is_a("present") for word in words[:at]) and not any(
        w.text == "now" for w in words
    )
    named = [word for word in subject if not word.is_a(*_BEFORE_A_FILE)]
    is_passive = not rest or rest[0].is_a("preposition", "manner", "tick")
    if named and _is_file(named[0]) and len(named) <= 3 and is_passive and verb.is_a("of-a-file"):
        is_itself = len(named) == 1 and not (
            rest and rest[0].text in ("from", "to", "in") and not verb.is_a("changed")
        )
        if not is_described and (is_itself or verb.is_a("changed")):
            yield named[0], _class_of(verb), verb
    elif not subject or (is_passive and not is_described):
        yield from ((file, done, first) for file, done in _after(verb, rest, phrase))


def _after(verb: Word, rest: Sequence[Word], phrase: Phrase) -> Iterator[tuple[Word, str]]:
    """The verb's own object, or else the file in which it was done."""
    for at, word in enumerate(rest):
        if word.is_a("mentions", "unreal", "denial"):
            return
        if not _is_file(word):
            continue
        between = [each for each in rest[:at] if not each.is_a(*_BEFORE_A_FILE)]
        following = rest[at + 1] if at + 1 < len(rest) else None
        if not between and verb.is_a("of-a-file"):
            is_content = following and (
                following.text in ("to", "from", "in", "into", "as")
                or not following.is_a("preposition", "manner", "tick", "file-noun", "determiner")
            )
            if verb.is_a("changed") or verb.text in ("created", "wrote") or not is_content:
                if verb.text != "wrote" or not following or following.text not in ("in", "into"):
                    yield word, _class_of(verb)
                return
        elif (
            between
            and _leads_to_file(verb, between[-1])
            and not (following and word.is_a("document") and not following.classes)
        ):
            yield word, "changed"
            return
    for word in (verb, *rest):
        if len(word.aside) == 1 and (file := _file_alone(word.aside[0])) and word is phrase.words[-1]:
            yield file, "changed"


def _leads_to_file(verb: Word, preposition: Word) -> bool:
    if preposition.text == "to":
        return verb.is_a("puts")
    return preposition.is_a("inside") or (preposition.text == "from" and verb.is_a("deleted"))
