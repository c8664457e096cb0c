"""How well some probabilities fit what really happened. All is numbers, with their intervals."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from snippets.toolkit.study import intervals
from snippets.toolkit.study.decisions import decide
from snippets.toolkit.study.intervals import Estimate

MOST_BANDS, ROWS_A_BAND = 10, 40
FEWEST_IN_BAND = 10  # People. A dot for fewer would show mostly noise, and point to them.
ROC_POINTS, DECISION_POINTS = 60, 20
Rows = np.ndarray | slice
ALL = slice(None)


@dataclass(frozen=True)
class Performance:
    proba: np.ndarray  # A column for each class.
    truth: np.ndarray  # The position of each row's class.
    positive: int
    threshold: float
    groups: np.ndarray
    people: np.ndarray

    def take(self, rows: np.ndarray) -> "Performance":
        arrays = ("proba", "truth", "groups", "people")
        return replace(self, **{name: getattr(self, name)[rows] for name in arrays})

    @property
    def is_binary(self) -> bool:
        return self.proba.shape[1] == 2

    @property
    def risk(self) -> np.ndarray:
        return self.proba[:, self.positive]

    @cached_property
    def is_positive(self) -> np.ndarray:
        return self.truth == self.positive

    @cached_property
    def chosen(self) -> np.ndarray:
        return decide(self.proba, self.positive, self.threshold)

    @property
    def called(self) -> np.ndarray:
        return self.chosen == self.positive

    @cached_property
    def losses(self) -> np.ndarray:
        return -np.log(np.maximum(self.proba[np.arange(len(self.truth)), self.truth], 1e-15))

    def share(self, hits: np.ndarray, among: Rows = ALL) -> Estimate:
        return intervals.proportion(hits[among], self.groups[among])

    def accuracy(self, among: Rows = ALL) -> Estimate:
        return self.share(self.chosen == self.truth, among)

    @cached_property
    def auc(self) -> Estimate:
        if self.is_binary:
            return intervals.auc(self.risk, self.is_positive, self.groups)
        if (self.truth == self.truth[0]).all():
            return intervals.UNKNOWN
        return intervals.mean_auc(self.proba, self.truth, self.groups)

    @property
    def observed_expected(self) -> Estimate:
        return intervals.ratio(self.is_positive, self.risk, self.groups)

    @cached_property
    def calibration_slope(self) -> Estimate:
        return intervals.calibration_slope(self.risk, self.is_positive, self.groups)

    @cached_property
    def measures(self) -> dict[str, Estimate]:
        ones = np.ones(len(self.truth))
        found = {
            "accuracy": self.accuracy(),
            "auc": self.auc,
            "log_loss": intervals.ratio(self.losses, ones, self.groups),
        }
        if not self.is_binary:
            return found
        return {
            "sensitivity": self.accuracy(self.is_positive),
            "specificity": self.accuracy(~self.is_positive),
            "ppv": self.accuracy(self.called),
            "npv": self.accuracy(~self.called),
            **found,
            "brier": intervals.ratio((self.risk - self.is_positive) ** 2, ones, self.groups),
            "calibration_slope": self.calibration_slope,
            "observed_expected": self.observed_expected,
        }

    def beats(self, other: "Performance", margin: float = 0) -> bool:
        """Whether its log loss is clearly lower, and by this share of the other's."""
        gain = intervals.mean(other.losses - self.losses, self.groups)
        return gain.low > 0 and gain.value > margin * other.losses.mean()

    def benefits(self, threshold: float, called: np.ndarray | bool | None = None) -> np.ndarray:
        """Each row's net benefit. A case found gives 1, and a false alarm costs the odds."""
        if called is None:
            called = self.risk >= threshold
        return called * np.where(self.is_positive, 1, -threshold / (1 - threshold))

    def decision_curve(self) -> list[tuple[float, Estimate, float]]:
        """At each threshold, the net benefit of the model and of treating everyone.

        This is the decision curve of Vickers and Elkin (2006).
        """
        reach = max(float(np.quantile(self.risk[self.is_positive], 0.9)), self.threshold)
        reach = min(np.ceil(10 * reach) / 10, 0.95)
        thresholds = np.linspace(0, reach, DECISION_POINTS + 1)[1:].round(4).tolist()
        return [
            (t, intervals.mean(self.benefits(t), self.groups), self.benefits(t, True).mean())
            for t in thresholds
        ]

    def _cuts(self, said: np.ndarray, count: int) -> np.ndarray:
        """Quantiles in which each class weighs the same, so that they reach a rare class's tail."""
        order = np.argsort(said, kind="stable")
        below = np.cumsum(1 / np.bincount(self.truth)[self.truth[order]])
        places = np.searchsorted(below, np.linspace(0, below[-1], count + 1)[1:-1])
        return np.unique(said[order][places])

    def roc(self) -> list[tuple[float, float]]:
        """Points on the ROC curve, too few to show any one row."""
        cuts = self._cuts(self.risk, int(np.clip(len(self.truth) // 5, 3, ROC_POINTS)))[::-1]
        sides = [np.sort(self.risk[side]) for side in (~self.is_positive, self.is_positive)]
        x, y = (1 - np.searchsorted(side, cuts) / len(side) for side in sides)
        return [(0, 0), *zip(x.tolist(), y.tolist(), strict=True), (1, 1)]

    def calibration(self) -> list[tuple[float, Estimate]]:
        """For bands of similar rows, the mean probability given, and how often it came true."""
        said, came_true = self.risk, self.is_positive
        if not self.is_binary:
            said, came_true = self.proba.max(axis=1), self.proba.argmax(axis=1) == self.truth
        cuts = self._cuts(said, int(np.clip(len(said) // ROWS_A_BAND, 2, MOST_BANDS)))
        bands, left = [], np.ones(len(said), dtype=bool)
        for cut in cuts[::-1]:
            band, rest = left & (said >= cut), said < cut
            people = (intervals.count_distinct(self.people[rows]) for rows in (band, rest))
            if min(people) >= FEWEST_IN_BAND:
                bands.append(band)
                left = rest
        return [(float(said[b].mean()), self.share(came_true, b)) for b in [left, *bands[::-1]]]
