"""Number the rows so that one person's rows, and the copies of a row, share a number.

Two rows are copies if they agree, and chance would not make them agree.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import reduce

import numpy as np
import pandas as pd
from pandas.util import hash_array
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from snippets.toolkit.files.spelling import folded
from snippets.toolkit.models.text import CJK
from snippets.toolkit.models.tokens import gist

# How many rows of the table may be expected to agree by chance, in a copy and in a near copy.
BY_CHANCE, NEARLY_BY_CHANCE = 1, 0.05
FEW_COPIES = 10
LARGEST_SET = 0.05  # Of the rows. A larger set is a chain of chance agreements, and not copies.
FEWEST_WORDS = 6  # Shorter texts often differ in one word by chance.
WORD = re.compile(rf"[{CJK}]|[^\W\d_{CJK}]+")
Keys = tuple[np.ndarray, np.ndarray]  # Some rows, and a number for each.


def ranks(column: pd.Series) -> np.ndarray:
    """Each cell's place among the sorted values, which no unit or letter case changes."""
    codes, values = pd.factorize(column, sort=column.dtype.kind in "biufmM")
    if column.dtype.kind in "biufmM":
        return codes
    spelled = [(folded(value), str(value)) for value in values]
    order = sorted(range(len(spelled)), key=spelled.__getitem__)
    return np.append(np.argsort(order), -1)[codes].astype(np.intp)


def hashed(codes: np.ndarray, j: int) -> np.ndarray:
    """Hashes of a column's cells, whose sum over the columns is a hash of the row."""
    return hash_array(codes.astype(np.int64) + (j << 40))


def summed_hashes(codes: Iterable[np.ndarray]) -> np.ndarray:
    return reduce(np.add, (hashed(column, j) for j, column in enumerate(codes)))


def row_hashes(X: pd.DataFrame) -> np.ndarray:
    return summed_hashes(ranks(column) for _, column in X.items())


def same_value(column: pd.Series) -> Keys:
    """The rows with a value, and a key that ignores how it was typed."""
    codes, values = pd.factorize(column)
    rows = np.flatnonzero(codes >= 0)
    return rows, pd.factorize(np.array(list(map(folded, values)), dtype=object))[0][codes[rows]]


def link(n_rows: int, keys: Iterable[Keys]) -> np.ndarray:
    """Number the sets of rows that share any key, directly or through others."""
    starts, ends = [np.zeros(0, np.intp)], [np.zeros(0, np.intp)]
    for rows, key in keys:
        order = np.argsort(key)
        same = np.flatnonzero(np.diff(key[order]) == 0)
        starts.append(rows[order[same]])
        ends.append(rows[order[same + 1]])
    pairs = np.concatenate(starts), np.concatenate(ends)
    links = coo_array((np.ones(len(pairs[0])), pairs), shape=(n_rows, n_rows))
    return connected_components(links, directed=False)[1].astype(np.intp)


def join(units: np.ndarray, keys: Iterable[Keys]) -> np.ndarray:
    """Join the units that share a key, unless they would form a set too large to be copies."""
    joined = link(units.max() + 1, ((units[rows], key) for rows, key in keys))[units]
    is_chain = np.bincount(joined)[joined] > max(FEW_COPIES, LARGEST_SET * len(units))
    return pd.factorize(np.where(is_chain, -1 - units, joined))[0] if is_chain.any() else joined


def table_copies(X: pd.DataFrame) -> tuple[Keys, Iterator[Keys]]:
    """The keys of copies, and of near copies, which differ in one column."""
    codes = [ranks(column) + 1 for _, column in X.items()]
    total = summed_hashes(codes)
    twins = pd.factorize(total)[0]

    def log_share(column: np.ndarray, own_rows: np.ndarray | int) -> np.ndarray:
        """How common each cell's value is, if its own copies count as one."""
        return np.log(np.maximum(np.bincount(column)[column] - own_rows + 1, 1) / len(X))

    own_rows = np.minimum(np.bincount(twins)[twins], FEW_COPIES)
    log_expected = np.log(len(X)) + sum(log_share(column, own_rows) for column in codes)
    rows = np.flatnonzero(log_expected < np.log(BY_CHANCE) - 1e-9)

    def near() -> Iterator[Keys]:
        # Three near copies are the fewest that could put one person's words in a shared file.
        log_expected = np.log(len(X)) + sum(log_share(column, 3) for column in codes)
        for j, column in enumerate(codes):
            rows = np.flatnonzero(log_expected - log_share(column, 3) < np.log(NEARLY_BY_CHANCE))
            yield rows, (total - hashed(column, j))[rows]

    return (rows, total[rows]), near()


def text_copies(texts: pd.Series) -> tuple[Keys, Iterator[Keys]]:
    """The keys of copies, which differ only in form, and of near copies, which differ in a word."""

    def near() -> Iterator[Keys]:
        words = [WORD.findall(unicodedata.normalize("NFKC", text).casefold()) for text in texts]
        long = np.flatnonzero([len(found) >= FEWEST_WORDS for found in words])
        if not len(long):
            return
        lengths = np.array([len(words[row]) for row in long], dtype=np.intp)
        parts = hash_array(np.array([word for row in long for word in words[row]], dtype=object))
        totals = np.add.reduceat(parts, lengths.cumsum() - lengths)
        # A text's keys are the sum of its words, and that sum less each word in turn.
        yield np.r_[long, long.repeat(lengths)], np.r_[totals, totals.repeat(lengths) - parts]

    return (np.arange(len(texts)), pd.factorize(texts.map(gist))[0]), near()


def padded_classes(X: pd.DataFrame, y: pd.Series) -> list:
    """The classes that look filled up with copies, in columns too coarse to show any one copy.

    Real rows leave some patterns that occur only once. Shuffling each column shows how many.
    """
    random, found = np.random.default_rng(0), []
    for label, rows in X.groupby(y.to_numpy()):
        codes = [ranks(column) for _, column in rows.items()]
        shuffled = [random.permutation(np.sort(column)) for column in codes]
        seen, expected = (
            pd.Series(summed_hashes(columns)).value_counts() for columns in (codes, shuffled)
        )
        if len(seen) < len(expected) / 2 and (seen == 1).sum() < ((expected == 1).sum() - 10) / 10:
            found.append(label)
    return found
