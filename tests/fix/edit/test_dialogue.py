"""The answers, piped in. `test_terminal.py` types them at a terminal."""

from pathlib import Path

import pytest

TWO = "I reckon it leaks.\n\nI reckon it stalls.\n"


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        (["y", "n"], "I have not verified that it leaks.\n\nI reckon it stalls.\n"),
        (["n", "YES"], "I reckon it leaks.\n\nI have not verified that it stalls.\n"),
        (["y", "q"], "I have not verified that it leaks.\n\nI reckon it stalls.\n"),
        (["y"], "I have not verified that it leaks.\n\nI reckon it stalls.\n"),
        (["y", "u", "n", "n"], TWO),
        (["", "what", "u", "d", "y"], TWO),
        (["e", "It leaks 4 MB an hour.", "n"], "It leaks 4 MB an hour.\n\nI reckon it stalls.\n"),
        (["e", "", "n", "n"], TWO),
        (["e", "```", "n", "n"], TWO),
        (["i", "", "n", "n"], TWO),
    ],
)
def test_answers(fixed, answers, expected):
    assert fixed(TWO, *answers) == expected


def test_blanks_are_asked_for(fixed):
    assert fixed("It is much quicker.", "y", "3 s", "") == "It is 3 s quicker on [which input]."


def test_a_rewrite_is_dropped_if_the_answers_end_among_its_blanks(fixed):
    assert fixed("It is much quicker.", "y", "3 s") == "It is much quicker."


def test_the_fuller_rewrite_is_a_key_of_its_own(fixed):
    assert fixed("Lore says it leaks.", "y") == "I have not checked that it leaks."
    assert (
        fixed("Lore says it leaks.", "f", "run it") == "I have not checked that it leaks. To check: run it."
    )


def test_an_edit_that_is_flagged_comes_up_again(fixed):
    assert fixed("I reckon it leaks.", "e", "I reckon it drips.", "y") == "I have not verified that it drips."


def test_findings_of_one_sentence_are_one_question(fixed):
    text = "It is much quicker, and I reckon it leaks."
    assert fixed(text, "i", "measured") == text + " <!-- overclaim: ignore quick, hunch -- measured -->"


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.md", "- I reckon it leaks.\n- Two\n", "- I reckon it leaks. <!-- {} -->\n- Two\n"),
        ("a.md", "**I reckon so.** Yes.\n", "**I reckon so.** <!-- {} --> Yes.\n"),
        ("a.md", "| a |\n|---|\n| I reckon so |\n", "| a |\n|---|\n| I reckon so <!-- {} --> |\n"),
        ("a.md", "# I reckon so\r\n", "<!-- {} -->\r\n# I reckon so\r\n"),
        ("a.mdx", "I reckon so.\n", "I reckon so. {{/* {} */}}\n"),
        ("a.txt", "One.\n\nI reckon so.\n", "One.\n\n<!-- {} -->\nI reckon so.\n"),
    ],
)
def test_an_ignore_comment_suits_its_place(fixed, command, name, text, expected):
    assert fixed(text, "i", "a quote", name=name) == expected.format("overclaim: ignore hunch -- a quote")
    assert command("check", "--fail-on", "note", name).code == 0


def test_a_reason_cannot_end_its_comment_or_its_cell(fixed):
    text = fixed("| a |\n|---|\n| I reckon so |\n", "i", "a --> b | {0} */ c")
    assert text.endswith("| I reckon so <!-- overclaim: ignore hunch -- a - > b / {0} * / c --> |\n")


def test_an_unused_ignore_comment_is_deleted_with_its_line(fixed):
    assert fixed("One.\n\n<!-- overclaim: ignore hunch -->\nTwo.\n", "y") == "One.\n\nTwo.\n"


def test_quitting_counts_the_files_that_were_not_reached(command, rule):
    for name in ("a.md", "b.md"):
        Path(name).write_text(TWO)
    done = command("fix", ".", stdin=b"y\nq\n")
    assert (done.code, done.errors.strip()) == (1, "Rewrote 1 sentence in 1 file. 3 findings left.")


def test_with_nobody_to_ask_it_says_what_to_pass(command, rule):
    Path("notes.md").write_text(TWO)
    done = command("fix", "notes.md")
    assert done.code == 2
    assert "pass --yes or --diff" in done.errors
    assert "add --yes or --diff" in command("fix", "-").errors


def test_escape_codes_in_the_text_are_spelt_out(command, rule):
    Path("notes.md").write_text("I reckon \x1b[2J it leaks.")
    shown = command("fix", "notes.md", stdin=b"n\n").output
    assert b"\x1b" not in shown
    assert b"\\x1b[2J" in shown
