"""The weighted model and the whole study beside scikit-learn: python -m benchmarks.recipes

The peer reads the file, cross-validates the same three kinds of model on grouped folds, with a
calibrated naive Bayes, scores them, writes its predictions, and fits and saves a model. It checks
no column and gives no reason, report or calculator. It is timed with intervals, from 200 bootstrap
samples as scikit-learn has none of its own, and also with no intervals at all. Its logistic
regression gets whichever solver is the quickest on that data. As in a study, its penalty is tuned,
though among only three values, and the folds of a small table are repeated.
"""

import pickle
from collections.abc import Callable, Iterator
from contextlib import chdir
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator
from sklearn.calibration import CalibratedClassifierCV, calibration_curve
from sklearn.dummy import DummyClassifier
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import (
    classification_report,
    confusion_matrix,
    log_loss,
    roc_auc_score,
    roc_curve,
)
from sklearn.model_selection import GridSearchCV, GroupKFold, cross_val_predict
from sklearn.naive_bayes import GaussianNB, MultinomialNB
from sklearn.pipeline import make_pipeline

from benchmarks.public_tables import TUNED_ON, public_tables
from benchmarks.public_texts import reviews
from benchmarks.risks import logistic_pipeline
from benchmarks.timing import Row, by_turns, compare, milliseconds, report
from benchmarks.toolkit import patients
from snippets.toolkit import Study, WeightedNB, read_table
from snippets.toolkit.models.tokens import terms
from snippets.toolkit.study.fitting import REPEATS, SMALL_ROWS

FILE, LABEL = "cases.csv", "label"
SOLVERS = ["lbfgs", "newton-cg"]


def labelled_patients(n_rows: int) -> pd.DataFrame:
    table = patients(n_rows).drop(columns=["id", "result"])
    risk = table["change"] + table["smoker"] + np.random.default_rng(1).normal(size=n_rows)
    return table.assign(**{LABEL: np.where(risk > 1, "positive", "negative")})


def quickest(job: Callable[[str], object], solvers: list[str]) -> str:
    return min(solvers, key=lambda solver: milliseconds(partial(job, solver)))


def our_study(text: str | None) -> None:
    Study(read_table(FILE), LABEL, text=text).save()


def plain_table(resamples: int, solver: str) -> None:
    table = pd.read_csv(FILE)
    prepare, logistic = logistic_pipeline()
    logistic.set_params(solver=solver)
    prepare.set_params(sparse_threshold=0)  # For GaussianNB.
    plain_study(table, table.drop(columns=LABEL), prepare, GaussianNB(), logistic, resamples)


def plain_text(resamples: int, solver: str) -> None:
    table = pd.read_csv(FILE)
    prepare = TfidfVectorizer(analyzer=terms)
    logistic = LogisticRegression(max_iter=1000, solver=solver)
    plain_study(table, table["text"], prepare, MultinomialNB(alpha=0.1), logistic, resamples)


def plain_study(
    table: pd.DataFrame,
    X: pd.DataFrame | pd.Series,
    prepare: BaseEstimator,
    bayes: BaseEstimator,
    logistic: BaseEstimator,
    resamples: int,
) -> None:
    y, twins = pd.factorize(table[LABEL])[0], pd.util.hash_pandas_object(X, index=False)
    folds = list(GroupKFold().split(X, y, twins))
    name = "alpha" if hasattr(logistic, "alpha") else "C"  # As scikit-learn 1.10 renamed it.
    rival = make_pipeline(prepare, logistic)
    grid = {f"logisticregression__{name}": [0.1, 1, 10]}
    search = GridSearchCV(rival, grid, scoring="neg_log_loss", cv=folds, refit=False).fit(X, y)
    model = make_pipeline(prepare, CalibratedClassifierCV(bayes, cv=3))
    for seed in range(REPEATS if X.ndim == 2 and len(X) <= SMALL_ROWS else 1):
        folds = list(GroupKFold(shuffle=True, random_state=seed).split(X, y, twins))
        for candidate in DummyClassifier(), rival.set_params(**search.best_params_), model:
            proba = cross_val_predict(candidate, X, y, cv=folds, method="predict_proba")
            log_loss(y, proba), roc_auc_score(y, proba[:, 1])
    classification_report(y, proba.argmax(axis=1), zero_division=0)
    for seed in range(resamples):
        rows = np.random.default_rng(seed).integers(len(y), size=len(y))
        roc_auc_score(y[rows], proba[rows, 1])
        confusion_matrix(y[rows], proba[rows].argmax(axis=1))
    roc_curve(y, proba[:, 1]), calibration_curve(y, proba[:, 1], strategy="quantile")
    answers = table.assign(prediction=proba.argmax(axis=1)).join(pd.DataFrame(proba))
    answers.to_csv("predictions.csv", index=False)
    Path("model.pickle").write_bytes(pickle.dumps(model.fit(X, y)))


def study(name: str, table: pd.DataFrame, text: str | None = None) -> Iterator[Row]:
    ours, peer = partial(our_study, text), plain_text if text else plain_table
    with TemporaryDirectory() as folder, chdir(folder):
        table.to_csv(FILE, index=False)
        solver = quickest(partial(peer, 0), SOLVERS)
        jobs = ours, partial(peer, 200, solver), partial(peer, 0, solver)
        times = by_turns(jobs, 3)
    work = f"Study, {name}, {len(table):,} x {table.shape[1]}"
    yield Row(work, "plain sklearn", times[0], times[1], "ms", 2)
    yield Row(work, "no intervals", times[0], times[2], "ms", 1)


def fitting(name: str, X: pd.DataFrame, y: pd.Series) -> Row:
    def job(model: BaseEstimator) -> None:
        model.fit(X, y).predict_proba(X)

    def logistic(solver: str) -> None:
        model = logistic_pipeline()
        model[-1].set_params(solver=solver)
        job(model)

    solver = quickest(logistic, [*SOLVERS, "newton-cholesky"])
    work = f"WeightedNB, {name}, {len(X):,} x {X.shape[1]}"
    return compare(work, solver, partial(job, WeightedNB()), partial(logistic, solver), 2, 3)


def rows() -> Iterator[Row]:
    real = {name.split("/")[1]: X.assign(**{LABEL: y}) for name, X, y in public_tables(TUNED_ON)}
    # It is the loan's term, and a study would ask whether it is a time of follow-up.
    real["credit_data"] = real["credit_data"].rename(columns={"Time": "Term"})
    large = {"made up": labelled_patients(1_000_000)}
    for name in ("credit_data", "attrition", "mlc_churn"):
        large[f"{name} resampled"] = real[name].sample(300_000, replace=True, random_state=0)
    for name, table in large.items():
        yield fitting(name, table.drop(columns=LABEL), table[LABEL])
    for name in ("birthwt", "indo_rct", "flchain", "credit_data"):
        yield from study(name, real[name])
    yield from study("made up", labelled_patients(100_000))
    for language, table in reviews():
        yield from study(f"reviews in {language}", table, "text")


if __name__ == "__main__":
    report(rows())
