"""What the history says, where there is one."""

import subprocess
from pathlib import Path


def ask_git(root: Path, *arguments: str) -> str:
    """What git prints, or nothing where there is no git or no history."""
    try:
        done = subprocess.run(["git", *arguments], cwd=root, capture_output=True)
    except OSError:
        return ""
    return done.stdout.decode("utf-8-sig", "replace")
