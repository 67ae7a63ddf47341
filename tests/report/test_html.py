"""What the page is given. `test_html_browser.py` tests what it makes of that."""

import json
import re

import pytest

from overclaim.engine import pipeline
from overclaim.model.checked_message import CheckedMessage
from overclaim.model.finding import CheckedClaim, Failure, Result, Rewrite, SourceQuote
from overclaim.model.settings import Settings
from tests.report.samples import finding, report, result
from tests.transcripts import Transcript

KEY = "ghp_" + "a1B2" * 9


def data_of(page):
    return json.loads(re.search(r'id="data">(.*?)</script>', page)[1])


def page_of(text, input="markdown"):
    return report("html", pipeline.check_text(text, input, Settings(format="html")))


def marked(card):
    return [piece[0] for row in card["rows"] for piece in row.get("pieces", ()) if isinstance(piece, list)]


def test_a_message_has_its_claims_their_receipts_and_its_timeline():
    log = Transcript().prompt("Fix it.").edit("cart.py").bash("ruff check .", "All checks passed!")
    log.bash("pytest", "1 failed, 40 passed in 1.0s", exit_code=1).say("🎉 Lint passes.\n\nAll tests pass.")
    data = data_of(page_of(log.text(), "log"))
    [card] = data["cards"]
    assert marked(card) == ["Lint passes", "All tests pass"]
    assert [claim["verdict"] for claim in card["claims"]] == ["supported", "contradicted"]
    steps = [data["steps"][number] for number in card["steps"]]
    assert [step["kind"] for step in steps] == ["prompt", "edit", "run", "run"]
    assert steps[-1]["line"] in [receipt["line"] for receipt in card["claims"][1]["receipts"]]


def test_no_secret_reaches_the_page_from_any_part_of_a_log():
    log = Transcript().prompt(f"Use {KEY}.").edit(f"{KEY}.py")
    log.bash(f"pytest --token {KEY}", f"FAILED test_a.py::test_b - {KEY}\n1 failed in 1.0s", exit_code=1)
    page = page_of(log.say(f"I set {KEY}.\n\nAll tests pass with {KEY}.").text(), "log")
    assert "a1B2" not in page
    assert marked(data_of(page)["cards"][0]) == ["All tests pass"]


def test_linted_text_cannot_leave_the_data_element():
    hostile = "</script><!--<script>alert(1)</script>{{ data }}\u2028\ud83d"
    page = report("html", result(finding(f"I think {hostile}", path=hostile, message=hostile)))
    assert page.isascii()
    assert page.count("<script") == page.count("</script") == 2
    assert data_of(page)["paths"] == [hostile]


def test_a_finding_that_a_baseline_hid_is_not_shown():
    linted = pipeline.check_text("I think the issue is in the config.", "markdown", Settings(format="html"))
    assert linted.messages
    data = data_of(report("html", linted._replace(findings=(), suppressed=1)))
    assert (data["cards"], data["omissions"]) == ([], ["1 finding suppressed."])


def test_outside_claims_are_shown_with_their_sources():
    source = SourceQuote("https://example.com/a", "Notes", "It came out in 2020.")
    backed = CheckedClaim("notes.md", 7, "It came out in 2020.", "supported", 90, (source,))
    found = finding("Intro. I think it leaks.", sentence="I think it leaks.", rewrite=Rewrite("See [what]."))
    flagged, confirmed = data_of(report("html", result(found, claims=(backed,))))["cards"]
    assert (marked(flagged), flagged["claims"][0]["rewrite"]) == (["I think"], ["See ", "[what]", "."])
    assert confirmed["claims"][0]["receipts"] == [{"message": source.quote, "url": source.url}]


def test_inputs_that_could_not_be_read_are_named():
    data = data_of(report("html", Result("bad.md", errors=(Failure("bad.md", "is binary"),))))
    assert (data["errors"], data["omissions"]) == (["bad.md: is binary"], ["1 input could not be read."])


@pytest.mark.parametrize("between", [" ", "\n", "\n\nfiller " * 2000], ids=["a line", "lines", "far apart"])
def test_a_long_document_is_cut_into_cards_that_show_each_claim_once(between):
    sentences = [f"I think part {number} leaks." for number in range(60)]
    text = between.join(sentences)
    findings = [finding(text, sentence, sentence, fingerprint=sentence) for sentence in sentences]
    message = CheckedMessage(text, None, 1, fingerprints=tuple(sentences))
    page = report("html", result(*findings, messages=(message,)))
    cards = data_of(page)["cards"]
    assert len(cards) == 3
    assert [claim for card in cards for claim in marked(card)] == sentences
    assert page.count("I think part") == 60
    assert len(page) < 250_000
