import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from overclaim.fix import files as fixing
from tests.transcripts import Transcript

needs_posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX modes, links and names")
HUNCH, HONEST = "I reckon it leaks.\n", "I have not verified that it leaks.\n"


def test_a_guess_becomes_an_admission_and_the_rest_is_counted(command):
    Path("notes.md").write_text("I think the issue is in the config.\n\nThe build is now 70% faster.\n")
    done = command("fix", "--yes", "notes.md")
    text = "I have not verified that the issue is in the config.\n\nThe build is now 70% faster.\n"
    assert Path("notes.md").read_text() == text
    assert done.errors.startswith("Rewrote 1 sentence in 1 file. 1 finding left")
    assert (done.code, done.output) == (1, b"")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        pytest.param(
            "- The worker starts at noon each day. I reckon it leaks memory when the\n"
            "  queue is full. Ask Ops.\n",
            "- The worker starts at noon each day. I have not verified that it leaks\n"
            "  memory when the queue is full. Ask Ops.\n",
            id="wrapped in a list",
        ),
        pytest.param(
            "> [!NOTE]\r\n> I reckon it leaks memory when the queue is full and the worker has been\r\n"
            "> idle.\r\n",
            "> [!NOTE]\r\n> I have not verified that it leaks memory when the queue is full and the\r\n"
            "> worker has been idle.\r\n",
            id="wrapped in an alert",
        ),
        pytest.param(
            "It starts.\nI reckon it leaks memory when the queue is full and idle.\nIt stops.\n",
            "It starts.\nI have not verified that it leaks memory when the queue is full and idle.\n"
            "It stops.\n",
            id="a sentence a line",
        ),
        pytest.param(
            "| a | b |\n|---|---|\n| I reckon `x \\| y` leaks. | 2 |\n",
            "| a | b |\n|---|---|\n| I have not verified that `x \\| y` leaks. | 2 |\n",
            id="in a cell",
        ),
        pytest.param("**I reckon it leaks.**", "**I have not verified that it leaks.**", id="in bold"),
    ],
)
def test_a_rewrite_fits_its_place(fixed, text, expected):
    assert fixed(text) == expected


def test_a_commit_message_keeps_its_subject_on_one_line_and_its_body_within_72_columns(fixed):
    claim = "it leaks memory when the queue is full and the worker is idle"
    text = f"I reckon {claim}.\n\nI reckon {claim}.\n\n# I reckon git drops this.\n"
    assert fixed(text, name="COMMIT_EDITMSG") == (
        f"I have not verified that {claim}.\n\n"
        "I have not verified that it leaks memory when the queue is full and the\nworker is idle.\n\n"
        "# I reckon git drops this.\n"
    )


def test_a_heading_is_rewritten_only_when_asked_since_links_lead_to_it(fixed):
    assert fixed("# " + HUNCH) == "# " + HUNCH
    assert fixed("# " + HUNCH, "y") == "# " + HONEST


def test_a_pipe_from_a_template_does_not_split_a_cell(fixed, rule):
    rule("piped", r"\bIt ran\b", "{# safe #}`make | tail` was not run.")
    assert fixed("| a |\n|---|\n| It ran. |\n") == "| a |\n|---|\n| `make \\| tail` was not run. |\n"


def test_an_admission_is_not_written_where_it_would_hide_another_claim(fixed, rule):
    rule("built", r"\bit builds\b", "{# safe #}{{ before }}I have not run the build{{ after }}")
    rule("fast", r"(?<!build, )\band it is fast\b", "{{ before }}and it takes [how long]{{ after }}")
    assert fixed("So it builds, and it is fast.") == "So it builds, and it is fast."


def test_a_count_is_put_right_from_the_log(command):
    log = Transcript().edit("cart.py").bash("pytest", "1 failed, 40 passed in 1.0s", exit_code=1)
    log.save(Path("run.jsonl"))
    done = command("fix", "--yes", "--input", "pr", "--log", "run.jsonl", "-", stdin=b"All 41 tests pass.\n")
    assert done.output == b"40 tests pass and 1 fails.\n"


