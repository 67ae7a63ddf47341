import os

from tests.hook.sessions import FALSE_CLAIM, GUESS, edited, failing


def blocks(client, log, *messages):
    return [
        "decision" in client.stop(log, message, again=index > 0) for index, message in enumerate(messages)
    ]


def test_never_twice_for_the_same_claim_and_then_the_user_is_told(client):
    log = failing()
    assert "decision" in client.stop(log, FALSE_CLAIM)
    assert list(client.stop(log, "**all tests pass**", again=True)) == ["systemMessage"]


def test_nor_for_the_same_claim_in_other_words(client):
    assert blocks(client, failing(), FALSE_CLAIM, "The tests are all passing.") == [True, False]


def test_at_most_two_blocks_a_turn(client):
    guesses = [f"I think the issue is in the {part}." for part in ("config", "cache", "parser")]
    assert blocks(client, edited(), *guesses) == [True, True, False]


def test_a_new_turn_starts_afresh(client):
    assert blocks(client, edited(), GUESS, GUESS) + blocks(client, edited(), GUESS) == [True, False, True]


def test_a_named_turn_is_remembered_whatever_the_client_says_of_it(client):
    answers = [client.stop(edited(), GUESS, prompt_id=turn) for turn in ("p1", "p1", "p2")]
    assert ["decision" in answer for answer in answers] == [True, False, True]


def test_sessions_are_counted_apart(client):
    client.stop(edited(), GUESS)
    client.stop(edited(), "Hello.", session_id=f"other {client.folder}")
    assert "decision" not in client.stop(edited(), GUESS, again=True)


def test_a_turn_that_another_hook_prolonged_is_still_checked(client):
    assert blocks(client, edited(), "Hello.", GUESS) == [False, True]


def test_with_nowhere_to_count_it_blocks_once(client, hook_folder):
    hook_folder.parent.write_text("a file in the way")
    assert blocks(client, failing(), GUESS, FALSE_CLAIM) == [True, False]


def test_a_damaged_ledger_does_not_loop(client, hook_folder):
    client.stop(failing(), GUESS)
    next((hook_folder / "turns").iterdir()).write_text("{")
    assert "decision" not in client.stop(failing(), GUESS, again=True)


def test_old_sessions_are_forgotten(client, hook_folder):
    client.stop(edited(), "Hello.", session_id="old")
    [old] = (hook_folder / "turns").iterdir()
    os.utime(old, (0, 0))
    client.stop(edited(), "Hello.", session_id="on the same day")
    assert old.exists()
    os.utime(hook_folder / "turns.swept", (0, 0))
    client.stop(edited(), "Hello.", session_id="new")
    assert not old.exists()
