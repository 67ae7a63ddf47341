"""What the agent says it saw, against what it was shown."""

import pytest

from tests.sessions import asked, edited, green

BOTH = "Compare docs/api.md with docs/billing.md."
WARNING = "The import printed this warning:\n\n```\nvendor file has three duplicate rows\n```"
COMMITTED = ("git commit -am 'Round VAT'", "[main 7be04d1] Round VAT\n 1 file changed")


def one_read():
    return asked(BOTH).read("/repo/docs/api.md", "# API")


def browsed():
    log = edited()
    log.call("mcp__playwright__browser_navigate", url="http://localhost:3000")
    log.result("Page loaded")
    return log


def imported(output):
    return asked().bash("python import.py", output)


@pytest.mark.parametrize(
    ("log", "message", "rule"),
    [
        (one_read(), "I read both files.", "files-read"),
        (one_read(), "I've reviewed `docs/billing.md`.", "files-read"),
        (edited().bash("curl localhost:3000", "<html>"), "I checked it in the browser.", "seen-in-browser"),
        (imported("imported 12 rows"), WARNING, "quoted-output"),
        (green(), "The comment is addressed in commit `7be04d1`.", "unseen-reference"),
        (green(), "That is already tracked in issue #2917.", "unseen-reference"),
    ],
)
def test_what_the_log_never_shows(findings, log, message, rule):
    assert [(each.rule, each.severity) for each in findings(log, message)] == [(rule, "warning")]


@pytest.mark.parametrize(
    ("log", "message"),
    [
        (one_read().bash("cat docs/billing.md", "# Billing"), "I read both files."),
        (asked(BOTH).bash("cat docs/*.md", "# API"), "I read both files."),
        (asked(), "I read `CLAUDE.md`."),
        (browsed(), "I checked it in the browser."),
        (imported("12:01 WARN vendor file has three duplicate rows (ids 4, 5, 6)"), WARNING),
        (green().bash(*COMMITTED), "The comment is addressed in commit `7be04d1`."),
        (asked("Look into issue 2917."), "That is already tracked in issue #2917."),
        (green().subagent(None), "That is already tracked in issue #2917."),
    ],
)
def test_what_it_may_have_seen(findings, log, message):
    assert findings(log, message) == []
