import hashlib
import json
import os
import pickle
import sqlite3
from contextlib import closing

import pytest

from overclaim.model.errors import InputError
from overclaim.read import zstd as unpacking
from overclaim.read.logs import opencode_store
from overclaim.read.logs.saved import log_places, project_of, saved_document, saved_logs
from tests.read.logs import samples
from tests.read.logs.samples import REPORT, lines, opencode_call, opencode_message
from tests.read.logs.test_cursor import asks, does

VARIABLES = (
    "CLAUDE_CONFIG_DIR",
    "CODEX_HOME",
    "COPILOT_HOME",
    "GEMINI_CLI_HOME",
    "XDG_DATA_HOME",
    "OPENCODE_DB",
)
DATABASE = ".local/share/opencode/opencode.db"


@pytest.fixture(autouse=True)
def _no_moved_folders(monkeypatch):
    for name in VARIABLES:
        monkeypatch.delenv(name, raising=False)


def put(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())


def database(path, **sessions):
    """Every session after the first is a subagent's."""
    path.parent.mkdir(parents=True, exist_ok=True)
    connection = sqlite3.connect(path)
    connection.executescript(
        "PRAGMA journal_mode = WAL; CREATE TABLE session (id, parent_id, directory, time_updated);"
        "CREATE TABLE message (id, session_id, time_created, data); CREATE TABLE part (id, message_id, data);"
        "CREATE TABLE credential (value); INSERT INTO credential VALUES ('secret');"
    )
    for index, (session, messages) in enumerate(sessions.items()):
        connection.execute(
            "INSERT INTO session VALUES (?, ?, '/repo', 5000)", [session, "ses_1" if index else None]
        )
        for number, message in reversed(list(enumerate(messages))):
            own = f"{session}-{number}"
            connection.execute(
                "INSERT INTO message VALUES (?, ?, ?, ?)", [own, session, number, json.dumps(message["info"])]
            )
            connection.executemany(
                "INSERT INTO part VALUES (?, ?, ?)",
                [(n, own, json.dumps(part)) for n, part in enumerate(message["parts"])],
            )
    connection.commit()
    return connection


@pytest.fixture
def every_agent(home):
    claude = samples.claude_code()
    claude[-1]["message"]["model"] = "model-1"
    codex = samples.codex_rollout()
    codex.insert(1, {"type": "turn_context", "payload": {"cwd": "/repo/src", "model": "model-1"}})
    gemini = samples.gemini()
    gemini[-1] |= {"model": "model-1", "timestamp": "2026-01-05T10:00:00Z"}
    files = {
        ".claude/projects/-repo/a1.jsonl": lines(claude),
        ".claude/projects/-repo/agent-1.jsonl": lines(claude),
        ".claude/projects/-repo/a1/subagents/agent-2.jsonl": lines(claude),
        ".codex/sessions/2026/01/05/rollout-1.jsonl": lines(codex),
        ".codex/archived_sessions/rollout-2.jsonl.zst": unpacking.zstd.compress(lines(codex).encode()),
        ".copilot/session-state/s/events.jsonl": lines(samples.copilot()),
        ".gemini/tmp/repo/chats/session-1.jsonl": lines(gemini),
        ".gemini/tmp/repo/.project_root": "/repo",
    }
    for name, content in files.items():
        put(home / name, content)
    database(home / DATABASE, ses_1=samples.opencode()[1:]).close()


@pytest.mark.usefixtures("every_agent")
def test_each_session_is_found_once_and_says_who_wrote_what_where_and_when():
    found = pickle.loads(pickle.dumps(list(saved_logs())))
    assert [log.agent for log in found] == ["claude-code", "codex", "codex", "copilot", "gemini", "opencode"]
    for log in found:
        document = saved_document(log)
        [passage] = document.passages
        assert (document.agent(), document.project(), project_of(log)) == (log.agent, "/repo", "/repo")
        assert (passage.text, passage.model, passage.turn, passage.time[:4]) == (REPORT, "model-1", 1, "2026")


