"""The work of a validation: score a saved model on labelled rows from elsewhere."""

from dataclasses import replace

import numpy as np
import pandas as pd

from snippets.toolkit.checks.rows import Rows, read_rows, relate
from snippets.toolkit.checks.target import find_column, match_class
from snippets.toolkit.checks.training import check_split
from snippets.toolkit.files.spelling import folded
from snippets.toolkit.messages import option
from snippets.toolkit.messages.findings import Finding, Name
from snippets.toolkit.settings import Settings
from snippets.toolkit.study.predictor import Predictor
from snippets.toolkit.study.results import BAYES, SHARES, Results
from snippets.toolkit.study.scoring import marker_of, score

# What a validation's results repeat of the development's, besides the measures.
RECALLED = ("rows", "people", "prevalence", "confusion", "cohort")


def has_label(model: Predictor, table: pd.DataFrame) -> bool:
    return any(folded(name) == folded(model.label) and table[name].notna().any() for name in table)


def validate_model(
    model: Predictor, table: pd.DataFrame, settings: Settings
) -> tuple[Results, pd.DataFrame]:
    """Give the results, and the model's answers for every row of the table."""
    if settings.label is None and not has_label(model, table):
        code = "checks.no_label" if model.label else "checks.unknown_label"
        values = {"column": model.label, "label": Name(option("label", "…"))}
        raise ValueError(str(Finding(code, values)))
    found = model.inspect(table, settings.accept)
    found.ask(settings.accept)
    answers = model.answer(found, settings.prevalence)

    # The model's own columns were checked in development, so none of them names the person.
    own = [find_column(table, name) for name in model.columns]
    text = None if model.text is None else find_column(table, model.text)
    label = model.label if settings.label is None else settings.label
    rows = read_rows(table, replace(settings, label=label), text, own)
    rows.y = pd.Series(model.classes[positions(model, rows.y)], rows.y.index, name=rows.y.name)
    rows.findings += found.findings
    if noted := int(found.has_risk[list(found.notes)].sum()):
        rows.findings.append(Finding("notes.skipped", {"count": noted, "rows": len(table)}))
    no_risk = answers.loc[rows.y.index, "prediction"].isna().to_numpy()
    rows.set_aside(no_risk, "notes.no_risk")
    if settings.accept:
        rows.findings.append(Finding("notes.accepted", {"columns": list(settings.accept)}))
    if rows.y.nunique() < 2:
        raise ValueError(str(Finding("checks.one_class", {"column": rows.y.name})))
    check_split(rows)
    if text is not None:
        rows.X[text] = found.X[model.text]

    truth = positions(model, rows.y)
    proba = answers.loc[rows.y.index].iloc[:, 1 : 1 + len(model.classes)].to_numpy(dtype=float)
    shares = np.bincount(truth, minlength=len(model.classes)) / len(truth)
    probabilities = {BAYES: proba, SHARES: np.broadcast_to(shares, proba.shape)}
    X, related = found.X.loc[rows.y.index], relate(rows, own, text)
    results = score(model, rows, related, X, truth, probabilities, marker_of(rows))
    assumed = settings.prevalence or model.training.prevalence or model.trained_prevalence
    results.method, results.roles = {"assumed_prevalence": assumed}, roles_of(rows)
    recalled = [*RECALLED, *results.own.measures]
    results.development = {k: v for k, v in model.training.results.items() if k in recalled}
    return results, answers


def positions(model: Predictor, y: pd.Series) -> np.ndarray:
    """Each label's place among the model's classes."""
    codes, labels = pd.factorize(y)
    places, strangers = [], []
    for label in labels.tolist():
        try:
            places.append(match_class(model.classes, label))
        except ValueError:
            strangers.append(label)
    if strangers:
        values = {"column": y.name, "labels": strangers[:8], "classes": model.classes.tolist()}
        raise ValueError(str(Finding("checks.new_class", values)))
    return np.array(places, dtype=np.intp)[codes]


def roles_of(rows: Rows) -> dict:
    jobs = {
        rows.compare: "compare",
        rows.split_by: "split",
        rows.site: "site",
        rows.person: "group",
    }
    return {name: job for name, job in jobs.items() if name is not None}
