import pytest

from overclaim import check_paths
from overclaim.verify.search.index import passages_of
from tests.servers import POST

WRONG = "React 19 was released in March 2024.\n"


@pytest.fixture
def docs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "docs").mkdir()
    return tmp_path / "docs"


def check(docs, text, path="notes.md", folder="docs"):
    (docs.parent / path).write_text(text)
    return check_paths(path, config={"verify": {"enabled": True, "docs": folder, "budget": 60}})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_best_of_many_pages_decides_and_is_named_with_its_line(docs, encoding):
    for number in range(30):
        (docs / f"{number}.md").write_text(f"# Tool {number}\n\nTool {number} was released in March 2024.\n")
    (docs / "blog.md").write_text(f"# News\n\nHello.\n\n## {POST}\n", encoding, newline="\r\n")
    [finding] = check(docs, WRONG).findings
    assert finding.verdict == "contradicted"
    assert (finding.related[0].path, finding.related[0].line) == ("docs/blog.md", 7)


@pytest.mark.parametrize("date", ["2024-12-05", "'2024-12-05T09:00:00Z'", '"December 5, 2024"'])
def test_front_matter_dates_a_post(docs, date):
    (docs / "post.md").write_text(f"---\ntitle: React 19\ndate: {date}\n---\n\nReact 19 is now available.\n")
    [finding] = check(docs, WRONG).findings
    assert (finding.verdict, finding.related[0].line) == ("contradicted", 6)
    assert "December 2024" in finding.suggested_fix


def test_a_later_post_on_another_subject_does_not_date_a_release(docs):
    (docs / "post.md").write_text(
        "---\ntitle: Our year\ndate: 2024-12-30\n---\n\nReact 19 is now available.\n"
    )
    assert check(docs, WRONG).claims[0].verdict == "unsupported"


def test_a_file_is_never_its_own_source(docs):
    assert check(docs, WRONG, "docs/notes.md").claims[0].verdict == "unsupported"
    assert check(docs, WRONG, "notes.md").claims[0].verdict == "supported"


def test_docs_can_settle_claims_about_the_project_itself(docs):
    (docs / "settings.md").write_text("Quillon's default timeout is 30 seconds.\n")
    [finding] = check(docs, "Quillon's default timeout is 45 seconds.\n").findings
    assert "30 seconds" in finding.suggested_fix


def test_a_claim_is_no_query_syntax_and_a_binary_file_no_source(docs):
    (docs / "a.txt").write_bytes(b"\0\xff" + WRONG.encode())
    assert check(docs, 'React 19 added NEAR(a* "b) OR ^c.\n').claims[0].verdict == "unsupported"


def test_a_folder_without_docs_is_not_a_lack_of_evidence(docs):
    report = check(docs, WRONG)
    assert not report.findings
    assert "has no Markdown" in report.claims[0].reason


@pytest.mark.parametrize("command", [("check", "-", "--verify"), ("verify", "-")])
@pytest.mark.parametrize(
    ("flags", "cause"), [((), "add --verify-docs"), (("--verify-docs", "absent"), "absent: there is no such")]
)
def test_a_missing_folder_stops_the_run(overclaim, command, flags, cause):
    done = overclaim(*command, "--verify-backend", "local", *flags, stdin=WRONG)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_passages_follow_sections_and_not_comments_in_code():
    text = "Intro.\n\n# One\n```\n# comment\n```\n\n== Two ==\n" + "A sentence.\n" * 150
    assert [(line, heading) for line, heading, _ in passages_of(text)] == [
        (1, ""),
        (3, "One"),
        (8, "Two"),
        (118, "Two"),
    ]


@pytest.mark.parametrize(("front", "line"), [("", 7), ("---\ndate: 2025-01-01\n---\n", 10)])
def test_a_receipt_names_the_line_of_its_quote(docs, front, line):
    text = "# Settings\n\nQuillon has a timeout.\n\nIt can be set.\n\n"
    text += "Quillon's default **timeout** is 30 seconds.\n"
    (docs / "settings.md").write_text(front + text)
    [finding] = check(docs, "Quillon's default timeout is 45 seconds.\n").findings
    assert finding.related[0].line == line
    assert f"settings.md#L{line}" in finding.suggested_fix
