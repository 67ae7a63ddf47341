"""`overclaim fix` at a real pseudo-terminal."""

import os
import select
import shlex
import subprocess
import sys
import time

import pytest

pty = pytest.importorskip("pty", reason="Windows has no pseudo-terminals")

PATIENCE = 60  # seconds
TEXT = "I reckon it leaks.\n\nIt is much quicker.\n\nI reckon it stalls.\n\nI reckon it hangs.\n"
# The terminal must be the process's own, or Ctrl-C would send no signal.
PROGRAM = (
    "import fcntl, signal, sys, termios; fcntl.ioctl(0, termios.TIOCSCTTY, 0); "
    "signal.signal(signal.SIGINT, signal.default_int_handler); "
    "from overclaim.__main__ import main; sys.exit(main(sys.argv[1:]))"
)


class Terminal:
    def __init__(self, folder, arguments, variables):
        self.keyboard, own_end = pty.openpty()
        kept = {name: value for name, value in os.environ.items() if name not in ("EDITOR", "VISUAL")}
        self.process = subprocess.Popen(
            [sys.executable, "-c", PROGRAM, "fix", *arguments],
            cwd=folder,
            env={**kept, "TERM": "xterm", **variables},
            stdin=own_end,
            stdout=own_end,
            stderr=own_end,
            start_new_session=True,
        )
        os.close(own_end)
        self.screen, self.seen = "", 0

    def read(self):
        assert select.select([self.keyboard], [], [], PATIENCE)[0], self.screen
        try:
            data = os.read(self.keyboard, 4096)
        except OSError:  # Linux's way to say that the program has gone
            data = b""
        self.screen += data.decode(errors="replace")
        return bool(data)

    def answer(self, question, keys):
        while question not in self.screen[self.seen :]:
            assert self.read(), self.screen
        self.seen = self.screen.index(question, self.seen) + len(question)
        os.write(self.keyboard, keys.encode())

    def exit_code(self):
        while self.read():
            pass
        assert "Traceback" not in self.screen
        return self.process.wait(PATIENCE)


@pytest.fixture
def notes(tmp_path):
    (tmp_path / "notes.md").write_text(TEXT)
    return tmp_path / "notes.md"


@pytest.fixture
def start(tmp_path, rule, notes):
    started = []

    def run(*arguments, **variables):
        started.append(Terminal(tmp_path, [*arguments, "notes.md"], variables))
        return started[-1]

    yield run
    for terminal in started:
        terminal.process.kill()
        terminal.process.wait()
        os.close(terminal.keyboard)


def test_accept_fill_in_skip_and_ignore(start, notes):
    terminal = start()
    terminal.answer("(1/4) Accept this rewrite [y,e,n,i,d,q,?]? ", "?\r")
    terminal.answer("n - skip this sentence", "")
    terminal.answer("]? ", "y\r")
    terminal.answer("(2/4)", "y\r")
    terminal.answer("Fill in [how much]", "3 s\r")
    terminal.answer("Fill in [which input]", "a large file\r")
    terminal.answer("(3/4)", "n\r")
    terminal.answer("(4/4)", "i\r")
    terminal.answer("Reason: ", "from the ticket\r")
    assert terminal.exit_code() == 1
    assert "\x1b[32m   + I have not verified that it leaks.\x1b[0m" in terminal.screen
    assert "Rewrote 2 sentences and ignored 1 in 1 file. 1 finding left." in terminal.screen
    assert notes.read_text() == (
        "I have not verified that it leaks.\n\nIt is 3 s quicker on a large file.\n\nI reckon it stalls.\n\n"
        "I reckon it hangs. <!-- overclaim: ignore hunch -- from the ticket -->\n"
    )


def test_the_rewrite_is_typed_in_ready_for_editing(start, notes):
    if "libedit" in (pytest.importorskip("readline").__doc__ or ""):
        pytest.skip("libedit cannot type text in")
    terminal = start()
    terminal.answer("]? ", "e\r")
    terminal.answer("New sentence: I have not verified that it leaks.", "\x7f on Linux.\r")
    terminal.answer("(2/4)", "\x04")
    assert terminal.exit_code() == 1
    assert notes.read_text().startswith("I have not verified that it leaks on Linux.\n\nIt is much")


def test_the_users_editor_is_opened_if_they_have_one(start, notes, tmp_path):
    editor = tmp_path / "editor.py"
    editor.write_text(
        "import pathlib, sys\n"
        "file = pathlib.Path(sys.argv[1])\n"
        "file.write_text(file.read_text().replace('verified', 'yet\\nchecked'))\n"
    )
    terminal = start(EDITOR=shlex.join([sys.executable, str(editor)]))
    terminal.answer("]? ", "e\r")
    terminal.answer("(2/4)", "q\r")
    assert terminal.exit_code() == 1
    assert notes.read_text().startswith("I have not yet checked that it leaks.\n\nIt is much")


def test_ctrl_c_leaves_the_file_as_it_was(start, notes):
    terminal = start()
    terminal.answer("]? ", "y\r")
    terminal.answer("(2/4) Accept this rewrite [y,e,n,i,u,d,q,?]? ", "n")
    terminal.answer("n", "")
    time.sleep(0.3)  # line editing notices a signal only once it is back to waiting for a key
    terminal.answer("", "\x03")
    assert terminal.exit_code() == 130
    assert notes.read_text() == TEXT


def test_a_file_saved_during_the_review_is_left_alone_and_the_answers_are_not_lost(start, notes):
    terminal = start()
    terminal.answer("]? ", "y\r")
    terminal.answer("(2/4)", "")
    notes.write_text(TEXT + "\nSaved meanwhile.\n")
    terminal.answer("", "q\r")
    assert terminal.exit_code() == 2
    assert "notes.md: changed while it was being fixed" in terminal.screen
    assert "+I have not verified that it leaks." in terminal.screen
    assert notes.read_text() == TEXT + "\nSaved meanwhile.\n"