def test_cursors_transcripts_are_found_and_its_old_ones_named(home):
    folder = home / ".cursor/projects/gone-repo/agent-transcripts"
    for name in ("c1/c1.jsonl", "c1/subagents/s.jsonl"):
        put(folder / name, lines([asks("Hi."), does("Hello.")]))
    put(folder / "old.txt", "user:\nHi.\n")
    new, old = saved_logs()
    assert (new.agent, project_of(new)) == ("cursor", "gone-repo")
    with pytest.raises(InputError, match=r"old\.txt: not an agent log"):
        saved_document(old)


@pytest.mark.parametrize("variable", VARIABLES)
def test_a_client_that_was_moved_is_followed(tmp_path, monkeypatch, variable):
    monkeypatch.setenv(variable, str(tmp_path / "moved"))
    moved = {
        agent for agent, places in log_places().items() for place in places if str(tmp_path) in place.folder
    }
    assert len(moved) == 1


def test_an_old_gemini_folder_is_matched_by_its_hash(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    name = hashlib.sha256(os.fsencode(os.getcwd())).hexdigest()
    put(home / ".gemini/tmp" / name / "chats/session-1.jsonl", lines(samples.gemini()))
    assert [project_of(log) for log in saved_logs()] == [os.getcwd()]


def test_a_rollout_that_is_cut_short_is_named(home):
    put(
        home / ".codex/sessions/rollout-1.jsonl.zst",
        unpacking.zstd.compress(lines(samples.codex_rollout()).encode())[:-9],
    )
    with pytest.raises(InputError, match=r"rollout-1\.jsonl\.zst: cannot be unpacked"):
        saved_document(next(saved_logs()))


def test_an_archive_may_not_unpack_without_end(home, monkeypatch):
    monkeypatch.setattr(unpacking, "MAX_PIPED_BYTES", 1 << 20)
    put(home / ".codex/sessions/rollout-1.jsonl.zst", unpacking.zstd.compress(b"\n" * (3 << 20)))
    with pytest.raises(InputError, match="unpacks to over 1 MB"):
        saved_document(next(saved_logs()))


@pytest.mark.usefixtures("every_agent")
def test_check_reads_compressed_rollouts_in_a_folder(overclaim, home):
    assert "rollout-2.jsonl.zst:10" in overclaim("check", home / ".codex/archived_sessions").stdout


def test_a_subagent_in_the_database_is_read_with_its_parent_while_the_client_runs(home):
    task = opencode_call("task", {"prompt": "Test it."}, "Done.", sessionId="ses_2")
    sessions = {"ses_1": [opencode_message("assistant", task, "Done.")], "ses_2": samples.opencode()[1:]}
    with closing(database(home / DATABASE, **sessions)):
        [log] = saved_logs()
        [passage] = saved_document(log).passages
    assert [event.kind for event in passage.history().events] == ["agent", "shell", "edit"]


def test_the_database_is_left_untouched_and_its_other_tables_unread(home):
    database(home / DATABASE, ses_1=samples.opencode()[1:]).close()
    before = {path: path.read_bytes() for path in (home / DATABASE).parent.iterdir()}
    assert len(list(saved_document(next(saved_logs())).passages)) == 1
    for statement in ("SELECT * FROM credential", "DELETE FROM part"):
        with (
            closing(opencode_store._connect(str(home / DATABASE))) as connection,
            pytest.raises(sqlite3.Error),
        ):
            connection.execute(statement)
    assert {path: path.read_bytes() for path in (home / DATABASE).parent.iterdir()} == before


def test_a_database_that_cannot_be_read_is_named(home):
    put(home / DATABASE, "no database " * 100)
    with pytest.raises(InputError, match=r"opencode\.db: OpenCode's database cannot be read"):
        saved_document(next(saved_logs()))
