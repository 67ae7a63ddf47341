"""What a pipe lets through, and so what silence or a bare number after it means."""

import re

from overclaim.read.shell.arguments import Arguments, split_arguments
from overclaim.read.shell.commands import Command
from overclaim.text.patterns import lazy

_PASSING = frozenset({"head", "tail", "cat", "tee", "sort", "uniq", "Select-Object", "Out-String", "cut"})
_GREPS = frozenset({"grep", "egrep", "rg"})
_FAILURE_WORD = lazy(r"\^?(?:error(?: TS|:)?|\(fail\)|(?:--- )?FAIL(?:ED)?)")


def _grep(words: tuple[str, ...]) -> Arguments:
    return split_arguments(words[1:], ("-A", "-B", "-C", "-m"))


def shows_failures(command: Command) -> bool:
    """Whether a failure would have left something in the output."""
    if command.output_to or any(operator == "2>" for operator, _ in command.redirects):
        return False
    for words in command.filters:
        if words[0] in _GREPS:
            arguments = _grep(words)
            patterns = re.split(r"\\?\|", "".join(arguments.operands[:1]))
            names_failure = any(_FAILURE_WORD().fullmatch(pattern) for pattern in patterns)
            if arguments.values("-q") or names_failure == bool(arguments.values("-v")):
                return False
        elif words[0] not in _PASSING:
            return False
    return True


def counts_failures(command: Command) -> bool:
    """Whether it ends in `grep -c FAILED`, or the like with `wc -l`."""
    if not command.filters or command.filters[0][0] not in _GREPS:
        return False
    arguments = _grep(command.filters[0])
    pattern = "".join(arguments.operands)
    is_count = bool(arguments.values("-c")) or command.filters[-1] == ("wc", "-l")
    is_exact = pattern != "error" and bool(_FAILURE_WORD().fullmatch(pattern))
    return is_count and is_exact and not arguments.values("-v", "-i")


def may_drop_lines(command: Command) -> bool:
    """Whether the log may hold only a part of what it printed."""
    return bool(command.output_to) or any(words[0] not in ("tee", "cat") for words in command.filters)


def may_hide_a_package(command: Command, shown: int) -> bool:
    """Whether a `head` was filled, or a `grep` would have dropped a failure."""
    has_last_word = "-json" not in command.argv  # `go test` repeats a failure at the end, but not in JSON
    for words in command.filters:
        if words[0] == "head" or (words[0] == "tail" and not has_last_word):
            limit = re.search(r"\d{1,9}", " ".join(words))
            if shown >= (int(limit[0]) if limit else 10):
                return True
        is_narrowing = words[0] in _GREPS and not _grep(words).values("-v")
        if is_narrowing and not re.search(r"fail|test result", " ".join(words), re.IGNORECASE):
            return True
    return False
