"""`make bench`: every benchmark, or with `python -m benchmarks NAME ...` only those."""

import importlib
import sys

from benchmarks.timing import report

NAMES = [
    "newcomer",
    "builds",
    "previews",
    "classifier",
    "toolkit",
    "risks",
    "recipes",
    "streaming",
    "browser",
]
NAMES += ["waits", "books", "examples", "scale"]

if unknown := set(sys.argv[1:]) - set(NAMES):
    sys.exit(f"There is no benchmark {', '.join(unknown)}. Choose from {', '.join(NAMES)}.")
for name in sys.argv[1:] or NAMES:
    print(f"\n{name}", flush=True)
    report(importlib.import_module(f"benchmarks.{name}").rows())
