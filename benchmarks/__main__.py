"""`make bench`: every benchmark, or with `python -m benchmarks NAME ...` only those."""

import importlib
import subprocess
import sys

from benchmarks.timing import report

OF_THE_BUILD = [
    "newcomer",
    "builds",
    "previews",
    "browser",
    "in_page",
    "books",
    "examples",
    "scale",
]
OF_THE_TOOLKIT = ["classifier", "toolkit", "risks", "recipes", "waits", "streaming"]
OF_THE_TOOLKIT += ["verdicts", "validation"]
NAMES = OF_THE_BUILD + OF_THE_TOOLKIT
ONE = [sys.executable, "-m", "benchmarks"]

if unknown := set(sys.argv[1:]) - set(NAMES):
    sys.exit(f"There is no benchmark {', '.join(unknown)}. Choose from {', '.join(NAMES)}.")
if len(chosen := sys.argv[1:] or NAMES) == 1:
    print(f"\n{chosen[0]}", flush=True)
    report(importlib.import_module(f"benchmarks.{chosen[0]}").rows())
# Each has a process of its own, so that none inherits another's memory, or is lost with it.
elif failed := [name for name in chosen if subprocess.call([*ONE, name])]:
    sys.exit(f"These did not finish: {', '.join(failed)}.")