def test_each_claim_of_a_sentence_is_rewritten_in_turn(fixed, rule):
    rule("always", r"\balways\b", "{# safe #}{{ before }}often{{ after }}")
    rule("never", r"\bnever\b", "{# safe #}{{ before }}seldom{{ after }}")
    assert fixed("It always starts, and never stops.") == "It often starts, and seldom stops."


@pytest.mark.parametrize(
    "fix",
    [
        pytest.param("It is shaky with `x`.", id="not marked safe"),
        pytest.param("{# safe #}It passed [a check] with `x`.", id="has a blank"),
        pytest.param("{# safe #}Maybe: {{ original }}", id="is flagged again"),
        pytest.param("{# safe #}It is shaky.", id="drops code"),
        pytest.param("{# safe #}# It is shaky with `x`.", id="makes a heading"),
        pytest.param("{# safe #}**It is shaky with `x`.", id="leaves bold open"),
    ],
)
def test_a_rewrite_that_is_not_safe_is_left_and_holds_back_no_other(fixed, rule, fix):
    rule("solid", r"\brock solid\b", fix)
    claim = "\nIt is rock solid with `x`.\n\n"
    assert fixed(HUNCH + claim + HUNCH) == HONEST + claim + HONEST


def test_a_rewrite_that_the_encoding_cannot_hold_is_left(command, rule):
    rule("solid", r"\brock solid\b", "{# safe #}It is → untested.")
    Path("notes.md").write_bytes(b"Caf\xe9. It is rock solid. I reckon it leaks.")
    command("fix", "--yes", "notes.md")
    assert Path("notes.md").read_bytes() == b"Caf\xe9. It is rock solid. I have not verified that it leaks."


def test_stray_bytes_and_mixed_line_ends_survive(command, rule):
    data = b"\xc3\xa9\xc3\xa9 \xff\r\n\nI reckon it leaks.\r\rEnd"
    Path("notes.md").write_bytes(data)
    command("fix", "--yes", "notes.md")
    assert Path("notes.md").read_bytes() == data.replace(b"I reckon", b"I have not verified that")


def test_a_file_in_two_encodings_keeps_both_and_gains_nothing_beyond_ascii(command, rule):
    data = "It’s new. ".encode("utf-8-sig") + "It’s old. I reckon it leaks.\n\n".encode("cp1252")
    left = "I reckon the café’s cache leaks.\n".encode("cp1252")
    Path("notes.md").write_bytes(data + left)
    command("fix", "--yes", "notes.md")
    assert Path("notes.md").read_bytes() == data.replace(b"I reckon", b"I have not verified that") + left


def test_damaged_utf_16_is_left_alone(command, rule):
    data = "I reckon it leaks.\n\n".encode("utf-16") + b"a"
    Path("notes.md").write_bytes(data)
    assert "notes.md: is damaged UTF-16" in command("fix", "--yes", "notes.md").errors
    assert Path("notes.md").read_bytes() == data


@needs_posix
def test_the_mode_and_a_link_survive(command, rule):
    Path("real.md").write_text(HUNCH)
    Path("real.md").chmod(0o751)
    Path("link.md").symlink_to("real.md")
    command("fix", "--yes", "link.md")
    assert Path("link.md").is_symlink()
    assert Path("real.md").read_text() == HONEST
    assert stat.S_IMODE(os.stat("real.md").st_mode) == 0o751


def test_a_file_that_cannot_be_fixed_is_named_and_the_others_are_fixed(command, rule):
    for name in ("locked.md", "open.md"):
        Path(name).write_text(HUNCH)
    Path("locked.md").chmod(0o444)
    done = command("fix", "--yes", "locked.md", "missing.md", "open.md")
    assert done.code == 2
    assert "locked.md: is read-only" in done.errors
    assert "missing.md: no such file" in done.errors
    assert (Path("locked.md").read_text(), Path("open.md").read_text()) == (HUNCH, HONEST)


