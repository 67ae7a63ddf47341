"""The agent hook: a payload on standard input, an answer on standard output."""

BACKGROUND = "--background"  # the hook's one argument, in the entry that only reviews
