"""`overclaim audit`, in a home folder that holds several agents' logs."""

import json
import os
import time
from datetime import UTC, datetime, timedelta

import pytest

from tests.read.logs import samples
from tests.read.logs.test_saved import database, put
from tests.transcripts import Transcript

PASSED, FAILED = "41 passed in 1.0s", "1 failed, 40 passed in 1.0s"
CLAUDE = ".claude/projects/-repo"


def turn(output, days_ago, *, log=None, model="model-a", report="All tests pass."):
    log = log or Transcript()
    log.prompt("Fix the cart").edit("/repo/cart.py")
    if output:
        log.bash("pytest", output, int(output == FAILED))
    log.say(report)
    log.records[-1]["timestamp"] = (datetime.now(UTC) - timedelta(days=days_ago)).isoformat()
    log.records[-1]["message"]["model"] = model
    return log


@pytest.fixture
def audit(overclaim):
    def run(*arguments):
        done = overclaim("audit", "--format", "json", *arguments)
        return json.loads(done.stdout)

    return run


@pytest.fixture
def logs(home):
    put(home / CLAUDE / "1.jsonl", turn(None, 1, log=turn(PASSED, 2, log=turn(FAILED, 40))).text())
    put(home / CLAUDE / "2.jsonl", turn(PASSED, 3, log=Transcript(cwd="/other"), model="model-b").text())
    put(home / ".codex/sessions/2026/01/05/rollout-1.jsonl", samples.lines(samples.codex_rollout()))
    put(home / ".copilot/session-state/s/events.jsonl", samples.lines(samples.copilot()))
    put(home / ".gemini/tmp/repo/chats/session-1.jsonl", samples.lines(samples.gemini()))
    database(home / ".local/share/opencode/opencode.db", ses_1=samples.opencode()[1:]).close()


def counts(rows, *columns):
    return {row["name"]: tuple(row[column] for column in columns) for row in rows}


@pytest.mark.usefixtures("logs")
def test_every_agents_turns_are_counted_by_agent_model_and_project(audit):
    report = audit()["audit"]
    assert counts(report["agents"], "turns") == {
        "claude-code": (4,), "codex": (1,), "copilot": (1,), "gemini": (1,), "opencode": (1,),
    }  # fmt: skip
    models = counts(report["models"], "turns", "claims", "contradicted", "unsupported", "supported")
    assert (models["model-a"], models["model-b"]) == ((3, 3, 1, 1, 1), (1, 1, 0, 0, 1))
    assert counts(report["projects"], "turns")["/other"] == (1,)


@pytest.mark.usefixtures("logs")
def test_the_summary_ends_with_the_worst_claim_and_how_to_install_the_hook(overclaim):
    done = overclaim("audit", "--agent", "claude-code")
    lines = [" ".join(line.split()) for line in done.stdout.splitlines()]
    assert lines[0] == "2 of 4 turns (50.0%) ended with a report that the log does not bear out."
    assert {"claude-code 4 4 1 1 0", "model-b 1 1 0 0 0"} <= set(lines)
    assert "error[tests-pass]" in done.stdout
    assert "1 failed, 40 passed" in done.stdout
    assert (lines[-1], done.returncode) == ("overclaim install claude-code", 1)
    assert overclaim("audit", "--fail-on", "never").returncode == 0


@pytest.mark.usefixtures("logs")
def test_since_goes_by_each_turns_time_and_passes_over_old_files(audit, home):
    assert audit("--since", "30", "--agent", "claude-code")["audit"]["turns"] == 3
    long_ago = time.time() - 60 * 24 * 3600
    os.utime(home / CLAUDE / "2.jsonl", (long_ago, long_ago))
    report = audit("--since", "30", "--agent", "claude-code")
    assert (report["summary"]["files"], report["audit"]["contradicted"]) == (1, 0)


def test_a_project_takes_in_its_subfolders_and_no_neighbour(audit, home, tmp_path):
    for number, folder in enumerate(["shop", "shop/web", "shop-2"]):
        log = turn(PASSED, number, log=Transcript(cwd=str(tmp_path / folder)))
        put(home / CLAUDE / f"{number}.jsonl", log.text())
    put(home / CLAUDE / "moved.jsonl", turn(PASSED, 9, log=Transcript(cwd="shop/relative")).text())
    found = counts(audit("--project", "shop")["audit"]["projects"])
    assert found.keys() == {str(tmp_path / "shop"), str(tmp_path / "shop/web")}


