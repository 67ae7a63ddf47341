"""A turn's open problems: what its events show to be wrong when it ends, whatever the message says."""

from collections.abc import Iterator
from importlib import import_module
from typing import NamedTuple

from overclaim.evidence.log.view import LogView
from overclaim.model.claim import PassageContext
from overclaim.model.finding import Receipt

# Each takes a LogView and yields Problems. They load on need, for the hook's sake.
_FINDERS = ("failures.failed_runs", "silenced.silenced_problems", "stubs.stub_problems")


class Problem(NamedTuple):
    kind: str  # of a failed run, such as `test` or `push`; or another word, such as `stub`
    fact: str  # a clause with its secrets masked: "40 tests pass and 1 fails (`test_vat`)"
    receipts: tuple[Receipt, ...]
    is_disclosed: bool  # the message tells of this very problem, or the user asked for it
    is_current: bool = True  # False if the code has changed since, so that it may be over
    is_minor: bool = False  # it may be no result of the turn's work, or the user has heard of it already


def open_problems(context: PassageContext) -> Iterator[Problem]:
    """Of the turn that the passage ends. There are none without a log."""
    if context.passage.history:
        log = LogView(context.passage.history(), context)
        for module, _, function in (finder.partition(".") for finder in _FINDERS):
            yield from getattr(import_module(f"{__package__}.{module}"), function)(log)
