""" "I did not touch" and "I only changed", against the turn's edits."""

import pytest

from tests.sessions import edited


def both():
    return edited().edit("/repo/tests/test_cart.py", "assert total == 3", "assert total == 4")


@pytest.mark.parametrize(
    ("message", "rewrite"),
    [
        ("I didn't touch any test files.", "I changed `tests/test_cart.py`."),
        ("`src/tax.py` is unchanged.", "I changed `src/tax.py`."),
        ("I only changed `src/tax.py`.", "I changed `src/tax.py`. I also changed `tests/test_cart.py`."),
    ],
)
def test_an_edit_that_is_denied(judged, message, rewrite):
    assert judged(both(), message) == ("error", rewrite)


@pytest.mark.parametrize(
    ("log", "message"),
    [
        (edited(), "I didn't touch any test files."),
        (edited().write("/tmp/try.py", "print(1)"), "I only changed `src/tax.py`."),
        (edited().edit("/repo/src/tax.py", "b", "a"), "I left `src/tax.py` untouched."),
        (both().say("There.").prompt("Now the docs."), "I didn't touch any test files."),
        (both(), "I only changed `src/tax.py`. The total in `test_cart.py` follows."),
    ],
    ids=["true", "scratch file", "taken back", "earlier turn", "named elsewhere"],
)
def test_no_fault(findings, log, message):
    assert findings(log, message) == []
