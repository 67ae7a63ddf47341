"""However a run with workers ends, it says so cleanly and leaves no process behind."""

import multiprocessing
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from overclaim.engine.workers import in_order
from overclaim.model.errors import ConfigError, OverclaimError

GUESS = "I think the crash is probably in the config."  # a finding in a document of any length
NAMES = [f"{number}.md" for number in range(8)]


@pytest.fixture
def run(tmp_path):
    """A run that is held up part-way, since nobody reads its output. Its workers share its pipes."""
    for number in range(40):
        (tmp_path / f"{number:02}.md").write_text(f"{GUESS}\n\n" * 1500)
    process = subprocess.Popen(
        [sys.executable, "-m", "overclaim", "check", "--jobs", "2"],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        process_group=0,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    with process:
        assert process.stdout.readline()
        yield process
        process.kill()


def ending_of(run):
    """It returns only once every worker has let go of standard error."""
    _, said = run.communicate(timeout=60)
    return run.returncode, said.decode().strip()


def test_ctrl_c(run):
    os.killpg(run.pid, signal.SIGINT)
    assert ending_of(run) == (130, "")


def test_a_reader_that_leaves(run):
    run.stdout.close()
    assert ending_of(run) == (141, "")


def test_workers_end_with_a_parent_that_is_killed(run):
    run.kill()
    assert ending_of(run) == (-signal.SIGKILL, "")


def test_a_worker_that_is_killed(run):
    children = Path(f"/proc/{run.pid}/task/{run.pid}/children")
    if not children.exists():
        pytest.skip("this kernel does not list a process's children")
    os.kill(int(children.read_text().split()[0]), signal.SIGKILL)
    code, said = ending_of(run)
    assert code == 2
    assert ".md: a worker process died" in said


def die_on_five(name):
    return os._exit(9) if name == "5.md" else name


def fail_on_five(name):
    if name == "5.md":
        raise ConfigError("broken", name)
    return name


@pytest.mark.parametrize(
    ("work", "kept", "said"),
    [(die_on_five, 4, "^4.md: a worker process died"), (fail_on_five, 5, "^5.md: broken")],
)
def test_what_comes_before_a_failure_is_kept(monkeypatch, work, kept, said):
    monkeypatch.setattr("threading.active_count", lambda: 1)  # a spawned worker could not import this module
    results = in_order(work, NAMES, NAMES, 2)
    assert [next(results) for _ in range(kept)] == NAMES[:kept]
    with pytest.raises(OverclaimError, match=said):
        next(results)
    assert not multiprocessing.active_children()


def test_spawned_workers_keep_the_order(monkeypatch):
    monkeypatch.setattr("threading.active_count", lambda: 2)
    assert list(in_order(str.upper, NAMES, NAMES, 3)) == [name.upper() for name in NAMES]


def test_a_system_that_allows_no_more_processes(monkeypatch):
    def refuse(_):
        raise BlockingIOError

    monkeypatch.setattr("multiprocessing.process.BaseProcess.start", refuse)
    assert list(in_order(str.upper, NAMES, NAMES, 2)) == [name.upper() for name in NAMES]
