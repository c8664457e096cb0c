"""Spell a table as CSV that Excel opens safely, with its text intact."""

import io
from collections.abc import Iterator

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from pandas.api.types import infer_dtype

from snippets.toolkit.files.delimited import FORMULA
from snippets.toolkit.files.spelling import SIGNS

NO_ROW = "N/A"  # Starts a row of blanks, which would otherwise be skipped on reading.
BLOCK_ROWS = 20_000
NOT_TEXT = ("integer", "floating", "mixed-integer-float", "decimal", "boolean", "empty")


def csv_bytes(frame: pd.DataFrame, separator: str) -> bytes:
    names, file = frame.columns.to_series(), io.BytesIO()
    header = separator.join(csv_cells(names, is_text=True).to_pylist())
    file.write(f"{header}\r\n".encode("utf-8-sig"))
    columns = [(column, infer_dtype(column) not in NOT_TEXT) for _, column in frame.items()]
    blank_row = separator * (len(columns) - 1)
    for block in blocks(0 if frame.empty else len(frame)):
        cells = (csv_cells(column.iloc[block], is_text) for column, is_text in columns)
        rows = pc.binary_join_element_wise(*cells, separator)
        rows = pc.if_else(pc.equal(rows, blank_row), NO_ROW + blank_row, rows)
        lines = pc.binary_join(pa.ListArray.from_arrays([0, len(rows)], rows), "\r\n")
        file.writelines([lines[0].as_buffer(), b"\r\n"])
    return file.getvalue()


def blocks(n_rows: int) -> Iterator[slice]:
    """Spelling a whole table at once would take several times the size of its file."""
    return (slice(start, start + BLOCK_ROWS) for start in range(0, n_rows, BLOCK_ROWS))


def as_strings(column: pd.Series) -> pa.Array:
    """Each cell as text, with null for a blank, and a number in its shortest exact spelling."""
    if isinstance(column.dtype, np.dtype) and column.dtype.kind in "iuf":
        return pa.array(column.to_numpy(), from_pandas=True).cast(pa.string())
    if isinstance(column.dtype, pd.StringDtype):
        return pa.chunked_array([pa.array(column)]).cast(pa.string()).combine_chunks()
    cells = column.astype(object).to_numpy()
    return pa.array(list(map(str, cells)), pa.string(), mask=pd.isna(cells))


def csv_cells(column: pd.Series, is_text: bool) -> pa.Array:
    """Text is quoted, so that it stays in one cell even where Excel expects another separator."""
    cells = as_strings(column)
    if not is_text:
        return cells.fill_null("")
    is_harmless = pc.match_substring_regex(cells, rf"^(?:{SIGNS}|-[\d.]+)$")
    is_formula = pc.and_not(pc.match_substring_regex(cells, f"^{FORMULA}"), is_harmless)
    opening = pc.if_else(is_formula, "\"'", '"')
    return pc.binary_join_element_wise(
        opening, pc.replace_substring(cells, '"', '""'), '"', ""
    ).fill_null("")
