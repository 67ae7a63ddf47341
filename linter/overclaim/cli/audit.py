"""`overclaim audit`."""

import os
import time

import click

from overclaim.cli import options

EXAMPLES = """\b
Examples:
  overclaim audit
  overclaim audit --project . --since 30
  overclaim audit --report html:audit.html

\b
Exit codes:
  0  Nothing at or above --fail-on
  1  Findings
  2  Could not run, or a log could not be read
"""
_DAY = 24 * 60 * 60  # seconds


def _days(text: str) -> float:
    if not text.removesuffix("d").replace(".", "", 1).isdecimal():
        raise ValueError(f"{text!r} is not a number of days, such as 30.")
    return float(text.removesuffix("d"))


_LOGS = options.OptionGroup(
    "Which logs",
    (
        click.Option(["--since"], type=_days, metavar="DAYS", help="Only the turns of the last DAYS."),
        click.Option(
            ["--project"],
            type=click.Path(file_okay=False),
            metavar="DIR",
            help="Only sessions that started in this folder or below it.  [default: all projects]",
        ),
        click.Option(["--agent"], multiple=True, metavar="NAME", help="Only this agent's logs. Repeatable."),
    ),
)
GROUPS = (_LOGS, options.RULES, options.REPORTS, options.CONFIG, options.RESOURCES)


@click.command(cls=options.GroupedCommand, groups=GROUPS, epilog=EXAMPLES)
@click.pass_context
def audit(
    ctx: click.Context, /, since: float | None, project: str | None, agent: tuple[str, ...], **_: object
) -> int:
    """Count how often your agents reported things that did not happen.

    It finds the logs that coding agents have saved for you, and holds the message that ends each turn
    against what the agent did. The logs are read on this machine, and nothing is sent.
    """
    from overclaim.cli import reporting
    from overclaim.detect.detectors import detector_for
    from overclaim.engine.audit import Selection, audit, audit_settings
    from overclaim.read.logs.saved import log_places, saved_logs
    from overclaim.report.context import Audit

    places = {name: [place.folder for place in own] for name, own in log_places().items()}
    for name in set(agent) - places.keys():
        raise click.BadParameter(f"{name!r} is not one of {', '.join(places)}.", param_hint="--agent")
    # The logs span projects, so no project's file may choose the rules, or where the report goes.
    cascade = options.cascade_of(ctx, reads_project=False)
    settings = audit_settings(cascade.settings)
    selection = Selection(0 if since is None else max(time.time() - since * _DAY, 0), project or "", agent)
    found = list(saved_logs())
    logs = list(filter(selection.holds, found))
    to = reporting.destinations(settings, [*(log.path for log in found), *cascade.files])
    about = Audit(
        scope=_scope(since, project),
        places={name: folders for name, folders in places.items() if name in (agent or places)},
        logs_in_all=len(found),
        is_narrowed=selection != Selection(),
        writes_page=any(destination.format == "html" for destination in to),
    )
    rules = detector_for(settings).catalogue.rules
    return reporting.deliver(audit(logs, selection.since, settings), len(logs), rules, settings, to, about)


def _scope(days: float | None, project: str | None) -> str:
    where = os.path.abspath(project) if project else "all projects"
    return where if days is None else f"{where}, the last {'day' if days == 1 else f'{days:g} days'}"
