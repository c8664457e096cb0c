"""From saving an edit until `mkdocs serve` shows it, with one locale and one watcher for all."""

import contextlib
import socket
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from urllib.request import urlopen

from benchmarks import projects
from benchmarks.projects import EDITED, Project
from benchmarks.timing import Row

_PAUSE = 1  # Seconds between edits, in which background work ends.


def free_address() -> str:
    with socket.create_server(("127.0.0.1", 0)) as free:
        return f"127.0.0.1:{free.getsockname()[1]}"


def wait_for(address: str, text: str, seconds: float = 120) -> None:
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with contextlib.suppress(OSError), urlopen(address) as response:
            if text.encode() in response.read():
                return
        time.sleep(0.02)
    raise TimeoutError(f"{address} never showed {text}")


@contextlib.contextmanager
def served(project: Project) -> Iterator[str]:
    """A peer rebuilds only the page that changed. We rebuild whatever the change reaches."""
    host, options = free_address(), ["--dirty"] * (project.name != "ours")
    server = project.start("serve", "--livereload", "-a", host, *options)
    try:
        wait_for(f"http://{host}/{project.address(EDITED, 'screening')}", "</html>", 900)
        yield f"http://{host}/"
    finally:
        server.terminate()
        server.wait()


def rows() -> Iterator[Row]:
    book, python = projects.chapters([EDITED]), projects.peers_python()
    with tempfile.TemporaryDirectory() as scratch, contextlib.ExitStack() as servers:
        rivals = [
            projects.ours(Path(scratch, "ours"), {"BOOK_LOCALE": EDITED}),
            projects.jupyter(Path(scratch, "jupyter"), python, book),
            projects.markdown_exec(Path(scratch, "exec"), python, book),
        ]
        tops = [servers.enter_context(served(project)) for project in rivals]
        for number, (kind, goal) in enumerate([("sentence", 4), ("script", 2)]):
            times: dict[str, list[float]] = {project.name: [] for project in rivals}
            for versions in projects.with_code(book)[1::2]:
                for project, top in zip(rivals, tops, strict=True):
                    time.sleep(_PAUSE)
                    start = time.perf_counter()
                    shown = projects.edit(project, versions, kind, number)
                    wait_for(top + project.address(EDITED, versions[0].slug), shown)
                    times[project.name].append(time.perf_counter() - start)
            own = median(times.pop("ours"))
            theirs, peer = min((median(seconds), name) for name, seconds in times.items())
            yield Row(f"Edit a {kind}, until the preview shows it", peer, own, theirs, "s", goal)
