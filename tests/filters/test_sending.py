"""What is hidden as old is not sent to an outside service."""

import json

import pytest

from overclaim import check_paths
from tests import servers
from tests.clones import GUESS, guess


@pytest.fixture
def reworded(serve):
    """The sentences that a run with these settings reports, and those that it sends to the LLM."""
    llm = serve(servers.openai(lambda _: {"text": ""}))

    def run(**config):
        config |= {"rewrite": True, "llm.url": f"{llm.url}/v1", "llm.model": "any", "verify.budget": 60}
        reported = [finding.original for finding in check_paths(["."], config=config).findings]
        questions = [json.loads(request.body["messages"][1]["content"]) for request in llm.requests]
        return reported, [question["sentence"] for question in questions]

    return run


def test_a_wrapped_sentence_whose_marked_words_are_old(repository, reworded):
    repository.commit("Start", {"notes.md": "I think the issue is\nin the config.\n"})
    repository.write({"notes.md": f"I think the issue is\nin the router.\n\n{guess('cache')}"})
    new = [guess("cache").strip()]
    assert reworded(**{"changed-since": "main"}) == (new, new)


def test_a_finding_in_the_baseline(repository, check, reworded):
    repository.write({"notes.md": GUESS})
    check("--baseline", "known.json", "--update-baseline")
    repository.write({"notes.md": f"{GUESS}\n{guess('cache')}"})
    new = [guess("cache").strip()]
    assert reworded(baseline="known.json") == (new, new)


def test_an_old_fact_in_a_sentence_that_gained_a_line(repository):
    fact = "React 19 was released in March 2024"
    repository.commit("Start", {"notes.md": f"{fact}\nand introduced hooks.\n"})
    repository.write({"notes.md": f"{fact}\nand introduced Server Actions.\n"})
    claims = check_paths(["."], config={"changed-since": "main", "verify.dry-run": True}).claims
    assert [claim.claim for claim in claims] == ["React 19 introduced Server Actions."]