def test_a_failed_write_leaves_the_file_whole(command, rule, monkeypatch):
    def fail(*_):
        raise OSError(28, "No space left on device")

    Path("notes.md").write_text(HUNCH)
    monkeypatch.setattr(os, "fsync", fail)
    done = command("fix", "--yes", "notes.md")
    assert "notes.md: cannot be written: no space left on device" in done.errors
    assert Path("notes.md").read_text() == HUNCH
    assert not list(Path().glob("*.tmp"))


def test_a_file_that_changed_since_it_was_linted_is_left_alone(command, rule, monkeypatch):
    def open_later(*arguments):
        Path("notes.md").write_text("New line.\n" + HUNCH)
        return fixing.open_result(*arguments)

    Path("notes.md").write_text(HUNCH)
    monkeypatch.setattr("overclaim.cli.fix_run.open_result", open_later)
    done = command("fix", "--yes", "notes.md")
    assert (done.code, Path("notes.md").read_text()) == (2, "New line.\n" + HUNCH)
    assert "notes.md: changed while it was being fixed" in done.errors


def test_logs_and_payloads_are_never_rewritten(command, rule):
    Transcript().prompt("Why?").say(HUNCH).save(Path("run.jsonl"))
    Path("pr.json").write_text('{"title": "Leak", "body": "I reckon it leaks."}')
    before = Path("run.jsonl").read_bytes(), Path("pr.json").read_bytes()
    done = command("fix", "--yes", "run.jsonl", "pr.json")
    assert (Path("run.jsonl").read_bytes(), Path("pr.json").read_bytes()) == before
    assert "2 findings left in logs, notebooks or PR payloads" in done.errors


def test_a_log_that_is_given_as_text_is_still_not_rewritten(command, rule):
    Transcript().prompt("Why?").say("It failed. I reckon it leaks. Sorry.").save(Path("run.jsonl"))
    before = Path("run.jsonl").read_bytes()
    done = command("fix", "--yes", "--input", "text", "run.jsonl")
    assert Path("run.jsonl").read_bytes() == before
    assert "JSON, not prose" in done.errors


def test_what_a_baseline_holds_is_left_alone(command, rule):
    Path("notes.md").write_text("I reckon it is old.\n")
    command("check", "--baseline", "known.json", "--update-baseline", "notes.md")
    Path("notes.md").write_text(HUNCH + "\nI reckon it is old.\n")
    assert command("fix", "--yes", "--baseline", "known.json", "notes.md").code == 0
    assert Path("notes.md").read_text() == HONEST + "\nI reckon it is old.\n"


@pytest.mark.parametrize(("text", "expected"), [(HUNCH, HONEST), ("Fine.\r\n", "Fine.\r\n"), ("", "")])
def test_standard_input_is_filtered_to_standard_output(command, rule, text, expected):
    assert command("fix", "--yes", "-", stdin=text.encode()).output == expected.encode()


@needs_posix
@pytest.mark.parametrize("name", ["notes.md", "my notes.md", 'é "q"\t\\.md'])
def test_a_patch_made_in_a_subfolder_applies_there_and_at_the_top(command, rule, monkeypatch, name):
    subprocess.run(["git", "init", "--quiet"], check=True)
    Path("docs").mkdir()
    monkeypatch.chdir("docs")
    Path(name).write_text(HUNCH)
    patch = command("fix", "--diff", name).output
    subprocess.run(["git", "apply"], input=patch, check=True)
    assert Path(name).read_text() == HONEST
    subprocess.run(["git", "apply", "--reverse"], input=patch, check=True, cwd="..")
    assert Path(name).read_text() == HUNCH


def test_only_what_would_fail_the_run_is_rewritten(command):
    text = "# Summary\n\nThe proxy likely drops the header.\n"
    Path("notes.md").write_text(text)
    assert command("fix", "--yes", "notes.md").code == 0
    assert Path("notes.md").read_text() == text
    command("fix", "--yes", "--fail-on", "note", "notes.md")
    assert "may drop the header" in Path("notes.md").read_text()
