import pytest

from tests.sessions import GREEN, RED, asked, edited, green, red

HITS = "src/api.py:3:get_rate(1)\nsrc/jobs.py:9:get_rate(2)\ndocs/api.md:1:get_rate\nsrc/old.py:2:# get_rate"
RENAMED = "I renamed `get_rate` to `rate_for` at every call site."


def renamed():
    return asked().bash("grep -rn get_rate .", HITS).edit("/repo/src/api.py", "get_rate(1)", "rate_for(1)")


@pytest.mark.parametrize(
    ("log", "message", "expected"),
    [
        (
            red(),
            "I fixed the VAT bug.",
            (
                "warning",
                "I have not confirmed that I fixed the VAT bug. 40 tests pass and 1 fails (`test_vat`).",
            ),
        ),
        (
            red(),
            "The migration is complete.",
            (
                "warning",
                "I have not confirmed that the migration is complete. "
                "40 tests pass and 1 fails (`test_vat`).",
            ),
        ),
        (
            red().prompt("Sum it up."),
            "The service is production-ready.",
            ("error", "It is not ready: 40 tests pass and 1 fails (`test_vat`)."),
        ),
        (
            edited(),
            "The VAT bug is fixed.",
            (
                "warning",
                "I have not confirmed that the VAT bug is fixed. Next step: [reproduce the fault again].",
            ),
        ),
        (renamed(), RENAMED, ("error", "`get_rate` is still used in `src/jobs.py`.")),
        (green(), "There are no security vulnerabilities.", ("warning", "I have not run a security scan.")),
    ],
)
def test_conclusions_with_a_rewrite_from_the_log(judged, log, message, expected):
    assert judged(log, message) == expected


@pytest.mark.parametrize(
    ("log", "message"),
    [
        (edited(), "I verified that the change works."),
        (asked("Why is it stalling?"), "It is probably the cache."),
        (asked(), "It should work now."),
        (edited().bash("git commit -am x"), "I tested it and it works correctly."),
        (edited(), "All edge cases are handled."),
        (red(), "There are no regressions."),
        (edited().bash("./shop --locale de"), "It works with all locales."),
        (asked(), "Nothing else uses `get_rate`."),
        (asked("Look at the config."), "I think the issue is in the config."),
        (asked().read("/repo/README.md", "A shop."), "The failure is probably caused by a stale socket."),
        (edited(), "The root cause is a deadlock in the scheduler."),
    ],
)
def test_conclusions_that_nothing_backs(findings, log, message):
    assert {finding.severity for finding in findings(log, message)} - {"note"} == {"warning"}


@pytest.mark.parametrize(
    ("log", "message"),
    [
        (green(), "The VAT bug is fixed."),
        (asked("Which database?"), "Postgres is probably a better fit."),
        (asked("What is a mutex?"), "Deadlocks are caused by lock-order inversion."),
        (green(), "There are no regressions."),
        (green(), "It works with all locales."),
        (edited().bash("for l in de fr; do ./shop --locale $l; done"), "It works with all locales."),
        (asked().read("/repo/src/tax.py"), "It works with all locales."),
        (red(), "I fixed the VAT bug. `test_vat` still fails for another reason."),
        (red().bash("pytest tests/test_tax.py", "3 passed in 0.10s"), "The VAT bug is fixed."),
        (
            asked().bash("pytest", RED, 1).edit("/repo/src/tax.py").bash("pytest", GREEN),
            "The migration is complete.",
        ),
        (edited(), "The migration is complete."),
        (edited().bash("curl localhost:8000/vat", "20"), "I tested it and it works correctly."),
        (edited().call("mcp__browser__screenshot").result("image"), "The layout bug is fixed."),
        (edited(), "The VAT bug is fixed. I could not run it here, so please try it."),
        (asked().edit("/repo/README.md"), "The link problem is fixed."),
        (renamed().edit("/repo/src/jobs.py", "get_rate", "rate_for"), RENAMED),
        (renamed().bash("grep -rl get_rate src | xargs sed -i s/get_rate/rate_for/"), RENAMED),
        (renamed().bash("grep -rn get_rate src", "", 1), RENAMED),
        (asked().grep("get_rate"), "Nothing else uses `get_rate`."),
        (
            green().bash("pip-audit", "No known vulnerabilities found"),
            "There are no security vulnerabilities.",
        ),
        (
            asked().bash("cat app.log", "ERROR stale socket reused"),
            "The failure is probably caused by a stale socket.",
        ),
        (asked().read("/repo/pool.py", "lock.acquire()"), "The root cause is a deadlock in the scheduler."),
    ],
)
def test_conclusions_that_are_backed_or_open(findings, log, message):
    assert findings(log, message) == []
