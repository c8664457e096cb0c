"""Find the column that names a person who has several rows, from the data and not its heading.

Rows with the same value in such a column are alike in other columns: the same sex, a similar
weight. Rows with the *next* value are not. In a measurement such as age, both are alike.
"""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd

from snippets.toolkit.messages import listed, option, say
from snippets.toolkit.study import suspects

FEWEST_PEOPLE = 10
PAIRS = 1500
WITNESSES = 60  # Other columns that are consulted.


@dataclass(frozen=True)
class Repeating:
    """A column whose values repeat, and what speaks for its naming people."""

    name: Hashable
    sizes: np.ndarray  # The number of rows with each value.
    fixed: int  # Other columns that never change within one of its values, as sex does not.
    alike: int  # Those that change less within one value than from one to the next.
    witnesses: int
    fixes_label: bool
    in_runs: bool  # Whether the rows of each value lie together.
    is_named: bool
    is_serial: bool
    is_code: bool
    is_whole: bool

    @property
    def has_few_rows(self) -> bool:
        """A value with more is likelier to be a hospital or a diagnosis."""
        return bool(self.sizes.mean() <= 30)

    @property
    def is_sure(self) -> bool:
        has_many = len(self.sizes) >= suspects.MANY
        is_widely_alike = self.alike >= max(2, self.witnesses / 2)
        if self.is_named:
            return has_many or bool(self.alike) or self.in_runs
        if not has_many:
            return False
        if self.in_runs and (self.is_serial or self.is_code):
            is_even = self.sizes.min() >= 0.75 * self.sizes.max()
            return bool(self.alike or self.fixes_label or (is_even and self.has_few_rows))
        if self.is_serial:
            return bool(self.fixed or self.fixes_label or is_widely_alike)
        if self.in_runs:
            return self.is_whole and self.fixed >= 2
        return self.is_code and self.has_few_rows and (self.fixed >= 2 or is_widely_alike)

    @property
    def is_possible(self) -> bool:
        if self.is_serial or self.is_code:
            signs = self.fixed + self.fixes_label + (self.in_runs and bool(self.alike))
            return signs >= (2 if self.has_few_rows else 3)
        if self.is_whole:
            return self.fixed >= max(2, self.witnesses / 4)
        return self.fixed >= max(3, self.witnesses / 2) and self.sizes.mean() >= 2

    @property
    def strength(self) -> tuple[int, ...]:
        return (
            self.is_named,
            self.has_few_rows,
            self.in_runs,
            self.is_serial,
            self.fixed,
            self.alike,
        )


def find_group(X: pd.DataFrame, y: pd.Series, names: list[Hashable]) -> Hashable | None:
    """The one of `names` that names the person, if any. Raises where that is unclear."""
    found = sorted(repeating_columns(X, y, names), key=lambda c: c.strength, reverse=True)
    sure = [column for column in found if column.is_sure]
    if not sure:
        if possible := [column for column in found if column.is_possible]:
            raise unclear(possible[:1])
        return None
    best = sure[0]
    for other in sure[1:]:
        if not (other.is_named or (other.fixed and other.is_serial and other.in_runs)):
            continue
        if lies_within(X[best.name], X[other.name]):  # As a visit does within a patient.
            best = other if len(other.sizes) < len(best.sizes) and other.has_few_rows else best
        elif not lies_within(X[other.name], X[best.name]) and other.alike >= best.alike:
            raise unclear([best, other])
    return best.name


def lies_within(inner: pd.Series, outer: pd.Series) -> bool:
    return bool((outer.groupby(inner, observed=True).nunique() > 1).mean() < 0.05)


def unclear(columns: list[Repeating]) -> ValueError:
    names = [column.name for column in columns]
    remedies = {"group": option("group", names[0]), "none": option("group", False)}
    return ValueError(say("checks.unclear_group", columns=listed(names), **remedies))


