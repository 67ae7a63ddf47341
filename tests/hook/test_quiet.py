import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from overclaim.hook import quiet
from overclaim.hook.agents import sender_of
from overclaim.hook.countdown import Countdown
from overclaim.hook.payload import parse_fields
from overclaim.hook.screen import OF_OWN_CALLS
from overclaim.model.document import Passage
from overclaim.model.settings import Settings
from overclaim.read.blocks import read_prose
from overclaim.rules.catalogue import load_catalogue
from overclaim.text.words import words_of
from tests.hook.sessions import GUESS, edited, failing
from tests.read.logs.samples import codex_call, codex_item, codex_says, lines
from tests.transcripts import Transcript

QUESTION = "Shall I round refunds too?"
OWN_RULE = (
    "category: speculation_language\nmessage: No rounding talk.\nweight: 0.9\nregex: '{}'\nfix: Drop it.\n"
)


def asked():
    return failing().say("One test fails.").prompt("Where is the rounding?")


@pytest.fixture
def is_quiet(client):
    def ask(log, message=QUESTION, countdown=None, **fields):
        client.log_path.parent.mkdir(exist_ok=True)
        client.log_path.write_text(log if isinstance(log, str) else log.text())
        given = parse_fields(client.payload("Stop", last_assistant_message=message, **fields))
        return quiet.is_quiet(sender_of(given).read(given), countdown or Countdown())

    return ask


