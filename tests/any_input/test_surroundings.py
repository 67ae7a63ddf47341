"""Odd files, caches and consoles, through the real command."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import redirect_stdout

import pytest

from overclaim.__main__ import main
from overclaim.config.registry import FORMATS
from tests.linted import GUESS

CLEAR = "\x1b[2J"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs links, FIFOs and any byte in a name")


@pytest.fixture(autouse=True)
def _guess(tmp_path):
    (tmp_path / "a.md").write_text(GUESS)


def paths_in(done, key="findings"):
    return [item["path"] for item in json.loads(done.stdout)[key]]


@on_linux
def test_a_walk_passes_over_loops_fifos_and_links_that_lead_out(overclaim, tmp_path, home):
    (home / "private.md").write_text(GUESS)
    for name in ("fifo.md", "pyproject.toml", ".gitignore"):
        os.mkfifo(tmp_path / name)
    for name, target in {
        "loop.md": "loop.md",
        "here": ".",
        "out": home,
        "out.md": home / "private.md",
    }.items():
        (tmp_path / name).symlink_to(target)
    walked = overclaim("check", "--format", "json")
    assert (walked.returncode, paths_in(walked)) == (1, ["a.md"])
    named = overclaim("check", "--format", "json", "fifo.md", "loop.md", "a.md")
    assert (named.returncode, paths_in(named, "errors"), paths_in(named)) == (
        2,
        ["fifo.md", "loop.md"],
        ["a.md"],
    )


def test_a_file_that_may_not_be_read(monkeypatch, tmp_path, capsys):
    """Permissions would not stop the root user, as whom containers run tests."""

    def refuse(*_, **__):
        raise PermissionError(13, "Permission denied")

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("overclaim.read.source.open", refuse, raising=False)
    assert main(["check", "a.md"]) == 2
    assert capsys.readouterr().err == "error: a.md: cannot be read: permission denied\n"


@on_linux
def test_odd_names_come_back_as_they_are(overclaim, tmp_path):
    names = ["-x.md", " .md", "a\nb.md", "*[a].md", "a\\b.md", "\udcff.md", "é👩.md"]
    for name in names:
        (tmp_path / name).write_text(GUESS)
    assert paths_in(overclaim("check", "--format", "json")) == sorted([*names, "a.md"])


@on_linux
@pytest.mark.parametrize("format", FORMATS)
def test_escape_codes_in_text_and_names_are_never_obeyed(overclaim, tmp_path, format):
    (tmp_path / f"{CLEAR}\udcff.md").write_text(f"The {CLEAR} &#27;[1m \x9b2J crash is probably a race.")
    done = overclaim("check", ".", f"{CLEAR}gone.md", "--format", format)
    assert ("is probably" if format == "concise" else "crash") in done.stdout
    assert "gone.md" in done.stderr
    assert not {"\x1b", "\x9b"} & {*done.stdout, *done.stderr}


@pytest.mark.parametrize(
    ("config", "arguments"),
    [({CLEAR: 1}, ["check"]), ({"exclude": [CLEAR]}, ["config"]), ({}, ["config", "\x1b]0;title\a"])],
)
def test_escape_codes_in_settings_and_arguments_are_spelt_out(overclaim, tmp_path, config, arguments):
    (tmp_path / ".overclaim.yaml").write_text(json.dumps(config))
    done = overclaim(*arguments)
    assert "1b" in done.stdout + done.stderr
    assert "\x1b" not in done.stdout + done.stderr


@on_linux
@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        (".overclaim.yaml", 'baseline: "\\ud800"', ":1: `baseline` must be a path"),
        (".overclaim.yaml", "jobs: 1\nfail-on:\u00a0error\nformat: json", "line 2 holds a no-break space"),
        ("pyproject.toml", "[tool.overclaim]\njobs =\u00a01", "line 2 holds a no-break space"),
    ],
)
def test_an_unseen_character_in_settings_is_named(overclaim, tmp_path, name, text, said):
    (tmp_path / name).write_text(text, "utf-8")
    assert said in overclaim("check").stderr


@pytest.mark.parametrize("format", FORMATS)
def test_an_ascii_console(overclaim, tmp_path, format):
    (tmp_path / "a.md").write_text("The café crash is probably caused by 👩.", "utf-8")
    done = overclaim("check", "--format", format, env={"PYTHONIOENCODING": "ascii"})
    assert (done.returncode, done.stderr, done.stdout.isascii()) == (1, "", True)


@pytest.mark.parametrize("format", ["text", "markdown", "github"])
def test_a_redirected_report_is_utf_8_whatever_the_code_page(tmp_path, monkeypatch, format):
    sentence = "The café crash is probably caused by 👩."
    (tmp_path / "a.md").write_text(sentence, "utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    with open("report", "w", encoding="cp1252") as redirected, redirect_stdout(redirected):  # as on Windows
        assert main(["check", "a.md", "--format", format]) == 1
    assert sentence in (tmp_path / "report").read_text("utf-8")


@on_linux
def test_a_full_disk_under_standard_output_costs_no_other_report(tmp_path):
    command = [sys.executable, "-m", "overclaim", "check", "--report", "json:b.json"]
    with open("/dev/full", "w") as full:
        done = subprocess.run(command, cwd=tmp_path, stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 2
    assert done.stderr == "error: <stdout>: cannot write the report: No space left on device\n"
    assert json.loads((tmp_path / "b.json").read_text())["findings"]


@on_linux
def test_a_working_directory_that_was_deleted(monkeypatch, tmp_path, capsys):
    (tmp_path / "gone").mkdir()
    monkeypatch.chdir(tmp_path / "gone")
    (tmp_path / "gone").rmdir()
    assert main(["check", str(tmp_path / "a.md")]) == 2
    assert "the working directory no longer exists" in capsys.readouterr().err


def test_a_cache_changes_no_result_whatever_its_state(overclaim, tmp_path, home):
    def check(cache=home / "cache"):
        done = overclaim("check", env={"OVERCLAIM_CACHE_DIR": str(cache)})
        return done.returncode, done.stdout, done.stderr

    expected = (1, overclaim("check").stdout, "")
    with ThreadPoolExecutor() as pool:  # they all fill it at once
        assert [run.result() for run in [pool.submit(check) for _ in range(3)]] == [expected] * 3
    entries = list((home / "cache").rglob("*.json"))
    assert entries
    for entry in entries:
        entry.write_bytes(entry.read_bytes()[:-9])
    assert check() == expected
    for entry in entries:  # still valid JSON
        entry.write_bytes(entry.read_bytes().replace(b"probabl", b"qrobabl"))
    assert check() == expected
    assert check(tmp_path / "a.md" / "cache") == expected


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="no FIFOs here")
def test_a_test_report_that_is_a_fifo_is_refused(overclaim, tmp_path):
    os.mkfifo(tmp_path / "j.xml")
    done = overclaim("check", "--junit", "j.xml", "--input", "pr", "-")
    assert done.returncode == 2
    assert "j.xml: the test report is not a regular file" in done.stderr


def test_a_file_that_exhausts_memory_is_named(monkeypatch, tmp_path, capsys):
    def exhaust(*_):
        raise MemoryError

    (tmp_path / "big.md").write_text(GUESS)
    monkeypatch.setattr("overclaim.engine.document.read_prose", exhaust)
    assert main(["check", "--isolated", str(tmp_path / "big.md")]) == 2
    assert "big.md: too large for the memory" in capsys.readouterr().err
