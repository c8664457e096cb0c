"""Separate the column to predict from the rest of a table."""

import re
import warnings
from collections.abc import Collection, Hashable

import pandas as pd

from snippets.toolkit.files.spelling import as_list, folded
from snippets.toolkit.messages import listed, say

MAX_LEVELS = 30  # A column with more is taken for names or prose.
GENOTYPE = re.compile(r"(?:([a-z])/?\1)+", re.IGNORECASE)  # AA, Aa and aa do differ.


def split_target(table: pd.DataFrame, name: Hashable) -> tuple[pd.DataFrame, pd.Series]:
    """Return X, the table without the column `name`, and y, that column.

    The name may be in any letter case. Rows with no label are dropped with a warning, and the
    others keep their index. Labels that differ only in case, width or surrounding spaces, such as
    "Yes" and "yes", raise a ValueError, because a model would learn them as two classes.
    In another column they bring only a warning, since genotypes such as AA and Aa do differ.
    """
    X, y = labelled_rows(table, name)
    if problem := two_spellings(y):
        raise ValueError(problem)
    for _, values in X.select_dtypes(exclude="number").items():
        if values.nunique() <= MAX_LEVELS and (problem := two_spellings(values.dropna())):
            warnings.warn(problem, stacklevel=2)
    if len(y) < len(table):
        warnings.warn(unlabelled(table, y), stacklevel=2)
    return X, y


def labelled_rows(table: pd.DataFrame, name: Hashable) -> tuple[pd.DataFrame, pd.Series]:
    column = find_column(table, name)
    y = table[column]
    blank = y.isna() | y.isin([label for label in y.unique() if not folded(label)])
    if blank.all():
        raise ValueError(say("checks.no_labels", column=repr(column)))
    y = y[~blank].infer_objects()
    if y.dtype.kind == "f" and (y % 1 == 0).all() and y.abs().max() < 1e15:
        y = y.astype("int64")  # The blanks had turned the labels 0 and 1 into 0.0 and 1.0.
    return table.loc[~blank].drop(columns=[column]), y


def unlabelled(table: pd.DataFrame, y: pd.Series) -> str:
    counts = {"count": f"{len(table) - len(y):,}", "rows": f"{len(table):,}"}
    return say("notes.unlabelled", **counts, column=repr(y.name))


def find_column(table: pd.DataFrame, name: Hashable) -> Hashable:
    columns = list(table.columns)
    matches = [column for column in columns if column == name]
    matches = matches or [column for column in columns if folded(column) == folded(name)]
    if not matches:
        raise ValueError(say("checks.no_column", name=repr(name), columns=columns))
    if len(matches) > 1:
        raise ValueError(say("checks.which_column", name=repr(name), columns=listed(matches)))
    return matches[0]


def find_columns(table: pd.DataFrame, names: Collection[str]) -> list[Hashable]:
    return [find_column(table, name) for name in as_list(names)]


def two_spellings(column: pd.Series) -> str | None:
    """Describe the first two values that seem to be one, if there are any."""
    spellings: dict[str, object] = {}
    for value in column.unique():
        first = spellings.setdefault(folded(value), value)
        if first is not value:
            source = f"table[{column.name!r}]"
            code = f"{source} = {source}.replace({{{value!r}: {first!r}}})"
            values = {"first": repr(first), "second": repr(value), "column": repr(column.name)}
            return say("checks.two_spellings", **values, code=code)
    return None


def respelled(column: pd.Series) -> pd.Series | None:
    """With each value in its commonest spelling, or None if there is nothing to change."""
    if column.dtype.kind != "O" or column.iloc[:2000].nunique() > 10 * MAX_LEVELS:
        return None
    commonest: dict[str, object] = {}
    values = [v for v in column.value_counts().index if isinstance(v, str)]
    if all(GENOTYPE.fullmatch(value) for value in values):
        return None
    usual = {value: commonest.setdefault(folded(value), value) for value in values}
    changes = {value: spelled for value, spelled in usual.items() if value != spelled}
    return column.astype(object).replace(changes) if changes else None
