"""Recognise the columns and words that flatter a score: identifiers, dates and giveaways."""

import re
import unicodedata
from collections.abc import Hashable

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.tree import DecisionTreeClassifier

from snippets.toolkit.models.tables import DATE, kind_of
from snippets.toolkit.models.text import whole_terms
from snippets.toolkit.study.folds import N_FOLDS

GIVEAWAY = 0.98  # The balanced accuracy at which one column or word is too good to trust.
MANY = 20  # A column with fewer values than this is never taken for an identifier.
ID_NAME = re.compile(
    r"(?i:(?<![a-z])(p?id|mrn|uuid)$|^id[\W_]|^(patient|subject|no\.?)$)"
    r"|(?i:(patient|subject|participant|chart|record|hospital|case)[\W_]*(no\.?|number|code|#)$)"
    r"|[a-z]I[Dd]$|(編號|编号|番号|病歷號|病历号|病案号|住院[号號]|患者コード)$"
)
PERSON_NAME = re.compile(r"(?i:^((patient|full|first|last|sur)[\W_]*)?name$)|姓名|氏名|名前|患者名")
MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
DATE_TEXT = re.compile(
    r"(?:1[89]|20)\d\d[-/.年]\d\d?(?!\d)|\d\d?([-/.])\d\d?\1\d\d|1?\d\d[/.]\d\d[/.]\d\d"
    r"|(?:令和|平成|昭和|民[國国]|[RHS](?=\d+\.\d+\.))\d|\d\d?月\d\d?日"
    rf"|(?i:\d\d?[- ]?(?:{MONTH})(?:[a-z]*[- ]?\d|$)|(?:{MONTH})[a-z]*[-. ]+\d\d?(?:\d\d|,|$))"
)
DATE_NUMBER = re.compile(r"(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])(?:\.0)?$")
DATE_NAME = re.compile(
    r"(?i:(?<![a-z])date|(?<![a-z])do[bd]$)|Date|日期|日付|年月日|[院亡術术査診诊生]日$"
)


def named_as_identifier(name: Hashable) -> bool:
    return bool(ID_NAME.search(unicodedata.normalize("NFKC", str(name))))


def named_as_person(name: Hashable) -> bool:
    return bool(PERSON_NAME.search(str(name)))


def are_whole(values: pd.Index) -> bool:
    return values.dtype.kind in "iuf" and not (values.to_numpy(dtype=float) % 1).any()


def is_serial(values: pd.Index) -> bool:
    """Whether a column's distinct values count up, with few gaps."""
    return are_whole(values) and values.max() - values.min() < 1.5 * len(values)


def is_code(values: pd.Index) -> bool:
    """Whether the distinct values could be labels for people: text, or long or blocked numbers."""
    if values.dtype.kind not in "iuf":
        return True
    if not are_whole(values) or values.min() < 100:
        return False
    numbers = np.sort(values.to_numpy(dtype=np.int64))
    in_blocks = np.mean(np.diff(numbers) == 1) > 0.7  # 101, 102, 103, 201, 202
    return bool(in_blocks or (numbers[0] >= 1000 and np.mean(numbers % 10 == 0) < 0.3))


def is_identifier(column: pd.Series) -> bool:
    """Judge by the name, by text that seldom repeats, or by numbers that label the rows."""
    values, filled = pd.Index(column.dropna().unique()), column.count()
    if named_as_identifier(column.name) or named_as_person(column.name):
        return len(values) >= min(MANY, max(filled, 2))
    if len(values) < MANY:
        return False
    if values.dtype.kind not in "iuf":
        return len(values) > filled / 2
    if len(values) < 0.95 * filled or not are_whole(values):
        return False
    shortest, longest = (len(f"{value:.0f}") for value in (values.min(), values.max()))
    one_long_width = values.min() >= 10**5 and shortest == longest
    return is_serial(values) or (one_long_width and is_code(values))


