"""The `overclaim` command. A subcommand is imported only when it is asked for."""

import io
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any

import click

from overclaim import __version__
from overclaim.cli.exit_codes import CLOSED_PIPE, COULD_NOT_RUN, INTERRUPTED, PASSED

# Each module holds a click command of the same name as its key.
COMMANDS = {
    "check": "overclaim.cli.check",
    "audit": "overclaim.cli.audit",
    "fix": "overclaim.cli.fix",
    "verify": "overclaim.cli.verify",
    "model": "overclaim.cli.model",
    "hook": "overclaim.cli.hook",
    "install": "overclaim.cli.install",
    "uninstall": "overclaim.cli.install",
    "rules": "overclaim.cli.rules",
    "config": "overclaim.cli.config",
}

EXAMPLES = """\b
Examples:
  overclaim audit                  See how often your agents' reports were false
  overclaim check                  Lint the Markdown and logs under this folder
  overclaim check session.jsonl    Hold what an agent said against what it did
  overclaim rules list             See what is looked for

\b
Shell completion (for zsh, write zsh_source):
  eval "$(_OVERCLAIM_COMPLETE=bash_source overclaim)"
  _OVERCLAIM_COMPLETE=fish_source overclaim | source
"""


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return getattr(import_module(COMMANDS[cmd_name]), cmd_name) if cmd_name in COMMANDS else None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name = args[0]
        if name not in COMMANDS and not name.startswith("-") and not ctx.resilient_parsing:
            from difflib import get_close_matches

            nearest = get_close_matches(name, COMMANDS, n=1)
            hint = (
                f"Did you mean {nearest[0]!r}?" if nearest else "To lint files, use 'overclaim check PATH'."
            )
            ctx.fail(f"No such command {name!r}. {hint}")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:  # click would exit with 1, which here means findings
            return CLOSED_PIPE


@click.group(
    cls=_LazyGroup,
    epilog=EXAMPLES,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, "-V", "--version", message="%(prog)s %(version)s")
def overclaim() -> None:
    """Find claims that nothing backs in text that language models write.

    It reads Markdown, PR descriptions, commit messages and agent logs. Each finding says why the
    claim is not backed, and how to say it honestly.
    """


def run(arguments: Sequence[str] | None) -> int:
    """The exit code: what the subcommand returns, or passes to `ctx.exit`."""
    try:
        code = overclaim.main(arguments, prog_name="overclaim", standalone_mode=False)
    except click.ClickException as error:
        _show(error)
        return COULD_NOT_RUN
    except click.Abort:
        return INTERRUPTED
    return code if isinstance(code, int) else PASSED


def _show(error: click.ClickException) -> None:
    """It may quote an argument, which a shell took from a file's name."""
    from overclaim.report.escaping import printable

    error.show(shown := io.StringIO())
    sys.stderr.write("\n".join(map(printable, shown.getvalue().split("\n"))))
