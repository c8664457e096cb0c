"""A newcomer's first waits: `make site` in a fresh clone with nothing kept, then `make test`."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.projects import RELEASED, ROOT, clone
from benchmarks.timing import Row, milliseconds
from sitegen.runtime.own_copy import kept_in

_NO_DOWNLOADS_KEPT = {"PIP_NO_CACHE_DIR": "1", "UV_NO_CACHE": "1"}
_THIS_PYTHON = f"PYTHON={sys.executable}"  # Only to install: 82c3f7b's tests fail with it.


def _make(folder: Path, *arguments: str) -> None:
    env = os.environ | _NO_DOWNLOADS_KEPT
    made = subprocess.run(["make", *arguments], cwd=folder, env=env, capture_output=True, text=True)
    if made.returncode:
        raise RuntimeError(f"make failed in {folder}:\n{made.stdout[-3000:]}{made.stderr[-3000:]}")


def _seconds(folder: Path, *arguments: str) -> float:
    return milliseconds(lambda: _make(folder, *arguments)) / 1000


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        clones = [clone(commit, Path(scratch, commit)) for commit in ("HEAD", RELEASED)]
        ours, theirs = (_seconds(folder, "site", _THIS_PYTHON) for folder in clones)
        yield Row(
            "`make site` on a fresh clone, with its set-up", RELEASED, ours, theirs, "s", 1.25
        )
        kept_in(clones[0]).symlink_to(kept_in(ROOT))  # So that no test skips.
        for folder in clones:
            _make(folder, ".venv/has-test", _THIS_PYTHON)
        ours, theirs = (_seconds(folder, "test") for folder in clones)
        yield Row("`make test`, once its tools are installed", RELEASED, ours, theirs, "s", 3)
