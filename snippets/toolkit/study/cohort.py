"""Describe the rows of a study, as a paper's first table does, and compare two such summaries.

A summary is plain data that may be shared. It names only the levels that the model has, rounds
its numbers, and has None for any figure that rests on too few people.
"""

import math
from collections.abc import Collection, Hashable, Iterable, Iterator
from typing import Any

import numpy as np
import pandas as pd

from snippets.toolkit.models.cards import number_text
from snippets.toolkit.models.columns import Columns
from snippets.toolkit.models.people import MIN_PEOPLE
from snippets.toolkit.models.tables import lenient_floats
from snippets.toolkit.study.intervals import count_distinct

Entry = dict[str, Any]  # A column, and its figures for each class and then for all the rows.
PEOPLE_FOR_QUARTILES = 4 * MIN_PEOPLE  # So that each quarter has enough.
NOTABLE = 0.2  # The standardised difference that Cohen calls small.


def summarise(
    X: pd.DataFrame,
    columns: Columns,
    text: Hashable | None,
    two_valued: Collection[str],
    sides: list[np.ndarray],
    people: np.ndarray,
) -> list[Entry]:
    """`sides` marks the rows of each class. A text is described by its length."""
    sides = [*sides, np.ones(len(X), dtype=bool)]

    def counts(rows: np.ndarray) -> list[int | None]:
        found = (people[rows & side] for side in sides)
        return [len(p) if not len(p) or count_distinct(p) >= MIN_PEOPLE else None for p in found]

    def numbers(values: np.ndarray) -> Entry:
        filled = ~np.isnan(values)
        parts = [spread(values[filled & side], people[filled & side]) for side in sides]
        return {"numbers": parts, "blanks": counts(~filled)}

    def levels(rows_of: Iterable[tuple[str, np.ndarray]], blank: np.ndarray) -> Entry:
        shared, others = {}, ~blank
        for level, rows in rows_of:
            if (found := counts(rows))[-1] is not None:
                shared[level], others = found, others & ~rows
        return {"levels": shared, "others": counts(others), "blanks": counts(blank)}

    entries = []
    if text is not None:
        lengths = X[text].str.len().to_numpy(dtype=float)
        entry = numbers(np.where(lengths > 0, lengths, np.nan))
        entries.append({"column": str(text), "is_text": True, **entry})
    for j, name in enumerate(columns.names):
        if j in columns.spans:
            values, span = lenient_floats(X[name], columns.kinds[j]), columns.spans[j]
            if str(name) in two_valued:  # Such as 0 and 1, whose median says little.
                ends = ((number_text(x, columns, j), values == x) for x in (span.least, span.most))
                entry = levels(ends, np.isnan(values))
            else:
                entry = numbers(values)
        elif j in columns.levels:
            places, known = columns.levels[j].find(X[name]), enumerate(columns.levels[j].values)
            entry = levels(((str(v), places == k) for k, v in known), X[name].isna().to_numpy())
        else:
            continue
        entries.append({"column": str(name), **entry})
    return entries


def spread(values: np.ndarray, people: np.ndarray) -> dict[str, float] | None:
    if count_distinct(people) < PEOPLE_FOR_QUARTILES:
        return None
    low, median, high = np.quantile(values, [0.25, 0.5, 0.75])
    found = {"low": low, "median": median, "high": high, "mean": values.mean(), "sd": values.std()}
    return {name: float(f"{value:.3g}") for name, value in found.items()}


def differences(
    before: list[Entry], n_before: int, now: list[Entry], n_now: int
) -> Iterator[Entry]:
    """Each median, level and share of blanks in two cohorts, with the standardised difference."""

    def of_shares(old: int | None, new: int | None) -> Entry:
        p, q = (old or 0) / n_before, (new or 0) / n_now
        return {
            "before": None if old is None else p,
            "now": None if new is None else q,
            "difference": standardised(q - p, p * (1 - p), q * (1 - q)),
        }

    earlier = {entry["column"]: entry for entry in before}
    for new in (entry for entry in now if entry["column"] in earlier):
        old, column = earlier[new["column"]], {"column": new["column"]}
        if "numbers" in new and (a := old["numbers"][-1]) and (b := new["numbers"][-1]):
            gap = standardised(b["mean"] - a["mean"], a["sd"] ** 2, b["sd"] ** 2)
            yield column | {
                "what": "median",
                "before": a["median"],
                "now": b["median"],
                "difference": gap,
            }
        for level in (level for level in old.get("levels", ()) if level in new["levels"]):
            shares = of_shares(old["levels"][level][-1], new["levels"][level][-1])
            yield column | {"what": "level", "level": level} | shares
        for what in (what for what in ("others", "blanks") if what in new):
            if old[what][-1] or new[what][-1]:
                yield column | {"what": what} | of_shares(old[what][-1], new[what][-1])


def standardised(gap: float, variance: float, other_variance: float) -> float:
    """Held within 9 either way, for two groups that differ and have no spread of their own."""
    scale = math.sqrt((variance + other_variance) / 2)
    return float(np.clip(gap / max(scale, 1e-100), -9, 9))
