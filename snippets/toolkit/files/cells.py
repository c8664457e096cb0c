"""Turn a column of text into numbers, true and false, or tidy text."""

import re
import unicodedata
from dataclasses import dataclass, field
from itertools import compress

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import ArrayLike

from snippets.toolkit.files.dates import iso_dates
from snippets.toolkit.files.grid import SAMPLE_ROWS, Grid, flags
from snippets.toolkit.files.numerals import (
    NARROW,
    BadValue,
    Notation,
    are_decimal_codes,
    as_whole,
    parse_numbers,
)
from snippets.toolkit.messages import option, say

# These can also be a continent or a name.
BLANK_WORDS = frozenset({"NA", "NaN", "nan"})
BLANKS = BLANK_WORDS | {"", "N/A", "n/a", "#N/A"}
PLAIN_NUMBER = r"^-?(?:0|[1-9]\d{0,14})(?:\.\d+)?(?:e[+-]\d\d?)?$"
# Only these are recomposed: normalising a whole text would also change some kanji in names.
SPLIT_ACCENT = re.compile(".[\u0300-\u036f\u3099\u309a]+")
# Marks of no width, which come with text pasted from a web page or a phone.
UNSEEN = "\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff"
UNSEEN_ENDS = re.compile(rf"^[\s{UNSEEN}]+|(?<![\s{UNSEEN}])[\s{UNSEEN}]+\Z")
SIGNS = r"[-+＋－/]+"  # A test's result, which no spreadsheet can run.


def tidy(cells: list[str]) -> list[str]:
    """Remove differences that cannot be seen, so that what looks the same is the same."""
    cells = list(map(str.strip, cells))
    whole = "".join(cells)
    if "\r" in whole or "_x000D_" in whole:  # The second is how Excel writes the first.
        cells = [re.sub(r"(?:_x000D_|\r)\n?", "\n", cell) for cell in cells]
    if "'" in whole:
        cells = [cell[1:] if re.fullmatch(f"'{SIGNS}", cell) else cell for cell in cells]
    if whole.isascii() or not re.search(f"[\xa0\u0300-\u036f\u3099\u309a{UNSEEN}]", whole):
        return cells
    cells = [UNSEEN_ENDS.sub("", cell) for cell in cells]
    return [
        SPLIT_ACCENT.sub(lambda m: unicodedata.normalize("NFC", m[0]), cell.replace("\xa0", " "))
        for cell in cells
    ]


def narrowed(value: str) -> str:
    is_prose = len(value) > 30
    return value if is_prose or value.isascii() else value.translate(NARROW)


