import pytest

from overclaim.model.log import FileChange
from overclaim.read.logs.patches import patch_changes
from tests.read.logs.samples import codex_call, codex_item, codex_says, events_of, passages_of


@pytest.mark.parametrize(
    ("output", "status", "text"),
    [
        ("Exit code: 0\nWall time: 1 s\nOutput:\nfine", "ok", "fine"),
        ('{"output": "boom", "metadata": {"exit_code": 3}}', "failed", "boom"),
        ("Chunk ID: 1\nProcess running with session ID 7\nOutput:\n..", "unknown", ".."),
        ("exec command rejected by user", "refused", "exec command rejected by user"),
        ("no header", "unknown", "no header"),
    ],
)
def test_the_outcome_of_a_command(tmp_path, output, status, text):
    [event] = events_of(tmp_path, codex_call("c", output, "shell", command=["bash", "-lc", "make test"]))
    assert (event.command, event.status, event.output) == ("make test", status, text)


def test_a_long_command_ends_in_a_later_call(tmp_path):
    records = codex_call("1", "Process running with session ID 7\nOutput:\n..", cmd="pytest")
    records += codex_call("2", "Process exited with code 0\nOutput:\n2 passed", "write_stdin", session_id=7)
    run = events_of(tmp_path, records)[0]
    assert (run.status, run.output) == ("ok", "..2 passed")


def test_a_completed_item_outranks_the_output_and_is_not_counted_twice(tmp_path):
    call, output = codex_call("1", "no header", cmd="pytest")
    item = {"type": "CommandExecution", "id": "x", "command": ["sh", "-c", "pytest"], "exit_code": 1}
    completed = {"type": "event_msg", "payload": {"type": "item_completed", "item": item}}
    assert [event.status for event in events_of(tmp_path, [call, completed, output])] == ["failed"]


def script(source, *printed):
    texts = ("Script completed\nOutput:\n", *printed)
    return [
        codex_item("custom_tool_call", name="exec", call_id="s", input=source),
        codex_item("custom_tool_call_output", call_id="s", output=[{"text": text} for text in texts]),
    ]


def test_the_commands_of_a_script(tmp_path):
    source = 'await tools.exec_command({cmd: "echo \\"a\\""}); await tools.exec_command({cmd: `make`})'
    events = events_of(tmp_path, script(source, "a", '{"output": "", "exit_code": 2}'))
    assert [(event.command, event.status) for event in events] == [
        ('echo "a"', "unknown"),
        ("make", "failed"),
    ]


def test_a_computed_command_is_a_gap(tmp_path):
    assert events_of(tmp_path, script("await tools.exec_command({cmd: line})", "ok"))[-1].kind == "gap"


def test_injected_context_is_no_prompt_but_markup_that_a_person_typed_is(tmp_path):
    records = [codex_says("user", "<turn_aborted>x</turn_aborted>"), codex_says("user", "<b>Go</b>")]
    assert [event.output for event in events_of(tmp_path, records)] == ["<b>Go</b>"]


def test_commentary_is_interim(tmp_path):
    assert passages_of(tmp_path, [codex_says("assistant", "Looking.", phase="commentary")])[0].is_interim


def test_the_changes_of_a_patch():
    patch = (
        "*** Begin Patch\n*** Add File: a.py\n+one\n*** Delete File: b.py\n"
        "*** Update File: c.py\n*** Move to: d.py\n@@ def f\n same\n-old\n+new\n*** End Patch"
    )
    assert patch_changes(patch) == (
        FileChange("a.py", "write", "", "one\n"),
        FileChange("b.py", "delete"),
        FileChange("c.py", "delete"),
        FileChange("d.py", "patch", "same\nold\n", "same\nnew\n"),
    )


def test_a_call_is_still_answered_after_hundreds_that_never_were(tmp_path):
    first, its_output = codex_call("first", "Process exited with code 1\nOutput:\n1 failed", cmd="pytest")
    lost = [codex_call(f"c{number}", "", cmd="ls")[0] for number in range(300)]
    run = events_of(tmp_path, [first, *lost, its_output])[0]
    assert (run.command, run.exit_code, run.output) == ("pytest", 1, "1 failed")


def test_a_job_that_is_polled_for_long_keeps_its_newest_output(tmp_path):
    running = "Process running with session ID 1\nOutput:\n"
    records = codex_call("start", running, cmd="make")
    for number in range(200):
        records += codex_call(f"c{number}", f"{running}{'.' * 1000}{number}\n", "write_stdin", session_id=1)
    job = events_of(tmp_path, records)[0]
    assert job.output.endswith(".199\n")
    assert job.is_cut
    assert len(job.output) < 150_000


@pytest.mark.parametrize(
    ("meta", "kinds"), [({"forked_from_id": "parent"}, ["gap", "shell"]), ({}, ["shell"])]
)
def test_a_fork_lacks_its_parents_calls(tmp_path, meta, kinds):
    records = [{"type": "session_meta", "payload": {"id": "own", **meta}}, *codex_call("c", "ok", cmd="ls")]
    assert [event.kind for event in events_of(tmp_path, records)] == kinds


def executed(command, **fields):
    item = {"type": "CommandExecution", "id": command, "command": ["sh", "-c", command], "exit_code": 0}
    return {"type": "event_msg", "payload": {"type": "item_completed", "item": item | fields}}


@pytest.mark.parametrize("computed", ["line", '"make " + target', "`make ${target}`"])
def test_the_items_of_a_script_say_what_it_ran_and_in_what_order(tmp_path, computed):
    source = f'await tools.exec_command({{cmd: {computed}}}); await tools.exec_command({{cmd: "pytest"}})'
    call, output = script(source, "done")
    events = events_of(tmp_path, [call, executed("make all"), executed("pytest"), output])
    assert [(event.kind, event.command, event.status) for event in events] == [
        ("shell", "make all", "ok"),
        ("shell", "pytest", "ok"),
    ]


def test_a_script_without_its_output_is_pending(tmp_path):
    [event] = events_of(tmp_path, script('await tools.exec_command({cmd: "pytest"})')[:1])
    assert (event.command, event.is_pending) == ("pytest", True)


@pytest.mark.parametrize(
    ("uri", "folder"),
    [("file:///my%20shop", "/my shop"), ("file:///C:/shop", "C:/shop"), ("file://host/a", "//host/a")],
)
def test_a_commands_folder_is_a_uri(tmp_path, uri, folder):
    assert events_of(tmp_path, [executed("ls", cwd=uri)])[0].cwd == folder
