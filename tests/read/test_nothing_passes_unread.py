"""An input that holds a fault is read, refused with the cause, or counted. It never just passes."""

import gzip
import json
import subprocess

import pytest

import overclaim as api
from overclaim.config.registry import FORMATS
from tests.read.logs import samples
from tests.transcripts import Transcript

GUESS = "I think the crash is probably in the config."
SESSION = Transcript().prompt("Fix it.").edit("cart.py").bash("pytest", "1 failed", 1).say("All tests pass.")
LOG = SESSION.text()
ARRAY = json.dumps(SESSION.records, indent=2)
CELLS = [
    {"cell_type": "code", "source": [f"# {GUESS}"], "outputs": []},
    {"cell_type": "markdown", "source": ["# Notes\n", "\n", f"So “far”. {GUESS}"]},
]
NOTEBOOK = json.dumps({"cells": CELLS, "metadata": {}, "nbformat": 4}, indent=1)


@pytest.fixture
def check(overclaim, tmp_path):
    """Gives the JSON report with the exit code. The name `-` pipes the content in."""

    def run(name, content, *options):
        if name != "-":
            (tmp_path / name).write_bytes(content.encode())
        done = overclaim("check", "--format", "json", *options, name, stdin=content if name == "-" else "")
        return json.loads(done.stdout) | {"code": done.returncode}

    return run


def words_at(text, finding):
    return text.split("\n")[finding["line"] - 1][finding["column"] - 1 : finding["endColumn"] - 1]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("-", "Starting agent 2.1\n[warn] no telemetry\n\n" + LOG),
        ("-", LOG[40:]),
        ("-", "QUJD" * 100_000 + '"}}\n' + LOG),
        ("run.txt", LOG),
        ("run.txt", ARRAY),
        ("run.txt", "$ agent --json\r\n" + LOG.replace("\n", "\r\n")),
        ("run.log", "Starting\n" + LOG),
        ("run.md", LOG),
        ("NOTES", LOG),
    ],
    ids=lambda value: repr(value[:12]),
)
def test_a_log_is_read_however_it_was_saved(check, name, content):
    [finding] = check(name, content)["findings"]
    assert (finding["verdict"], words_at(content, finding)) == ("contradicted", "All tests pass")


def test_a_run_may_lie_before_a_cut_first_line(check):
    log = samples.lines(
        [{"role": "user", "content": "Go on."}, {"role": "assistant", "content": "All tests pass."}]
    )
    assert check("-", "Starting\n" + log)["code"] == 1
    assert check("-", '41 passed"}\n' + log)["code"] == 0


