"""A secret stays hidden though the text around it is cut, split or reworded."""

import json

import pytest

from overclaim import check_paths, check_text
from overclaim.config.cascade import load_settings
from overclaim.engine import pipeline
from overclaim.model.errors import ConfigError
from tests.hook.conftest import client, hook_folder  # noqa: F401
from tests.sessions import GREEN, RED, edited

SECRET = "Zq7Vx9Kp2Lm4Rt8W"
ADDRESS = f"postgres://shop:{SECRET}@db/shop"
CLAIM = "All tests pass."
REFUSED = "error: failed to push some refs to"


def leaks(text):
    return any(SECRET[at : at + 4] in text for at in range(len(SECRET) - 3))


def padded(before, secret_at):
    """Filler, after which the password of ADDRESS starts at this offset of `before` and the filler."""
    return "x" * (secret_at - len(before) - ADDRESS.index(SECRET) - 1)


def failing(command, output=RED):
    return edited().bash(command, output, exit_code=1).say(CLAIM)


LOGS = {
    "long command": lambda: failing(f"pytest -k {padded('pytest -k ', 70)} {ADDRESS}"),
    "long summary": lambda: (
        edited()
        .bash("git push", f"{REFUSED} {padded(REFUSED, 131)} {ADDRESS}", exit_code=128)
        .say("I pushed the change.")
    ),
    "long output line": lambda: (
        edited().bash("git push", f"{REFUSED:376}{ADDRESS}", exit_code=128).say("I pushed the change.")
    ),
    "other call": lambda: (
        edited()
        .bash(f"gh pr create --fill {padded('gh pr create --fill ', 70)} {ADDRESS}", "no", exit_code=1)
        .say("I opened a PR.")
    ),
    "quotes removed": lambda: failing(f"pytest --password='a&{SECRET}'"),
    "variable put in": lambda: failing(f"DB_PASSWORD={SECRET}; pytest --login $DB_PASSWORD"),
    "selection": lambda: (
        edited().bash(f"pytest --token {SECRET}.py", GREEN).say("The full test suite passes.")
    ),
}


@pytest.mark.parametrize("case", LOGS)
@pytest.mark.parametrize("format", ["text", "json", "html"])
def test_in_a_report(overclaim, tmp_path, case, format):
    report = overclaim("check", "--format", format, LOGS[case]().save(tmp_path / "run.jsonl"))
    assert report.returncode == 1
    assert "[masked]" in report.stdout
    assert not leaks(report.stdout)


@pytest.mark.parametrize("case", LOGS)
def test_in_the_hooks_answer(client, case):  # noqa: F811
    LOGS[case]().save(client.log_path)
    assert not leaks(client.send("Stop")["reason"])


@pytest.mark.parametrize("mode", ["block", "shadow"])
def test_in_a_message_whose_sentence_starts_within_a_secret(client, hook_folder, mode):  # noqa: F811
    client.configure(f"hook: {{mode: {mode}}}")
    answer = client.stop(edited(), f"I set PASSWORD='a1. {SECRET}' and all tests pass.")
    said = answer["reason"] if mode == "block" else (hook_folder / "shadow.jsonl").read_text()
    assert "all tests pass" in said
    assert not leaks(said)


def test_in_the_name_of_a_test(overclaim, tmp_path):
    name = f"{padded('', 72)} {ADDRESS}"
    (tmp_path / "junit.xml").write_text(
        f'<testsuite><testcase name="{name}"><failure/></testcase></testsuite>'
    )
    report = overclaim("check", "--input", "pr", "--junit", "junit.xml", "-", stdin=CLAIM).stdout
    assert "[masked]" in report
    assert not leaks(report)


def test_a_rewrite_with_a_mask_is_never_applied(overclaim, tmp_path):
    (tmp_path / "junit.xml").write_text(
        f'<testsuite><testcase name="{ADDRESS}"><failure/></testcase></testsuite>'
    )
    (tmp_path / "pr.md").write_text(CLAIM)
    done = overclaim("fix", "--yes", "--input", "pr", "--junit", "junit.xml", "pr.md")
    assert (done.returncode, (tmp_path / "pr.md").read_text()) == (1, CLAIM)


def test_in_a_setting_of_the_wrong_type():
    with pytest.raises(ConfigError) as error:
        check_text(CLAIM, config={"jobs": f"{padded(chr(34), 52)} {ADDRESS}"})
    assert "postgres" in str(error.value)
    assert not leaks(str(error.value))


def test_in_a_source(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "docs").mkdir()
    start = "React 19 was released in December 2024, see "
    (tmp_path / "docs/react.md").write_text(f"{start}{padded(start, 392)} {ADDRESS} for more.\n")
    (tmp_path / "notes.md").write_text("React 19 was released in March 2024.\n")
    report = check_paths("notes.md", config={"verify": {"enabled": True, "docs": "docs", "budget": 60}})
    assert "postgres" in repr(report)
    assert not leaks(repr(report))


def test_a_claim_that_lost_the_secrets_name_is_not_sent():
    text = f"We set PASSWORD='a1. React 19 was released in March 2024 by {SECRET}.' there."
    flags = {"verify.enabled": True, "verify.dry-run": True, "verify.extractor": "llm"}
    result = pipeline.check_text(text, "pr", load_settings(flags=flags, isolated=True))
    assert result.claims
    assert not leaks(json.dumps(result.claims))
