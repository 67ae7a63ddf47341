"""`overclaim hook`, for its help. `__main__` serves the hook itself without loading click."""

import click

EXAMPLES = """\b
Examples:
  overclaim install claude-code
  echo '{"hook_event_name": "Stop", "last_assistant_message": "I think the bug is in the cache."}' |
    overclaim hook

\b
Settings, under `hook:` in .overclaim.yaml:
  mode       block (send the agent back), warn (tell you) or shadow (only record)
  block-on   A severity, or a list of categories and rules
"""


@click.command(epilog=EXAMPLES)
def hook() -> int:
    """Check an agent's claims as it works.

    The agent's client runs this command: it reads the payload on standard input and prints a
    decision as JSON. It always exits 0, and says so in its answer when it could not check.
    With --background it only reviews, and exits 2 to wake the agent.
    """
    from overclaim.hook.main import serve

    return serve(())
