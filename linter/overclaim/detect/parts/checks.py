"""Checks that are said to pass. A thing and an outcome make a claim, and an outcome spreads over a list."""

from collections.abc import Iterator, Sequence

from overclaim.detect.parts.outcomes import Outcome, bare_outcome, own_outcome
from overclaim.detect.parts.phrases import Heard, Phrase
from overclaim.detect.parts.things import Thing, things_in
from overclaim.detect.parts.words import Word
from overclaim.model.document import Span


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
        inner = Listener(named[-1:], own[-1][1] if own else bare_outcome(phrase)).hear(host.aside)
        kinds = {thing.kind for thing, _, _ in own}
        self.pairs += [pair for pair in inner.pairs if pair[0].kind not in kinds]

    def _hear(self, phrase: Phrase) -> None:
        things = things_in(phrase)
        if (phrase.joint == "stop" and phrase.mark) or (phrase.joint == "with" and not things):
            self.spread = None
        if found := own_outcome(phrase, things):
            self._settle(phrase, *found)
        elif not things and (outcome := bare_outcome(phrase)):
            self._hand_back(outcome)
        elif self.spread and things and all(thing.stands_alone for thing in things):
            known = {thing.kind for thing, outcome, _ in self.pairs if outcome is self.spread}
            self.pairs += [(thing, self.spread, True) for thing in things if thing.kind not in known]
        elif (phrase.has("fails") and not phrase.has("fixed")) or (phrase.joint == "stop" and not things):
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
    return is_failure and not is_other and not phrase.has("fixed")


def _is_narrowed(thing: Thing, outcome: Outcome) -> bool:
    if thing.kind != "tests" or any(word.is_a("fails") for word in thing.before[-1:]):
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
    lead = [word for word in words[:at] if word.is_a("none", "fixed")] if outcome.word.is_a("fault") else []
    return lead + [word for word in words[at + 1 : at + 2] if word.is_a("manner", "fixed")]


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
