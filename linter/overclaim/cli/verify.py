"""`overclaim verify`."""

import click

from overclaim.cli import options, reporting
from overclaim.model.settings import Settings

EXAMPLES = """\b
Examples:
  overclaim verify "React 19 was released in March 2024."
  overclaim verify --verify-backend local --verify-docs docs/ - < claims.txt

\b
Exit codes:
  0  No claim is contradicted, though some may be unsupported or unchecked
  1  A claim is contradicted
  2  Could not run
"""
GROUPS = (
    options.OptionGroup("Outside sources", (*options.SOURCES, options.NO_CACHE)),
    options.OptionGroup("Report", (options.FORMAT,)),
    options.CONFIG,
)


@click.command(cls=options.GroupedCommand, groups=GROUPS, epilog=EXAMPLES)
@click.argument("claims", nargs=-1, required=True, metavar="CLAIM...")
@click.pass_context
def verify(ctx: click.Context, /, claims: tuple[str, ...], **_: object) -> int:
    """Check claims against outside sources.

    Each CLAIM is sent word for word to the search backend; - reads one claim a line from standard
    input. To find the claims in a document, use 'overclaim check --verify'.
    """
    from overclaim.detect.detectors import detector_for
    from overclaim.engine import pipeline

    # These keys are meant for `check`: its report files must not be overwritten from here.
    settings = options.cascade_of(ctx).settings._replace(output=None, report=(), fail_on="error")
    destinations = reporting.destinations(settings)
    lines = [line for claim in claims for line in (_from_stdin() if claim == "-" else [claim])]
    if not any(map(str.strip, lines)):
        ctx.fail("No claim was given.")
    result = pipeline.check_claims(lines, "<stdin>" if claims == ("-",) else "<claims>", settings)
    rules = detector_for(settings).catalogue.rules
    return reporting.deliver([result], 1, rules, settings, destinations)


def _from_stdin() -> list[str]:
    from overclaim.read.inputs import read_document

    text = "".join(passage.text for passage in read_document("-", Settings(input="text")).passages)
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
