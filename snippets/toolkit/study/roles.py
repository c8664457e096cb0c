"""Give each column of a table its role: used, the group, or left out and why."""

from collections.abc import Hashable
from typing import Literal

import pandas as pd

from snippets.toolkit.messages import say
from snippets.toolkit.models.tables import NUMBER, kind_of
from snippets.toolkit.study import suspects
from snippets.toolkit.study.people import find_group
from snippets.toolkit.study.target import find_column

Roles = dict[Hashable, str]  # Each is the name of an entry under [roles] in the catalogs.
Group = Hashable | Literal[False] | None  # A column, no group, or None to look for one.
USED = ("number", "category", "text")
KEEPABLE = ("identifier", "date", "giveaway", "filled")
OUR_PREFIX = "NB "  # Of the columns that the toolkit adds to a file.


def the_group(X: pd.DataFrame, y: pd.Series, group: Group, kept: list[Hashable]) -> Hashable | None:
    if group is not None:
        return None if group is False else find_column(X, group)
    names = [name for name in X if name not in kept and not suspects.is_date(X[name])]
    if not names:
        return None
    rows = ~X.duplicated().to_numpy()
    return find_group(X[rows], y[rows], names)


def assign_roles(
    X: pd.DataFrame, y: pd.Series, unwanted: list[Hashable], kept: list[Hashable]
) -> Roles:
    labels = pd.factorize(y)[0]
    sample = suspects.sample_rows(labels, 2000)
    distinct = ~X.duplicated().to_numpy()

    def role(column: pd.Series) -> str:
        filled = column.notna().to_numpy()
        used = "number" if kind_of(column) >= NUMBER else "category"
        if column.name in unwanted and column.name not in kept:
            return "unwanted"
        is_constant = column.iloc[:100].nunique() < 2 and column.nunique() < 2
        if column.name in kept:
            return "constant" if is_constant else used
        if not filled.all() and suspects.blanks_give_away(filled, labels):
            return "filled"
        if is_constant:
            return "constant"
        if str(column.name).startswith(OUR_PREFIX) and any(str(n).startswith("NB P(") for n in X):
            return "ours"
        if suspects.is_date(column):
            return "date"
        if suspects.is_identifier(column[distinct]):
            return "identifier"
        if (
            len(sample)
            and suspects.score_alone(column.iloc[sample], labels[sample]) >= suspects.GIVEAWAY
        ):
            return "giveaway"
        return used

    return {name: role(column) for name, column in X.items()}


def roles_table(roles: Roles) -> pd.DataFrame:
    """Every column, with its role in the reader's words."""
    words = [say(f"roles.{role}") for role in roles.values()]
    return pd.DataFrame({say("roles.heading"): words}, pd.Index(roles, tupleize_cols=False))