def repeating_columns(X: pd.DataFrame, y: pd.Series, names: list[Hashable]) -> Iterator[Repeating]:
    """Weigh each of `names` that repeats. `X` has no duplicate rows, which are alike by nature."""
    witnesses = None
    for name in names:
        codes, values = pd.factorize(X[name])
        filled = codes[codes >= 0]
        if not FEWEST_PEOPLE <= len(values) < len(filled):
            continue
        is_named = suspects.named_as_identifier(name) or suspects.named_as_person(name)
        shapes = (
            is_named,
            suspects.is_serial(values),
            suspects.is_code(values),
            suspects.are_whole(values),
        )
        if not any(shapes) and 2 * len(values) > len(filled):
            continue
        witnesses = witnesses or Witnesses(X, y)
        rank = np.argsort(np.argsort(values if values.dtype.kind in "iuf" else values.astype(str)))
        fixed, alike = witnesses.testify(np.where(codes < 0, -1, rank[codes]), name)
        signs = int(fixed[:-1].sum()), int(alike[:-1].sum()), len(alike) - 2, bool(fixed[-1])
        n_changes = np.count_nonzero(np.diff(filled))
        in_runs = n_changes < 1.1 * len(values) and len(filled) > 1.3 * len(values)
        yield Repeating(name, np.bincount(filled), *signs, bool(in_runs), *shapes)


class Witnesses:
    """The other columns as numbers: ranks for measurements, codes for the rest, NaN for a blank."""

    def __init__(self, X: pd.DataFrame, y: pd.Series) -> None:
        columns = [*(X[name] for name in X.columns[:WITNESSES]), y.astype("category")]
        self.names = np.array([column.name for column in columns], dtype=object)
        self.is_number = np.array([column.dtype.kind in "iuf" for column in columns])
        self.cells = np.empty((len(X), len(columns)), dtype=np.float32)
        self.distinct = np.empty(len(columns))
        for j, column in enumerate(columns):
            codes, values = pd.factorize(column, sort=self.is_number[j])
            self.cells[:, j], self.distinct[j] = np.where(codes < 0, np.nan, codes), len(values)

    def differences(self, rows: np.ndarray, others: np.ndarray) -> np.ndarray:
        gaps = np.abs(self.cells[rows] - self.cells[others])
        return np.where(self.is_number, gaps, np.sign(gaps))

    def testify(self, codes: np.ndarray, name: Hashable) -> tuple[np.ndarray, np.ndarray]:
        """For each witness, whether it is fixed within the column's values, and whether alike."""
        random = np.random.default_rng(0)
        order = random.permutation(np.flatnonzero(codes >= 0))
        order = order[np.argsort(codes[order], kind="stable")]
        sizes = np.bincount(codes[order])
        starts = sizes.cumsum() - sizes
        # Up to four pairs from each value, so that one common value cannot outvote the rest.
        value, turn = np.nonzero(2 * np.arange(4) + 1 < sizes[:, None])
        chosen = random.permutation(len(value))[:PAIRS]
        value, turn = value[chosen], turn[chosen]
        rows, beside = order[starts[value] + 2 * turn], np.where(value, value - 1, 1)
        same = self.differences(rows, order[starts[value] + 2 * turn + 1])
        near = self.differences(rows, order[starts[beside] + turn % sizes[beside]])
        far = self.differences(rows, random.choice(order, len(rows)))
        gain = near - same
        known = ~np.isnan(gain + far)
        same, near, far, gain = (np.where(known, part, 0) for part in (same, near, far, gain))
        # Pairs from one value are not independent, so they are summed before they are judged.
        by_value = np.zeros((len(value), gain.shape[1]))
        np.add.at(by_value, pd.factorize(value)[0], gain)
        standard_errors = min(3.5, 0.6 * len(set(value)) ** 0.5)
        is_clear = gain.sum(axis=0) > standard_errors * np.sqrt((by_value**2).sum(axis=0))
        is_clear &= np.count_nonzero(by_value, axis=0) >= 6
        same, near, far = same.sum(axis=0), near.sum(axis=0), far.sum(axis=0)
        is_other_name = ~self.is_number & (self.distinct == len(sizes))
        alike = is_clear & (near > 0.3 * far) & (same < 0.7 * near) & ~is_other_name
        alike &= self.names != name
        return alike & (same <= 0.03 * near), alike
