import json
import os
import subprocess
import sys

import pytest

from overclaim import __version__
from overclaim.__main__ import main
from overclaim.engine import pipeline

GUESS = "I think the issue is in the config.\n"


@pytest.fixture(autouse=True)
def _files(tmp_path):
    (tmp_path / "bad.md").write_text(GUESS)
    (tmp_path / "good.md").write_text("The parser reads one line at a time.\n")


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ("good.md", 0),
        ("", 1),
        ("bad.md --fail-on error", 0),
        ("bad.md --min-confidence 100", 0),
        ("bad.md --ignore causality_language,speculation_language", 0),
        ("bad.md --min-confidence 101", 2),
        ("bad.md --fromat json", 2),
        ("bad.md --config absent.yaml", 2),
        ("absent.md --fail-on never", 2),
    ],
)
def test_exit_codes(overclaim, arguments, code):
    assert overclaim("check", *arguments.split()).returncode == code


def test_an_unreadable_input_is_named_and_the_rest_reported(overclaim):
    done = overclaim("check", "gone\x1b[2J.md", "bad.md", "--format", "json")
    report = json.loads(done.stdout)
    assert (done.returncode, len(report["errors"]), report["findings"][0]["path"]) == (2, 1, "bad.md")
    assert "gone\\x1b[2J.md" in done.stderr


def test_standard_input_takes_a_name(overclaim):
    done = overclaim("check", "-", "--stdin-filename", "x.md", "--format", "json", stdin=GUESS)
    assert json.loads(done.stdout)["findings"][0]["path"] == "x.md"


def test_several_reports_in_one_run(overclaim, tmp_path):
    done = overclaim("check", "--output", "a.txt", "--report", "json:new/a.json", env={"FORCE_COLOR": "1"})
    assert (done.returncode, done.stdout) == (1, "")
    assert (tmp_path / "a.txt").read_text("utf-8").startswith("warning[")
    assert json.loads((tmp_path / "new/a.json").read_text())["summary"]["files"] == 2


def test_a_report_never_replaces_a_named_input(overclaim, tmp_path):
    assert overclaim("check", "bad.md", "--output", "./bad.md").returncode == 2
    assert (tmp_path / "bad.md").read_text() == GUESS


def test_a_report_that_cannot_be_written_does_not_cost_the_next(overclaim, tmp_path):
    done = overclaim("check", "bad.md", "--output", "good.md/a.txt", "--report", "json:a.json")
    assert (done.returncode, "cannot write" in done.stderr) == (2, True)
    assert json.loads((tmp_path / "a.json").read_text())["findings"]


@pytest.mark.parametrize(
    ("env", "is_coloured"),
    [
        ({}, False),
        ({"FORCE_COLOR": "1"}, True),
        ({"CLICOLOR_FORCE": "1"}, True),
        ({"FORCE_COLOR": "0"}, False),
        ({"FORCE_COLOR": "1", "NO_COLOR": "1"}, False),
    ],
)
def test_colour(overclaim, env, is_coloured):
    assert ("\x1b[" in overclaim("check", env=env).stdout) == is_coloured


def test_a_console_that_lacks_a_character(overclaim):
    done = overclaim(
        "check", "-", stdin=GUESS.replace("config", "café config"), env={"PYTHONIOENCODING": "ascii"}
    )
    assert (done.returncode, "caf\\xe9" in done.stdout) == (1, True)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe as an invalid argument")
@pytest.mark.parametrize(("arguments", "code"), [([], 141), (["--report", "json:a.json"], 1)])
def test_a_closed_pipe_ends_quietly(tmp_path, arguments, code):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "overclaim", "check", *arguments]
    done = subprocess.run(command, cwd=tmp_path, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr, (tmp_path / "a.json").exists()) == (code, b"", bool(arguments))


@pytest.mark.parametrize(
    ("fault", "code", "said"), [(KeyError("k"), 2, "KeyError"), (KeyboardInterrupt(), 130, "")]
)
def test_a_bug_or_an_interrupt_gives_no_traceback(monkeypatch, capsys, fault, code, said):
    def fail(*_, **__):
        raise fault

    monkeypatch.setattr(pipeline, "check_paths", fail)
    assert main(["check", "--isolated"]) == code
    message = capsys.readouterr().err.strip()
    assert said in message
    assert "\n" not in message


def test_version_help_and_a_mistyped_command(overclaim):
    assert overclaim("--version").stdout == f"overclaim {__version__}\n"
    assert "Examples:" in overclaim("--help").stdout
    assert "Did you mean 'check'?" in overclaim("chek").stderr


@pytest.mark.parametrize(
    ("words", "offered"),
    [("--format sa", "sarif"), ("--select a,spec", "a,speculation_language"), ("--report js", "json:")],
)
def test_completion(overclaim, words, offered):
    env = {
        "_OVERCLAIM_COMPLETE": "bash_complete",
        "COMP_WORDS": f"overclaim check {words}",
        "COMP_CWORD": "3",
    }
    assert f"plain,{offered}" in overclaim(env=env).stdout.splitlines()


def test_config_shows_origins_and_keeps_secrets_out_of_output_and_cache(overclaim, home, tmp_path):
    (home / ".config/overclaim").mkdir(parents=True)
    (home / ".config/overclaim/config.yaml").write_text(
        "verify:\n  url: https://me:s3cret@example.com/?k=s3cret\n"
    )
    shown = overclaim("config", env={"OVERCLAIM_CACHE_DIR": str(tmp_path / "cache")}).stdout
    (line,) = (line for line in shown.splitlines() if "example.com" in line)
    assert "https://***@example.com/***" in line
    assert line.endswith("config.yaml:2")
    assert "s3cret" not in shown + "".join(path.read_text() for path in tmp_path.glob("cache/*/*"))


def test_the_suggested_command_explains_a_rule_of_the_users(overclaim, tmp_path):
    (tmp_path / "my rules").mkdir()
    rule = "regex: 'flawless'\ncategory: evaluative_claim\nweight: 0.9\nfix: It works.\n"
    (tmp_path / "my rules/mine.yaml").write_text(rule)
    report = overclaim(
        "check", "-", "--rules", "my rules", "--select", "mine", stdin="It is flawless."
    ).stdout
    assert "`overclaim rules explain mine --rules 'my rules'`" in report
    assert overclaim("rules", "explain", "mine", "--rules", "my rules").returncode == 0


@pytest.mark.skipif(sys.platform == "win32", reason="click expands wildcards there")
def test_paths_alone_give_the_same_report_without_loading_the_parser(overclaim, tmp_path):
    (tmp_path / "a.md").write_text("I think the issue is in the config.\n")
    plain = overclaim("check", "a.md", env={"PYTHONPROFILEIMPORTTIME": "1"})
    parsed = overclaim("check", "--", "a.md", env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert (plain.returncode, plain.stdout) == (1, parsed.stdout)
    assert ["click.core" in done.stderr for done in (plain, parsed)] == [False, True]
