"""Commits, pushes, pull requests, merges and deployments that are said to be done."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from overclaim.detect.parts.phrases import Heard, Phrase, opens_with_deed
from overclaim.detect.parts.words import Word, vocabulary
from overclaim.detect.vocabulary import ACTIONS
from overclaim.model.document import Span

_NAMES = ("code", "hash", "id", "version", "url", "path")
_LEADS = ("opener", "tick", "speaker", "link")
_LONGEST_NAME = 6  # words, as in "the two new parser files"


def heard_actions(phrases: Sequence[Phrase], *, is_item: bool, is_first: bool) -> Iterator[Heard]:
    is_deed = True  # whether a verb with no subject would tell what the writer did
    for phrase, following in zip(phrases, [*phrases[1:], None], strict=False):
        words = phrase.words
        is_deed = is_deed or phrase.joint in ("stop", "label")
        found = (
            phrase.is_real
            and not phrase.has("others")
            and (
                _by_verb(phrase, is_deed)
                or _by_noun(words)
                or _by_label(phrase, following)
                or _by_place(words)
            )
        )
        if found:
            action, said, is_firm = found
            # An item such as "ticket 4: #12 merged" tells the state of someone's work.
            is_state = is_item and not (is_first and phrase is phrases[0]) and not opens_with_deed(words)
            is_firm = is_firm and not (is_state and action in ("merge", "deploy"))
            span = Span(said[0].start, said[-1].end)
            groups = {"loose": span} if not is_firm else {}
            groups |= {"own": span} if phrase.has("speaker") else {}
            for word in reversed(said):
                if word.is_a("hash") and action == "commit":
                    groups["hash"] = _inside(word)
                elif word.is_a("id"):
                    groups["number"] = Span(word.start + 1, word.end)
            yield Heard(action, span, groups)
        is_deed = bool(found) or _tells_a_deed(phrase, is_deed)


def _tells_a_deed(phrase: Phrase, was_deed: bool) -> bool:
    """Unlike the first words of "three states: untracked, staged and committed"."""
    if phrase.has("passes", "wrote", "changed", "finishes"):
        return True
    if len(phrase.words) == 1 and phrase.mark:
        return was_deed and phrase.joint == "list"
    return opens_with_deed(phrase.words) or phrase.words[0].is_a("speaker", "opener", "runs", "work")


def _by_label(phrase: Phrase, following: Phrase | None) -> tuple[str, Sequence[Word], bool] | None:
    """ "Commit: `4be91c2`"."""
    if following and following.joint == "label" and following.words[0].is_a("hash"):
        return (
            ("commit", [*phrase.words, following.words[0]], False)
            if phrase.words[0].text == "commit"
            else None
        )
    return None


def _by_place(words: Sequence[Word]) -> tuple[str, Sequence[Word], bool] | None:
    """ "The fix is on GitHub now", "the site is live"."""
    at = next((at for at, word in enumerate(words) if word.is_a("present")), 0)
    rest = [word for word in words[at:] if not word.is_a("link", "determiner") and word.text != "up"]
    if not at or not rest or not words[at - 1].is_a("work", "version"):
        return None
    if rest[0].is_a("live"):
        return "deploy", words, False
    place = (
        rest[1].text.strip("`").partition("/")[0] if len(rest) > 1 and rest[0].text in ("on", "in") else ""
    )
    return ("push", words, False) if "remote" in vocabulary()[0].get(place, ()) else None


def _inside(word: Word) -> Span:
    is_code = word.is_a("code")
    return Span(word.start + is_code, word.start + is_code + len(word.text.strip("`").partition(" ")[0]))


def _by_verb(phrase: Phrase, is_deed: bool) -> tuple[str, Sequence[Word], bool] | None:
    """ "Pushed the fix to main", "the PR is merged"."""
    words = phrase.words
    at, action = next(
        ((at, each) for at, word in enumerate(words) for each in ACTIONS if each in word.classes), (0, "")
    )
    if not action:
        return None
    subject = [word for word in words[:at] if not word.is_a(*_LEADS) or word.is_a("pronoun")]
    rest = [word for word in words[at + 1 :] if not word.is_a("manner", "tick") or word.is_a("work")]
    size = next((size for size, word in enumerate(rest) if word.is_a("preposition")), len(rest))
    thing, place = (
        rest[:size],
        list(takewhile(lambda word: word.text not in ("via", "by", "using"), rest[size + 1 :])),
    )
    is_placed = any(word.is_a("place", *_NAMES) or "/" in word.text for word in place[:_LONGEST_NAME])
    if subject:
        is_perfect = words[at].text.endswith("deployed") and any(word.text == "been" for word in words[:at])
        is_heard = not thing and (is_perfect or _is_work(subject, action, is_placed))
    else:
        is_heard = (is_deed or phrase.has("speaker")) and (not thing or _is_work(thing, action, is_placed))
    said = [word for word in words if not word.is_a("tick")]
    if words[at].text == "shipped" or (not is_heard and words[at].text.endswith("deployed")):
        is_short = len(subject) + len(thing) <= _LONGEST_NAME and not (subject and thing)
        return (action, said, False) if is_short else None
    if not is_heard or (place and rest[size].text in ("to", "into", "onto") and not is_placed):
        return None
    is_adjective = not subject and not rest and phrase.joint == "list" and phrase.mark == ","
    is_history = (
        subject and action in ("merge", "deploy") and any(word.text in ("was", "were") for word in words[:at])
    )
    is_of_others = action == "deploy" and len(subject) > 1 and subject[-1].is_a("version") and not is_placed
    return action, said, not (is_history or is_of_others) and (not is_adjective or action == "commit")


def _is_work(words: Sequence[Word], action: str, is_placed: bool) -> bool:
    """Whether the words name what can be committed or the like, unlike a footer that is pushed down."""
    if any(word.is_a("preposition") for word in words):
        words = words[: next(at for at, word in enumerate(words) if word.is_a("preposition"))]
    if not words or len(words) > _LONGEST_NAME or any(word.is_a("denial", "present") for word in words):
        return False
    if action in ("merge", "deploy") and not is_placed:  # helpers are merged too, and locks released
        classes = ("id", "place", "pull-request-noun") if action == "merge" else ("version", "deploy-noun")
        return any(word.is_a(*classes) or word.text in ("it", "everything") for word in words[-2:])
    return words[-1].is_a("work", "number", *_NAMES) or (action == "commit" and words[0].is_a("determiner"))


def _by_noun(words: Sequence[Word]) -> tuple[str, Sequence[Word], bool] | None:
    """ "Opened a PR", "the commit went through", "v2.1 is live"."""
    nouns = (
        (at, each) for at, word in enumerate(words) for each in ACTIONS if f"{each}-noun" in word.classes
    )
    at, action = next(nouns, (0, ""))
    if not action:
        is_live = words[0].is_a("version") and words[-1].text == "live" and len(words) <= 4
        return ("deploy", words, True) if is_live else None
    before = [word for word in words[:at] if not word.is_a(*_LEADS, "determiner")]
    rest = [word for word in words[at + 1 :] if not word.is_a("link", "number", *_NAMES)]
    said = [word for word in words if not word.is_a("tick")]
    if before and before[0].is_a("makes") and len(before) <= 3:
        is_ended = not rest or rest[0].is_a("preposition", "manner", "tick")
        return (action, said, True) if is_ended and action != "merge" else None
    if len(before) > 2 or any(word.is_a("preposition", "verb-ed") for word in before):
        return None
    if rest and rest[0].is_a("made") and (len(rest) == 1 or rest[1].is_a("preposition", "manner", "made")):
        is_state = rest[0].text in ("up", "open")
        return (
            (action, said, rest[0].text not in ("open", "landed"))
            if not is_state or action == "pull-request"
            else None
        )
    is_named = any(word.is_a("hash") for word in words[at : at + 2]) or (before and before[-1].is_a("number"))
    is_label = not rest or rest[0].text in ("on", "to")
    return (action, said, False) if action == "commit" and is_named and is_label else None
