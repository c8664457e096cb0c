"""Runs jobs in parallel, each in a new process and an empty folder, under a time limit."""

import contextlib
import multiprocessing
import os
import pkgutil
import sys
import tempfile
import time
import types
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import Any

import psutil

START_METHOD = "forkserver" if "forkserver" in multiprocessing.get_all_start_methods() else "spawn"
_HOME = str(Path(__file__).parents[2])
ONE_THREAD = dict.fromkeys(
    ["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"], "1"
)
# The same output on every machine: one thread, one order of sets, one width of table.
_SETTINGS = ONE_THREAD | {
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "PYTHONPATH": _HOME,
    "MPLBACKEND": "agg",
    "COLUMNS": "80",
    "LINES": "24",
}


@dataclass(frozen=True)
class Stopped:
    """A job that gave no answer, and the last line that it said it had reached."""

    line: int
    reason: str


def _work(pipe: Connection, folder: str, environ: dict[str, str], task: str, job: tuple) -> None:
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environ)
    quiet = os.open(os.devnull, os.O_WRONLY)
    os.dup2(quiet, 1)
    os.dup2(quiet, 2)
    function = pkgutil.resolve_name(task)
    pipe.send(("done", function(lambda line: pipe.send(("at", line)), *job)))
    time.sleep(10)  # Stay, so that the parent can find and end whatever the job started.


def worker_environment() -> dict[str, str]:
    environ = os.environ | _SETTINGS
    if data := os.environ.get("NAIVE_BAYES_DATA"):  # Workers have another working folder.
        environ["NAIVE_BAYES_DATA"] = str(Path(data).expanduser().resolve())
    return environ


@contextlib.contextmanager
def _as_workers_see_it() -> Iterator[Any]:
    """A new process copies these from its parent, and would import the parent's main module."""
    environ, path, main = dict(os.environ), sys.path[:], sys.modules["__main__"]
    os.environ.update(worker_environment())
    sys.path.append(_HOME)
    sys.modules["__main__"] = types.ModuleType("__main__")
    try:
        context = multiprocessing.get_context(START_METHOD)
        if START_METHOD == "forkserver":
            context.set_forkserver_preload(["sitegen.running.preload"])
        yield context
    finally:
        os.environ.clear()
        os.environ.update(environ)
        sys.path[:], sys.modules["__main__"] = path, main


def warm_up() -> None:
    """Start loading the libraries in the background, ahead of the first job."""
    if START_METHOD == "forkserver":
        from multiprocessing import forkserver

        with _as_workers_see_it():
            forkserver.ensure_running()


class _Worker:
    def __init__(self, index: int, task: str, job: tuple, seconds: float) -> None:
        self.index, self.seconds, self.line = index, seconds, 1
        self.folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        with _as_workers_see_it() as context:
            self.pipe, sender = context.Pipe(duplex=False)
            arguments = (sender, self.folder.name, dict(os.environ), task, job)
            self.process = context.Process(target=_work, args=arguments)
            self.process.start()
        sender.close()
        self.deadline = time.monotonic() + seconds

    def answer(self) -> Any:
        """The job's result, Stopped, or None while it is still at work."""
        try:
            while self.pipe.poll():
                kind, content = self.pipe.recv()
                if kind == "done":
                    return content
                self.line = content
        except (EOFError, OSError):
            self.process.join(1)
            return Stopped(self.line, f"The process died (exit code {self.process.exitcode}).")
        if time.monotonic() > self.deadline:
            return Stopped(self.line, f"Still running after {self.seconds:g} s, so it was stopped.")
        return None

    def end(self) -> None:
        with contextlib.suppress(psutil.Error):
            for child in psutil.Process(self.process.pid).children(recursive=True):
                with contextlib.suppress(psutil.Error):
                    child.kill()
        self.process.kill()
        self.process.join()
        self.pipe.close()
        self.folder.cleanup()


def in_workers(task: str, jobs: Sequence[tuple], seconds: float) -> Iterator[tuple[int, Any]]:
    """Call the function named `module:function` on each job; yield (index, answer) as they end."""
    waiting = list(enumerate(jobs))[::-1]
    busy: list[_Worker] = []
    try:
        while waiting or busy:
            while waiting and len(busy) < (os.cpu_count() or 1):
                index, job = waiting.pop()
                busy.append(_Worker(index, task, job, seconds))
            wait([worker.pipe for worker in busy], timeout=0.5)
            for worker in busy[:]:
                if (answer := worker.answer()) is not None:
                    busy.remove(worker)
                    worker.end()
                    yield worker.index, answer
    finally:
        for worker in busy:
            worker.end()
