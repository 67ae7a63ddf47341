"""Spreads files over worker processes when there is enough work to pay for starting them."""

import os
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from overclaim.model.errors import OverclaimError

Job = TypeVar("Job")
Done = TypeVar("Done")

_BYTES_FOR_A_WORKER = 400_000  # about what one core lints while another starts
_BYTES_IN_A_BATCH = 100_000
_BYTES_FOR_OPENING = 1000  # what any file costs, however small
_MOST_WORKERS = 61  # Windows can wait for no more


def in_order(
    work: Callable[[Job], Done], jobs: Sequence[Job], paths: Sequence[str], wanted: int
) -> Iterator[Done]:
    """`work` of each job, whose file is at the same place in `paths`. `wanted` 0 chooses the count."""
    if wanted == 1 or len(jobs) < 2:
        return map(work, jobs)
    sizes = [_size(path) for path in paths]
    count = min(len(jobs), wanted or min(_cores(), sum(sizes) // _BYTES_FOR_A_WORKER))
    # Standard input and pipes are open in this process alone.
    if count < 2 or any(path == "-" or path.startswith("/dev/") for path in paths):
        return map(work, jobs)
    batches = _batches(range(len(jobs)), sizes, min(_BYTES_IN_A_BATCH, sum(sizes) // count))
    return _in_pool(work, jobs, paths, batches, min(count, _MOST_WORKERS))


def _in_pool(
    work: Callable[[Job], Done],
    jobs: Sequence[Job],
    paths: Sequence[str],
    batches: list[list[int]],
    count: int,
) -> Iterator[Done]:
    from overclaim.engine.workers.pool import Pool, WorkerDied

    with Pool(work, [[jobs[index] for index in batch] for batch in batches]) as pool:
        pool.start(count)
        for number, batch in enumerate(batches):
            try:
                yield from pool.results_of(number)
            except WorkerDied:
                cause = "a worker process died on this file or one soon after it, as when memory runs out"
                path = next((paths[index] for index in batch if paths[index]), None)
                raise OverclaimError(f"{cause}; try again with `--jobs 1`", path) from None


def _batches(jobs: Sequence[Job], sizes: Sequence[int], limit: int) -> list[list[Job]]:
    batches: list[list[Job]] = []
    filled = limit
    for job, size in zip(jobs, sizes, strict=True):
        if filled >= limit:
            batches.append([])
            filled = 0
        batches[-1].append(job)
        filled += size
    return batches


def _size(path: str) -> int:
    try:
        return os.stat(path).st_size + _BYTES_FOR_OPENING
    except (OSError, ValueError):
        return _BYTES_FOR_OPENING


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
