"""Put the strongest evidence for and against each answer into words."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from scipy.sparse import csr_matrix
from sklearn.pipeline import Pipeline

from snippets.toolkit.files.csv_writer import as_strings, blocks
from snippets.toolkit.models.cards import POINT
from snippets.toolkit.models.classifier import TableClassifier
from snippets.toolkit.models.combined import TextAndTableNB
from snippets.toolkit.models.text import as_texts, is_textbook, terms, whole_terms
from snippets.toolkit.models.weighted_nb import WeightedNB
from snippets.toolkit.models.weighted_text import WeightedTextNB

N_REASONS = 3
FAINT = 0.05  # A smaller term would be shown as 0.0.
LONGEST = 40  # Characters of one stretch.
SIGNS = (1, -1)
PUNCTUATION = ".,;:、。，．；："
Reasons = Sequence[Sequence[str]]  # Those for each row, then those against.


def of(model: Any, X: Any, own: np.ndarray, rival: np.ndarray) -> Reasons:
    """For each row of `X`, the reasons for the class `own` and against it, beside `rival`."""
    if isinstance(model, TextAndTableNB):
        parts = of(model.text_, X[model.text], own, rival), of(model.table_, X, own, rival)
        return [
            ["; ".join(filter(None, row)) for row in zip(*side, strict=True)]
            for side in zip(*parts, strict=True)
        ]
    if isinstance(model, TableClassifier):
        return table_reasons(model, X, model.evidence(X, own, rival))
    if isinstance(model, WeightedTextNB):
        return stretch_reasons(model.evidence(X, own, rival))
    if is_textbook(model):
        return word_reasons(model, as_texts(X), model[:-1].transform(X), own, rival)
    return [[""] * len(own)] * 2


def table_reasons(model: TableClassifier, X: pd.DataFrame, evidence: np.ndarray) -> Reasons:
    X, unit = model.columns_.match(X), POINT if isinstance(model, WeightedNB) else 1
    parts = [block_reasons(X.iloc[block], evidence[block] / unit) for block in blocks(len(X))]
    sides = ([part[side] for part in parts] for side in range(len(SIGNS)))
    return [pa.chunked_array(side, pa.string()).to_pandas().array for side in sides]


def block_reasons(X: pd.DataFrame, evidence: np.ndarray) -> list[pa.Array]:
    """In Arrow, since a file may have a million rows."""
    names = pa.array(list(map(str, X.columns)), pa.string())
    cells = pa.concat_arrays([as_strings(column) for _, column in X.items()])
    order, sides = np.argsort(evidence, axis=1), []
    for sign in SIGNS:
        top = order[:, ::-sign][:, :N_REASONS]
        rows, ranks = np.nonzero(sign * np.take_along_axis(evidence, top, axis=1) > FAINT)
        columns = top[rows, ranks]
        codes, weights = pd.factorize(evidence[rows, columns].round(1))
        numbers = pa.array([f"({weight:+.1f})" for weight in weights], pa.string()).take(codes)
        values = cells.take(columns * len(X) + rows)
        said = pc.binary_join_element_wise(names.take(columns), "=", values, numbers, " ")
        ends = np.r_[0, np.bincount(rows, minlength=len(X)).cumsum()].astype(np.int32)
        sides.append(pc.binary_join(pa.ListArray.from_arrays(ends, said), "; "))
    return sides


def stretch_reasons(evidence: list[list[tuple[str, float]]]) -> Reasons:
    sides: list[list[str]] = [[], []]
    for parts in evidence:
        clear = [p for p in parts if abs(p[1]) > FAINT * POINT and p[0].strip(PUNCTUATION)]
        for side, sign in zip(sides, SIGNS, strict=True):
            top = sorted(clear, key=itemgetter(1), reverse=sign > 0)[:N_REASONS]
            side.append("; ".join([f"{cut(s)} ({w / POINT:+.1f})" for s, w in top if sign * w > 0]))
    return sides


def cut(words: str) -> str:
    return " ".join(words[:LONGEST].split()) + ("…" if len(words) > LONGEST else "")


def word_reasons(
    model: Pipeline, texts: list[str], counts: csr_matrix, own: np.ndarray, rival: np.ndarray
) -> Reasons:
    """For `text_classifier`: credit each word with its pieces, and each CJK pair with its parts."""
    vocabulary, log_prob = model["tfidf"].get_feature_names_out(), model["nb"].feature_log_prob_
    parts_of = lru_cache(maxsize=50_000)(lambda word: tuple(dict.fromkeys(terms(word))))
    pro, con = [], []
    for i, text in enumerate(texts):
        span = slice(counts.indptr[i], counts.indptr[i + 1])
        found = counts.indices[span]
        shares = (log_prob[own[i], found] - log_prob[rival[i], found]) * counts.data[span]
        weight = defaultdict(float, zip(vocabulary[found].tolist(), shares.tolist(), strict=True))
        words = dict.fromkeys(whole_terms(text))
        totals = {word: sum(map(weight.__getitem__, parts_of(word))) for word in words}
        order = sorted(totals, key=totals.__getitem__)
        pro.append("; ".join(word for word in order[::-1][:N_REASONS] if totals[word] > 0))
        con.append("; ".join(word for word in order[:N_REASONS] if totals[word] < 0))
    return [pro, con]
