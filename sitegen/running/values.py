"""Turns a script's variables into the plain data that a page may quote."""

import numbers
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
import pandas as pd

MAX_ITEMS = 1_000
MAX_TEXT = 2_000
# A widget's model is a dictionary with an entry for every word.
MAX_DICTIONARY_ITEMS = 50_000


class NotPlainError(Exception):
    pass


def plain(value: object) -> Any:
    """`value` as numbers, strings, lists and dictionaries, or raise NotPlainError."""
    room = MAX_DICTIONARY_ITEMS if isinstance(value, dict) else MAX_ITEMS

    def name(key: object) -> str:
        return ", ".join(map(str, key)) if isinstance(key, tuple) else str(key)

    def convert(item: Any, depth: int) -> Any:
        nonlocal room
        room -= 1
        if isinstance(item, np.generic) or (isinstance(item, np.ndarray) and item.ndim == 0):
            item = item.item()
        if room < 0 or depth > 8:
            raise NotPlainError
        if item is None or isinstance(item, bool):
            return item
        if isinstance(item, str) and len(item) <= MAX_TEXT:
            return str(item)
        if isinstance(item, numbers.Real):
            return int(item) if isinstance(item, numbers.Integral) else float(item)
        if isinstance(item, np.ndarray | pd.Series | pd.DataFrame) and item.size > room:
            raise NotPlainError
        if isinstance(item, Mapping | pd.Series | pd.DataFrame):
            entries = {name(key): convert(entry, depth + 1) for key, entry in item.items()}
            if len(entries) < len(item.keys()):  # A repeated key would hide a value.
                raise NotPlainError
            return entries
        if isinstance(item, list | tuple | np.ndarray | pd.Index):
            return [convert(entry, depth + 1) for entry in item]
        raise NotPlainError

    return convert(value, 0)


class Variables:
    """Follows a script's variables from section to section."""

    def __init__(self) -> None:
        self.values: dict[str, Any] = {}
        self.unusable: dict[str, str] = {}
        self._first_seen: dict[str, tuple[str, str]] = {}

    def observe(self, section: str, variables: Iterable[tuple[str, object]]) -> None:
        for name, value in variables:
            if name.startswith("_") or name in self.unusable:
                continue
            try:
                kept = plain(value)
            except NotPlainError:
                kept = NotPlainError
                self.unusable[name] = "is not a number, a string or a small container of them"
            # Compared as text, because NaN does not equal itself.
            first_section, first = self._first_seen.setdefault(name, (section, repr(kept)))
            if repr(kept) != first:
                self.unusable[name] = (
                    f"changes after section '{first_section}', so it has no one value. "
                    "Give each value a name of its own"
                )
            if name in self.unusable:
                self.values.pop(name, None)
            else:
                self.values[name] = kept
