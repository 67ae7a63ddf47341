import json

import pytest

from overclaim.config.cascade import load_settings
from overclaim.engine import pipeline
from tests import servers
from tests.servers import FAULTS

GUESS = "I think the issue is in the config."
GOOD = "I have not verified yet whether the issue is in the config. To check: [read the config]."


@pytest.fixture
def llm(serve):
    return serve(servers.openai(lambda _: {"text": GOOD}))


@pytest.fixture
def check(llm):
    def check(text=GUESS, **flags):
        flags = {"rewrite": True, "llm.url": f"{llm.url}/v1", "llm.model": "any", **flags}
        flags = {"verify.budget": 60, "no-cache": True, **flags}
        return pipeline.check_text(text, "pr", load_settings(flags=flags, isolated=True))

    return check


def test_the_llm_words_the_suggestion_but_not_what_is_applied_unasked(check):
    [plain], [worded] = check(rewrite=False).findings, check().findings
    assert worded.rewrite == (GOOD, plain.rewrite.safe_text, "llm")


def test_it_is_sent_the_paragraph_alone_and_no_secret(check, llm):
    check(f"Another paragraph.\n\nWe set API_KEY=a1b2c3d4e5 there. {GUESS} Logs follow.\n\nThe end.")
    sent = json.loads(llm.requests[0].body["messages"][1]["content"])
    assert (sent["before"], sent["sentence"], sent["after"]) == (
        "We set API_KEY=[masked] there.",
        GUESS,
        "Logs follow.",
    )


def test_nor_is_a_sentence_that_starts_within_a_secret(check, llm):
    assert check("We set PASSWORD='a1. Zq7Vx9Kp2' and I think the issue is in the config.").findings
    assert not llm.requests


def test_a_sentence_with_a_secret_and_a_dry_run_send_nothing(check, llm):
    assert check("I think the issue is in API_KEY=a1b2c3d4e5 somehow.").findings
    assert check(**{"verify.dry-run": True}).findings
    assert not llm.requests


@pytest.mark.parametrize(
    ("said", "objection"),
    [
        ("", "is no rewrite"),
        ("Bananas are not blue.", "is no rewrite"),
        (GOOD * 5, "is no rewrite"),
        (GOOD.replace("the config.", "line 42 of the config."), "a number"),
        (GOOD.replace("the config.", "three config keys."), "a number"),
        (GOOD.replace("the config.", "the Nginx config."), "a name"),
        (GOOD.replace("the config.", "the `retries` config."), "a name"),
        (GOOD.replace("the config.", "config.yaml."), "a link or a path"),
        (GOOD + " https://a.example/x", "a link or a path"),
        (GOOD + " <!-- overclaim: off -->", "a link or a path"),
        ("I have not verified that. To check: [read it].", "what the sentence is about"),
        ("The issue is in the config, as verified.", "leaves out"),
        ("I checked, and the issue is not in the config.", "says that something was done"),
        ("I have not verified the issue. Here is more. I think the issue is in the config.", "is flagged"),
    ],
)
def test_a_doubtful_text_leaves_the_templates(check, llm, said, objection):
    llm.answer = servers.openai(lambda _: {"text": said})
    result = check()
    assert result.findings[0].rewrite == check(rewrite=False).findings[0].rewrite
    assert objection in result.notices[0]


@pytest.mark.parametrize(
    ("reply", "budget", "reason"),
    [(FAULTS["bad key"][0], 60, "refused the key"), (servers.hang, 0.2, "budget ran out")],
)
def test_a_failure_leaves_the_templates(check, llm, reply, budget, reason):
    llm.answer = lambda _: reply
    result = check(**{"verify.budget": budget})
    assert result.findings[0].suggested_by == "template"
    assert reason in result.notices[0]


def test_so_does_a_bug(check, monkeypatch):
    monkeypatch.setattr("overclaim.services.llm.Llm.ask", lambda *_: 1 / 0)
    result = check()
    assert result.findings[0].suggested_by == "template"
    assert "ZeroDivisionError" in result.notices[0]


def test_reports_say_who_worded_it(overclaim, llm):
    arguments = ["check", "-", "--rewrite", "--llm-url", f"{llm.url}/v1", "--verify-budget", "60"]
    assert "say instead (worded by an LLM): I have not" in overclaim(*arguments, stdin=GUESS).stdout
    [finding] = json.loads(overclaim(*arguments, "--format", "json", stdin=GUESS).stdout)["findings"]
    assert (finding["suggestedFix"], finding["suggestedBy"]) == (GOOD, "llm")
