"""A mistake in the book, with the place to fix it."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, order=True)
class Fault:
    path: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.message}"


Finding = tuple[str, Fault]  # An "error" fails the check. A "notice" never holds English up.


class BookError(Exception):
    """Every fault found, so that one run is enough to fix them all."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = sorted(set(faults))
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


_TYPOGRAPHIC = {"“": '"', "”": '"', "„": '"', "‘": "'", "’": "'", "「": '"', "」": '"', "—": "--"}


def lookalike_hint(text: str) -> str:
    """Name the characters in `text` that an input method put in place of ASCII ones."""
    hints = []
    for character in dict.fromkeys(text):
        plain = _TYPOGRAPHIC.get(character) or unicodedata.normalize("NFKC", character)
        if plain != character and plain.isascii():
            name = f"U+{ord(character):04X} {unicodedata.name(character)}"
            meant = "an ordinary space" if plain == " " else plain
            hints.append(f" Replace {character} ({name}) with {meant}")
    return ";".join(hints)
