"""Worker processes, each with a pipe of its own.

The workers of `concurrent.futures` share one pipe, so it waits for ever if one is killed while it
writes, whether for lack of memory or by us after Ctrl-C. They also outlive a parent that is killed.
"""

import multiprocessing
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import wait
from typing import Any, Generic, Self, TypeVar

Job = TypeVar("Job")
Done = TypeVar("Done")

_QUEUED = 2  # batches for each worker, so that it has work while the parent prints


class WorkerDied(Exception):
    pass


class Pool(Generic[Job, Done]):
    def __init__(self, work: Callable[[Job], Done], batches: Sequence[Sequence[Job]]) -> None:
        self._work, self._batches = work, batches
        self._processes: list[Any] = []
        self._unsent = deque(range(len(batches)))
        self._sent: dict[Any, deque[int]] = {}  # by the pipe of each living worker
        self._done: dict[int, list[Done] | None] = {}
        self._lost: set[int] = set()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for process in self._processes:  # after Ctrl-C or a closed pipe, do not wait for a long file
            process.kill()
            process.join()
        for pipe in self._sent:
            pipe.close()

    def start(self, count: int) -> None:
        """As many as the system allows, which in a sandbox may be none."""
        can_fork = sys.platform == "linux" and threading.active_count() == 1
        context: Any = multiprocessing.get_context("fork" if can_fork else "spawn")
        with suppress(OSError), _interrupts_held():
            for _ in range(count):
                ours, theirs = context.Pipe()
                inherited = [ours, *self._sent] if can_fork else []
                process = context.Process(
                    target=_serve, args=(self._work, self._batches, theirs, inherited), daemon=True
                )
                with theirs:
                    process.start()
                self._processes.append(process)
                self._sent[ours] = deque()
        for pipe in [*self._sent] * _QUEUED:
            self._send(pipe)

    def results_of(self, number: int) -> Iterable[Done]:
        """A batch that raised is done again here, so that its error has its own traceback."""
        self._receive(timeout=0)
        while self._sent and number not in self._done and number not in self._lost:
            self._receive(timeout=None)
        if number in self._lost:
            raise WorkerDied
        results = self._done.pop(number, None)
        return map(self._work, self._batches[number]) if results is None else results

    def _send(self, pipe: Any) -> None:
        if self._unsent:
            self._sent[pipe].append(number := self._unsent.popleft())
            with suppress(OSError):  # its death shows when it is next read
                pipe.send(number)

    def _receive(self, timeout: float | None) -> None:
        ready: list[Any] = wait(list(self._sent), timeout)
        for pipe in ready:
            try:
                results = pipe.recv()
            except (EOFError, OSError):
                self._lost.update(self._sent.pop(pipe))
                pipe.close()
            else:
                self._done[self._sent[pipe].popleft()] = results
                self._send(pipe)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A new process inherits the mask, so Ctrl-C cannot strike before it has learnt to ignore it."""
    if sys.platform == "win32":
        yield
        return
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _serve(work: Callable[[Job], Done], batches: Sequence[Sequence[Job]], pipe: Any, inherited: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for parents_end in inherited:  # or the parent's death would not close it
        parents_end.close()
    with suppress(EOFError, OSError):
        while True:
            batch, results = batches[pipe.recv()], None
            with suppress(Exception):
                results = [work(job) for job in batch]
            pipe.send(results)
