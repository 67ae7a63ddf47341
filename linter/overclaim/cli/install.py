"""`overclaim install` and `overclaim uninstall`."""

from collections.abc import Iterable

import click

from overclaim.cli import console
from overclaim.hook.agents import AGENTS
from overclaim.hook.install import review as reviewing
from overclaim.hook.install.command import PORTABLE, environment_on_path, hook_command
from overclaim.hook.install.installation import Installation
from overclaim.hook.install.user_config import own_settings
from overclaim.report.escaping import printable


def _installations() -> dict[str, Installation]:
    return {name: AGENTS[name].installation() for name in sorted(AGENTS)}


_FILES = "".join(f"\n  {name:14}{own.project_file}" for name, own in _installations().items())
_AGENT = click.argument("agent", type=click.Choice(list(_installations())))
_USER = click.option("--user", is_flag=True, help="Change your own settings, which hold for every project.")


@click.command(epilog=f"\b\nFiles:{_FILES}")
@_AGENT
@_USER
@click.option("--review", is_flag=True, help="Also let a model read each turn. It spends your own allowance.")
@click.option(
    "--background", is_flag=True, help="Review after the turn, and wake the agent. It implies --user."
)
def install(agent: str, user: bool, review: bool, background: bool) -> None:
    """Add the hook to an agent's settings.

    It goes into one of this project's files. Everything else in the file is kept. Run it again to
    renew the command after overclaim has moved.
    """
    if background and not (review and agent == reviewing.WAKING_AGENT):
        raise click.UsageError(
            f"--background needs --review, and an agent that can be woken: {reviewing.WAKING_AGENT}"
        )
    client, user = _installations()[agent], user or background
    if review:
        own_settings()  # a broken file stops this before anything is written
    path, command = client.path(for_user=user), hook_command(is_shared=not user)
    if client.form.add(path, command):
        print(printable(f"Wrote the hook to {path}. {client.next_step}"), flush=True)
    else:
        print(printable(f"The hook is already in {path}."), flush=True)
    if review:
        _say(reviewing.turn_on(agent, client.path(for_user=True), command if background else None))
    remedy = "install overclaim with pipx or `uv tool` and run this again, or use --user"
    if command != PORTABLE and not user:
        console.notice(f"`overclaim` is not on your PATH, so the file names a path of this machine; {remedy}")
    elif command == PORTABLE and (environment := environment_on_path()):
        console.notice(
            f"`overclaim` is in the virtual environment {environment}, so the hook fails "
            f"if {client.title} is started without it; {remedy}"
        )


@click.command()
@_AGENT
@_USER
@click.option("--review", is_flag=True, help="Also turn the review off.")
def uninstall(agent: str, user: bool, review: bool) -> None:
    """Remove the hook from an agent's settings, and keep everything else."""
    client = _installations()[agent]
    path = client.path(for_user=user)
    if user or review:
        _say(reviewing.turn_off(agent, client.path(for_user=True), is_asked=review))
    has_changed, kept = client.form.remove(path)
    if has_changed:
        print(printable(f"Removed the hook from {path}."), flush=True)
    elif not kept:
        print(printable(f"The hook is not in {path}."))
    if has_changed and not review:
        _say(reviewing.reminder(agent))
    for command in kept:
        console.notice(f"{path} still has `{command}`, which `install` did not write; edit it yourself")


def _say(lines: Iterable[str]) -> None:
    for line in lines:
        print(printable(line), flush=True)
