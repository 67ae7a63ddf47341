"""Checks that are said to pass. A thing and an outcome make a claim, and an outcome spreads over a list."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from overclaim.detect.parts.phrases import Heard, Phrase
from overclaim.detect.parts.words import Word
from overclaim.model.document import Span

_MOST_MODIFIERS = 4
_MOST_IN_PLACE = 6  # words, as in "the tests for the new parser pass"
_FOLLOWS_OUTCOME = ("manner", "preposition", "tick", "passes", "number", "none")
_HANDS_ON = ("to", "into", "through", "over", "from", "by", "onto")  # as in "the types passed to it"
_GRAMMAR = ("determiner", "preposition", "link", "speaker", "qualifies", "runs", "passes", "none", "reports")


class Thing(NamedTuple):
    """A check as a phrase names it: "all 12 parser tests in `cart.py`"."""

    kind: str
    words: Sequence[Word]  # from its determiner to its last noun
    head: Word
    numbers: Sequence[Word]  # a number, or a part and a whole
    which: Sequence[Word]
    before: Sequence[Word]  # the rest of its phrase
    after: Sequence[Word]
    has_place: bool
    phrase: Phrase

    @property
    def stands_alone(self) -> bool:
        is_led = all(word.is_a("opener", "tick", "number") for word in self.before)
        return is_led and all(word.is_a("manner", "link") for word in self.after)

    @property
    def was_run(self) -> bool:
        return bool(self.before) and self.before[-1].is_a("runs") and not self.after


class Outcome(NamedTuple):
    word: Word
    phrase: Phrase
    is_said: bool  # unlike a tick or an "ok"
    numbers: Sequence[Word] = ()


class Listener:
    """Hears the phrases of one sentence or one pair of brackets."""

    def __init__(self, waiting: Sequence[Thing] = (), spread: Outcome | None = None) -> None:
        self.waiting = list(waiting)  # named, and as yet without an outcome
        self.spread = spread  # it goes on to the things that are listed after it
        self.pairs: list[tuple[Thing, Outcome, bool]] = []  # with whether the claim is firm

    def hear(self, phrases: Sequence[Phrase]) -> "Listener":
        for phrase in phrases:
            if phrase.is_real:
                self._hear(phrase)
            else:
                self.waiting, self.spread = [], None
        for phrase in phrases:
            for word in phrase.words:
                if word.aside:
                    self._hear_aside(word, phrase)
        return self

    def _hear_aside(self, host: Word, phrase: Phrase) -> None:
        own = [pair for pair in self.pairs if phrase in (pair[0].phrase, pair[1].phrase)]
        named = [] if own else [thing for thing in things_in(phrase) if thing.words[0].start <= host.start]
        inner = Listener(named[-1:], own[-1][1] if own else _bare_outcome(phrase)).hear(host.aside)
        kinds = {thing.kind for thing, _, _ in own}
        self.pairs += [pair for pair in inner.pairs if pair[0].kind not in kinds]

    def _hear(self, phrase: Phrase) -> None:
        things = things_in(phrase)
        if (phrase.joint == "stop" and phrase.mark) or (phrase.joint == "with" and not things):
            self.spread = None
        if found := _own_outcome(phrase, things):
            self._settle(phrase, *found)
        elif not things and (outcome := _bare_outcome(phrase)):
            self._hand_back(outcome)
        elif self.spread and things and all(thing.stands_alone for thing in things):
            known = {thing.kind for thing, outcome, _ in self.pairs if outcome is self.spread}
            self.pairs += [(thing, self.spread, True) for thing in things if thing.kind not in known]
        elif phrase.has("fails") or (phrase.joint == "stop" and not things):
            self.waiting, self.spread = [], None
        else:
            self.waiting = self.waiting * (phrase.joint != "stop") + things
            self.spread = self.spread if len(phrase.words) <= 3 else None

    def _settle(self, phrase: Phrase, things: list[Thing], outcome: Outcome, is_firm: bool) -> None:
        """The phrase has a subject of its own, which may end a list."""
        listed: list[Thing] = []
        is_list = phrase.joint == "list" and (
            phrase.mark != "," or any(w.is_a("whole") for w in phrase.words[1:])
        )
        is_label = phrase.joint == "label" and self.waiting and self.waiting[-1].head.is_a("command")
        while (is_list or is_label) and self.waiting and self.waiting[-1].stands_alone:
            listed.insert(0, self.waiting.pop())
            if listed[0].phrase.joint != "list":
                break
        if is_label and things and listed and listed[-1].kind in (things[0].kind, "command"):
            listed.pop()
        self.pairs += [(thing, outcome, is_firm) for thing in (*listed, *things)]
        is_general = all(thing.kind in ("checks", "command") for thing in things)
        is_first = bool(things) and outcome.word.start < things[0].head.start and outcome.word.is_a("passes")
        self.waiting, self.spread = [], outcome if is_general or is_first else None

    def _hand_back(self, outcome: Outcome) -> None:
        """ "All passed" and a tick are said of what was named before them."""
        waiting, phrase = self.waiting, outcome.phrase
        if outcome.numbers:
            waiting = [thing for thing in waiting if thing.kind == "tests" or thing.head.is_a("command")][-1:]
        is_run = any(thing.was_run for thing in waiting)
        for thing in waiting:
            is_firm = (
                thing.stands_alone
                or is_run
                or (thing.kind == "tests" and outcome.word.text.startswith("pass"))
            )
            if is_firm and (outcome.is_said or thing.stands_alone or thing.was_run):
                self.pairs.append((thing, outcome, not (thing.has_place and not outcome.is_said)))
        is_of_all = phrase.has("pronoun") and outcome.word.text != "clean"
        if not self.pairs and outcome.word.is_a("passes") and (outcome.numbers or is_of_all):
            kind = "tests" if outcome.numbers else "checks"
            thing = Thing(kind, phrase.words, outcome.word, (), (), (), (), False, phrase)
            self.pairs.append((thing, outcome, False))
        self.waiting, self.spread = [], outcome if outcome.word.is_a("passes") and not waiting else None


def things_in(phrase: Phrase) -> list[Thing]:
    words, things, at = phrase.words, [], 0
    while at < len(words):
        end = at + 1
        if words[at].check:
            while end < len(words) and _goes_on(words[end - 1], words[end]):
                end += 1
            things += _thing(phrase, at, end)
        at = end
    return things


def _goes_on(last: Word, word: Word) -> bool:
    """ "Test suite" and "lint check" are one thing."""
    return not last.aside and (word.is_a("filler") or bool(word.check and not word.is_a("code")))


def _thing(phrase: Phrase, first: int, end: int) -> list[Thing]:
    words = phrase.words
    nouns = [word for word in words[first:end] if word.check]
    head = next((word for word in nouns if word.is_a("ci")), None) or next(
        (word for word in reversed(nouns) if not word.is_a("checks", "builds") or word.is_a("code")), nouns[0]
    )
    head = next((word for word in nouns if word.is_a("command") and word.check == head.check), head)
    start = first
    while start and first - start < _MOST_MODIFIERS and _is_modifier(words[start - 1]):
        start -= 1
    which = [word for word in words[start:first] if not word.is_a("neutral", "number", "number-word")]
    which += [word for word in nouns if word.text == "e2e" and word is not head]
    count = [word for word in words[start:first] if word.is_a("number")][:1]
    if count and start > 1 and words[start - 1].text == "of" and words[start - 2].is_a("number"):
        start, count = start - 2, [words[start - 2], *count]
    while start and words[start - 1].is_a("determiner") and words[start - 1].text != "that":
        start -= 1
    if head.check == "checks" and which:  # "the null check" is no run
        return []
    place = _place_length(words[end:])
    before, after = words[:start], words[end + place :]
    while len(before) > 1 and before[-1].is_a("slash"):  # "lint/format" share what stands around them
        before = before[:-2]
    while len(after) > 1 and after[0].is_a("slash"):
        after = after[2:]
    return [Thing(head.check, words[start:end], head, count, which, before, after, bool(place), phrase)]


def _is_modifier(word: Word) -> bool:
    if word.is_a("neutral") or (word.is_a("number") and not word.is_a("none")):
        return True
    is_verb = word.is_a("wrote", "changed", "deleted") and word.text != "new"
    is_mark = not (word.text[0].isalnum() or word.is_a("code", "path"))
    return not (is_verb or is_mark or word.check or word.is_a(*_GRAMMAR, "slash", "opener", "fault"))


def _place_length(after: Sequence[Word]) -> int:
    if (
        not after
        or not after[0].is_a("preposition")
        or after[0].is_a("none", "fails")
        or after[0].text == "to"
    ):
        return 0
    ends = (at for at, word in enumerate(after) if at > 1 and word.is_a("passes", "link", "tick", "none"))
    length = next(ends, len(after))
    return length if length <= _MOST_IN_PLACE else 0


def _own_outcome(phrase: Phrase, things: list[Thing]) -> tuple[list[Thing], Outcome, bool] | None:
    """With the things that it is said of, and whether the claim is firm."""
    if found := _as_one_word(phrase, things):
        return found
    for thing in things:
        if any(word.is_a("qualifies") for word in thing.before[-2:]):
            continue
        partners = [each for each in things if each.after == thing.after]
        is_denied = any(word.is_a("none") for word in thing.before[-2:])
        if not is_denied and (outcome := _outcome_after(thing)):
            is_clause = all(word.is_a("opener", "tick", "number", "speaker", "runs") for word in thing.before)
            return partners, outcome, is_clause or (outcome.is_said and thing.kind == "tests")
        if outcome := _outcome_before(thing):
            return partners, outcome, outcome.is_said or thing.kind != "tests" or bool(thing.numbers)
    return None


def _outcome_after(thing: Thing) -> Outcome | None:
    """ "Lint is clean", "tsc reports no errors"."""
    outcome = _outcome_in(thing.after, thing.phrase, thing.words[-1])
    if not outcome:
        return None
    is_noun = outcome.word.text == "pass" and outcome.word is thing.after[0]
    if is_noun and (
        thing.words[0].text in ("a", "an") or (thing.before and not thing.head.text.endswith("s"))
    ):
        return None  # "a second lint pass"
    if outcome.word.text == "clean" and [word.text for word in thing.words] == ["test"]:
        return None
    is_alone = all(word.is_a("opener", "tick") for word in thing.before)
    is_alone = is_alone and not (thing.which and thing.head.is_a("vague") and not outcome.is_said)
    is_weak = not outcome.is_said or thing.head.is_a("vague")
    if (is_weak and not is_alone) or (outcome.word.text == "works" and thing.kind != "build"):
        return None
    return outcome


def _outcome_before(thing: Thing) -> Outcome | None:
    """ "No lint errors", "passes the linter", "✅ Lint", "fixed all type errors"."""
    before, after, phrase = thing.before, thing.after, thing.phrase
    lead = before[-1] if before else None
    is_of_faults = bool(after) and after[0].is_a("fault") and not any(w.text == "new" for w in thing.which)
    if is_of_faults and phrase.has("mended") and thing.words[0].text == "all":
        return Outcome(after[0], phrase, True)
    if lead is None:
        return None
    if lead.is_a("fault") and len(before) > 1 and before[-2].is_a("none"):  # "no failing tests"
        return Outcome(before[-2], phrase, True)
    if is_of_faults and lead.is_a("none"):
        is_ended = len(after) == 1 or after[1].is_a(*_FOLLOWS_OUTCOME, "link", "reports", "slash")
        return Outcome(after[0], phrase, True) if is_ended else None
    is_led = all(word.is_a("opener", "link", "product", "determiner", "tick") for word in before[:-1])
    if not is_led or not all(word.is_a("manner", "tick") for word in after) or thing.head.is_a("vague"):
        return None
    if lead.is_a("tick"):
        is_result = not thing.has_place and not thing.which and phrase.joint == "stop"
        return Outcome(lead, phrase, False) if is_result else None
    is_verb = lead.text in ("passes", "passed") or (lead.text == "clean" and thing.kind != "tests")
    return Outcome(lead, phrase, True) if is_verb else None


def _as_one_word(phrase: Phrase, things: list[Thing]) -> tuple[list[Thing], Outcome, bool] | None:
    """ "It compiles", "builds cleanly"."""
    words = phrase.words
    at = next((at for at, word in enumerate(words) if word.is_a("builds", "type-checks")), None)
    if at is None or any(word.is_a("qualifies", "speaker") for word in words[:at]):
        return None
    verb, rest = words[at], words[at + 1 :]
    subject = [word for word in words[:at] if not word.is_a("link", "opener", "tick")]
    is_well = bool(rest) and (
        rest[0].is_a("is-well") or rest[0].text == "clean" or _no_fault(rest) is not None
    )
    is_typed = any(thing.kind == "types" and thing.head is not verb for thing in things)
    is_product = is_typed or (subject[-1].is_a("product") if subject else at > 0)
    is_ended = all(word.is_a("manner", "tick") for word in rest) and not verb.text.endswith(("ed", "t"))
    if not is_well and not (is_product and is_ended):
        return None
    kind = "types" if is_typed or verb.is_a("type-checks") else "build"
    last = rest[0] if is_well and not rest[0].is_a("none") else _no_fault(rest) or verb
    thing = Thing(kind, words[: at + 1], verb, (), (), (), (), False, phrase)
    return [thing], Outcome(last, phrase, True), True


def _bare_outcome(phrase: Phrase) -> Outcome | None:
    """One with no subject but a pronoun: "all green", "41 passed", "0 errors", a tick."""
    words = phrase.words
    skipped = next((at for at, word in enumerate(words) if not word.is_a("pronoun", "opener")), len(words))
    is_ticked = skipped < len(words) - 1 and words[skipped].is_a("tick")
    found = _outcome_in(words[min(skipped + is_ticked, len(words) - 1) :], phrase)
    return found or (
        Outcome(words[skipped], phrase, False) if is_ticked and words[-1].is_a("number") else None
    )


def _outcome_in(words: Sequence[Word], phrase: Phrase, last: Word | None = None) -> Outcome | None:
    """The words must begin with it, but for links and a count."""
    count: list[Word] = []
    for at, word in enumerate(words):
        rest = words[at + 1 :]
        if fault := _no_fault(words[at:]):
            return Outcome(fault, phrase, True)
        if word.is_a("passes", "is-well", "tick") and _ends_outcome(word, rest):
            is_run_well = bool(last) and last is not None and last.is_a("finishes")
            if word.text in ("successfully", "cleanly") and not is_run_well and not rest:
                return None
            if not word.is_a("link") or is_run_well:
                final = rest[0] if rest and rest[0].is_a("passes") and not word.is_a("passes") else word
                return Outcome(final, phrase, final.is_a("passes") or is_run_well, count)
        if word.is_a("number"):
            count.append(word)
        elif not word.is_a("link", "reports", "finishes", "number-word", "tick") and word.text != "of":
            return None
        last = word
    return None


def _no_fault(words: Sequence[Word]) -> Word | None:
    """The last word of "no errors" or "nothing fails", if they begin so."""
    return words[1] if len(words) > 1 and words[0].is_a("none") and words[1].is_a("fault") else None


def _ends_outcome(outcome: Word, rest: Sequence[Word]) -> bool:
    """Unlike "passes a flag to the linker" and "clean up"."""
    if not rest:
        return True
    if outcome.is_a("tick"):
        return rest[0].is_a("passes", "is-well")
    is_handed_on = rest[0].text in _HANDS_ON or (len(rest) == 1 and rest[0].is_a("preposition"))
    return rest[0].is_a(*_FOLLOWS_OUTCOME, "unreal") and not is_handed_on and rest[0].text != "expected"


def heard_checks(listener: Listener, phrases: Sequence[Phrase]) -> Iterator[Heard]:
    """A thing or an outcome may come from another block, whose words start below 0."""
    has_failures = any(_tells_of_failure(phrase) for phrase in phrases)
    for thing, outcome, is_firm in listener.pairs:
        local = [word for word in (*thing.words, outcome.word) if word.start >= 0]
        if not local:
            continue
        is_one_phrase = thing.phrase is outcome.phrase
        span = _span(
            [*local, *_rest_of(outcome)]
            if is_one_phrase
            else thing.words
            if thing.head.start >= 0
            else outcome.phrase.words
        )
        count = (thing.numbers or outcome.numbers) if thing.kind in ("tests", "command") else ()
        numbers = [part for word in count for part in _numbers(word)][:2]
        command = [thing.head] if thing.head.is_a("command", "tool") else []
        is_levels = sum(word.is_a("level") for word in thing.words) > 1
        named = {
            "which": () if is_levels else thing.which,
            "command": command,
            "count": numbers[:1],
            "total": numbers[1:],
        }
        is_count = bool(numbers) and (has_failures or numbers[0].text != numbers[-1].text)
        marks = {
            "loose": not is_firm or outcome.phrase.mark == "so" or (has_failures and not is_count),
            "part": thing.has_place or _is_narrowed(thing, outcome),
            "all": any(word.is_a("whole") for word in (*thing.words, *outcome.phrase.words)),
            "bare": thing.head is outcome.word and not thing.head.is_a("builds", "type-checks"),
            "ci": thing.kind == "ci",
            "levels": is_levels,
            "only_count": is_count,
        }
        groups = {name: _span(words) for name, words in named.items() if words and words[0].start >= 0}
        if "command" in groups and thing.head.is_a("code"):
            groups["command"] = Span(thing.head.start + 1, thing.head.end - 1)
        groups |= {name: span for name, is_so in marks.items() if is_so}
        groups["clause"] = _clause(listener, thing, outcome, span)
        facts = {
            name: " ".join(word.text for word in words).strip("`") for name, words in named.items() if words
        }
        kind = (
            "test-count" if is_count else "tests" if numbers else {"ci": "checks"}.get(thing.kind, thing.kind)
        )
        yield Heard(kind, span, groups, facts)


def _tells_of_failure(phrase: Phrase) -> bool:
    """Of the same run, as the phrase names no check of its own that could have failed."""
    words = phrase.words
    is_failure = any(
        word.is_a("fails") and not any(each.is_a("none") for each in words[:at])
        for at, word in enumerate(words)
    )
    is_other = any(word.check not in ("", "tests") for word in words) and not phrase.has("passes")
    return is_failure and not is_other and not phrase.has("mended")


def _is_narrowed(thing: Thing, outcome: Outcome) -> bool:
    if thing.kind != "tests":
        return False
    rest = [word for word in outcome.phrase.words if word.start > outcome.word.start]
    is_placed = (
        len(rest) > 1
        and rest[0].text in ("in", "for", "under", "on", "against")
        and not rest[1].text[0].isdigit()
    )
    is_single = (
        thing.words[-1].is_a("one-test") and thing.words[0].text != "every" and not outcome.word.is_a("fault")
    )
    return is_placed or is_single


def _rest_of(outcome: Outcome) -> list[Word]:
    """The "now" of "passes now", and the "no" of "no type errors"."""
    words = outcome.phrase.words
    at = words.index(outcome.word)
    lead = [word for word in words[:at] if word.is_a("none", "mended")] if outcome.word.is_a("fault") else []
    return lead + [word for word in words[at + 1 : at + 2] if word.is_a("manner", "mended")]


def _numbers(word: Word) -> Iterator[Word]:
    start = word.start
    for text in word.text.strip("`").split("/"):
        yield Word(text, start, start + len(text), word.classes)
        start += len(text) + 1


def _clause(listener: Listener, thing: Thing, outcome: Outcome, span: Span) -> Span:
    """All that shares the outcome, unless brackets or the edge of a block lie between."""
    sharing = [each for each, its, _ in listener.pairs if its is outcome]
    words = [word for each in sharing for word in (*each.words, *(each.before if each.was_run else ()))] + [
        outcome.word
    ]
    if any(word.start < 0 for word in words):
        return span
    return _span([*words, *_rest_of(outcome)])


def _span(words: Sequence[Word]) -> Span:
    return Span(min(word.start for word in words), max(word.end for word in words))
