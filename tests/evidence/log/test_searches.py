""" "None left", against the agent's own search."""

from tests.sessions import asked

CLAIM = "I renamed `get_rate`. No references are left."


def renamed(hits):
    log = asked("Rename get_rate.").edit("/repo/src/tax.py", "get_rate()", "rate_for()")
    return log.bash("grep -rn get_rate .", hits)


def test_a_use_that_the_last_search_found(findings):
    [finding] = findings(renamed("./src/cart.py:9:    rate = get_rate()"), CLAIM)
    assert (finding.rule, finding.severity) == ("none-left", "error")
    assert "src/cart.py" in finding.rewrite.text


def test_a_use_that_was_then_edited(findings):
    log = renamed("./src/cart.py:9:    rate = get_rate()").edit("/repo/src/cart.py", "get_rate", "rate_for")
    assert findings(log, CLAIM) == []


def test_a_changelog_or_a_comment_may_keep_the_name(findings):
    assert findings(renamed("./CHANGELOG.md:3:Add get_rate\n./src/cart.py:2:# was get_rate"), CLAIM) == []
