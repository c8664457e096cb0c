"""The labelled rows of a table, and which of them belong together. Fit and validate share this."""

from collections.abc import Collection, Hashable
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from snippets.toolkit.checks import copies, suspects
from snippets.toolkit.checks.folds import content_order
from snippets.toolkit.checks.people import find_people
from snippets.toolkit.checks.target import (
    find_column,
    labelled_rows,
    respellings,
    synonyms,
    unlabelled,
)
from snippets.toolkit.messages import listed, say
from snippets.toolkit.messages.findings import Finding, Remedy
from snippets.toolkit.settings import Settings


@dataclass
class Rows:
    """Rows on their way through the checks, with all their columns but the label."""

    X: pd.DataFrame
    y: pd.Series
    findings: list[Finding] = field(default_factory=list)
    # For each column, the synonyms that it held, and the spelling that each was given.
    spellings: dict[str, dict[str, object]] = field(default_factory=dict)
    # The names of the columns that are not there to predict from.
    person: Hashable | None = None
    site: Hashable | None = None
    compare: Hashable | None = None
    split_by: Hashable | None = None

    def set_aside(self, unwanted: np.ndarray, code: str, **values: object) -> None:
        if unwanted.any():
            counts = {"count": int(unwanted.sum()), "rows": len(self.y)}
            self.findings.append(Finding(code, counts | values))
            self.X, self.y = self.X[~unwanted], self.y[~unwanted]

    def respell(self, column: pd.Series) -> pd.Series:
        if not (changes := respellings(column)):
            return column
        self.findings.append(Finding("notes.spellings", {"column": column.name}))
        if synonyms(list(changes)):  # Any other value could be one person's.
            self.spellings[str(column.name)] = {str(old): new for old, new in changes.items()}
        return column.astype(object).map(lambda value: changes.get(value, value))

    def persons(self) -> np.ndarray:
        """Number the rows by the person's column or, without one, as copies in every column."""
        if self.person is None:
            return copies.join(np.arange(len(self.y)), [copies.table_copies(self.X)[0]])
        return copies.link(len(self.y), [copies.same_value(self.X[self.person])])


@dataclass
class Related:
    """Each array numbers the rows, so that those that belong together share a number."""

    units: np.ndarray  # One person's rows, and copies of a row. No split may part them.
    groups: np.ndarray  # What a fold takes whole, and an interval counts: the sites, or the units.
    people: np.ndarray  # The units, with near copies joined. The rule of three people counts these.
    order: np.ndarray  # The rows in an order that does not depend on the file's.

    def take(self, wanted: np.ndarray) -> "Related":
        position = np.cumsum(wanted) - 1
        return Related(
            units=self.units[wanted],
            groups=self.groups[wanted],
            people=self.people[wanted],
            order=position[self.order[wanted[self.order]]],
        )


def read_rows(
    table: pd.DataFrame,
    settings: Settings,
    text: Hashable | None,
    trusted: Collection[Hashable] = (),
) -> Rows:
    """The rows that have a label, with each value in one spelling, and the person's column.

    The columns in `trusted` are known not to be that column.
    """
    if not table.index.is_unique:
        raise ValueError(say("checks.index"))
    if table.columns.has_duplicates:
        repeated = table.columns[table.columns.duplicated()]
        raise ValueError(say("models.same_name", names=listed(repeated)))
    rows = Rows(*labelled_rows(table, settings.label))
    if len(rows.y) < len(table):
        rows.findings.append(unlabelled(table, rows.y))
    y = rows.respell(rows.y)
    # scikit-learn refuses fractions, and a mix of types, as labels.
    rows.y = y if y.dtype.kind in "iu" else y.astype(str)
    for name in (name for name in rows.X.select_dtypes(exclude="number") if name != text):
        rows.X[name] = rows.respell(rows.X[name])
    rows.compare, rows.split_by = (
        None if name is None else find_column(rows.X, name)
        for name in (settings.compare, settings.split_by)
    )
    # A kept column of text may still name people. Kept numbers are rounded, so they name nobody.
    kept = [find_column(table, name) for name in settings.keep]
    exempt = [name for name in kept if name in rows.X and suspects.is_numeric(rows.X[name])]
    exempt += [*trusted, text, rows.compare, rows.split_by]
    rows.person, rows.site = find_people(rows.X, rows.y, settings.group, exempt)
    for name in (name for name in (rows.site, rows.person) if name is not None):
        values = {"count": rows.X[name].nunique(), "column": name}
        rows.findings.append(Finding("notes.groups", values, {"none": Remedy("group", False)}))
    return rows


def relate(rows: Rows, used: list[Hashable], text: Hashable | None) -> Related:
    """Find the copies among the rows, going by the columns in use, and note them."""
    X, y, n_rows = rows.X, rows.y, len(rows.y)
    exact, near = copies.table_copies(X[used]) if text is None else copies.text_copies(X[text])
    if rows.person is not None:
        # Equal rows of different people often chain everyone together, which `join` refuses.
        persons = rows.persons()
        units = copies.join(persons, [exact])
    else:
        persons = np.arange(n_rows)
        sure = [exact] if text is not None else sure_copies(rows, used)
        units = copies.join(copies.link(n_rows, sure), [exact])
    if repeated := int(persons.max() - units.max()):
        disputed = int((y.groupby(units).nunique() > 1).sum()) if rows.person is None else 0
        values = {"count": repeated, "rows": n_rows, "disputed": disputed}
        rows.findings.append(Finding("notes.disputed" if disputed else "notes.duplicates", values))

    groups, people = units, units
    if rows.site is not None:
        groups = pd.factorize(X[rows.site], use_na_sentinel=False)[0]
    if rows.person is None:
        people = copies.join(units, near)
    else:  # For all we know, the rows with no id are one person's.
        people = np.where(X[rows.person].isna(), -1, units)
    named = [name for name in (rows.site, rows.compare, rows.split_by) if name is not None]
    order = content_order(copies.row_hashes(pd.concat([X[used], y, X[named]], axis=1)), units)

    def renumbered(numbers: np.ndarray) -> np.ndarray:
        result = np.empty_like(order)
        result[order] = pd.factorize(numbers[order])[0]
        return result

    return Related(renumbered(units), renumbered(groups), renumbered(people), order)


def sure_copies(rows: Rows, used: list[Hashable]) -> list[copies.Keys]:
    """Where the columns are too coarse to show a copy, an identifier or a whole class may."""
    X, y = rows.X, rows.y
    found = [(np.arange(len(y)), rows.persons())]
    hashes = copies.row_hashes(X[used])
    if pd.Series(hashes).duplicated().mean() < 0.25:
        return found
    padded = copies.padded_classes(X[used], y)
    rows.findings.append(Finding("notes.padded" if padded else "notes.repeats"))
    # If every class looks so, the cause may be columns that depend on one another.
    if len(padded) < y.nunique():
        inside = np.flatnonzero(y.isin(padded))
        found.append((inside, hashes[inside]))
    return found