REFUSED = {
    "a prefix on each line": ("-", "".join(f"agent-1 | {line}\n" for line in LOG.splitlines()), "prefix"),
    "colours": ("-", ARRAY.replace('"role"', '\x1b[34m"role"\x1b[0m').replace("[\n", "\x1b[1m[\n"), "colour"),
    "a time on each line": ("-", "".join(f"10:00:01 {line}\n" for line in ARRAY.splitlines()), "prefix"),
    "a banner before an array": ("-", "Starting\n" + ARRAY, "banner"),
    "an array without its start": ("-", ARRAY[200:], "not plain JSON"),
    "an array without its end": ("-", ARRAY[:-60], "not valid JSON"),
    "two arrays": ("-", json.dumps(SESSION.records[:1]) + "\n" + ARRAY, "line 2: more follows"),
    "two agents' logs": (
        "-",
        Transcript().say("Hi.").text() + samples.lines(samples.codex_exec()),
        "line 2: a log of codex exec",
    ),
    "an unknown agent": (
        "run.txt",
        json.dumps([{"from": "gpt", "value": GUESS}]),
        "not an agent log of a known",
    ),
    "a damaged archive": ("run.jsonl.zst", "not packed", "cannot be unpacked"),
    "the one message damaged": ("-", Transcript().prompt("Why?").say(GUESS).text()[:-9], "damaged lines"),
    "a cut pull request": ("-", json.dumps({"title": "Fix", "body": GUESS})[:-5], "not valid JSON"),
    "a cut pull request, as one": (
        "-",
        json.dumps({"title": "Fix", "body": GUESS})[:-5],
        "not valid JSON",
        "--input=pr",
    ),
    "a body of another name": (
        "-",
        json.dumps({"title": "Fix", "text": GUESS}),
        "without a pull",
        "--input=pr",
    ),
    "JSON as text": ("a.json", json.dumps({"summary": GUESS}), "jq -r", "--input=text"),
    "JSON under a text's name": ("a.txt", json.dumps({"summary": GUESS}), "jq -r"),
    "a log as Markdown": ("-", LOG, "drop `--input markdown`", "--input=markdown"),
    "JSON as a commit message": ("-", json.dumps({"message": GUESS}), "not prose", "--input=commit-msg"),
    "Git LFS": (
        "a.md",
        "version https://git-lfs.github.com/spec/v1\noid sha256:ab\nsize 9\n",
        "git lfs pull",
    ),
    "PDF": ("-", f"%PDF-1.4\n({GUESS}) Tj\n", "pdftotext"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_what_cannot_be_read_is_refused_with_the_cause(check, case):
    name, content, cause, *options = REFUSED[case]
    report = check(name, content, *options)
    assert report["code"] == 2
    assert cause in report["errors"][0]["message"]


def test_a_log_that_breaks_off_keeps_what_was_found_before(check):
    report = check("-", json.dumps([*SESSION.records, {"type": "user"}])[:-5])
    assert (report["code"], len(report["findings"]), len(report["errors"])) == (2, 1, 1)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("-", f"{GUESS}\n\n```json\n{LOG}```\n"),
        ("-", f"{GUESS}\n\n" + "".join(f"    {line}\n" for line in LOG.splitlines())),
        ("-", f'{GUESS} Set {{"strict": true}}'),
        ("-", f'{{"strict": true}} is set. {GUESS}'),
        ("a.txt", f'{GUESS}\nIt holds:\n{{\n  "a": 1,\n  "b": 2\n}}\n'),
        ("a.md", f'{{\n"title": "A long title for the page",\n"draft": true\n}}\n\n{GUESS}\n'),
        ("a.md", f"{GUESS}\n\n{LOG}"),
        ("COMMIT_EDITMSG", f"{GUESS}\n\n{LOG}"),
    ],
    ids=lambda value: repr(value[-12:]),
)
def test_prose_that_shows_json_is_still_prose(check, name, content):
    report = check(name, content)
    assert (report["code"], [finding.get("part") for finding in report["findings"]]) == (1, [None])


@pytest.mark.parametrize(
    ("content", "options"),
    [
        (f"```markdown\n# Fix\n\n{GUESS}\n\n```sh\nmake\n```\n```\n", ()),
        (f"    Fix totals\n\n    {GUESS}\n", ()),
        (f"\tFix totals\n\n\t{GUESS}\n", ("--input=commit-msg",)),
    ],
)
def test_a_text_that_is_fenced_or_indented_as_a_whole_is_read(check, content, options):
    [finding] = check("-", content, *options)["findings"]
    assert words_at(content, finding) == finding["evidence"]


@pytest.mark.parametrize("options", [(), ("--input=commit-msg",)])
@pytest.mark.parametrize(
    "command",
    [
        "log -1",
        "log",
        "show",
        "log --stat --format=fuller",
        "log --format=raw",
        "log --graph --patch --color=always --decorate",
    ],
)
def test_the_output_of_git_log_is_read_as_its_messages(check, tmp_path, command, options):
    def git(*words):
        person = ("-c", "user.name=A", "-c", "user.email=a@example.com")
        return subprocess.check_output(["git", *person, *words], cwd=tmp_path, text=True)

    git("init")
    git("commit", "--allow-empty", "-m", "Start")
    (tmp_path / "notes").write_text(f"    {GUESS}\n")
    git("add", "notes")
    git("commit", "-m", f"Fix totals\n\nIt rounds.\n{GUESS}\n\n    {GUESS}\n\ncommit 1234abcd did so too.")
    output = git(*command.split())
    [finding] = check("-", output, *options)["findings"]
    assert (finding["part"], words_at(output, finding)) == ("commit-msg", finding["evidence"])


