"""`overclaim check`."""

import click

from overclaim.cli import options

EXAMPLES = """\b
Examples:
  overclaim check README.md docs/
  gh pr view --json title,body | overclaim check -
  git log -1 --format=%B | overclaim check --input commit-msg -
  overclaim check --last-turn session.jsonl
  overclaim check --changed-since origin/main
  overclaim check --fail-on error --report sarif:overclaim.sarif

\b
To keep a sentence as it is, put this on the line above it:
  <!-- overclaim: ignore RULE -- reason -->

\b
Exit codes:
  0  Nothing at or above --fail-on
  1  Findings
  2  Could not run, or an input could not be read
"""
GROUPS = (
    options.INPUTS,
    options.RULES,
    options.EVIDENCE,
    options.NEW_ONLY,
    options.VERIFY,
    options.REVIEW,
    options.REPORTS,
    options.CONFIG,
    options.RESOURCES,
)


@click.command(cls=options.GroupedCommand, groups=GROUPS, epilog=EXAMPLES)
@click.argument("paths", nargs=-1, metavar="[PATH]...", type=click.Path(readable=False, allow_dash=True))
@click.pass_context
def check(ctx: click.Context, /, paths: tuple[str, ...], **_: object) -> int:
    """Lint Markdown, PR descriptions, commit messages and agent logs.

    PATH is a file, a folder (default: the current one), or - for standard input. A folder gives its
    Markdown, MDX and agent logs, except what .gitignore names.

    A claim that the evidence contradicts is an error. A claim that nothing backs is a warning from
    confidence 70, and a note below that.
    """
    from overclaim.cli.check_run import run_check

    return run_check(paths, options.cascade_of(ctx))
