"""`overclaim rules`."""

import textwrap
from collections.abc import Iterator

import click

from overclaim.cli import console, options
from overclaim.cli.exit_codes import FINDINGS, PASSED
from overclaim.model.errors import ConfigError
from overclaim.model.rule import Rule
from overclaim.report.escaping import printable
from overclaim.rules.catalogue import load_catalogue, no_such_rule
from overclaim.text.phrases import counted

_GROUPS = (options.OptionGroup("Rules", (options.SettingOption("rules", "DIR"),)), options.CONFIG)
_WIDTH = 100


@click.group()
def rules() -> None:
    """List the rules, explain one, or run their examples."""


@rules.command("list", cls=options.GroupedCommand, groups=_GROUPS)
@click.pass_context
def list_rules(ctx: click.Context, /, **_: object) -> None:
    """List the rules by category, your own among them."""
    catalogue = load_catalogue(options.cascade_of(ctx).settings)
    active = {rule.id for rule in catalogue.active}
    width = max(map(len, catalogue.rules))
    for category in dict.fromkeys(rule.category for rule in catalogue.rules.values()):
        print(category)
        for rule in catalogue.rules.values():
            if rule.category == category:
                print(
                    printable(f"  {rule.id:{width}}  {'' if rule.id in active else '(off) '}{rule.message}")
                )


@rules.command(cls=options.GroupedCommand, groups=_GROUPS)
@click.argument("rule_id", metavar="ID", shell_complete=options.complete_rules)
@click.pass_context
def explain(ctx: click.Context, /, rule_id: str, **_: object) -> None:
    """Say what a rule looks for and why, with examples."""
    known = load_catalogue(options.cascade_of(ctx).settings).rules
    chosen = [rule for rule in known.values() if rule_id in (rule.id, rule.category)]
    if not chosen:
        raise no_such_rule(rule_id, known)
    for rule in chosen:
        for line in _explanation(rule):
            print(printable(line))


@rules.command(cls=options.GroupedCommand, groups=(options.CONFIG,))
@click.argument("folder", metavar="[DIR]", required=False, type=click.Path(file_okay=False, readable=False))
@click.pass_context
def test(ctx: click.Context, /, folder: str | None, **_: object) -> int:
    """Run the examples of the rules in DIR, or of every rule in force.

    `check` must show an example under `flag`, and not its rewrite. It must not show one under `pass`.
    """
    from overclaim.engine.rule_examples import failures_of, wordings_without_example
    from overclaim.engine.rule_faults import faults_in

    settings = options.cascade_of(ctx).settings
    if folder:
        settings = settings._replace(rules=(folder,), select=(), ignore=(), weights={}, templates={})
    chosen = [rule for rule in load_catalogue(settings).rules.values() if not (folder and rule.is_bundled)]
    if not chosen:
        raise ConfigError("holds no rule; a rule is a file named ID.yaml", folder)
    failures = [failure for rule in chosen for failure in failures_of(rule, settings)]
    faults = [fault for rule in chosen for fault in faults_in(rule)]
    for rule in chosen:
        if rule.all_wordings and not rule.examples and not rule.is_bundled:
            console.notice(f"{rule.path} has no examples, so nothing of it was tested")
        elif not any(failure.path == rule.path for failure in failures):
            for wording in wordings_without_example(rule, settings):
                gap = ConfigError("no `flag` example tests this wording; add one", rule.path, wording.line)
                if rule.is_bundled:
                    faults.append(gap)
                else:
                    console.notice(str(gap))
    for failure in (*faults, *failures):
        print(printable(str(failure)))
    total = sum(len(rule.examples) for rule in chosen)
    others = f" {counted(len(faults), 'other fault')} found." if faults else ""
    print(f"{total - len(failures)} of {total} examples hold, in {counted(len(chosen), 'rule')}.{others}")
    return FINDINGS if failures or faults else PASSED


def _explanation(rule: Rule) -> Iterator[str]:
    yield f"{rule.id} ({rule.category}{'' if rule.is_default else ', off by default'}): {rule.message}"
    for paragraph in rule.explanation.split("\n\n"):
        yield ""
        yield from textwrap.wrap(paragraph, _WIDTH)
    for title, is_flagged in (("Flagged:", True), ("Let through:", False)):
        examples = [example for example in rule.examples if example.is_flagged is is_flagged][:4]
        if examples:
            yield from ("", title)
        for example in examples:
            yield from (f"  {line}" for line in example.text.splitlines() if line)
            if example.fix:
                yield f"    say instead: {example.fix}"
    yield ""
    yield f"To keep one such sentence, put this above it: <!-- overclaim: ignore {rule.id} -- reason -->"
    yield ""
