"""GitHub shows ten annotations of a kind for each step. These make them the right ten."""

import math
import os
import re
from pathlib import Path

from sitegen.faults import Finding
from sitegen.translating.history import ask_git


def _changed_lines(root: Path) -> dict[str, list[range]]:
    """What the commit changes. A pull request is checked as a merge, so that is all of it."""
    unquoted = "-c", "core.quotePath=false"
    diff = ask_git(root, *unquoted, "diff", "--unified=0", "HEAD^", "--", "docs")
    changed: dict[str, list[range]] = {}
    for file in re.split(r"(?m)^\+\+\+ b/", diff)[1:]:
        hunks = re.findall(r"(?m)^@@ \S+ \+(\d+)(?:,(\d+))?", file)
        changed[file.partition("\n")[0].strip()] = [
            range(int(start), int(start) + max(int(count or 1), 1)) for start, count in hunks
        ]
    return changed


def for_github(root: Path, found: list[Finding]) -> list[Finding]:
    """Those nearest to the change come first, and the run's summary lists them all."""
    if os.environ.get("GITHUB_ACTIONS") != "true":
        return found
    changed = _changed_lines(root)

    def distance(finding: Finding) -> float:
        line, hunks = finding[1].line, changed.get(finding[1].path, [])
        return min((max(hunk[0] - line, line - hunk[-1], 0) for hunk in hunks), default=math.inf)

    found = sorted(found, key=distance)
    if found and (summary := os.environ.get("GITHUB_STEP_SUMMARY")):
        # Indented, so that the words of a translation are shown as text.
        lines = (f"    {level}: {' '.join(str(fault).split())}\n" for level, fault in found)
        with open(summary, "a", encoding="utf-8") as file:
            file.write(f"## All that the check found\n\n{''.join(lines)}")
    return found