def is_date(column: pd.Series) -> bool:
    """Dates of any spelling, among them 20240131, and the count of days that Excel stores."""
    values = column.dropna().iloc[:100]
    if values.empty or kind_of(values) == DATE:
        return not values.empty
    if values.dtype.kind in "iuf":
        if values.min() >= 19_000_000:
            return all(DATE_NUMBER.match(str(value)) for value in values.tolist())
        if values.min() > 40_000 and values.max() < 48_000 and not (values % 1).any():
            return values.nunique() > 2  # Excel's days from 2009 to 2031.
        return bool(DATE_NAME.search(str(column.name))) and values.min() > 3000
    texts = (unicodedata.normalize("NFKC", str(value)) for value in values.tolist())
    n_dates = sum(len(text) < 40 and bool(DATE_TEXT.match(text)) for text in texts)
    return n_dates >= len(values) / 2


def as_dates(X: pd.DataFrame) -> pd.DataFrame:
    """With each column of ISO dates as dates, which a model then treats as a measurement."""
    X = X.copy()
    for name in X.select_dtypes(exclude="number"):
        dates = pd.to_datetime(X[name].astype(str), format="ISO8601", errors="coerce", utc=True)
        if is_date(X[name]) and dates.count() == X[name].count():
            X[name] = dates.dt.tz_localize(None)
    return X


def blanks_give_away(filled: np.ndarray, labels: np.ndarray) -> bool:
    """Whether being filled in tells the class, as it does for a date or a cause of death."""
    sizes, counts = np.bincount(labels), np.bincount(labels, filled)
    shares = (counts / np.maximum(sizes, 1))[sizes >= 10]
    if len(shares) > 1 and np.ptp(shares) >= 0.9:
        return True
    # Filled for only a part of one class, but for nobody else, and too often for that to be luck.
    owner = counts.argmax()
    is_pure = counts[owner] >= 0.97 * counts.sum() and counts[owner] >= 0.1 * sizes[owner]
    elsewhere = (counts.sum() - counts[owner]) / max(sizes.sum() - sizes[owner], 1)
    expected = counts[owner] / sizes[owner] * (sizes.sum() - sizes[owner])
    return bool(
        is_pure
        and elsewhere < 0.1 * counts[owner] / sizes[owner]
        and min(expected, counts[owner]) >= 5
    )


def sample_rows(labels: np.ndarray, per_class: int) -> np.ndarray:
    """Up to so many rows of each class that can be validated; none unless two classes can."""
    classes = np.flatnonzero(np.bincount(labels) >= N_FOLDS)
    order = np.random.default_rng(0).permutation(len(labels))
    parts = [order[labels[order] == k][:per_class] for k in classes]
    return np.concatenate(parts) if len(parts) > 1 else order[:0]


def score_alone(column: pd.Series, labels: np.ndarray) -> float:
    """The balanced accuracy of a simple rule on this column, with a blank as one more value."""
    labels, classes = pd.factorize(labels)
    is_number = column.dtype.kind in "iuf"
    levels = pd.factorize(column, sort=is_number)[0] + 1
    weights = 1 / np.bincount(labels)[labels]

    def score(levels: np.ndarray) -> float:
        shares = np.bincount(
            levels * len(classes) + labels, weights, (levels.max() + 1) * len(classes)
        )
        return float(shares.reshape(-1, len(classes)).max(axis=1).sum() / len(classes))

    if is_number and levels.max() > len(classes):
        # A rule of a few cuts can do little better than thirty bands do.
        if (rough := score(np.ceil(30 * len(classes) * levels / levels.max()).astype(int))) < 0.9:
            return rough
        tree = DecisionTreeClassifier(max_leaf_nodes=len(classes) + 1)
        levels = tree.fit(levels[:, None], labels, weights).apply(levels[:, None])
    # Rare values are pooled, since each would fit its few rows by chance.
    return score(np.where(np.bincount(levels)[levels] < 5, levels.max() + 1, levels))


def giveaway_words(texts: pd.Series, y: pd.Series) -> dict[object, str]:
    """For each class that has one, a word found in nearly all of its texts and hardly any other."""
    if not any(map(whole_terms, texts)):  # Such as texts of emoticons alone.
        return {}
    counter = CountVectorizer(analyzer=whole_terms, binary=True)
    present = counter.fit_transform(texts)
    words = counter.get_feature_names_out()
    found = {}
    for label in y.unique():
        inside = (y == label).to_numpy()
        gap = np.ravel(present[inside].mean(axis=0) - present[~inside].mean(axis=0))
        if (1 + gap.max()) / 2 >= GIVEAWAY:
            found[label] = max(words[gap == gap.max()], key=len)
    return found