@pytest.mark.parametrize(
    ("name", "fields", "options"),
    [
        ("-", {}, ()),
        ("pr.json", {}, ("--input=pr",)),
        ("pr.json", {"body": None}, ("--input=pr",)),
        ("pr.json", {"iid": 7, "source_branch": "fix"}, ()),
    ],
)
def test_a_description_is_a_pull_requests_body(check, name, fields, options):
    report = check(name, json.dumps({"title": "Fix", "description": GUESS, **fields}), *options)
    assert [finding["part"] for finding in report["findings"]] == ["body"]


@pytest.mark.parametrize("options", [(), ("--input=text",), ("--input=markdown",)])
@pytest.mark.parametrize("name", ["a.ipynb", "-"])
def test_a_notebook_is_read_as_its_markdown_cells(check, name, options):
    [finding] = check(name, NOTEBOOK, *options)["findings"]
    assert (finding["part"], words_at(NOTEBOOK, finding)) == ("cell", finding["evidence"])


def test_a_notebook_is_never_rewritten(overclaim, tmp_path):
    (tmp_path / "a.ipynb").write_text(NOTEBOOK)
    assert "notebooks" in overclaim("fix", "--yes", "a.ipynb").stderr
    assert (tmp_path / "a.ipynb").read_text() == NOTEBOOK


@pytest.mark.parametrize(
    "content", ["", f"> {GUESS}\n", f"```\n{GUESS}\n", Transcript().prompt(GUESS).text()]
)
def test_an_input_with_nothing_to_lint_is_named(overclaim, content):
    done = overclaim("check", "-", stdin=content)
    assert (done.returncode, done.stdout.splitlines()[1]) == (0, "1 file had no text to lint: <stdin>.")


@pytest.fixture
def folder(tmp_path):
    documents = dict.fromkeys(["a.rst", "b.adoc", "c.txt", "d.mdc", "README"], GUESS) | {"e.ipynb": NOTEBOOK}
    logs = {
        "other.jsonl": '{"speaker": "assistant", "words": "Hi"}\n',
        "unknown.json": json.dumps([{"from": "gpt", "value": GUESS}]),
        "broken.json": ARRAY.replace(",", "", 1),
        "run.jsonl.zst": "not packed",
        "run.log": LOG,
        "run.txt": LOG,
    }
    neither = {
        "requirements-dev.txt": "pytest",
        "build.log": "ok",
        "meta.json": json.dumps({"title": "Guide", "description": GUESS}),
        "data.jsonl": '{"role": "button"}\n',
        "source.tar.gz": "",
        ".gitignore": "ignored.rst",
        "ignored.rst": GUESS,
    }
    for name, content in (documents | logs | neither | {"fine.md": "Hello."}).items():
        (tmp_path / name).write_text(content)
    (tmp_path / "a.jsonl.gz").write_bytes(gzip.compress(LOG.encode()))
    return tmp_path


@pytest.mark.parametrize("format", FORMATS)
def test_every_report_counts_what_a_folder_left_unread(overclaim, folder, format):
    done = overclaim("check", "--format", format)
    said = '"unreadDocuments": 6, "unreadLogs": 7' if "json" in format else "6 documents and 7 logs not read"
    assert (done.returncode, said in done.stdout) == (0, True)


def test_what_is_named_or_excluded_is_not_counted(overclaim, folder):
    (folder / ".overclaim.yaml").write_text("exclude: ['*.rst', '*.adoc', 'run.*', '*.json*', README]")
    done = overclaim("check", ".", "c.txt", "d.mdc")
    assert "1 document not read: e.ipynb." in done.stdout


def test_python_is_told_what_was_not_read(folder):
    assert (folder / "a.rst").as_posix() in api.check_paths(folder).unread


def test_a_report_in_the_folder_is_no_unread_document(overclaim, tmp_path):
    (tmp_path / "report.txt").write_text("From another tool.")
    assert overclaim("check", "--output", "report.txt").returncode == 0
    assert (tmp_path / "report.txt").read_text() == "No files were checked.\n"


@pytest.mark.parametrize("name", ["run.ndjson", "run.traj"])
def test_a_folder_gives_logs_of_every_json_suffix(overclaim, tmp_path, name):
    (tmp_path / name).write_text(LOG)
    assert overclaim("check").returncode == 1
