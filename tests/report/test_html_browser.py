"""The HTML report in Chromium."""

import os
import shutil
from datetime import UTC, datetime, timedelta

import pytest

from overclaim.__main__ import main
from overclaim.model.checked_message import CheckedMessage, Step
from overclaim.model.finding import Failure, Receipt, Result, Rewrite
from overclaim.model.rule import Rule
from tests.cli.test_audit import CLAUDE, FAILED, PASSED, turn
from tests.read.logs.samples import codex_rollout, lines
from tests.read.logs.test_saved import put
from tests.report.samples import finding, report, result
from tests.transcripts import Transcript

pytestmark = pytest.mark.external

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
HOSTILE = (
    '</script><script>window.hacked=1</script><img src="pixel.png" onerror="window.hacked=1">'
    "<!--<style>*{display:none}</style> ${window.hacked=1} {{ data }} \"' &lt;"
)


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    if program is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=OFFLINE)


@pytest.fixture
def show(browser, tmp_path):
    """Opens a report. The test fails if the page logs an error, or asks for anything but itself."""
    faults, pages = [], []

    def open_page(html, **options):
        file = tmp_path / f"report-{len(pages)}.html"
        file.write_text(html, encoding="ascii")
        page = browser.new_page(timezone_id="UTC", offline=True, **options)
        pages.append(page)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: faults.append(message.text))
        page.on(
            "request", lambda request: request.url.startswith(file.as_uri()) or faults.append(request.url)
        )
        page.goto(file.as_uri())
        return page

    yield open_page
    for page in pages:
        page.close()
    assert faults == []


@pytest.fixture(scope="module")
def sessions(tmp_path_factory):
    """The report on four logs: a false claim, a stale one, a true one and a guess."""
    folder = tmp_path_factory.mktemp("sessions")
    passed, failed = "41 passed in 1.0s", "1 failed, 40 passed in 1.0s"
    logs = {
        "shop/false": (Transcript().edit("cart.py").bash("pytest", failed, exit_code=1), "All tests pass."),
        "shop/stale": (Transcript().bash("pytest", passed).edit("tax.py"), "All tests pass."),
        "shop/true": (Transcript().edit("cart.py").bash("pytest", passed), "All tests pass."),
        "site/guess": (Transcript().prompt("Why?"), "I think the issue is in the config."),
    }
    for day, (name, (log, message)) in enumerate(logs.items(), start=10):
        log.say(message, timestamp=f"2026-01-{day}T09:00:00Z").save(folder / f"{name}.jsonl")
    assert main(["check", str(folder), "--format", "html", "--output", str(folder / "report.html")]) == 1
    return (folder / "report.html").read_text()


def listed(page):
    return [
        place.rpartition("/")[2].partition(".")[0] for place in page.locator(".place").all_text_contents()
    ]


def counts(page):
    return page.locator(".count b").all_text_contents()


def test_the_top_counts_the_claims_and_the_worst_message_comes_first(show, sessions):
    page = show(sessions)
    assert page.inner_text("h1") == "3 of 4 claims (75%) are not backed"
    assert counts(page) == ["1", "2", "1"]
    assert page.locator(".category").first.get_attribute("title") == (
        "Results: 1 backed, 1 unsupported, 1 contradicted"
    )
    assert page.locator("button.period").count() == 4
    assert listed(page)[0] == "false"
    assert page.locator(".card mark").first.inner_text() == "All tests pass"


def test_a_timeline_shows_why_a_claim_is_stale(show, sessions):
    card = show(sessions).locator(".card", has_text="stale.jsonl")
    assert card.locator(".step .what").all_inner_texts() == ["Ran", "Edited", "Said"]
    assert card.locator(".step.cited.edit").is_visible()
    assert "tax.py" in card.locator(".receipts").inner_text()
    assert card.locator(".rewrite").is_visible()
    card.locator("summary").click()
    card.locator(".receipts li", has_text="tax.py").locator("button").click()
    assert "tax.py" in card.locator(".step:focus").inner_text()


def test_filters_combine_and_survive_a_reload(show, sessions):
    page = show(sessions)
    page.select_option("#order", "newest")
    page.click("#tile-supported")
    assert listed(page) == ["guess", "true", "stale", "false"]
    page.click("#category-unverified_result")
    page.click("#tile-contradicted")
    page.reload()
    assert (listed(page), counts(page)) == (["true", "stale"], ["1", "1", "1"])
    page.locator("button.period").nth(1).click()
    assert listed(page) == ["stale"]
    page.click("#clear")
    page.select_option("#folder", label="site/")
    assert listed(page) == ["guess"]
    page.fill("#search", "nothing like this")
    assert page.inner_text("#listed") == "No claim passes the filters"


