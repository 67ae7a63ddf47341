"""Runs a program of the user's until a deadline, and leaves no process of it behind."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple

from overclaim.services.git import repository_root
from overclaim.services.http.deadline import Deadline, Unavailable

LARGEST_OUTPUT = 4_000_000  # bytes

_POLL_SECONDS = 0.02
# Its input ends when this process does, even by `os._exit` or SIGKILL, which run no code of ours.
_GUARD = 'read group && { read _; kill -s KILL -- "-$group"; }; rm -rf -- "$1"'


class Program(NamedTuple):
    name: str
    path: str
    search_path: str  # its own PATH, on which a script finds its interpreter


class Output(NamedTuple):
    code: int | None  # None if it was ended early
    stdout: bytes
    stderr: bytes


def find_program(name: str, projects: Iterable[str]) -> Program:
    """On PATH, but never in one of the `projects` or its repository: a clone can bring any program."""
    tops = {top for project in projects for top in (project, repository_root(project)) if top}
    on_path = os.get_exec_path()
    folders = [each for each in on_path if os.path.isabs(each) and not _lies_in_any(each, tops)]
    if path := next((path for path in _candidates(name, folders) if not _lies_in_any(path, tops)), None):
        return Program(name, path, os.pathsep.join(folders))
    if any(_candidates(name, on_path)):
        raise Unavailable(f"`{name}` was not started, since it lies in the project; install it elsewhere")
    raise Unavailable(f"`{name}` is not on PATH; install it")


def _candidates(name: str, folders: Iterable[str]) -> Iterator[str]:
    """`shutil.which` would look in the working directory first on Windows."""
    endings = (".exe", ".cmd") if sys.platform == "win32" else ("",)
    paths = (os.path.join(folder, name + ending) for folder in folders for ending in endings)
    return (path for path in paths if os.path.isfile(path) and os.access(path, os.X_OK))


def _lies_in_any(path: str, tops: Iterable[str]) -> bool:
    """The home folder and those above it are no projects: the user's own programs lie under them."""
    home, real = _as_folder(os.path.expanduser("~")), _as_folder(path)
    return any(real == top if home.startswith(top) else real.startswith(top) for top in map(_as_folder, tops))


def _as_folder(path: str) -> str:
    return os.path.normcase(os.path.join(os.path.realpath(path), ""))


def run_program(
    program: Program,
    arguments: Callable[[str], Sequence[str]],
    stdin: str,
    variables: Mapping[str, str],
    deadline: Deadline,
    is_hopeless: Callable[[bytes], bool] | None = None,
) -> Output:
    """In an empty folder. `arguments` gets another, private one, for the files that they name.

    `is_hopeless` may end it early, by what it has printed. Raises Unavailable.
    """
    deadline.check()
    try:
        with _guarded_folder() as (folder, guard):
            os.mkdir(empty := os.path.join(folder, "empty"))
            streams = [os.path.join(folder, name) for name in ("stdin", "stdout", "stderr")]
            with (
                open(streams[0], "w+b") as source,
                open(streams[1], "wb") as out,
                open(streams[2], "wb") as err,
            ):
                source.write(stdin.encode())
                source.seek(0)
                process = subprocess.Popen(
                    [program.path, *arguments(folder)],
                    stdin=source,
                    stdout=out,
                    stderr=err,
                    cwd=empty,
                    env={**os.environ, **variables, "PATH": program.search_path, "PWD": empty},
                    start_new_session=True,
                )
            try:
                guard(process.pid)
                while (code := _wait(process)) is None:
                    deadline.check()
                    stdout, _ = (_read(stream, program) for stream in streams[1:])
                    if is_hopeless and is_hopeless(stdout):
                        break
            finally:
                _end(process)
            return Output(code, _read(streams[1], program), _read(streams[2], program))
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else "an argument is malformed"
        raise Unavailable(f"`{program.name}` could not be run: {cause}") from None


@contextmanager
def _guarded_folder() -> Iterator[tuple[str, Callable[[int], object]]]:
    """With a function that takes a process group. Should this process end first, a shell removes both."""
    folder = os.path.realpath(tempfile.mkdtemp(prefix="overclaim-"))
    try:
        if sys.platform == "win32":
            yield folder, lambda _: None
            return
        with subprocess.Popen(
            ["/bin/sh", "-c", _GUARD, "overclaim-guard", folder],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,  # or whoever reads our output would wait for it
            stderr=subprocess.DEVNULL,
            cwd="/",
            env={"PATH": os.defpath},
            start_new_session=True,
        ) as shell:
            assert shell.stdin
            pipe = shell.stdin.fileno()
            try:
                yield folder, lambda group: os.write(pipe, b"%d\n" % group)
            finally:
                shutil.rmtree(folder, ignore_errors=True)
                shell.kill()
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _wait(process: "subprocess.Popen[bytes]") -> int | None:
    try:
        return process.wait(_POLL_SECONDS)
    except subprocess.TimeoutExpired:
        return None


def _read(path: str, program: Program) -> bytes:
    with open(path, "rb") as file:
        data = file.read(LARGEST_OUTPUT + 1)
    if len(data) > LARGEST_OUTPUT:
        raise Unavailable(f"`{program.name}` printed more than {LARGEST_OUTPUT // 1_000_000} MB")
    return data


def _end(process: "subprocess.Popen[bytes]") -> None:
    """With all that it started: npm's launcher, for one, is not the client itself."""
    with suppress(OSError):
        if sys.platform != "win32":
            os.killpg(process.pid, signal.SIGKILL)
        elif process.poll() is None:
            taskkill = os.path.join(os.environ.get("SYSTEMROOT", "C:\\Windows"), "System32", "taskkill.exe")
            subprocess.run([taskkill, "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    process.kill()
    process.wait()
