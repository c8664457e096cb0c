"""What the benchmarks share: measuring our code beside a peer's, and printing the result."""

import contextlib
import gc
import os
import subprocess
import time
import tracemalloc
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from statistics import median

import psutil

Job = Callable[[], object]
# For cold builds, which take a peer minutes each.
ROUNDS = int(os.environ.get("BENCH_ROUNDS", 1))


@dataclass(frozen=True)
class Row:
    """One comparison of costs, where less is better. `goal` is the least theirs / ours."""

    work: str
    peer: str
    ours: float
    theirs: float
    unit: str
    goal: float

    @property
    def ratio(self) -> float:
        return self.theirs / self.ours if self.ours else float("inf")

    @property
    def met(self) -> bool:
        return self.ratio >= self.goal

    def __str__(self) -> str:
        return (
            f"{self.work:<52} ours {self.ours:8.2f} {self.unit:<2}  "
            f"{self.peer:>16} {self.theirs:8.2f} {self.unit:<2}  "
            f"goal {self.goal:g}x  {self.ratio:5.2f}x {'met' if self.met else 'missed'}"
        )


def milliseconds(job: Job) -> float:
    """Time one run by the wall clock."""
    start = time.perf_counter()
    job()
    return 1000 * (time.perf_counter() - start)


def peak_megabytes(job: Job) -> float:
    """Give the most memory that Python and NumPy held for one run, beyond its inputs."""
    gc.collect()
    tracemalloc.start()
    try:
        job()
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()


def time_and_memory(process: subprocess.Popen[bytes]) -> tuple[float, float]:
    """Wait for a process. Give its seconds, and the most megabytes that its family held at once."""
    start, peak = time.perf_counter(), 0
    while process.poll() is None:
        with contextlib.suppress(psutil.Error):  # A child may end while it is being counted.
            family = [parent := psutil.Process(process.pid), *parent.children(recursive=True)]
            peak = max(peak, sum(member.memory_info().rss for member in family))
        with contextlib.suppress(subprocess.TimeoutExpired):
            process.wait(0.1)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, process.args)
    return time.perf_counter() - start, peak / 1e6


def by_turns(jobs: Sequence[Job], repeats: int) -> list[float]:
    """Take the median milliseconds of each job. They take turns, so that other load slows all."""
    gc.collect()
    turns = [[milliseconds(job) for job in jobs] for _ in range(repeats)]
    return [median(times) for times in zip(*turns, strict=True)]


def compare(work: str, peer: str, ours: Job, theirs: Job, goal: float, repeats: int = 5) -> Row:
    """Take the median time of each job."""
    our_time, their_time = by_turns([ours, theirs], repeats)
    return Row(work, peer, our_time, their_time, "ms", goal)


def compare_memory(work: str, peer: str, ours: Job, theirs: Job, goal: float = 1) -> Row:
    """Take the peak memory of each job."""
    return Row(work, peer, peak_megabytes(ours), peak_megabytes(theirs), "MB", goal)


def report(rows: Iterable[Row]) -> None:
    """Print each row as soon as it is measured."""
    for row in rows:
        print(row, flush=True)
