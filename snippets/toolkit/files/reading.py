"""Read a table from a CSV file or a workbook, as people save them."""

import os
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from os import PathLike
from pathlib import Path

import pandas as pd

from snippets.toolkit.files.cells import ColumnReader
from snippets.toolkit.files.delimited import delimited_cells
from snippets.toolkit.files.grid import SAMPLE_ROWS, Grid, check_size
from snippets.toolkit.files.layout import Bounds, find_table
from snippets.toolkit.files.numerals import Notation, find_notation
from snippets.toolkit.files.spelling import as_list, folded
from snippets.toolkit.files.workbooks import workbook_cells
from snippets.toolkit.messages import listed, option, say

LONG = 20_000  # Rows. In a shorter table, threads cost more than they save.
WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
OTHER_FORMATS = (".numbers", ".zip", ".gz", ".json", ".parquet", ".sav", ".dta", ".pdf", ".docx")


class IfPresent(str):
    """The name of a column that need not be in the file."""


def read_table(
    path: str | PathLike[str],
    encoding: str = "utf-8",
    *,
    sheet: str | None = None,
    header_row: int | None = None,
    first_row: int | None = None,
    last_row: int | None = None,
    text: Collection[str] = (),
    numbers: Collection[str] = (),
    blanks: Collection[str] = (),
    decimal: str | None = None,
    dayfirst: bool | None = None,
) -> pd.DataFrame:
    """Read a CSV, TSV, .xlsx, .xls or .ods file into a DataFrame.

    The separator is found for you. A title above the header, footnotes, empty rows, empty unnamed
    columns and spaces around a value are dropped. A merged cell counts in each row that it
    covers. Row labels with no name, as R and pandas save them, become the column "Unnamed: 0".
    Each column then becomes one of these:

    - Numbers, however they are written: 1,234.5, 1.234,5, １２, $12, 12% (which is 0.12), or
      140 mg/dL. The units of such columns are in `table.attrs["units"]`.
    - True and False.
    - Text. That includes codes (007; 0, 1, 2, 3+; 12E4; 250.10 beside 250.1; more than 15
      digits), the word None, and dates, which are respelled as 2024-01-31. Inside a text, only
      the invisible changes: line ends, no-break spaces, and accents stored apart from letters.

    Empty cells, NA, N/A, n/a, #N/A, NaN and nan are blanks, but NA among codes such as EU is not.

    Where a file could be read in two ways, or a column of measurements holds something like <5,
    a ValueError names the file, the row as a spreadsheet numbers it, and the remedy. The limits
    are 500 MB (for a workbook, once unpacked), 100 million cells, and 4 MB in one row of CSV.

    Args:
        encoding: Of a text file that is not UTF-8: "cp950", "gb18030", "cp932", "cp1252" or
            "utf-16". It is never guessed, because a wrong guess garbles text without an error.
        sheet: The name of the sheet, if several hold a table.
        header_row: The row with the names of the columns, counting from 1.
        first_row, last_row: The first and last row of cases, to pass over questions or totals.
        text: Columns to keep as text, whatever they look like. NA and nan are text there too.
        numbers: Columns to read as numbers, though they look like codes.
        blanks: More ways of writing a blank, such as ["?", "-"].
        decimal: "." or ",", if the file leaves it unclear.
        dayfirst: Whether 01/02/2024 is in February, if the column leaves it unclear.
    """
    if decimal not in (None, ".", ","):
        raise ValueError(say("reading.bad_decimal", given=option("decimal", decimal)))
    bounds = Bounds(header_row, first_row, last_row)
    for name, row in vars(bounds).items():
        if row is not None and (not hasattr(row, "__index__") or row < 1):
            raise ValueError(say("reading.bad_row", given=option(name, row)))
    path = Path(path).expanduser()
    try:
        grid = read_cells(path, encoding, sheet, header_row, decimal)
        columns, rows = find_table(grid, bounds)
        sample = (cell for cells in columns.values() for cell in cells[:SAMPLE_ROWS].to_pylist())
        reader = ColumnReader(
            grid,
            rows,
            Notation(decimal) if decimal else find_notation(grid.separator, sample),
            frozenset(map(str, as_list(blanks))),
            named_columns("text", text, columns),
            named_columns("numbers", numbers, columns),
            dayfirst,
        )
        with ThreadPoolExecutor(os.cpu_count()) as pool:  # Arrow lets go of the interpreter's lock.
            each = pool.map if len(rows) > LONG else map
            values = dict(zip(columns, each(reader.read, columns, columns.values()), strict=True))
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None
    table = pd.DataFrame(values, copy=False)
    if reader.units:
        table.attrs["units"] = reader.units
    return table


def read_cells(
    path: Path, encoding: str, sheet: str | None, header_row: int | None, decimal: str | None
) -> Grid:
    if not path.is_file():
        raise FileNotFoundError(say("common.no_file", path=path, folder=Path.cwd()))
    check_size(path.stat().st_size, "reading.big_file")
    suffix = path.suffix.lower()
    if suffix in OTHER_FORMATS:
        raise ValueError(say("reading.other_format", suffix=suffix))
    if suffix in WORKBOOKS:
        return workbook_cells(path, sheet, decimal or ".")
    return delimited_cells(path, encoding, header_row)


def named_columns(setting: str, names: Collection[str], columns: Collection[str]) -> frozenset[str]:
    by_spelling = {folded(column): column for column in columns}
    found = {
        name: name if name in columns else by_spelling.get(folded(name)) for name in as_list(names)
    }
    if unknown := [n for n, column in found.items() if not column and not isinstance(n, IfPresent)]:
        given = option(setting, unknown)
        raise ValueError(say("reading.no_such_column", given=given, columns=listed(columns)))
    return frozenset(filter(None, found.values()))
