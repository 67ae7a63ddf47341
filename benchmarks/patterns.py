"""How the time of each bundled regex grows, on text pumped from its own literals."""

import random
import re
import signal
import time
from collections.abc import Iterator
from typing import NamedTuple

from overclaim.model.settings import Settings
from overclaim.rules import regex_syntax as syntax
from overclaim.rules.catalogue import load_catalogue
from overclaim.text.sentences import LONGEST_SENTENCE

SAMPLES = 6  # texts drawn from each regex
SLOWEST_PUMPS = 4  # of each regex, which are tried at ten times the length
PATIENCE = 2  # seconds for one search
FILLERS = (" ", "a", "a ", "1", "1, ", "1.", "-", "a-", "_", "`a` ", "(", '"')


class Growth(NamedTuple):
    name: str
    unit: str  # the text that, repeated, grew fastest
    sentence_seconds: float  # on the longest sentence that a regex is ever given
    ratio: float  # for ten times that length, uncut


def bundled_regexes() -> dict[str, str]:
    """Each distinct regex, with the name of one place that has it."""
    catalogue = load_catalogue(Settings())
    names = {regex: f"cue {name}" for name, regex in catalogue.cues.items()}
    for each in catalogue.signals:
        names |= {regex: f"signal {each.name}, {where}" for where, regex in each.regexes.items()}
    for rule in catalogue.rules.values():
        for wording in rule.wordings:
            for key in ("regex", "unless", "near"):
                names.setdefault(getattr(wording, key), f"{rule.id}:{wording.line}, {key}")
    return {regex: name for regex, name in names.items() if regex}


def parts_of(node: syntax.Node, chance: random.Random) -> Iterator[str]:
    """The parts of one text that a parsed regex could match, its look-arounds aside."""
    match node:
        case syntax.Character(source):
            options = syntax.latin_matches(source) or source.strip("[]")
            yield chance.choice([usual for usual in "a 1" if usual in options] or options.lower())
        case syntax.Either(alternatives):
            for part in chance.choice(alternatives):
                yield from parts_of(part, chance)
        case syntax.Repeat(body, least, most):
            for _ in range(chance.randint(least, min(most, least + 2))):
                yield from parts_of(body, chance)


def samples_of(regex: str, count: int = SAMPLES) -> list[str]:
    tree, chance = syntax.parse(regex), random.Random(0)
    return ["".join(parts_of(tree, chance)) for _ in range(count)]


def pumps_of(regex: str) -> set[tuple[str, str]]:
    """A start and a unit to repeat after it. Most come near a match and fail, which backtracks most."""
    pumps = {("", filler) for filler in FILLERS}
    for sample in samples_of(regex):
        words = sample.split()
        for cut in range(1, min(len(words), 6) + 1):
            start = " ".join(words[:cut]) + " "
            pumps |= {("", start), (start, words[cut - 1] + " "), (start, "a"), (start, "a "), (start, "1")}
        pumps |= {("", " ".join(words[:-1]) + " "), ("", " ".join(words[1:]) + " ")}
    return pumps


def seconds_for(pattern: re.Pattern[str], pump: tuple[str, str], length: int, rounds: int = 1) -> float:
    start, unit = pump
    text = (start + unit * (length // len(unit)))[: length - 1] + "\0"
    times = []
    for _ in range(rounds):
        signal.setitimer(signal.ITIMER_VIRTUAL, PATIENCE)
        started = time.thread_time()
        try:
            for _ in pattern.finditer(text):
                pass
        except TimeoutError:
            return PATIENCE
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        times.append(time.thread_time() - started)
    return min(times)


def growth_of(name: str, pattern: re.Pattern[str], pump: tuple[str, str]) -> Growth:
    short = seconds_for(pattern, pump, LONGEST_SENTENCE, rounds=5)
    long = seconds_for(pattern, pump, 10 * LONGEST_SENTENCE, rounds=3 if short < 0.002 else 1)
    return Growth(name, pump[1], short, long / short if long < PATIENCE else float("inf"))


def growths() -> Iterator[Growth]:
    def give_up(*_: object) -> None:
        raise TimeoutError

    signal.signal(signal.SIGVTALRM, give_up)
    for regex, name in bundled_regexes().items():
        pattern = re.compile(regex)
        pumps = sorted(
            sorted(pumps_of(regex)), key=lambda pump: -seconds_for(pattern, pump, LONGEST_SENTENCE)
        )
        own = [growth_of(name, pattern, pump) for pump in pumps[:SLOWEST_PUMPS]]
        steepest = max(own, key=lambda growth: growth.ratio)
        yield steepest._replace(sentence_seconds=max(growth.sentence_seconds for growth in own))
