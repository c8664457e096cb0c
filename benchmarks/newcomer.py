"""A newcomer's first wait: `make site` in a fresh clone, with nothing installed or downloaded."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial

from benchmarks.projects import ROOT
from benchmarks.timing import Row, milliseconds

RELEASED = "dd823e3"
_NO_DOWNLOADS_KEPT = {"PIP_NO_CACHE_DIR": "1", "UV_NO_CACHE": "1"}


def _seconds(commit: str) -> float:
    with tempfile.TemporaryDirectory() as clone:
        subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, clone], check=True)
        subprocess.run(["git", "checkout", "--quiet", commit], cwd=clone, check=True)
        make, env = ["make", "site", f"PYTHON={sys.executable}"], os.environ | _NO_DOWNLOADS_KEPT
        build = partial(subprocess.run, make, cwd=clone, env=env, capture_output=True, check=True)
        return milliseconds(build) / 1000


def rows() -> Iterator[Row]:
    ours, theirs = _seconds("HEAD"), _seconds(RELEASED)
    yield Row("`make site` on a fresh clone, with its set-up", RELEASED, ours, theirs, "s", 1.5)
