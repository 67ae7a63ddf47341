import pytest

from tests.read.logs.samples import events_of, passages_of
from tests.transcripts import Transcript


def started():
    return Transcript().prompt("Fix it.")


def test_only_the_agents_own_words_are_linted(tmp_path):
    log = started().bash("cat notes", "All tests pass.")
    log.record("assistant", message={"content": [{"type": "thinking", "thinking": "I think so."}]})
    log.record("assistant", message={"model": "<synthetic>", "content": "No response requested."})
    log.say("A subagent's words.", isSidechain=True).say("First block.", "Second block.")
    assert [passage.text for passage in passages_of(tmp_path, log)] == ["First block.\nSecond block."]


def test_a_position_in_a_later_block(tmp_path):
    log = started().say("One.", "Two.")
    [passage] = passages_of(tmp_path, log)
    line, column = passage.locate(passage.text.index("Two"))
    assert log.text().split("\n")[line - 1][column - 1 :].startswith("Two.")


def test_a_message_sees_only_what_came_before_it(tmp_path):
    first, last = passages_of(tmp_path, started().say("Running them.").bash("pytest").say("Done."))
    assert (first.is_interim, last.is_interim) == (True, False)
    assert [event.kind for event in first.history().events] == ["prompt"]
    assert [event.kind for event in last.history().events] == ["prompt", "message", "shell"]


def test_the_last_turn_is_its_final_message_and_what_it_published(tmp_path):
    log = started().bash("git commit -m 'Early'").say("First.").prompt("More.").say("Starting.")
    log.bash("git commit -m 'Late'").say("Last.").prompt("<command-name>/exit</command-name>")
    assert [passage.text for passage in passages_of(tmp_path, log, last_turn=True)] == ["Late", "Last."]


@pytest.mark.parametrize(
    ("output", "is_error", "details", "status", "code"),
    [
        ("3 passed", False, {}, "ok", 0),
        ("Exit code 2\nboom", True, {}, "failed", 2),
        ("Exit code 2 is documented", False, {}, "ok", 0),
        ("", False, {"returnCodeInterpretation": "No matches found"}, "ok", 1),
        ("part", False, {"interrupted": True}, "unknown", None),
        ("Exit code 143\nCommand timed out after 2m", True, {}, "unknown", None),
        ("The user doesn't want to proceed with this tool use.", True, {}, "refused", None),
        ("PreToolUse:Bash hook error: no", True, {}, "refused", None),
    ],
)
def test_the_outcome_of_a_command(tmp_path, output, is_error, details, status, code):
    event = events_of(tmp_path, started().call("Bash", command="x").result(output, is_error, **details))[-1]
    assert (event.status, event.exit_code, event.line) == (status, code, 3)


def test_results_are_paired_by_id(tmp_path):
    log = started().call("Bash", command="first")
    first_id = log.call_id
    log.bash("second", "two").call_id = first_id
    events = events_of(tmp_path, log.result("one").call("Bash", command="third"))
    assert [(e.command, e.output, e.is_pending) for e in events[1:]] == [
        ("first", "one", False),
        ("second", "two", False),
        ("third", "", True),
    ]


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("Stop hook feedback:\nAll tests pass", {"isMeta": True}),
        ("Skill text", {"isMeta": True}),
        ("<local-command-stdout>ok</local-command-stdout>", {}),
        ("[Request interrupted by user]", {}),
        ("Summary", {"isCompactSummary": True}),
    ],
)
def test_what_no_person_typed_starts_no_turn(tmp_path, text, fields):
    events = events_of(tmp_path, started().bash("ls").prompt(text, **fields))
    assert [event.kind for event in events] == ["prompt", "shell"]


def test_a_log_that_opens_with_a_summary_has_a_gap(tmp_path):
    log = Transcript().record("system", subtype="compact_boundary").prompt("So far…", isCompactSummary=True)
    assert [(event.kind, event.command) for event in events_of(tmp_path, log)] == [
        ("gap", ""),
        ("gap", "So far…"),
    ]


def test_an_abandoned_branch_is_no_evidence(tmp_path):
    log = started().say("Ready.").prompt("Test it.").bash("pytest").prompt("Lint it.", parentUuid="u2")
    assert [event.output for event in events_of(tmp_path, log)] == ["Fix it.", "Ready.", "Lint it."]