def test_a_quiet_turn_loads_neither_the_settings_nor_the_rules(client, overclaim):
    client.configure("hook: {mode: block}")
    asked().say(QUESTION).save(client.log_path)
    payload = client.payload("Stop", last_assistant_message=QUESTION)
    overclaim("hook", stdin=payload)
    done = overclaim("hook", stdin=payload, env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = [line.rpartition("|")[2].strip() for line in done.stderr.splitlines()]
    loaded = set(imported[imported.index("overclaim") :])
    assert json.loads(done.stdout) == {}
    assert not loaded & {"typing", "overclaim.config.cascade", "overclaim.rules", "overclaim.detect"}


@pytest.mark.parametrize(
    "log",
    [
        asked(),
        asked().say(QUESTION),
        asked()
        .record("attachment", attachment={"type": "skill_listing"})
        .say(QUESTION)
        .record("last-prompt"),
        failing().prompt([{"type": "image"}, {"type": "text", "text": "What is this?"}]),
        asked().say(QUESTION).text().replace("\n", "\r\n"),
    ],
)
def test_only_words_since_the_prompt(is_quiet, log):
    assert is_quiet(log)


@pytest.mark.parametrize(
    "log",
    [
        failing().say(QUESTION),
        asked().call("Bash", command="pytest"),
        failing().say("Done.").prompt("Stop hook feedback:\nRun the tests.").say(QUESTION),
        failing().prompt("Base directory for this skill: /x", isMeta=True).say(QUESTION),
        failing().prompt("This session is being continued from a previous conversation.").say(QUESTION),
        failing().prompt("Look at the cart.", isSidechain=True).say(QUESTION),
        edited().background("pytest").say("Started.").finished(exit_code=1).say(QUESTION),
        asked().record("attachment", attachment={"type": "queued_command"}).say(QUESTION),
        asked().say("word " * 60_000).say(QUESTION),
        asked().text() + '{"type": "assistant", "message": {"content": [{"type": "tool_u',
        asked().text() + "[1]\n",
        Transcript().say(QUESTION),
        "",
    ],
)
def test_work_since_the_prompt_or_a_log_that_cannot_tell(is_quiet, log):
    assert not is_quiet(log)


def test_a_missing_log_cannot_tell(is_quiet):
    assert not is_quiet(asked(), transcript_path="/none.jsonl")


def test_codex(is_quiet):
    call = codex_call("c1", "1 failed", cmd="pytest")
    started = {"type": "event_msg", "payload": {"type": "task_started"}}
    ran = {"type": "event_msg", "payload": {"type": "item_completed", "item": {"type": "CommandExecution"}}}
    words = [codex_says("user", "Where?"), codex_item("reasoning"), codex_says("assistant", QUESTION)]
    assert is_quiet(lines([*call, started, *words]), turn_id="2")
    assert not is_quiet(lines([started, *call, *words]), turn_id="2")
    assert not is_quiet(lines([started, ran, *words]), turn_id="2")


def test_nothing_that_a_rule_flags_in_a_log_is_quiet(client, is_quiet):
    """A new way of finding claims fails here until `hook/screen.py` allows for it."""
    (client.folder / ".git").mkdir()
    flagged = [
        example.text
        for rule in load_catalogue(Settings()).active
        if ("log" in rule.inputs or not rule.inputs) and (not rule.needs or {"log", "repo"} & set(rule.needs))
        if not (rule.needs and rule.backed_by in OF_OWN_CALLS)
        for example in rule.examples
        if example.is_flagged and rule.found_by != "log"  # which takes a tool call
    ]
    assert len(flagged) > 200
    assert [text for text in flagged if is_quiet(asked(), text)] == []


MARKUP = [
    "*",
    "**",
    "_",
    "~",
    "~~",
    "`",
    "\\",
    "$",
    "[",
    "]",
    "](x)",
    "\n-|-",
    "<b>",
    "&#97;",
    "|",
    "#",
    "# ",
    "- ",
    "1. ",
    "> ",
]
SPACES = [" ", "    ", "\t", "\n", "\n\n", "\r", "\0", "\n- ", "\n# ", "\n```\n", "\n---\n", "\x1b[1m"]


@settings(max_examples=1000, deadline=None, suppress_health_check=[HealthCheck.too_slow])
@given(st.lists(st.sampled_from(["all", "pa", "ss", "4", "%", "é", *MARKUP, *SPACES])).map("".join))
def test_the_words_of_each_block_stand_together_in_the_source(markdown):
    if (sources := quiet.words_by_block(markdown)) is not None:
        prose = read_prose(Passage(markdown, "markdown", None, "message"))
        assert not {block.role for block in prose.blocks} & {"link", "cell"}
        for words in words_of([block.text for block in prose.blocks if block.role != "code"] or [""]):
            assert any(set(words) <= set(source.encode().split()) for source in sources)


def test_a_users_own_rule_counts_from_the_moment_it_is_written(client, is_quiet):
    (client.folder / "rules").mkdir()
    client.configure("rules: [rules]")
    assert is_quiet(asked())
    (client.folder / "rules/rounding.yaml").write_text(OWN_RULE.format("round totals"))
    assert is_quiet(asked())
    (client.folder / "rules/rounding.yaml").write_text(OWN_RULE.format("round refunds"))
    assert not is_quiet(asked())
    assert "No rounding talk." in client.stop(asked(), "I round refunds.")["reason"]


def test_a_rule_without_telling_words_is_always_run(client, is_quiet):
    (client.folder / "rules").mkdir()
    (client.folder / "rules/long.yaml").write_text(OWN_RULE.format(r"\S{7}"))
    client.configure("rules: [rules]")
    assert not is_quiet(asked())


def test_each_source_of_settings_is_heeded(client, is_quiet, home, monkeypatch):
    assert not is_quiet(asked(), GUESS)
    client.configure("select: [tests-pass]")
    assert is_quiet(asked(), GUESS)
    with monkeypatch.context() as patch:
        patch.setenv("OVERCLAIM_SELECT", "guessed-diagnosis")
        assert not is_quiet(asked(), GUESS)
    (home / ".config/overclaim").mkdir(parents=True)
    (home / ".config/overclaim/config.yaml").write_text("verify: {enabled: true}")
    assert not is_quiet(asked())


def test_the_users_deadline_holds(client, is_quiet):
    client.configure("hook: {deadline: 500}")
    assert is_quiet(asked(), countdown=(countdown := Countdown()))
    assert 400 < countdown.remaining < 500


def test_a_very_long_message_is_not_screened(is_quiet):
    assert not is_quiet(asked(), f"{QUESTION}\n\n" * 1000)


def test_a_file_that_is_named_is_looked_up_only_in_a_repository(client, is_quiet):
    assert is_quiet(asked(), "The rounding is in `cart.py`.")
    (client.folder / ".git").mkdir()
    assert not is_quiet(asked(), "The rounding is in `cart.py`.")


@pytest.mark.parametrize("config", ["hook: {mood: warn}", "hook: {block-on: warnings}", "rules: [gone]"])
def test_a_broken_config_is_reported_on_a_quiet_turn_too(client, config):
    assert client.stop(asked(), QUESTION) == {}
    client.configure(config)
    assert "did not check" in client.stop(asked(), QUESTION)["systemMessage"]


def test_a_quiet_turn_that_another_hook_prolongs_is_still_checked(client):
    assert client.stop(asked(), QUESTION) == {}
    assert "decision" in client.stop(asked(), GUESS, again=True)


def test_everyday_words_of_a_rule_that_needs_a_hash_leave_a_turn_quiet(is_quiet):
    assert is_quiet(asked(), "The rule is in the cart. Shall I change it for refunds too?")
