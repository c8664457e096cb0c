"""What `make books` adds to a build: processor time, memory and the sizes of the files."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.projects import BUILD, ROOT
from benchmarks.timing import Row, time_and_memory


def _build(site: str, formats: str) -> tuple[float, float]:
    """Give the processor's seconds, with those of child processes, and the most megabytes."""
    command = [*BUILD, "--site-dir", site]
    start = sum(os.times()[2:4])
    build = subprocess.Popen(command, cwd=ROOT, env=os.environ | {"BOOK_FORMATS": formats})
    _, megabytes = time_and_memory(build)
    return sum(os.times()[2:4]) - start, megabytes


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as site:
        _build(site, "")  # Fills the cache.
        without, _ = _build(site, "")
        seconds, megabytes = _build(site, "pdf epub")
        books = [path for suffix in ("pdf", "epub") for path in Path(site).rglob(f"*.{suffix}")]
        size, largest = max((path.stat().st_size / 1e6, path.name) for path in books)
    yield Row(f"Processor time for {len(books)} books", "the limit", seconds - without, 120, "s", 1)
    yield Row("Memory for the books", "the limit", megabytes, 4000, "MB", 1)
    yield Row(f"Largest: {largest}", "the limit", size, 15, "MB", 1)
