import pytest

from tests.read.logs.samples import codex_call, lines, passages_of
from tests.transcripts import Transcript

HEREDOC = 'git commit -m "$(cat <<\'EOF\'\nFix the "café" cart\n\nAll tests pass.\nEOF\n)"'


@pytest.mark.parametrize(
    ("command", "part"),
    [
        (HEREDOC, "commit-msg"),
        ("git commit -m 'Fix' -m 'It'\\''s done. All tests pass.'", "commit-msg"),
        ('gh pr create --title "Fix \\"é\\"" --body "Café: \\`x\\`. All tests pass."', "pr"),
        ("gh pr edit 4 --body 'All tests pass.' --title 'Round the totals'", "pr"),
    ],
)
@pytest.mark.parametrize("agent", ["claude-code", "codex"])
def test_published_text_is_linted_where_it_stands(tmp_path, agent, command, part):
    records = (
        Transcript().bash(command).records if agent == "claude-code" else codex_call("c", "", cmd=command)
    )
    [passage] = passages_of(tmp_path, records)
    start = passage.text.index("All tests")
    first, last = passage.locate(start), passage.locate(start + len("All tests pass"))
    assert (passage.part, first.line) == (part, 1)
    assert lines(records)[first.column - 1 : last.column - 1] == "All tests pass"


def test_a_body_file_is_rebuilt_from_the_log(tmp_path):
    log = Transcript().write("/repo/pr.md", "Some tests pass.").edit("/repo/pr.md", "Some", "All")
    [passage] = passages_of(tmp_path, log.bash("gh pr create --body-file pr.md"))
    assert (passage.text, passage.locate(0)) == ("All tests pass.", (5, 1))


@pytest.mark.parametrize(
    ("output", "exit_code", "count"),
    [("nothing to commit", 0, 0), ("hook failed", 1, 0), ("[main 1a2b3c4] Fix\npush refused", 1, 1)],
)
def test_only_text_that_went_out_is_linted(tmp_path, output, exit_code, count):
    log = Transcript().bash("git commit -m Fix && git push", output, exit_code)
    assert len(passages_of(tmp_path, log)) == count


@pytest.mark.parametrize(("before", "seen"), [("git add .", 0), ("pytest", 1)])
def test_a_line_that_does_other_work_is_its_own_evidence(tmp_path, before, seen):
    [passage] = passages_of(tmp_path, Transcript().bash(f"{before} && git commit -m Fix").bash("ls"))
    assert len(passage.history().events) == seen


@pytest.mark.parametrize("is_error", [False, True])
def test_a_pull_request_from_a_tool_is_linted_if_it_went_out(tmp_path, is_error):
    log = Transcript().call("mcp__github__create_pull_request", title="Fix", body="All tests pass.")
    passages = passages_of(tmp_path, log.result("#12", is_error=is_error))
    assert [(each.part, each.text) for each in passages] == [("pr", "Fix\n\nAll tests pass.")][is_error:]
