"""`validate` beside the same figures from scikit-learn: python -m benchmarks.validation

Both sides read the file, predict with a model that is already fitted, and write the predictions.
The peer's intervals come from 200 bootstrap samples, as scikit-learn has none of its own.
Growth is measured for the command, whose time includes its start-up, and for a call in Python.
"""

from collections.abc import Iterator
from contextlib import chdir
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from scipy.special import logit
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import brier_score_loss, confusion_matrix, log_loss, roc_auc_score
from sklearn.pipeline import Pipeline

from benchmarks.recipes import LABEL, labelled_patients
from benchmarks.risks import logistic_pipeline
from benchmarks.timing import Row, by_turns, peak_megabytes, report
from benchmarks.waits import naive_bayes
from snippets.toolkit import Predictor, Study, Validation, read_table

SIZES, TRAINING_ROWS, RESAMPLES = (10_000, 100_000, 1_000_000), 2000, 200


def ours(model: Predictor, size: int) -> None:
    Validation(model, read_table(f"{size}.csv")).save()


def command(size: int, turn: int) -> tuple[float, float]:
    paths = [Path(name).resolve() for name in ("model.json", f"{size}.csv", f"{size}-{turn}")]
    return naive_bayes("validate", *paths[:2], "--out", paths[2])


def figures(y: np.ndarray, risk: np.ndarray) -> list[object]:
    slope = LogisticRegression().fit(logit(risk)[:, None], y).coef_
    scores = [score(y, risk) for score in (roc_auc_score, brier_score_loss, log_loss)]
    return [*scores, slope, y.sum() / risk.sum(), confusion_matrix(y, risk >= 0.5)]


def peer(model: Pipeline, size: int) -> None:
    table = pd.read_csv(f"{size}.csv")
    y, risk = (table[LABEL] == "positive").to_numpy(), model.predict_proba(table)[:, 1]
    figures(y, risk)
    for seed in range(RESAMPLES):
        rows = np.random.default_rng(seed).integers(size, size=size)
        figures(y[rows], risk[rows])
    table.assign(risk=risk).to_csv("predictions.csv", index=False)


def growth(way: str, **by_unit: list[float]) -> Iterator[Row]:
    for k, size in enumerate(SIZES[1:]):
        for unit, costs in by_unit.items():
            yield Row(f"{way}, {size:,} rows", "10 x a tenth", costs[k + 1], 10 * costs[k], unit, 1)


def rows() -> Iterator[Row]:
    with TemporaryDirectory() as folder, chdir(folder):
        table = labelled_patients(TRAINING_ROWS + max(SIZES))
        for size in (TRAINING_ROWS, *SIZES):
            part = table[:size] if size == TRAINING_ROWS else table[TRAINING_ROWS:][:size]
            part.to_csv(f"{size}.csv", index=False)
        model = Study(read_table(f"{TRAINING_ROWS}.csv"), LABEL).model
        seen = pd.read_csv(f"{TRAINING_ROWS}.csv")
        rival = logistic_pipeline().fit(seen.drop(columns=LABEL), seen[LABEL])
        jobs = [partial(ours, model, size) for size in SIZES]
        memory = list(map(peak_megabytes, jobs))
        *times, their_time = by_turns([*jobs, partial(peer, rival, SIZES[1])], 3)
        model.save("model.json")
        runs = np.median([[command(size, turn) for size in SIZES] for turn in range(3)], axis=0)
    yield Row(f"Validation, {SIZES[1]:,} rows", "plain sklearn", times[1], their_time, "ms", 2)
    yield from growth("The command", s=runs[:, 0].tolist(), MB=runs[:, 1].tolist())
    yield from growth("Validation", ms=times, MB=memory)


if __name__ == "__main__":
    report(rows())