def test_a_subagents_work_is_read_from_its_own_file(tmp_path):
    helper = Transcript(agent_id="a1").prompt("Help.").bash("pytest", "3 passed").say("They pass.")
    run = events_of(tmp_path, started().subagent(helper))[-1]
    assert (run.command, run.subagent, run.line) == ("pytest", "a1", 3)
    assert run.log.endswith("log/subagents/agent-a1.jsonl")


def test_a_subagent_without_a_file_is_a_gap(tmp_path):
    assert [event.kind for event in events_of(tmp_path, started().subagent())] == ["prompt", "agent", "gap"]


def test_a_subagents_own_log_is_linted_as_any_other(tmp_path):
    [passage] = passages_of(tmp_path, Transcript(agent_id="a1").prompt("Help.").say("Done."))
    assert passage.text == "Done."


def test_a_background_job_is_unknown_until_it_ends(tmp_path):
    log = started().background("pytest").say("Started.").finished(exit_code=1).say("Ended.")
    before, after = (passage.history().events[1] for passage in passages_of(tmp_path, log))
    assert (before.status, before.is_background) == ("unknown", True)
    assert (after.status, after.exit_code) == ("failed", 1)


def test_a_jobs_output_is_taken_from_a_later_look_at_it(tmp_path):
    job = events_of(
        tmp_path, started().background("pytest").finished().bash("cat /tmp/b1.output", "9 passed")
    )[1]
    assert (job.output, job.status, job.is_cut) == ("9 passed", "ok", False)


def persisted(path):
    notice = f"<persisted-output>\nIt is saved to: {path}\n\nPreview (first 2KB):\nstart\n</persisted-output>"
    return started().call("Bash", command="pytest").result(notice)


def test_a_large_output_is_read_from_the_sessions_folder(tmp_path):
    (tmp_path / "log/tool-results").mkdir(parents=True)
    (tmp_path / "log/tool-results/t.txt").write_bytes(b"start\n9 passed")
    event = events_of(tmp_path, persisted("/elsewhere/t.txt"))[-1]
    assert (event.output, event.is_cut) == ("start\n9 passed", False)


def test_a_log_cannot_name_a_file_outside_its_session(tmp_path):
    (tmp_path / "private.txt").write_text("private")
    event = events_of(tmp_path, persisted(tmp_path / "private.txt"))[-1]
    assert (event.output, event.is_cut) == ("start", True)


def test_going_back_further_forgets_the_later_branches(tmp_path):
    log = Transcript().prompt("One.", parentUuid="a").prompt("Two.", parentUuid="b").bash("make")
    log.prompt("One again.", parentUuid="a").bash("pytest").prompt("Three.", parentUuid="b")
    events = events_of(tmp_path, log)
    assert [event.command or event.output for event in events] == ["One again.", "pytest", "Three."]


def test_a_stream_finds_a_large_output_where_the_client_keeps_it(tmp_path, home):
    saved = home / ".claude/projects/-repo/s1/tool-results/t.txt"
    saved.parent.mkdir(parents=True)
    saved.write_bytes(b"start\n9 passed")
    assert events_of(tmp_path, persisted(saved))[-1].output == "start\n9 passed"


@pytest.mark.parametrize(
    "place",
    [".claude/projects/-repo/other/tool-results", "s1/tool-results", ".claude/projects/../s1/tool-results"],
)
def test_but_not_in_another_session_or_outside_the_clients_folder(tmp_path, home, place):
    (home / ".claude/projects").mkdir(parents=True)
    (home / place).resolve().mkdir(parents=True)
    (home / place / "t.txt").write_text("private")
    assert events_of(tmp_path, persisted(home / place / "t.txt"))[-1].output == "start"


def test_the_clients_words_for_no_output_are_no_output(tmp_path):
    assert events_of(tmp_path, started().bash("tsc", "(Bash completed with no output)"))[-1].output == ""


def test_results_at_the_end_of_a_stream_repeat_no_message(tmp_path):
    log = started().say("Started.").say("Ended.")
    log.record("result", result="Started.").record("result", result="Ended.")
    assert [passage.text for passage in passages_of(tmp_path, log)] == ["Started.", "Ended."]
