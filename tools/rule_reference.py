"""Writes docs/rules.md from the rule files. A test fails when the two differ."""

from collections.abc import Iterator
from pathlib import Path

from overclaim.model.rule import CATEGORIES, Rule
from overclaim.model.settings import Settings
from overclaim.rules.catalogue import load_catalogue

PAGE = Path(__file__).parents[1] / "docs" / "rules.md"
INTRODUCTION = """\
<!-- Generated from rules/ by `python tools/rule_reference.py`. -->

# Rules

A rule finds one kind of claim. Evidence then decides it: a contradicted claim is an error, and one
that nothing backs is a warning from confidence 70 and a note below that. A rule's weight is its
confidence before the surroundings are weighed, and a range covers its several wordings. A claim that
is made in passing [stays a note](evidence.md#warning-or-note).

No rule flags a question, order, requirement, plan, conditional, negation, quotation, unticked box,
code or admission. `overclaim rules explain ID` prints one rule. To add your own, see
[Writing a rule](writing-a-rule.md).
"""
SOURCES = {"log": "an agent log", "junit": "`--junit`", "diff": "`--base`", "repo": "a repository"}
EXAMPLES_SHOWN = 2


def reference() -> str:
    rules = load_catalogue(Settings()).rules.values()
    by_category = {name: [rule for rule in rules if rule.category == name] for name in CATEGORIES}
    lines = [INTRODUCTION, "| Category | Rules |", "|---|---|"]
    for name, own in by_category.items():
        lines.append(f"| `{name}` | {', '.join(f'[{rule.id}](#{rule.id})' for rule in own)} |")
    for name, own in by_category.items():
        lines += ["", f"## `{name}`"]
        lines += [line for rule in own for line in section(rule)]
    return "\n".join(lines) + "\n"


def section(rule: Rule) -> Iterator[str]:
    yield from ("", f"### {rule.id}", "", f"> {rule.message}", "", rule.explanation.strip())
    if facts := " ".join(facts_of(rule)):
        yield from ("", facts)
    if rule.examples:
        yield from ("", "````text", *examples_of(rule), "````")


def facts_of(rule: Rule) -> Iterator[str]:
    # A wording with a tiny weight counts only where a signal multiplies it.
    if weights := sorted({wording.weight for wording in rule.all_wordings if wording.weight >= 0.1}):
        yield f"Weight {weights[0]:g}." if len(weights) == 1 else f"Weight {weights[0]:g} to {weights[-1]:g}."
    if rule.wordings and all(["not chat"] in map(list, wording.note_if) for wording in rule.wordings):
        yield "Where only the text decides, it is at most a note."
    if rule.needs:
        yield f"Needs {' or '.join(SOURCES[name] for name in rule.needs)}."
    if rule.inputs:
        yield f"Applies to {', '.join(f'`{name}`' for name in rule.inputs)}."
    if not rule.is_default:
        yield "Off by default."


def examples_of(rule: Rule) -> Iterator[str]:
    titles = ("A claim:", "No claim:") if rule.needs else ("Flagged:", "Let through:")
    for title, is_flagged in zip(titles, (True, False), strict=True):
        for example in [own for own in rule.examples if own.is_flagged is is_flagged][:EXAMPLES_SHOWN]:
            first, *rest = example.text.splitlines()
            yield f"{title:13}{first}"
            yield from (f"{'':13}{line}".rstrip() for line in rest)
            if example.fix:
                yield f"{'Say instead:':13}{example.fix}"


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8", newline="\n")
