"""What `quiet.py` keeps in the cache, worked out from the settings and the rules in force."""

import os

from overclaim import __path__ as package
from overclaim.detect.detectors import detector_for, forget_detectors
from overclaim.detect.selection import wordings_for
from overclaim.detect.vocabulary import telling_words
from overclaim.hook.settings import check_block_on, settings_of
from overclaim.model.rule import LANES
from overclaim.storage import bundled_folder

_NOT_IN_PLAIN_TEXT = ("link", "cell")  # scopes; a message with a link or a table is never quiet
# Kinds of evidence that only the turn's own calls can turn against a claim, and a quiet turn has none.
OF_OWN_CALLS = ("stubs", "untouched", "checklist", "earlier-failure", "usages")


def deadline_and_rule_folders(folder: str) -> tuple[float, list[str]]:
    """The folders whose files may change. In an editable install, that of the bundled rules is one."""
    settings, bundled = settings_of(folder), bundled_folder("rules")
    is_installed = os.path.dirname(bundled) in package
    return settings.hook.deadline, [*settings.rules, *([] if is_installed else [bundled])]


def screen_for(folder: str, *, may_have_repository: bool) -> list[list[str]] | None:
    """For each regex that a final message is held to, its conditions, each as literals between bars.

    None if something other than the rules reads the message too, as `verify` does.
    """
    settings = settings_of(folder)
    forget_detectors()
    check_block_on(settings)
    if any(getattr(section, "enabled", False) for section in settings):
        return None
    detector = detector_for(settings)
    literals: dict[int, list[str]] = {}  # by the condition's bit
    for literal, bits in detector.catalogue.triggers.bits.items():
        for bit in bits:
            literals.setdefault(bit, []).append(literal)
    sources = frozenset(["log", "repo"] if may_have_repository or settings.repo else ["log"])
    rules = [
        rule
        for rule in detector.rules_for("log", sources)
        if not (rule.needs and rule.backed_by in OF_OWN_CALLS)
    ]
    wordings = [each for rule in rules for each in wordings_for(rule, sources)]
    firsts = {
        detector.prefilter.numbers[wording.regex]
        for wording in wordings
        if not wording.hears and wording.scope not in _NOT_IN_PLAIN_TEXT
    }
    telling = ["|".join(f" {word.decode()} " for word in sorted(telling_words()))]
    return [telling] * any(wording.hears for wording in wordings) + [
        ["|".join(literals[bit]) for bit in range(first, first + LANES) if bit in literals]
        for first in sorted(firsts)
    ]
