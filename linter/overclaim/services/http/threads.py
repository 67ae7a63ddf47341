"""Work that can be walked away from.

A name lookup or a model cannot be interrupted, and the standard pool waits for its threads at exit.
These are daemons, so the deadline holds whatever they are stuck in.
"""

import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Generic, TypeVar

from overclaim.services.http.deadline import Deadline, OutOfTime

T = TypeVar("T")


class Task(Generic[T]):
    def __init__(self, work: Callable[[], T], deadline: Deadline) -> None:
        self._work, self._deadline = work, deadline
        self._done = threading.Event()
        self._outcome: tuple[T] | Exception = OutOfTime()

    @property
    def is_ready(self) -> bool:
        return self._done.is_set() or not self._deadline.left

    def result(self) -> T:
        """Waits no longer than the deadline. Raises OutOfTime, or what the work raised."""
        self._done.wait(self._deadline.left)
        if isinstance(self._outcome, Exception):
            raise self._outcome
        return self._outcome[0]

    def run(self) -> None:
        try:
            self._deadline.check()
            self._outcome = (self._work(),)
        except Exception as error:
            self._outcome = error
        self._done.set()


class Threads:
    """Runs tasks in the order given, at most `most` at once. A thread ends when none is waiting."""

    def __init__(self, most: int, deadline: Deadline) -> None:
        self._free, self._deadline = most, deadline
        self._waiting: deque[Task[Any]] = deque()
        self._lock = threading.Lock()

    def start(self, work: Callable[[], T]) -> Task[T]:
        task = Task(work, self._deadline)
        with self._lock:
            self._waiting.append(task)
            if self._free:
                self._free -= 1
                threading.Thread(target=self._work, daemon=True).start()
        return task

    def _work(self) -> None:
        while True:
            with self._lock:
                if not self._waiting:
                    self._free += 1
                    return
                task = self._waiting.popleft()
            task.run()


def in_step(jobs: Iterable[tuple[Sequence[Task[Any]], Callable[[], T]]]) -> Iterator[T]:
    """Finishes each job, in order, once its tasks are ready, and meanwhile begins the next ones."""
    begun: deque[tuple[Sequence[Task[Any]], Callable[[], T]]] = deque()
    for job in jobs:
        begun.append(job)
        while begun and all(task.is_ready for task in begun[0][0]):
            yield begun.popleft()[1]()
    for _, finish in begun:
        yield finish()


class Once(Generic[T]):
    """Work that the first thread to need it does, while the others wait. A failure is kept too."""

    def __init__(self, work: Callable[[], T], deadline: Deadline) -> None:
        self._task = Task(work, deadline)
        self._is_taken = threading.Lock()

    def __call__(self) -> T:
        if self._is_taken.acquire(blocking=False):
            self._task.run()
        return self._task.result()
