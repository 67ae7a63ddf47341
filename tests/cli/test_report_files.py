"""A report never takes the place of anything that the user did not give up for it."""

import pytest

from overclaim.config.registry import FORMATS
from tests.clones import GUESS, PLAIN

SECRETS = "TOKEN=kept\n"


@pytest.mark.parametrize("line", ["output: .env", "report: json:.env"])
def test_a_projects_file_cannot_replace_another_file(overclaim, tmp_path, line):
    (tmp_path / ".env").write_text(SECRETS)
    (tmp_path / ".overclaim.yaml").write_text(line)
    done = overclaim("check")
    assert (done.returncode, (tmp_path / ".env").read_text()) == (2, SECRETS)
    assert ".env: is no report" in done.stderr
    assert ".overclaim.yaml:1" in done.stderr


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("first", [GUESS, PLAIN, None, "\0"])
def test_a_projects_file_may_replace_an_earlier_report(overclaim, tmp_path, format, first):
    (tmp_path / ".overclaim.yaml").write_text(f"format: {format}\noutput: report.md")
    if first:
        (tmp_path / "a.md").write_text(first)
    overclaim("check")
    assert (tmp_path / "report.md").stat().st_size
    (tmp_path / "a.md").write_text(GUESS.replace("config", "router"))
    assert overclaim("check").returncode == 1
    assert "report.md" not in (tmp_path / "report.md").read_text("utf-8")


def test_a_flag_may_replace_what_is_no_input(overclaim, tmp_path):
    (tmp_path / ".overclaim.yaml").write_text("output: other.txt")
    (tmp_path / "out.txt").write_text(SECRETS)
    assert overclaim("check", "--output", "out.txt").returncode == 0
    assert "No files" in (tmp_path / "out.txt").read_text()


@pytest.mark.parametrize(
    "arguments",
    [
        ("docs", "--output", "docs/notes.md"),
        ("--report", "markdown:./docs/../docs/notes.md"),
        ("docs", "--output", ".overclaim.yaml"),
    ],
)
def test_a_flag_cannot_replace_what_the_run_reads(overclaim, tmp_path, arguments):
    files = {tmp_path / "docs/notes.md": GUESS, tmp_path / ".overclaim.yaml": "fail-on: note"}
    (tmp_path / "docs").mkdir()
    for file, text in files.items():
        file.write_text(text)
    done = overclaim("check", *arguments)
    assert (done.returncode, "is already an input" in done.stderr) == (2, True)
    assert {file: file.read_text() for file in files} == files