@dataclass
class ColumnReader:
    grid: Grid
    rows: np.ndarray  # The row number of each cell, for messages.
    notation: Notation
    blanks: frozenset[str]  # Those that the reader added.
    text: frozenset[str]
    numbers: frozenset[str]
    dayfirst: bool | None
    units: dict[str, str] = field(default_factory=dict)  # Of the columns read so far.

    def __post_init__(self) -> None:
        self.blanks = frozenset(map(narrowed, self.blanks))
        self._all_blanks = pa.array(BLANKS | self.blanks)

    def read(self, name: str, cells: pa.Array) -> ArrayLike:
        # Each distinct value is read once, and `codes` puts the results back in their rows.
        if len(cells.slice(0, 10 * SAMPLE_ROWS).unique()) > 9 * SAMPLE_ROWS:
            distinct, codes = cells, None
        else:
            encoded = cells.dictionary_encode()
            distinct, codes = encoded.dictionary, flags(encoded.indices)
        if (numbers := self.plain_numbers(name, distinct)) is not None:
            return numbers.copy() if codes is None else numbers.take(codes)
        codes = np.arange(len(cells)) if codes is None else codes
        tidied = np.array(tidy(distinct.to_pylist()), dtype=object)
        narrow = list(map(narrowed, tidied))
        blanks = self.blanks_of(name, narrow)
        filled = np.array([value not in blanks for value in narrow])
        if not filled.any():
            return np.full(len(cells), np.nan)
        values = tidied[filled]
        try:
            if name not in self.text:
                counts = np.bincount(codes)[filled]
                values = self.convert(name, values.tolist(), list(compress(narrow, filled)), counts)
        except BadValue as error:
            position, problem = error.args
            row = self.rows[np.argmax(codes == np.flatnonzero(filled)[position])]
            place = {"row": row, "column": repr(name), "value": repr(values[position])}
            raise ValueError(
                say("values.bad", **place, problem=problem, text=option("text", [name]))
            ) from None
        if not filled.all():
            whole = np.full(len(distinct), np.nan, float if values.dtype.kind in "if" else object)
            whole[filled], values = values, whole
        # pandas judges the type from the few distinct values.
        return pd.Series(values).values.take(codes)

    def plain_numbers(self, name: str, values: pa.Array) -> np.ndarray | None:
        """The usual column, of nothing but numbers like -12.5 and blanks, needs no closer look."""
        if name in self.text or self.notation.decimal != ".":
            return None
        is_blank = pc.is_in(values, self._all_blanks)
        if not pc.all(pc.or_(is_blank, pc.match_substring_regex(values, PLAIN_NUMBER))).as_py():
            return None
        filled = pc.if_else(is_blank, None, values) if is_blank.true_count else values
        numbers = flags(filled.cast(pa.float64()))
        if filled.null_count == len(filled):
            return numbers
        return None if self.may_be_codes(filled, numbers) else as_whole(numbers)

    def may_be_codes(self, values: pa.Array, numbers: np.ndarray) -> bool:
        """Whether `are_decimal_codes` has anything to judge: a final zero that others lack."""
        point = flags(pc.find_substring(values, ".").fill_null(-1))
        padded = (point >= 0) & flags(pc.ends_with(values, "0").fill_null(False))
        if not padded.any():
            return False
        decimals = np.where(point < 0, 0, flags(pc.binary_length(values).fill_null(0)) - point - 1)
        is_even = np.ptp(decimals[~np.isnan(numbers)]) == 0
        if decimals[padded].max() > 1:
            return self.grid.numbers_are_plain or not is_even
        return bool(np.isin(numbers[padded], numbers[point < 0]).any())

    def blanks_of(self, name: str, values: list[str]) -> frozenset[str]:
        """NA is a value in a column that is kept as text, and among codes such as EU and AS."""
        words = (value for value in values if value not in BLANKS)
        among_codes = "NA" in values and all(re.fullmatch("[A-Z]{2}", word) for word in words)
        if name in self.text:
            return BLANKS - BLANK_WORDS | self.blanks
        if among_codes and len(set(values) - BLANKS) > 1 and not self.grid.na_is_blank:
            return BLANKS - {"NA"} | self.blanks
        return BLANKS | self.blanks

    def convert(
        self, name: str, values: list[str], narrow: list[str], counts: np.ndarray
    ) -> np.ndarray:
        is_forced = name in self.numbers
        if not is_forced and all(value.lower() in ("true", "false") for value in values):
            return np.array([value.lower() == "true" for value in values])
        if parsed := parse_numbers(narrow, counts, self.notation, is_forced):
            numbers, unit = parsed
            if is_forced or unit or not self.are_codes(name, narrow, numbers):
                if unit and unit != "%":
                    self.units[name] = unit
                return as_whole(numbers)
        if dates := iso_dates(narrow, self.dayfirst):
            return np.array(dates, dtype=object)
        are_codes = all(re.fullmatch(r"[\d.+-]+", value) for value in narrow)
        return np.array(narrow if are_codes else values, dtype=object)

    def are_codes(self, name: str, values: list[str], numbers: np.ndarray) -> bool:
        if self.notation.decimal == "," or not all(re.fullmatch(r"[\d.]+", v) for v in values):
            return False
        if self.grid.numbers_are_plain and any(re.search(r"\.\d+0$", v) for v in values):
            return True
        return are_decimal_codes(values, numbers, name)
