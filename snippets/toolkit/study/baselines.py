"""Logistic regression as it is usually set up, on rows that are encoded once for all the folds."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd
from scipy.sparse import csr_matrix, hstack
from sklearn.base import BaseEstimator
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.linear_model import LogisticRegression

from snippets.toolkit.models.columns import Columns
from snippets.toolkit.models.tables import CATEGORY, factorize
from snippets.toolkit.models.tokens import Counted

NARROW = 100  # With fewer levels than this, a dense matrix is the quicker.


def logistic(C: float = 1) -> LogisticRegression:
    """This solver finds the same weights as the usual one, and sooner where there are many."""
    return LogisticRegression(C=C, solver="newton-cg")


@dataclass
class Encoded:
    """A table's numbers, and a column of 0 and 1 for each level. This learns nothing from rows."""

    numbers: np.ndarray
    levels: csr_matrix

    @classmethod
    def of(cls, X: pd.DataFrame) -> Self:
        columns = Columns.of(X)
        kinds = columns.kinds_in(X)
        rows, parts = np.arange(len(X) + 1), [csr_matrix((len(X), 0))]
        for j in np.flatnonzero(kinds == CATEGORY):
            codes = factorize(X.iloc[:, j])[0]
            parts.append(csr_matrix((np.ones(len(X)), codes - codes.min(), rows)))
        return cls(columns.numbers(X, kinds).astype(float), hstack(parts, format="csr"))

    def __getitem__(self, rows: np.ndarray) -> "Encoded":
        return Encoded(self.numbers[rows], self.levels[rows])


class TableLogistic(BaseEstimator):
    """Blanks take the training mean, and numbers are scaled by the training rows."""

    def fit(self, X: Encoded, y: np.ndarray) -> Self:
        filled = np.maximum((~np.isnan(X.numbers)).sum(axis=0), 1)
        self.mean_ = np.nansum(X.numbers, axis=0) / filled
        spread = np.sqrt(np.nansum((X.numbers - self.mean_) ** 2, axis=0) / len(y))
        self.scale_ = np.where(spread > 1e-12 * np.abs(self.mean_), spread, 1)
        self.model_ = logistic().fit(self._matrix(X), y)
        return self

    def _numbers(self, X: Encoded) -> np.ndarray:
        centred = (X.numbers - self.mean_) / self.scale_
        np.putmask(centred, np.isnan(centred), 0)
        return centred

    def _matrix(self, X: Encoded) -> np.ndarray | csr_matrix:
        if X.levels.shape[1] < NARROW:
            return np.hstack([self._numbers(X), X.levels.toarray()])
        return hstack([csr_matrix(self._numbers(X)), X.levels], format="csr")

    def predict_proba(self, X: Encoded) -> np.ndarray:
        return self.model_.predict_proba(self._matrix(X))


def text_c(n_texts: int, n_classes: int) -> float:
    """The best C for TF-IDF falls as texts are added. This rule saves tuning it in every fold."""
    return float(np.clip(round(30_000 * (n_classes - 1) / n_texts), 5, 300))


class TextLogistic(BaseEstimator):
    """On TF-IDF, with the vocabulary and the weights of the training texts alone."""

    def __init__(self, C: float) -> None:
        self.C = C

    def fit(self, X: Counted, y: np.ndarray) -> Self:
        self.seen_ = np.flatnonzero(X.present.getnnz(axis=0) >= min(2, len(y) // 50 + 1))
        self.tfidf_ = TfidfTransformer()
        weighted = self.tfidf_.fit_transform(X.present[:, self.seen_])
        self.model_ = logistic(self.C).fit(weighted, y)
        return self

    def predict_proba(self, X: Counted) -> np.ndarray:
        return self.model_.predict_proba(self.tfidf_.transform(X.present[:, self.seen_]))
