"""Cross-validate several models on the same folds, and choose a threshold by its cost."""

from collections.abc import Callable, Hashable, Mapping
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import expit
from sklearn.base import BaseEstimator, clone

from snippets.toolkit.messages import listed, say, voice
from snippets.toolkit.models.columns import Columns
from snippets.toolkit.models.mixed_nb import MixedNB
from snippets.toolkit.models.weighted_nb import WeightedNB
from snippets.toolkit.study.checks import Checked
from snippets.toolkit.study.predictor import WEIGHTED, Predictor, decide, lead

# Even steps in log odds, because naive Bayes crowds its probabilities near 0 and 1.
THRESHOLDS = expit(np.arange(-300, 301) / 10)
Rows = np.ndarray | slice
ALL = slice(None)


def check_cost(miss_cost: Any) -> None:
    if not (isinstance(miss_cost, Real) and 0 < float(miss_cost) < np.inf):
        raise ValueError(say("checks.cost", given=repr(miss_cost)))


class Comparison:
    """Each model's probabilities for every row, from a fit that did not see the row's fold.

    `positive` is the class to look for, by default the rarest. Missing it costs `miss_cost`, and
    any other mistake costs 1. `inputs` gives a model another form of the same rows, such as texts
    that are already counted, and `progress` is called after each fit.
    """

    def __init__(
        self,
        models: Mapping[str, BaseEstimator],
        data: Checked,
        positive: object = None,
        miss_cost: float = 1,
        *,
        inputs: Mapping[str, Any] | None = None,
        progress: Callable[[], object] = lambda: None,
    ) -> None:
        check_cost(miss_cost)
        self.models, self.data, self.miss_cost = models, data, miss_cost
        self.positive: Hashable = data.find_class(positive)
        self.truth, classes = pd.factorize(data.y, sort=True)
        self.classes, self.positive_index = classes.to_numpy(), classes.get_loc(self.positive)
        self._price = np.where(self.truth == self.positive_index, miss_cost, 1)
        self._inputs = dict.fromkeys(models, data.X.iloc) | dict(inputs or {})
        self._fitted: dict[str, list[BaseEstimator]] = {name: [] for name in models}
        self.proba = {name: np.zeros((len(self.truth), len(classes))) for name in models}
        for name in models:
            for train, test in data.folds:
                model = self._fit(name, train, self.truth)
                found = model.predict_proba(self._inputs[name][test])
                self.proba[name][np.ix_(test, np.unique(self.truth[train]))] = found
                self._fitted[name].append(model)
                progress()

    def _fit(self, name: str, rows: Rows, labels: np.ndarray) -> BaseEstimator:
        model, groups = clone(self.models[name]), self.data.groups
        # A few copies among the rows cannot sway the weights.
        has_groups = isinstance(model, WEIGHTED) and groups.max() + 1 < 0.95 * len(groups)
        more = {"groups": groups[rows]} if has_groups else {}
        return model.fit(self._inputs[name][rows], labels[rows], **more)

    def _check(self, name: str) -> None:
        if name not in self.models:
            raise ValueError(say("checks.no_model", name=repr(name), models=listed(self.models)))

    def scores(self) -> pd.DataFrame:
        """The likeliest class's accuracy, its SD between folds, and its balanced accuracy."""
        rows = {}
        for name, proba in self.proba.items():
            right = pd.Series(proba.argmax(axis=1) == self.truth)
            rows[name] = {
                "accuracy": right.mean(),
                "sd": np.std([right[test].mean() for _, test in self.data.folds], ddof=1),
                "balanced": right.groupby(self.truth).mean().mean(),
            }
        return pd.DataFrame(rows).T

    def cost_curve(self, name: str, rows: Rows = ALL) -> pd.Series:
        """The cost per 100 rows at each threshold."""
        self._check(name)
        share, rival = lead(self.proba[name][rows], self.positive_index)
        truth, price = self.truth[rows], self._price[rows]
        if_called, if_not = price * (truth != self.positive_index), price * (truth != rival)
        first_above = np.searchsorted(THRESHOLDS, share, side="right")
        change = np.bincount(first_above, if_not - if_called, len(THRESHOLDS) + 1)
        return pd.Series(100 * (if_called.sum() + change.cumsum()[:-1]) / len(truth), THRESHOLDS)

    def threshold(self, name: str, rows: Rows = ALL) -> float:
        """For a weighted model, whose risks can be believed, 1 / (1 + the cost of a miss).

        For any other, the cheapest threshold on these rows; of equals, the nearest to that.
        """
        self._check(name)
        by_cost = 1 / (1 + self.miss_cost)
        if isinstance(self.models[name], WEIGHTED):
            return by_cost
        curve = self.cost_curve(name, rows).to_numpy()
        cheapest = THRESHOLDS[np.isclose(curve, curve.min(), rtol=1e-12, atol=1e-9)]
        return float(cheapest[np.abs(cheapest - by_cost).argmin()])

    def costs(self) -> pd.DataFrame:
        """Misses, false alarms and cost per 100 rows, each fold at the other folds' threshold."""
        rows = {}
        actual = self.truth == self.positive_index
        for name, proba in self.proba.items():
            chosen = np.empty_like(self.truth)
            for train, test in self.data.folds:
                chosen[test] = decide(proba[test], self.positive_index, self.threshold(name, train))
            called = chosen == self.positive_index
            rows[name] = {
                "misses": (actual & ~called).sum(),
                "false alarms": (called & ~actual).sum(),
                "cost": 100 * (self._price * (chosen != self.truth)).mean(),
            }
        return pd.DataFrame.from_dict(rows, orient="index")

    def predictions(self, name: str) -> pd.DataFrame:
        """The decisions behind `costs`, with reasons where the model is a naive Bayes."""
        self._check(name)
        X, parts, columns = self.data.X, [], Columns.of(self.data.X)
        for model, (train, test) in zip(self._fitted[name], self.data.folds, strict=True):
            predictor = self._predictor(model, columns, self.threshold(name, train))
            answers = predictor.answers(self._inputs[name][test], self.proba[name][test], "")
            parts.append(answers.set_axis(X.index[test]))
        return pd.concat(parts).loc[X.index]

    def predictor(self, name: str, rows: Rows = ALL) -> Predictor:
        """The model fitted on all the rows, together with its threshold."""
        threshold = self.threshold(name, rows)
        X, model = self.data.X.iloc[rows], self._fit(name, rows, self.data.y.to_numpy())
        if isinstance(model, WeightedNB):
            columns = model.columns_
        elif self.data.is_text:
            columns = Columns.of(X)
        else:
            named = model.columns_ if isinstance(model, MixedNB) else Columns.of(X)
            columns = named.observed(X, 1)
        return self._predictor(model, columns, threshold)

    def _predictor(self, model: BaseEstimator, columns: Columns, threshold: float) -> Predictor:
        facts = self.data.is_text, str(self.data.y.name), voice.language
        return Predictor(model, columns, self.classes, self.positive, threshold, *facts)
