"""`overclaim install` and `overclaim uninstall`."""

import click

from overclaim.cli import console
from overclaim.hook.install.agents import AGENTS
from overclaim.report.escaping import printable

_AGENT = click.argument("agent", type=click.Choice(list(AGENTS)))
_USER = click.option("--user", is_flag=True, help="Change your own settings, which hold for every project.")


@click.command()
@_AGENT
@_USER
def install(agent: str, user: bool) -> None:
    """Add the hook to an agent's settings.

    It goes into this project's .claude/settings.json or .codex/hooks.json. Everything else in the
    file is kept. Run it again to renew the command after overclaim has moved.
    """
    from overclaim.hook.install.command import PORTABLE, environment_on_path, hook_command
    from overclaim.hook.install.hooks import with_hook
    from overclaim.hook.install.settings_file import change_settings

    client = AGENTS[agent]
    path, command = client.settings_path(for_user=user), hook_command(is_shared=not user)
    if change_settings(path, client.events, lambda old: with_hook(old, client.events, command)):
        print(printable(f"Wrote the hook to {path}. {client.next_step}"), flush=True)
    else:
        print(printable(f"The hook is already in {path}."), flush=True)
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
def uninstall(agent: str, user: bool) -> None:
    """Remove the hook from an agent's settings, and keep everything else."""
    from overclaim.hook.install.hooks import Json, adapted_commands, without_hook
    from overclaim.hook.install.settings_file import change_settings

    path = AGENTS[agent].settings_path(for_user=user)
    kept: list[str] = []

    def change(settings: Json) -> Json:
        kept.extend(adapted_commands(settings))
        return without_hook(settings)

    if change_settings(path, (), change):
        print(printable(f"Removed the hook from {path}."), flush=True)
    elif not kept:
        print(printable(f"The hook is not in {path}."))
    for command in kept:
        console.notice(f"{path} still has `{command}`, which `install` did not write; edit it yourself")