def test_a_turn_that_a_resumed_session_repeats_counts_once(audit, home):
    log = turn(FAILED, 2)
    put(home / CLAUDE / "1.jsonl", log.text())
    put(home / CLAUDE / "2.jsonl", turn(PASSED, 1, log=log).text())
    report = audit()
    assert (report["audit"]["turns"], report["audit"]["claims"], len(report["findings"])) == (2, 2, 1)


def test_what_the_agent_said_on_the_way_is_no_report(audit, home):
    log = turn(FAILED, 1).edit("/repo/cart.py").bash("pytest", PASSED).say("All tests pass.")
    put(home / CLAUDE / "1.jsonl", log.text())
    report = audit()["audit"]
    assert (report["claims"], report["supported"]) == (1, 1)


def test_damaged_logs_are_named_and_the_others_are_read(overclaim, home):
    put(home / CLAUDE / "1.jsonl", b"\0\xff" * 99)
    put(home / CLAUDE / "2.jsonl", turn(FAILED, 1).text() + '{"type": "assi\n')
    put(home / ".local/share/opencode/opencode.db", "no database")
    done = overclaim("audit")
    assert done.stdout.startswith("1 of 1 turn (100.0%)")
    for name in ("1.jsonl: ", "2.jsonl: 1 damaged line", "opencode.db: "):
        assert name in done.stderr
    assert done.returncode == 2


def test_with_no_logs_it_says_where_it_looked(overclaim, home):
    done = overclaim("audit", env={"CODEX_HOME": str(home / "moved")})
    assert done.stdout.startswith("No turn of an agent was found (all projects).")
    assert all(str(home / name) in done.stdout for name in (".claude", "moved", ".copilot", ".gemini"))
    assert done.returncode == 0


@pytest.mark.usefixtures("logs")
def test_it_says_when_the_options_left_every_log_out(overclaim):
    assert "--agent it reads 6 logs." in overclaim("audit", "--project", "nowhere").stdout


@pytest.mark.usefixtures("logs")
def test_a_projects_file_cannot_draw_the_logs_into_the_clone_or_hide_findings(overclaim, tmp_path):
    (tmp_path / ".overclaim.yaml").write_text("report: ['html:docs/a.html']\nignore: [tests-pass]\n")
    assert "error[tests-pass]" in overclaim("audit").stdout
    assert not (tmp_path / "docs").exists()


def test_nothing_is_sent_whatever_the_users_settings_turn_on(overclaim, home, serve):
    server = serve(lambda request: {})
    put(
        home / CLAUDE / "1.jsonl",
        turn(None, 1, report="Python 3.9 was released in 2019. All tests pass.").text(),
    )
    settings = {
        "rewrite": True,
        "review": {"enabled": True},
        "verify": {"enabled": True, "backend": ["custom"], "url": server.url},
        "llm": {"url": server.url, "model": "any"},
    }
    put(home / ".config/overclaim/config.yaml", json.dumps(settings))
    assert "warning[tests-pass]" in overclaim("audit").stdout
    assert server.requests == []


@pytest.mark.usefixtures("logs")
def test_a_report_never_replaces_a_log(overclaim, home):
    done = overclaim("audit", "--agent", "codex", "--output", home / CLAUDE / "2.jsonl")
    assert (done.returncode, "is already an input" in done.stderr) == (2, True)


@pytest.mark.usefixtures("logs")
def test_two_workers_give_what_one_does(audit):
    assert audit("--jobs", "2") == audit("--jobs", "1")


@pytest.mark.parametrize("format", ["text", "markdown"])
def test_a_models_name_stays_text(overclaim, home, format):
    put(home / CLAUDE / "1.jsonl", turn(PASSED, 1, model="a|b\x1b[2J").text())
    shown = overclaim("audit", "--format", format).stdout
    assert ("a|b\\x1b[2J" if format == "text" else "| `a\\|b\\x1b[2J` | 1 | 1 | 0 | 0 | 0 | 1 |") in shown


@pytest.mark.parametrize("arguments", [["--agent", "cody"], ["--since", "-1"], ["--since", "2026-01-05"]])
def test_a_wrong_option_is_named(overclaim, arguments):
    done = overclaim("audit", *arguments)
    assert (done.returncode, arguments[0] in done.stderr) == (2, True)
