"""A fitted model that checks new rows, applies its threshold, and gives reasons in words."""

from collections.abc import Collection, Hashable, Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator

from snippets.toolkit.files.spelling import folded
from snippets.toolkit.files.writing import replacing
from snippets.toolkit.messages import say, sentences
from snippets.toolkit.models.cards import POINT
from snippets.toolkit.models.classifier import TableClassifier, contest
from snippets.toolkit.models.columns import Columns
from snippets.toolkit.models.tables import has_names
from snippets.toolkit.models.text import as_texts, is_textbook
from snippets.toolkit.models.tokens import Counted
from snippets.toolkit.models.weighted_nb import WeightedNB
from snippets.toolkit.models.weighted_text import WeightedTextNB
from snippets.toolkit.study import model_file, reasons
from snippets.toolkit.study.new_rows import inspect_rows

WEIGHTED = (WeightedNB, WeightedTextNB)


def lead(proba: np.ndarray, positive: int) -> tuple[np.ndarray, np.ndarray]:
    """The positive class's share of a contest with its strongest rival, and that rival.

    With two classes, the share is simply the probability of the positive one.
    """
    own, rival = proba[:, positive], contest(proba, positive)[1]
    return own / (own + proba[np.arange(len(proba)), rival]), rival


def decide(proba: np.ndarray, positive: int, threshold: float) -> np.ndarray:
    """The position of the class chosen for each row."""
    share, rival = lead(proba, positive)
    return np.where(share >= threshold, positive, rival)


@dataclass
class Predictor:
    """A model with all that it needs to answer for new rows. `load_model` gives one."""

    model: BaseEstimator
    description: Columns
    classes: np.ndarray
    positive: Hashable
    threshold: float
    is_text: bool
    label: str = ""
    language: str = "en"

    @property
    def columns(self) -> pd.Index:
        return self.description.names

    @property
    def towards(self) -> Hashable | None:
        """The class that every reason speaks for or against; None where that is the prediction."""
        return (
            self.positive if isinstance(self.model, WEIGHTED) and len(self.classes) == 2 else None
        )

    def predict(self, rows: Any, accept: Collection[str] = ()) -> pd.DataFrame:
        """Give each row's prediction, its probabilities, a note, and the strongest reasons.

        `rows` is a table, a dictionary, a list of dictionaries, or a list of texts. Extra columns
        are ignored. A column in another unit or coding than in training is a ValueError, unless
        it is named in `accept`. One odd value is noted, and a row with nothing usable gets no
        prediction.

        With two classes, a weighted model's reasons are for and against the positive class, in
        points: one point doubles the odds. Other reasons are for and against the row's prediction,
        beside the next best class; `MixedNB` gives those in natural logarithms.
        """
        X = self.description.match(self._as_table(rows), type(self.model).__name__)
        if self.is_text:
            given = Counted.of(X) if isinstance(self.model, WeightedTextNB) else X
            usable, notes = self._knows_a_term(given), np.full(len(X), "", dtype=object)
        else:
            given, usable, notes = inspect_rows(self.description, X, accept)
        answers = self.answers(given, self.model.predict_proba(given), notes).set_axis(X.index)
        if not usable.all():
            answers["prediction"] = answers["prediction"].astype(object)
            answers.loc[~usable, answers.columns[: 1 + len(self.classes)]] = np.nan
            nothing = say("new_rows.no_terms" if self.is_text else "new_rows.nothing")
            answers.loc[~usable, "note"] = [sentences(note, nothing) for note in notes[~usable]]
        return answers

    def answers(self, X: Any, proba: np.ndarray, notes: np.ndarray | str) -> pd.DataFrame:
        """For rows that are in the form that the model takes, and their probabilities."""
        positive = self.classes.tolist().index(self.positive)
        chosen = decide(proba, positive, self.threshold)
        if self.towards is None:
            # A threshold acts as a change of prior, so these weights rank classes as it does.
            weights = np.where(self.classes == self.positive, 1 - self.threshold, self.threshold)
            (own, rival), suffix = contest(proba * weights, chosen), ""
        else:
            (own, rival), suffix = contest(proba, positive), f" {self.towards}"
        result = pd.DataFrame(proba, columns=[f"P({label})" for label in self.classes])
        result.insert(0, "prediction", self.classes[chosen])
        result["note"] = notes
        result[f"for{suffix}"], result[f"against{suffix}"] = self._reasons(X, own, rival)
        return result

    def _reasons(self, X: Any, own: np.ndarray, rival: np.ndarray) -> reasons.Reasons:
        model = self.model
        if isinstance(model, TableClassifier):
            unit = POINT if isinstance(model, WeightedNB) else 1
            evidence = model.evidence(X, own, rival) / unit
            return reasons.table_reasons(self.description.match(X), evidence)
        if isinstance(model, WeightedTextNB):
            return reasons.stretch_reasons(model.evidence(X, own, rival), POINT)
        if is_textbook(model):
            return reasons.word_reasons(model, as_texts(X), model[:-1].transform(X), own, rival)
        return [[""] * len(own)] * 2

    def _knows_a_term(self, X: Any) -> np.ndarray:
        if isinstance(self.model, WeightedTextNB):
            return self.model.known_terms(X).getnnz(axis=1) > 0
        if is_textbook(self.model):
            return self.model[:-1].transform(X).getnnz(axis=1) > 0
        return np.array([bool(text.strip()) for text in as_texts(X)])

    def _as_table(self, rows: Any) -> Any:
        if has_names(rows):
            return rows
        if isinstance(rows, pd.Series) and not self.is_text:
            rows = rows.to_dict()
        if isinstance(rows, Mapping):
            is_one = all(pd.api.types.is_scalar(value) for value in rows.values())
            return self._with_blanks(pd.DataFrame([rows] if is_one else dict(rows)))
        if isinstance(rows, list) and rows and all(isinstance(row, Mapping) for row in rows):
            return self._with_blanks(pd.DataFrame(rows))
        if not self.is_text:
            return rows
        texts = as_texts([rows] if isinstance(rows, str) else rows)
        return pd.DataFrame({self.columns[0]: texts}, getattr(rows, "axes", [None])[0])

    def _with_blanks(self, given: pd.DataFrame) -> pd.DataFrame:
        """A dictionary may leave out what is unknown, unless it has a name that could be a slip."""
        names = set(map(folded, given))
        if not names <= set(map(folded, self.columns)):
            return given
        return given.reindex(columns=[*given, *(n for n in self.columns if folded(n) not in names)])

    def save(self, path: str | PathLike[str]) -> None:
        """Write the model as JSON, which holds no code and needs no particular library version."""
        text = model_file.to_json(vars(self))
        with replacing(Path(path).expanduser()) as draft:
            draft.write_text(text, encoding="utf-8")

    def __reduce_ex__(self, protocol: Any) -> Any:
        """A pickle holds the same JSON, so that `load_model` can open it with no trust."""
        if model_file.kind_of(self.model):
            return from_json, (model_file.to_json(vars(self)),)
        return super().__reduce_ex__(protocol)


def from_json(text: str) -> Predictor:
    """Pickles name this function, so it stays here."""
    return Predictor(**model_file.from_json(text))