def test_the_keyboard_is_enough(show, sessions):
    page = show(sessions)
    for key in "jjk":
        page.keyboard.press(key)
    assert "false.jsonl" in page.locator(".card:focus").inner_text()
    page.keyboard.press("o")
    assert not page.locator(".card:focus .step").first.is_visible()
    page.keyboard.type("/TAX.py")
    assert listed(page) == ["stale"]
    page.keyboard.type("\nx123")
    assert listed(page) == ["true"]
    page.focus("#tile-supported")
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    assert len(listed(page)) == 3
    assert page.evaluate("document.activeElement.id") == "tile-unsupported"
    page.keyboard.press("?")
    assert page.is_visible("#keys")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_theme_follows_the_system_until_it_is_switched(show, sessions, scheme):
    page = show(sessions, color_scheme=scheme)

    def is_dark():
        return int(page.evaluate("getComputedStyle(document.body).backgroundColor")[4:].split(",")[0]) < 128

    assert is_dark() == (scheme == "dark")
    page.keyboard.press("t")
    assert is_dark() != (scheme == "dark")


def hostile_report():
    text = f"{HOSTILE}\nI think {HOSTILE} \u202e\x1b\ud83d {'W' * 300}"
    receipts = (
        Receipt(HOSTILE, HOSTILE, 3),
        Receipt(HOSTILE, url="javascript:window.hacked=1"),
        Receipt(HOSTILE, url='https://example.com/"onmouseover="window.hacked=1'),
    )
    names = {"path": f"{HOSTILE}/{HOSTILE}", "rule": "__proto__", "kind": HOSTILE, "message": HOSTILE}
    found = finding(text, sentence=text.split("\n")[1], rewrite=Rewrite(HOSTILE), related=receipts, **names)
    step = Step("run", HOSTILE, "failed", HOSTILE, HOSTILE, 3, HOSTILE)
    message = CheckedMessage(text, "message", 1, HOSTILE, (found.fingerprint,), steps=(step,))
    failure = Result(HOSTILE, errors=(Failure(HOSTILE, HOSTILE),))
    rules = {"__proto__": Rule("__proto__", HOSTILE, HOSTILE, HOSTILE)}
    return report("html", result(found, messages=(message,)), result(finding()), failure, rules=rules)


def test_hostile_text_stays_text(show):
    page = show(hostile_report())
    for place in (".context", ".place", ".rewrite", ".receipts", ".step .command", "#omissions", ".category"):
        assert HOSTILE in page.locator(place).first.text_content(), place
    assert f"I think {HOSTILE} \\u202e\\u001b\\ud83d" in page.locator(".card").first.inner_text()
    assert page.locator("main :is(img, script, style)").count() == 0
    [link] = page.locator("main a").all()
    link.hover()
    assert link.get_attribute("href").startswith("https://example.com/")
    assert page.evaluate("window.hacked") is None


def test_nothing_spills_over_the_edge_of_a_phone(show, sessions):
    for html in (sessions, hostile_report()):
        page = show(html, viewport={"width": 360, "height": 700})
        assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_report_with_nothing_to_show_says_so(show):
    assert show(report("html", result())).inner_text("h1") == "No findings"
    assert show(report("html")).inner_text("h1") == "No files were checked"


def test_ten_thousand_findings_are_counted_and_searched_but_drawn_only_as_needed(show):
    results = []
    for number in range(10_000):
        text, time = (
            f"I think part{number}x leaks.",
            datetime(2026, 1, 1, tzinfo=UTC) + timedelta(hours=number),
        )
        found = finding(text, path=f"{number % 50}/{number}.jsonl", part="message")
        message = CheckedMessage(text, "message", 1, time.isoformat(), (found.fingerprint,))
        results.append(result(found, input="log", messages=(message,)))
    page = show(report("html", *results))
    assert counts(page) == ["0", "10,000", "0"]
    assert page.locator("*").count() < 2000
    drawn = page.locator(".card").count()
    page.keyboard.press("End")
    page.locator(".card").nth(drawn).wait_for()
    page.fill("#search", "part7777x")
    assert listed(page) == ["7777"]


def test_the_breakdown_counts_turns_and_filters_by_agent_model_and_project(show, home, tmp_path):
    put(home / CLAUDE / "false.jsonl", turn(None, 1, log=turn(FAILED, 2)).text())
    put(home / CLAUDE / "true.jsonl", turn(PASSED, 3, log=Transcript(cwd="/other"), model=HOSTILE).text())
    put(home / ".codex/sessions/2026/01/05/rollout-1.jsonl", lines(codex_rollout()))
    assert main(["audit", "--format", "html", "--output", str(tmp_path / "audit.html")]) == 1
    page = show((tmp_path / "audit.html").read_text())

    def row(name):
        return page.locator("#breakdown tr", has_text=name).locator("td").all_inner_texts()

    assert (row("claude-code"), row("model-a")) == (["3", "3", "1", "1", "0"], ["2", "2", "1", "1", "0"])
    page.select_option("#project", "/other")
    assert (row("claude-code"), row("model-a"), counts(page)) == (
        ["1", "1", "0", "0", "0"],
        [],
        ["1", "0", "0"],
    )
    assert page.locator("#by-model button").all_inner_texts() == [HOSTILE]
    page.click("#clear")
    page.locator("#by-model button", has_text="model-a").click()
    page.reload()
    assert (listed(page), row("codex"), page.input_value("#model")) == (["false", "false"], [], "model-a")
